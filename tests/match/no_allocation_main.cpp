// With fixed storage a game is plain data, and a move allocates nothing and copies no game.

#include "support/arena.hpp"

#include <cstdlib>
#include <new>
#include <type_traits>

namespace counted {

long allocations = 0;
long copies = 0;

struct CopyCounter {
    CopyCounter() = default;
    CopyCounter(const CopyCounter& /*other*/) { ++copies; }
    CopyCounter& operator=(const CopyCounter& /*other*/) {  // NOLINT(*-self-assignment, cert-oop54-cpp)
        ++copies;
        return *this;
    }
};

template <class T, std::size_t N>
struct CountedVector : riffle::FixedVector<T, N> {
    CopyCounter counter;
};

int failed(const char* why) {
    fmt::print("{}\n", why);
    return 1;
}

// Arena, but for a counter in its list of cards, which every copy of the game must copy.
struct Storage : arena::Storage {
    template <class T, std::size_t N>
    using Vector = std::conditional_t<N == capacity.cards && !std::is_same_v<T, riffle::CardID>,
                                      CountedVector<T, N>, riffle::FixedVector<T, N>>;
};

#include "support/arena_rules.inc"

#include "support/arena_pool.inc"

#include "support/arena_cards.inc"

}  // namespace counted

static_assert(std::is_trivially_copyable_v<arena::Game>);
static_assert(std::is_trivially_copyable_v<riffle::Move<arena::Game>>);

// Not inlined, or g++ pairs the `free` below with a `new` and warns.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++counted::allocations;
    if (void* memory = std::malloc(size == 0 ? 1 : size)) return memory;
    std::abort();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

int main() {
    using counted::allocations, counted::copies, counted::failed;
    long moves_made = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        riffle::Match match{counted::opening(2 + seed % 2), seed};
        if (copies == 0 || allocations == 0) return failed("The counters missed the set-up.");

        const long allocations_before = allocations, copies_before = copies;
        riffle::Random dice{seed};
        riffle::MoveList<counted::Game> moves;
        for (; !match.over(); ++moves_made) {
            match.list_moves(match.to_move(), moves);
            if (match.apply({match.to_move(), counted::Attack{}})) return failed("A refusal was due.");
            match.apply(moves[dice.below(moves.size())]).value();
        }
        if (allocations != allocations_before || copies != copies_before) {
            fmt::print("Game {} made {} allocations and {} copies.\n", seed, allocations - allocations_before,
                       copies - copies_before);
            return 1;
        }
    }
    fmt::print("{} moves made no allocation and no copy.\n", moves_made);
}
