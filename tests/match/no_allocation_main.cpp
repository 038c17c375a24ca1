// With fixed storage a game is plain data, and a move allocates nothing.

#include "support/arena.hpp"

#include <cstdlib>
#include <new>
#include <type_traits>

namespace counted {

long allocations = 0;

int failed(const char* why) {
    fmt::print("{}\n", why);
    return 1;
}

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
    using counted::allocations, counted::failed;
    long moves_made = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        riffle::Match match{arena::opening(2 + seed % 2), seed};
        if (allocations == 0) return failed("The counter missed the set-up.");

        const long allocations_before = allocations;
        riffle::Random dice{seed};
        riffle::MoveList<arena::Game> moves;
        for (; !match.over(); ++moves_made) {
            match.list_moves(match.to_move(), moves);
            if (match.apply({match.to_move(), arena::Attack{}})) return failed("A refusal was due.");
            match.apply(moves[dice.below(moves.size())]).value();
        }
        if (allocations != allocations_before) {
            fmt::print("Game {} made {} allocations.\n", seed, allocations - allocations_before);
            return 1;
        }
    }
    fmt::print("{} moves made no allocation.\n", moves_made);
}
