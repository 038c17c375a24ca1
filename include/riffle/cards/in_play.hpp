#pragma once

#include <riffle/cards/zone.hpp>
#include <riffle/core/ids.hpp>

#include <type_traits>

namespace riffle {

namespace detail {

template <class Game, class Visitor>
void visit_with_attachments(const Game& game, CardID card, Visitor& visitor) {
    visitor(card);
    for (CardID attached = game.card(card).first_attached; attached; attached = game.card(attached).next)
        detail::visit_with_attachments(game, attached, visitor);
}

}  // namespace detail

/// Calls `visitor` for each card in play, and after each for what is attached to it. It must move no card.
template <class Game, std::invocable<CardID> Visitor>
void for_each_in_play(const Game& game, Visitor&& visitor) {
    Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
        if constexpr (detail::is_in_play<Z>)
            for (const PlayerID player : detail::is_shared<Z> ? PlayerSet::first(1) : game.players.all())
                for (const CardID card : game.template zone<Z>(player))
                    detail::visit_with_attachments(game, card, visitor);
    });
}

}  // namespace riffle
