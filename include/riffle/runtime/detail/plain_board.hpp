#pragma once

// The default display's board, made from the game's fields, zones, stats and marks.

#include <riffle/runtime/detail/plain_words.hpp>

#include <algorithm>
#include <concepts>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

template <class T>
inline constexpr bool is_per_player = false;
template <class T, std::size_t Players>
inline constexpr bool is_per_player<PerPlayer<T, Players>> = true;

// The game's own fields: one player's part of each `PerPlayer` or, for nobody, all the others.
template <class Game>
std::vector<Fact> own_facts(const Sight<Game>& sight, [[maybe_unused]] PlayerID player) {
    std::vector<Fact> facts;
    if constexpr (std::same_as<typename Game::RiffleListed, Game>) {
        Game::riffle_fields([&]<class Field>(std::string_view name, Field Game::*member) {
            const Field& field = sight.game().*member;
            if constexpr (!is_per_player<Field>) {
                if (!player) runtime::add_fact(facts, name, field, sight.words);
            } else if (player) {
                using Each = std::remove_cvref_t<decltype(field[player])>;
                if constexpr (HasFields<Each> && !fmt::is_formattable<Each>::value &&
                              !is_instance<Each, Secret> && !Sequence<Each> && !std::same_as<Each, CardRef>)
                    for (const Fact& fact : runtime::facts_of(field[player], sight.words))
                        facts.push_back(fact);
                else runtime::add_fact(facts, name, field[player], sight.words);
            }
        });
    }
    return facts;
}

// The first thing that each player has.
template <class Game>
std::string plain_score(const Sight<Game>& sight) {
    std::string name;
    std::vector<std::string> values;
    for (const PlayerID player : sight.game().players.remaining()) {
        const std::vector<Fact> facts = runtime::own_facts(sight, player);
        if (facts.empty() || facts[0].kind != Fact::Kind::value || facts[0].text.empty()) return {};
        name = facts[0].name;
        values.push_back(sight.words.players[player.index()] + ' ' + facts[0].text);
    }
    return values.empty() ? "" : name + ": " + text::joined(values);
}

template <class Game>
std::vector<std::string> changed_marks(const Sight<Game>& sight, CardID card) {
    std::vector<Fact> marks = runtime::facts_of(sight.game().marks(card), sight.words);
    const std::vector<Fact> fresh = runtime::facts_of(typename Game::Marks{}, sight.words);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        if (marks[i].text == fresh[i].text) marks[i].text.clear();
        else if (marks[i].text.empty()) marks[i] = {"", "no longer " + marks[i].name};
    }
    return fact_texts(marks);
}

// A card in play: its stats as they are now, the marks that have changed, and what is attached to it.
template <class Game>
std::vector<std::string> notes_on(const Display<Game>& display, const Sight<Game>& sight, CardID card) {
    const Game& game = sight.game();
    std::vector<std::string> notes;
    if (const DefinitionID known = game.card(card).definition) {
        notes = fact_texts(runtime::printed_facts(game.catalog(), known, display.unshown));
        runtime::add_stats(notes, game.definition(card), [&]<class S>(S stat, const auto&) -> std::string {
            if constexpr (std::is_void_v<typename S::Subject>)
                return runtime::value_text(game.stat(stat, card), sight.words);
            else return {};
        });
    }
    for (const std::string& mark : runtime::changed_marks(sight, card))
        notes.push_back(text::styled(text::Style::yellow, mark));
    for (const CardID attached : game.attachments(card)) notes.push_back("with " + sight.name(attached));
    return notes;
}

// A zone in play has a row for each card, and a hand has the cards that the viewer knows.
template <class Game>
std::string zone_rows(const Display<Game>& display, const Sight<Game>& sight, const std::string& name,
                      bool in_play, std::span<const CardID> cards) {
    const std::string label = text::padded("  " + capitalised(name) + "  ", 10);
    std::string rows;
    std::vector<std::string> held;
    for (const CardID card : cards) {
        if (in_play) {
            const std::string lead =
                label + (sight.game().place(card).player ? sight.words.bare(card) : sight.words.card(card));
            const std::vector<std::string> notes = runtime::notes_on(display, sight, card);
            rows += notes.empty() ? lead + '\n' : text::wrapped_list(text::padded(lead + "  ", 32), notes);
        } else if (const DefinitionID known = sight.game().card(card).definition) {
            const std::string facts =
                text::joined(runtime::card_facts(sight.game().catalog(), known, display.unshown));
            held.push_back(sight.name(card) +
                           (facts.empty() ? "" : text::styled(text::Style::faint, " (" + facts + ')')));
        }
    }
    std::sort(held.begin(), held.end());
    return held.empty() ? rows : text::wrapped_list(label, text::tallied(held));
}

// One player's side or, for nobody, what all share.
template <class Game>
std::string side_of(const Display<Game>& display, const Sight<Game>& sight, PlayerID player) {
    std::vector<std::string> counts;
    if (display.figures == nullptr) counts = fact_texts(runtime::own_facts(sight, player));
    else
        for (const Figure& figure : display.figures(sight, player))
            counts.push_back(figure.value.empty() ? figure.name : figure.name + ' ' + figure.value);
    std::string in_play;
    std::string held;
    Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
        if (is_shared<Z> == static_cast<bool>(player)) return;
        const std::string name = text::spelled_out(type_name<Z>());
        std::vector<CardID> cards;
        for (const CardID card : sight.game().template zone<Z>(player)) cards.push_back(card);
        if (!is_in_play<Z>) counts.push_back(name + ' ' + std::to_string(cards.size()));
        const bool open = Z::seen == Seen::by_everyone;
        if (is_in_play<Z>) in_play += runtime::zone_rows(display, sight, name, true, cards);
        else if (has_role<Z, Role::hand> || Z::seen == Seen::by_owner || (is_shared<Z> && open))
            held += runtime::zone_rows(display, sight, name, false, cards);
    });
    if (player && !sight.game().contains(player)) counts.emplace_back("out of the game");
    if (!player && counts.empty() && in_play.empty()) return {};
    const std::string title = player ? sight.seat(player) : text::styled(text::Style::strong, "The table");
    return text::ruled(title + (counts.empty() ? "" : "  ") + text::joined(counts)) + in_play + held;
}

// A move with no ability has only its fields to say what it will do.
template <class Game>
std::string move_fields([[maybe_unused]] const Sight<Game>& sight, const typename Game::Item& item) {
    std::string fields;
    item.what.visit([&]<class What>([[maybe_unused]] const What& what) {
        if constexpr (Game::StackMoves::template contains<What>)
            if (!item.ability) fields = event_text("", runtime::facts_of(what, sight.words));
    });
    return fields;
}

template <class Game>
std::string plain_board(const Display<Game>& display, const Sight<Game>& sight) {
    std::string out = runtime::side_of(display, sight, PlayerID{});
    for (const PlayerID player : sight.seating()) out += runtime::side_of(display, sight, player);
    const std::string phase = text::spelled_out(sight.game().phase().name());
    const auto fields_of = [&](const typename Game::Item& item) { return runtime::move_fields(sight, item); };
    return out + sight.stack(fields_of) +
           text::ruled(sight.turn() + (Game::Phases::size > 1 ? ", " + phase : ""));
}

}  // namespace riffle::detail::runtime
