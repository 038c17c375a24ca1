#pragma once

#include <riffle/cards/card_pool.hpp>
#include <riffle/core/ids.hpp>

#include <chrono>
#include <cstdint>
#include <functional>

namespace riffle {

namespace detail {

template <class Game>
std::function<double(const Game&, PlayerID)> own_evaluation() {
    if constexpr (requires(const Game& game) { game.evaluate(PlayerID{}); })
        return [](const Game& game, PlayerID player) { return game.evaluate(player); };
    else return {};
}

template <class Game>
constexpr std::uint32_t own_playout_depth() {
    if constexpr (requires { Game::playout_depth; }) return Game::playout_depth;
    else return 0;
}

}  // namespace detail

/// How an `MctsBot` searches. It stops at whichever budget runs out first.
template <class Game>
struct SearchOptions {
    /// The most playouts for a decision, over all threads; zero for no limit.
    std::uint32_t playouts = 1000;
    std::chrono::milliseconds time{0};  ///< The longest time for a decision; zero for no limit.

    /// How many threads search, each with a tree of its own; zero for all cores.
    unsigned threads = 1;
    double exploration = 0.7;  ///< The constant of UCB1, for rewards from 0 to 1.
    /// A player's chance of winning an unfinished game, from 0 to 1: by default the game's own
    /// `evaluate(player)`, if it has one. Several threads may call it at once.
    std::function<double(const Game&, PlayerID)> evaluate = detail::own_evaluation<Game>();
    /// How many random moves a playout makes before `evaluate`: by default the game's `playout_depth`, or
    /// none.
    std::uint32_t depth = detail::own_playout_depth<Game>();
    /// What the opponents' decks may hold: by default the game's `deck_guess`, or else their real lists.
    DeckGuess guess{};
};

}  // namespace riffle
