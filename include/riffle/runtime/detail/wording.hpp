#pragma once

// The members of `Sight` and `Scene`, apart from their classes so that a display need not compile them.

#include <riffle/runtime/detail/cards_named.hpp>
#include <riffle/runtime/scene.hpp>
#include <riffle/runtime/sight.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace riffle {

template <class Game>
Sight<Game>::Sight(View<Game> seen, std::span<const std::string> players) : view{std::move(seen)} {
    words.players = players;
    words.subject = view.viewer;
    words.catalog = &game().catalog();
    for (std::size_t i = 0; i < game().cards().size(); ++i) {
        const CardID id{i};
        const auto& card = game().card(id);
        words.cards.push_back({name(id),
                               card.place.in_play && view.knows(id) ? game().controller(id) : card.owner,
                               card.definition});
    }
    number_namesakes();
}

template <class Game>
std::string Sight<Game>::name(CardID id) const {
    return view.knows(id) ? game().name_of(id) : std::string{detail::runtime::unknown_card};
}

template <class Game>
std::string Sight<Game>::seat(PlayerID player) const {
    return text::styled(text::Style::strong, words.player(player) + (player == view.viewer ? " (you)" : ""));
}

template <class Game>
std::vector<PlayerID> Sight<Game>::seating() const {
    const std::size_t count = game().players.count();
    std::vector<PlayerID> players;
    for (std::size_t i = 0; i < count; ++i)
        players.emplace_back(view.viewer ? (view.viewer.index() + 1 + i) % count : i);
    return players;
}

template <class Game>
std::string Sight<Game>::turn() const {
    const PlayerManager& players = game().players;
    return players.turn() == 0 ? "Setting up"
                               : fmt::format("Turn {}: {}", players.turn(), words.player(players.active()));
}

template <class Game>
std::string Sight<Game>::located(CardID id) const {
    if (!game().contains(id)) return words.card(id);
    const auto& place = game().place(id);
    if (place.host)
        return fmt::format("{} {} {}", name(id), place.where == Where::attached ? "on" : "under",
                           located(place.host));
    if (place.in_play || (place.player == view.viewer && place.role() == Role::hand)) return words.card(id);
    const std::string whose = !place.player                 ? "the"
                              : place.player == view.viewer ? "your"
                                                            : words.player(place.player) + "'s";
    return fmt::format("{} in {} {}", name(id), whose, text::spelled_out(place.zone.name()));
}

template <class Game>
std::string Sight<Game>::option(const Option& option) const {
    if (const auto card = option.get_if<CardID>()) return located(*card);
    if (const auto player = option.get_if<PlayerID>()) return words.player(*player);
    if (const auto ability = option.get_if<AbilityID>()) return words.ability(*ability).name;
    if (option.empty()) return "a secret";
    if (const auto card = option.get_if<DefinitionID>()) return game().catalog()[*card].name;
    if (const auto yes = option.get_if<bool>()) return *yes ? "yes" : "no";
    if (const auto number = option.get_if<int>()) return std::to_string(*number);
    const auto* item = find(option.get<ItemID>());
    return item != nullptr ? title(*item) : "something that has left the stack";
}

template <class Game>
const typename Game::Item* Sight<Game>::find(ItemID id) const {
    if (!id) return nullptr;  // A trigger has none until it is on the stack.
    for (const auto& item : game().stack().waiting)
        if (item.id == id) return &item;
    return game().stack().find(id);
}

template <class Game>
std::string Sight<Game>::title(const typename Game::Item& item) const {
    if (!item.ability) return detail::capitalised(text::spelled_out(item.what.which().name()));
    const bool on_board = game().contains(item.source) && game().place(item.source.card).in_play;
    return on_board ? words.bare(item.source.card) : words.ability(item.ability).name;
}

template <class Game>
std::string Sight<Game>::described(const typename Game::Item& item) const {
    std::vector<std::string> targets;
    for (const detail::Remembered& entry : item.memory.entries) {
        if (!detail::is_target(game(), item, entry)) continue;
        const auto card = entry.option.template get_if<CardID>();
        const bool gone = card && !game().contains(CardRef{*card, entry.generation});
        targets.push_back(gone ? "a card that has gone" : option(entry.option));
    }
    const std::string text = item.ability ? words.ability(item.ability).text : "";
    return fmt::format("{}'s {}{}{}", words.player(item.controller), title(item),
                       targets.empty() ? "" : ", at " + text::joined(targets, " and "),
                       text.empty() ? "" : ": " + text::styled(text::Style::faint, text));
}

