#pragma once

#include <riffle/match/view.hpp>

#include <cstddef>
#include <span>

namespace riffle {

/// How a game reads to a learner: a row of numbers for a view, and a fixed number for each move. By default
/// both are made from the game's field lists, zones and moves. Its functions see only views.
template <class Game>
struct Encoding {
    /// How many cards are observed one by one in a zone that has no capacity.
    std::size_t rows = 16;
    /// How many numbers are kept for legal moves that have none of their own.
    std::size_t listed = 24;
    /// The length of the game's own observation.
    std::size_t observation_size = 0;
    /// Fills in that observation, which begins as zeros.
    void (*observe)(const View<Game>&, std::span<float>) = nullptr;
    /// How many numbers the game's own numbering has.
    std::size_t action_count = 0;
    /// The number of one of a view's moves. No two moves of one view may have the same.
    std::size_t (*number)(const View<Game>&, const Move<Game>&) = nullptr;
};

}  // namespace riffle
