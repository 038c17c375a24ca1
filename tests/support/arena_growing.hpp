#pragma once

// The same game as arena.hpp, on growing storage. Only one source file of a program may include it.

#include <riffle/riffle.hpp>

#include <optional>
#include <type_traits>
#include <vector>

namespace arena_growing {

inline long copies = 0;

struct CopyCounter {
    CopyCounter() = default;
    CopyCounter(const CopyCounter& /*other*/) { ++copies; }
    CopyCounter& operator=(const CopyCounter& /*other*/) {  // NOLINT(*-self-assignment, cert-oop54-cpp)
        ++copies;
        return *this;
    }
};

template <class T>
struct CountedVector : std::vector<T> {
    CopyCounter counter;
};

// It has a counter in its list of cards, which every copy of the game must copy.
struct Storage : riffle::Growing<3> {
    template <class T, std::size_t N>
    using Vector = std::conditional_t<N == capacity.cards && !std::is_same_v<T, riffle::CardID>,
                                      CountedVector<T>, std::vector<T>>;
};

#include "arena_rules.inc"

#include "arena_pool.inc"

#include "arena_cards.inc"

}  // namespace arena_growing
