#pragma once

// One viewer's view of a game, in words.

#include "common/story.hpp"
#include "common/text.hpp"

#include <riffle/cards.hpp>
#include <riffle/match/view.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace front {

/// `Names`, with the catalog that says more about cards and abilities.
template <class Game>
struct Wording : Names {
    const riffle::Catalog<Game>* catalog = nullptr;

    [[nodiscard]] const riffle::Ability<Game>& ability(AbilityID id) const { return (*catalog)[id]; }

    /// What is printed on a card, or null if it is unknown.
    [[nodiscard]] const typename Game::Printed* printed(CardID id) const {
        const bool known = id.index() < cards.size() && cards[id.index()].definition;
        return known ? &(*catalog)[cards[id.index()].definition].printed : nullptr;
    }
};

/// All that a board is drawn from. Cards in play that share a name and a controller are numbered.
template <class Game>
class Sight {
public:
    Sight(riffle::View<Game> seen, std::span<const std::string> players) : view{std::move(seen)} {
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

    riffle::View<Game> view;
    Wording<Game> words{};

    [[nodiscard]] const Game& game() const { return view.game; }

    /// A card's printed name, without its number.
    [[nodiscard]] std::string name(CardID id) const {
        return view.knows(id) ? game().name_of(id) : std::string{unknown_card};
    }

    /// The sorted names of the cards that the viewer knows in a zone, with repeats counted.
    template <class Zone>
    [[nodiscard]] std::vector<std::string> known_in(const Zone& zone) const {
        std::vector<std::string> names;
        for (const CardID id : zone)
            if (view.knows(id)) names.push_back(name(id));
        std::sort(names.begin(), names.end());
        return tallied(names);
    }

    /// A player's name as a heading, marked if they are the viewer.
    [[nodiscard]] std::string seat(PlayerID player) const {
        return styled(Style::strong, words.player(player) + (player == view.viewer ? " (you)" : ""));
    }

    /// The players in the order that a board lists them, with the viewer last.
    [[nodiscard]] std::vector<PlayerID> seating() const {
        const std::size_t count = game().players.count();
        std::vector<PlayerID> players;
        for (std::size_t i = 0; i < count; ++i)
            players.emplace_back(view.viewer ? (view.viewer.index() + 1 + i) % count : i);
        return players;
    }

    /// Whose turn it is, and its number.
    [[nodiscard]] std::string turn() const {
        const riffle::PlayerManager& players = game().players;
        return players.turn() == 0
                   ? "Setting up"
                   : fmt::format("Turn {}: {}", players.turn(), words.player(players.active()));
    }

    /// A card, with as much of its place as tells it from others.
    [[nodiscard]] std::string located(CardID id) const {
        if (!game().contains(id)) return words.card(id);
        const auto& place = game().place(id);
        if (place.host)
            return fmt::format("{} {} {}", name(id), place.where == riffle::Where::attached ? "on" : "under",
                               located(place.host));
        if (place.in_play || (place.player == view.viewer && place.role() == riffle::Role::hand))
            return words.card(id);
        const std::string whose = !place.player                 ? "the"
                                  : place.player == view.viewer ? "your"
                                                                : words.player(place.player) + "'s";
        return fmt::format("{} in {} {}", name(id), whose, spelled_out(place.zone.name()));
    }

    /// Something that can be picked or targeted.
    [[nodiscard]] std::string option(const riffle::Option& option) const {
        if (const auto card = option.get_if<CardID>()) return located(*card);
        if (const auto player = option.get_if<PlayerID>()) return words.player(*player);
        if (const auto ability = option.get_if<AbilityID>()) return words.ability(*ability).name;
        if (const auto yes = option.get_if<bool>()) return *yes ? "yes" : "no";
        if (const auto number = option.get_if<int>()) return std::to_string(*number);
        const auto* item = find(option.get<riffle::ItemID>());
        return item != nullptr ? title(*item) : "something that has left the stack";
    }

    /// The item with this id, on the stack or waiting to go there, or null.
    [[nodiscard]] const typename Game::Item* find(riffle::ItemID id) const {
        for (const auto& item : game().stack().waiting)
            if (item.id == id) return &item;
        return game().stack().find(id);
    }

    /// What an item is called: after its card, or else after its action.
    [[nodiscard]] std::string title(const typename Game::Item& item) const {
        if (!item.ability) return capitalised(spelled_out(item.what.which().name()));
        const bool on_board = game().contains(item.source) && game().place(item.source.card).in_play;
        return on_board ? words.bare(item.source.card) : words.ability(item.ability).name;
    }

    /// An item with its controller and its targets, and what it will do.
    [[nodiscard]] std::string described(const typename Game::Item& item) const {
        constexpr riffle::MemorySlot first_targets = riffle::effects::targeted;
        constexpr riffle::MemorySlot more_targets = riffle::effects::also_targeted;
        std::vector<std::string> targets;
        for (const riffle::Remembered& entry : item.memory.entries) {
            if (entry.slot != first_targets && entry.slot != more_targets) continue;
            const auto card = entry.option.template get_if<CardID>();
            const bool gone = card && !game().contains(riffle::CardRef{*card, entry.generation});
            targets.push_back(gone ? "a card that has gone" : option(entry.option));
        }
        const std::string text = item.ability ? words.ability(item.ability).text : "";
        return fmt::format("{}'s {}{}{}", words.player(item.controller), title(item),
                           targets.empty() ? "" : ", at " + joined(targets, " and "),
                           text.empty() ? "" : ": " + styled(Style::faint, text));
    }

    /// The stack, top first, or nothing if it is empty.
    [[nodiscard]] std::string stack() const {
        constexpr std::size_t most_shown = 12;
        const auto& items = game().stack().items;
        if (items.empty()) return {};
        std::string out = ruled(styled(Style::yellow, "The stack, top first"));
        for (std::size_t depth = 0; depth < std::min(items.size(), most_shown); ++depth)
            out += wrapped("  * ", described(items[items.size() - 1 - depth]));
        return items.size() > most_shown ? out + fmt::format("  and {} more\n", items.size() - most_shown)
                                         : out;
    }

private:
    void number_namesakes() {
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
};

}  // namespace front
