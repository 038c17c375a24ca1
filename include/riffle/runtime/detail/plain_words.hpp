#pragma once

// What the default display says of moves and cards.

#include <riffle/runtime/detail/facts.hpp>
#include <riffle/runtime/display.hpp>
#include <riffle/text/spelling.hpp>

#include <concepts>
#include <span>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// An action in words. Offers that read alike are merged, so with a sight each card is named with its place.
template <class Game, class Action>
Phrase phrase_of(const Display<Game>& display, const Action& action, const Wording<Game>& words,
                 const Sight<Game>* sight = nullptr) {
    if (display.phrases.template riffle_has<Action>()) return display.phrases.riffle_call(action, words);
    std::vector<Fact> fields;
    riffle::for_each_field(action, [&]<class Field>(std::string_view name, const Field& field) {
        runtime::add_fact(fields, name, field, words);
        if constexpr (std::same_as<Field, CardID>) {
            if (sight != nullptr && field) fields.back().text = sight->located(field);
        } else if constexpr (std::same_as<Field, AbilityID>) {
            // An ability is worth naming only to tell it from another.
            const auto& ability = words.ability(field);
            if (ability.printed_on && (*words.catalog)[ability.printed_on].abilities.size() == 1)
                fields.pop_back();
            else if (fields.back().text.ends_with('.')) fields.back().text.pop_back();
        }
    });
    return move_phrase(type_name<Action>(), fields);
}

// A card's listed `Printed` fields.
template <class Game>
std::vector<Fact> printed_facts(const Catalog<Game>& catalog, DefinitionID card,
                                std::span<const std::string> unshown) {
    Wording<Game> words;
    words.catalog = &catalog;
    return worth_showing(runtime::facts_of(catalog[card].printed, words), unshown);
}

// The stats that a card has a base value of, each with the text that `value_of(stat, base)` gives.
template <class Game, class ValueOf>
void add_stats(std::vector<std::string>& texts, const Definition<Game>& card,
               [[maybe_unused]] const ValueOf& value_of) {
    Game::Setup::Stats::for_each([&]<class S>(std::type_identity<S>) {
        const auto base = card.stats.get(S{});
        const std::string value = base ? value_of(S{}, *base) : "";
        if (!value.empty()) texts.push_back(text::spelled_out(type_name<S>()) + ' ' + value);
    });
}

template <class Game>
std::vector<std::string> card_facts(const Catalog<Game>& catalog, DefinitionID card,
                                    std::span<const std::string> unshown = {}) {
    Wording<Game> words;
    words.catalog = &catalog;
    std::vector<std::string> facts = fact_texts(runtime::printed_facts(catalog, card, unshown));
    runtime::add_stats(facts, catalog[card],
                       [&](auto, const auto& base) { return runtime::value_text(base, words); });
    return facts;
}

template <class Game>
std::string card_text(const Display<Game>& display, const Catalog<Game>& catalog, DefinitionID card) {
    if (display.card_text) return display.card_text(catalog, card);
    const std::string facts = text::joined(runtime::card_facts(catalog, card));
    std::string out = text::wrapped("", text::styled(text::Style::strong, catalog[card].name) +
                                            (facts.empty() ? "" : " (" + facts + ')'));
    for (const std::string& line : text::split(catalog[card].text, "\n")) out += text::wrapped("  ", line);
    if (!catalog[card].text.empty()) return out;
    for (const AbilityID id : catalog[card].abilities) {
        const Ability<Game>& ability = catalog[id];
        const std::string_view article = ability.kind == AbilityKind::activated ? "an" : "a";
        out += text::wrapped("  ", !ability.text.empty()
                                       ? ability.text
                                       : fmt::format("It has {} {} ability.", article, ability.kind));
    }
    return out;
}

// Whether every field of an action can be filled in from the table. An enum keeps its default.
template <class Action>
constexpr bool is_guessable() {
    bool all = true;
    for_each_member<Action>([&]<class Field, class Owner>(std::string_view, Field Owner::*) {
        all = all && (NamedEnum<Field> || TypeList<CardID, PlayerID, AbilityID>::template contains<Field>);
    });
    return all;
}

// Each move with each of the viewer's cards, and the top of each pile that all share. Any further card of a
// move is the first of another player.
template <class Game>
void plain_attempts(const Sight<Game>& sight, typename Display<Game>::Attempt attempt) {
    const Game& game = sight.game();
    const PlayerID viewer = sight.view.viewer;
    std::vector<CardID> own;
    CardID other;
    for (std::size_t i = 0; i < game.cards().size(); ++i) {
        const CardID id{i};
        const auto& place = game.place(id);
        if (!sight.view.knows(id) || (!place.in_play && place.role() != Role::hand)) continue;
        if (sight.words.holder(id) == viewer) own.push_back(id);
        else if (!other && place.in_play) other = id;
    }
    Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
        if constexpr (is_shared<Z> && !is_in_play<Z> && ArrayZone<Z> && Z::seen == Seen::by_everyone)
            TopOfPileIn<Z>::candidates(game, viewer)([&](CardID top) { own.push_back(top); });
    });
    const auto fill = [&](auto& action, CardID card, AbilityID ability) {
        bool complete = true;
        bool has_card = false;
        riffle::for_each_field(action, [&]<class Field>(std::string_view, [[maybe_unused]] Field& field) {
            if constexpr (std::same_as<Field, CardID>) field = std::exchange(has_card, true) ? other : card;
            else if constexpr (std::same_as<Field, AbilityID>) field = ability;
            else if constexpr (std::same_as<Field, PlayerID>) field = game.players.after(viewer);
            if constexpr (!NamedEnum<Field>) complete = complete && field;
        });
        return complete;
    };
    Phrasable<Game>::for_each([&]<class Action>(std::type_identity<Action>) {
        if constexpr (is_guessable<Action>()) {
            Action action{};
            if (fill(action, {}, {})) return attempt(action);
            for (const CardID card : own) {
                if (fill(action, card, {})) attempt(action);
                else
                    for (const AbilityID id : game.definition(card).abilities)
                        if (game.ability(id).kind == AbilityKind::activated && fill(action, card, id))
                            attempt(action);
            }
        }
    });
}

}  // namespace riffle::detail::runtime
