#pragma once

// What a game's display is given to tell of one event.

#include "common/sight.hpp"

#include <riffle/match/report.hpp>

#include <string>
#include <utility>

namespace front {

/// One report being told.
template <class Game>
struct Scene {
    const riffle::Report<Game>& report;
    const Sight<Game>& after;  ///< The same viewer's sight at the next decision.
    Wording<Game> words{};     ///< For the report's ids.
    riffle::Origin cause{};    ///< Of the event in hand.
    bool move_told = false;
    Story story{};

    /// Adds a sentence, less its full stop.
    void say(std::string text) { story.push_back({.text = std::move(text)}); }

    /// Adds a sentence in which `item` may grow into a list.
    void list(std::string text, std::string item, std::string tail = {}) {
        story.push_back({.text = std::move(text), .item = std::move(item), .tail = std::move(tail)});
    }

    /// A card of the report in the ids of `after`, or none if it has moved on.
    [[nodiscard]] CardID afterwards(CardID id) const {
        const riffle::Timestamp generation = report.card(id).generation;
        for (std::size_t i = 0; generation && i < after.game().cards().size(); ++i)
            if (after.game().cards()[i].generation == generation) return CardID{i};
        return {};
    }

    /// Tells of a card's move in words that fit any game.
    void tell_plainly(const riffle::Moved<typename Game::Place>& moved) {
        using riffle::Role, riffle::Where;
        const auto& from = moved.from;
        const auto& to = moved.to;
        const bool from_hand = from.role() == Role::hand;
        const bool is_the_move = from_hand && move_told && !cause.ability;
        if (is_the_move || from.where == Where::nowhere || to.where == Where::nowhere ||
            to.where == Where::underneath)
            return;
        const std::string who = words.player(to.player ? to.player : words.holder(moved.card));
        const std::string card = words.bare(moved.card);
        if (to.where == Where::attached) {
            if (from.where != Where::attached || cause.ability)
                list(who + " attaches", card, "to " + words.bare(to.host));
        } else if (to.role() == Role::discard) {
            list(who + " discards", card);
        } else if (to.role() == Role::hand) {
            const bool drawn = from.role() == Role::deck;
            list(who + (drawn ? " draws" : " takes"), card, drawn ? "" : "into the hand");
        } else {
            list(who + " puts", card, to.in_play ? "into play" : "into the " + spelled_out(to.zone.name()));
        }
    }
};

}  // namespace front
