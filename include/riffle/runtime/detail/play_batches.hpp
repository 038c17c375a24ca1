#pragma once

#include <riffle/ai.hpp>
#include <riffle/runtime/detail/batches.hpp>

#include <algorithm>

namespace riffle::detail::runtime {

template <class Game>
AnyBot<Game> Batches<Game>::bot(const Player& player, std::uint64_t seed) {
    if (player.kind != Player::Kind::mcts) return RandomBot{seed};
    return MctsBot<Game>{seed, {.playouts = player.playouts}};
}

template <class Game>
Totals Batches<Game>::play(const Game& opening, const Batch& batch, std::span<const Player> bots) {
    const auto is_random = [](const Player& player) { return player.kind == Player::Kind::random; };
    // Random play is so fast that a call through `AnyBot` would show.
    if (std::all_of(bots.begin(), bots.end(), is_random))
        return riffle::simulate(opening, batch, RandomBots{});
    struct Seated {
        using RiffleOwnBots [[maybe_unused]] = void;
        std::span<const Player> players;

        AnyBot<Game> operator()(PlayerID seat, std::uint64_t seed) const {
            return bot(players[seat.index()], seed);
        }
    };
    return riffle::simulate(opening, batch, Seated{bots});
}

}  // namespace riffle::detail::runtime
