#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/ai/bot.hpp>
#include <riffle/runtime/detail/interface.hpp>

#include <cstdint>
#include <span>

namespace riffle::detail::runtime {

// The part of a front end whose speed matters. play_batches.hpp defines it, and is compiled with the engine.
template <class Game>
struct Batches {
    // A human's seat gets one that never plays.
    static AnyBot<Game> bot(const Player& player, std::uint64_t seed);
    static Totals play(const Game& opening, const Batch& batch, std::span<const Player> bots);
    static void survey(const Game& opening, Survey& survey);
};

}  // namespace riffle::detail::runtime