template <class Game>
std::string Sight<Game>::stack(detail::FunctionRef<std::string(const typename Game::Item&)> note) const {
    constexpr std::size_t most_shown = 12;
    const auto& items = game().stack().items;
    if (items.empty()) return {};
    std::string out = text::ruled(text::styled(text::Style::yellow, "The stack, top first"));
    for (std::size_t depth = 0; depth < (std::min)(items.size(), most_shown); ++depth) {
        const auto& item = items[items.size() - 1 - depth];
        out += text::wrapped("  * ", described(item) + (note ? note(item) : ""));
    }
    return items.size() > most_shown ? out + fmt::format("  and {} more\n", items.size() - most_shown) : out;
}

template <class Game>
void Sight<Game>::number_namesakes() {
    std::map<std::pair<PlayerID, std::string>, std::vector<std::size_t>> namesakes;
    for (std::size_t i = 0; i < words.cards.size(); ++i) {
        const auto& place = game().place(CardID{i});
        if (place.in_play && !place.host && view.knows(CardID{i}))
            namesakes[{words.cards[i].holder, words.cards[i].name}].push_back(i);
    }
    for (const auto& group : namesakes)
        for (std::size_t i = 0; group.second.size() > 1 && i < group.second.size(); ++i)
            words.cards[group.second[i]].name += fmt::format(" #{}", i + 1);
}

template <class Game>
void Scene<Game>::say(const std::string& sentence) {
    riffle_story.push_back({.text = sentence});
}

template <class Game>
void Scene<Game>::update(const std::string& lead, const std::string& rest) {
    if (!riffle_story.empty() && riffle_story.back().text.starts_with(lead)) riffle_story.pop_back();
    say(lead + rest);
}

template <class Game>
void Scene<Game>::list(const std::string& lead, const std::string& item, const std::string& tail) {
    riffle_story.push_back({.text = lead, .item = item, .tail = tail});
}

template <class Game>
void Scene<Game>::list_deed(const std::string& lead, const std::string& item, const std::string& tail) {
    riffle_story.push_back({detail::runtime::Line::Kind::action, lead, item, tail});
}

template <class Game>
CardID Scene<Game>::afterwards(CardID id) const {
    const Timestamp generation = report.card(id).generation;
    for (std::size_t i = 0; generation && i < after.game().cards().size(); ++i)
        if (after.game().cards()[i].generation == generation) return CardID{i};
    return {};
}

template <class Game>
void Scene<Game>::tell_plainly(const Moved<typename Game::Place>& moved) {
    const auto& from = moved.from;
    const auto& to = moved.to;
    const bool from_hand = from.role() == Role::hand;
    const bool is_named = !riffle_named_moved && detail::runtime::names_such_a_card(report, moved.card);
    const bool is_the_move =
        riffle_move_told && !cause.ability &&
        (from_hand ? is_named || to.role() != Role::discard : is_named && !from.player && !from.in_play);
    if (is_the_move && is_named) riffle_named_moved = true;
    const bool holder_stays = !from.player || after.game().contains(from.player);
    if (to.where == Where::nowhere && from.where == Where::in_zone && !from.in_play && cause.ability &&
        holder_stays)
        return list(words.player(cause.player) + " removes", words.bare(moved.card), "from the game");
    if (is_the_move || from.where == Where::nowhere || to.where == Where::nowhere ||
        to.where == Where::underneath)
        return;
    const std::string who = words.player(to.player ? to.player : words.holder(moved.card));
    const std::string card = words.bare(moved.card);
    if (to.where == Where::attached) {
        if (from.where != Where::attached || cause.ability)
            list(who + " attaches", card, "to " + words.bare(to.host));
    } else if (to.role() == Role::discard && (from.player || from.in_play || !to.player)) {
        list(who + " discards", card);
    } else if (to.role() == Role::hand) {
        const bool drawn = from.role() == Role::deck;
        list(who + (drawn ? " draws" : " takes"), card, drawn ? "" : "into the hand");
    } else {
        list(who + " puts", card, to.in_play ? "into play" : "into the " + text::spelled_out(to.zone.name()));
    }
}

}  // namespace riffle
