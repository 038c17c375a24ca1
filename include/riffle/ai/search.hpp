#pragma once

#include <riffle/core/ids.hpp>

#include <chrono>
#include <cstdint>
#include <functional>

namespace riffle {

/// How an `MctsBot` searches. It stops at whichever budget runs out first.
template <class Game>
struct Search {
    std::uint32_t playouts = 1000;      ///< For each decision, over all threads; zero for no limit.
    std::chrono::milliseconds time{0};  ///< For each decision; zero for no limit.
    unsigned threads = 1;               ///< Each grows a tree of its own. Zero for all cores.
    double exploration = 0.7;           ///< The constant of UCB1, for rewards from 0 to 1.
    /// A player's chance of winning an unfinished game, from 0 to 1. Several threads may call it at once.
    std::function<double(const Game&, PlayerID)> evaluate{};
    std::uint32_t depth = 0;  ///< With `evaluate`, how many random moves a playout makes before calling it.
};

}  // namespace riffle
