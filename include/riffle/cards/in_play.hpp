#pragma once

#include <riffle/cards/zone.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/ids.hpp>

#include <type_traits>

namespace riffle {

namespace detail {

// The card after this one among `top` and all that is attached to it, each before its own attachments.
template <class Game>
RIFFLE_DETAIL_HOT inline CardID next_within(const Game& game, CardID top, CardID card) {
    if (const CardID attached = game.card(card).first_attached) return attached;
    for (; card != top; card = game.place(card).host)
        if (const CardID next = game.card(card).next) return next;
    return {};
}

}  // namespace detail

/// Calls `visitor` for each card in play, and after each for what is attached to it. It must move no card.
template <class Game, std::invocable<CardID> Visitor>
void for_each_in_play(const Game& game, Visitor&& visitor) {
    Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
        if constexpr (detail::is_in_play<Z>)
            for (const PlayerID player : detail::is_shared<Z> ? PlayerSet::first(1) : game.players.all())
                for (const CardID top : game.template zone<Z>(player))
                    for (CardID card = top; card; card = detail::next_within(game, top, card)) visitor(card);
    });
}

}  // namespace riffle
