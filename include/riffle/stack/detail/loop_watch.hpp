#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/validation/state.hpp>

#include <bit>
#include <cstdint>
#include <utility>

namespace riffle::detail {

// Shorter chains are never examined, so ordinary play pays one increment a step.
inline constexpr std::uint32_t first_suspect_step = 64;
// Two steps in a row, or a state check that is tried again, may meet one position. A loop meets it for ever.
inline constexpr std::uint32_t shortest_period = 32;
// A loop with a longer period is left to the game's `loop_limit`.
inline constexpr std::uint32_t longest_period = 4096;

// Clocks and serial numbers differ each time round even when nothing else does.
template <class Game>
std::uint64_t position_of(const Game& game) {
    return riffle::hash<LoopWatch, Timestamp, ItemID>(game);
}

// Brent's method: mark the position at each power of two, and see whether it comes back.
template <class Game>
RIFFLE_DETAIL_COLD void examine_loop(Game& game) {
    LoopWatch& loop = state_of(game).stack.loop;
    auto depth = static_cast<std::uint32_t>(game.stack().items.size() + game.stack().waiting.size());
    for (const auto& item : game.stack().running)
        depth += static_cast<std::uint32_t>(item.memory.entries.size());
    bool endless = loop.steps >= Game::Setup::loop_limit;
    if (std::has_single_bit(loop.steps)) {
        // Hashing a stack deeper than the steps taken would make a long chain cost more than linear time.
        const bool suspect = depth <= loop.steps;
        loop.marked_depth = suspect ? depth : UINT32_MAX;
        loop.marked_hash = suspect ? position_of(game) : 0;
    } else if (const std::uint32_t period = loop.steps - std::bit_floor(loop.steps);
               depth == loop.marked_depth && period >= shortest_period && period <= longest_period) {
        endless = endless || position_of(game) == loop.marked_hash;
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

// Notices that the events which the state check proposes come to nothing, as when they are prevented.
template <class Game>
class FutileChecks {
public:
    // Asked after each check that has proposed something.
    RIFFLE_DETAIL_NOINLINE bool repeats(const Game& game) {
        [[maybe_unused]] const auto& first = game.stack().proposed.front();
        if constexpr (Game::RiffleReplacing::is_needed())
            if (!detail::equal(std::exchange(proposed_, first), first)) return false;
        const std::uint64_t position = position_of(game);
        return std::exchange(position_, position) == position;
    }

private:
    typename Game::Payload proposed_{};
    std::uint64_t position_ = 0;
};

}  // namespace riffle::detail
