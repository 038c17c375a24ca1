#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/validation/state.hpp>

#include <bit>
#include <cstdint>

namespace riffle::detail {

// Shorter chains are never examined, so ordinary play pays one increment a step.
inline constexpr std::uint32_t first_suspect_step = 64;
// A loop with a longer period is left to the game's `loop_limit`.
inline constexpr std::uint32_t longest_period = 4096;

// Brent's method: mark the position at each power of two, and see whether it comes back.
template <class Game>
RIFFLE_DETAIL_COLD void examine_loop(Game& game) {
    LoopWatch& loop = state_of(game).stack.loop;
    const auto depth = static_cast<std::uint32_t>(game.stack().items.size() + game.stack().waiting.size());
    // Clocks and serial numbers differ each time round even when nothing else does.
    const auto position = [&] { return riffle::hash<LoopWatch, Timestamp, ItemID>(game); };
    bool endless = loop.steps >= Game::Setup::loop_limit;
    if (std::has_single_bit(loop.steps)) {
        // Hashing a stack deeper than the steps taken would make a long chain cost more than linear time.
        const bool suspect = depth <= loop.steps;
        loop.marked_depth = suspect ? depth : UINT32_MAX;
        loop.marked_hash = suspect ? position() : 0;
    } else if (depth == loop.marked_depth && loop.steps - std::bit_floor(loop.steps) <= longest_period) {
        endless = endless || position() == loop.marked_hash;
    }
    if (!endless) return;
    game.on_endless_loop();
    expects(game.over(), "on_endless_loop must end the game");
}

// Called for each step that nobody chose to take.
template <class Game>
void watch_for_loop(Game& game) {
    if (++state_of(game).stack.loop.steps >= first_suspect_step) [[unlikely]]
        detail::examine_loop(game);
}

}  // namespace riffle::detail
