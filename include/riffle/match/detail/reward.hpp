#pragma once

#include <riffle/cards/players.hpp>
#include <riffle/core/declares.hpp>

#include <algorithm>

namespace riffle::detail {

// What a finished game is worth to a player, from 0 to 1. A score counts only in a game that was played out.
template <class Game>
double reward_of(const Game& game, PlayerID player) {
    const Outcome& outcome = game.outcome();
    if constexpr (declares<Game>("reward"))
        if (outcome.ending == Ending::by_the_rules &&
            (game.contains(player) || outcome.winners.contains(player)))
            return std::clamp(game.reward(player), 0.0, 1.0);
    if (outcome.winner) return outcome.winners.contains(player) ? 1 : 0;
    const bool has_rivals = !(game.players.all() - game.team_of(player)).empty();
    const bool draws = has_rivals && (game.contains(player) || game.players.remaining().empty());
    return draws ? 1 / static_cast<double>(game.players.count()) : 0;
}

}  // namespace riffle::detail
