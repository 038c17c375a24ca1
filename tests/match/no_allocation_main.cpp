// With fixed storage a game is plain data, and a move allocates nothing.

#include "cards/muster.hpp"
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

namespace counted {

// Plays the match out, with a move that is refused before each one. Gives the allocations.
template <class Game>
long play(riffle::Match<Game> match, const auto& refused, long& moves_made) {
    const long before = allocations;
    riffle::Random dice{static_cast<std::uint64_t>(moves_made)};
    riffle::MoveList<Game> moves;
    for (; !match.over(); ++moves_made) {
        match.list_moves(match.to_move(), moves);
        riffle::expects(!match.apply({match.to_move(), refused}), "a refusal was due");
        match.apply(moves[dice.below(moves.size())]).value();
    }
    return allocations - before;
}

}  // namespace counted

int main() {
    long moves_made = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const riffle::Match with_stack{arena::opening(2 + seed % 2), seed};
        const riffle::Match with_layers{muster::opening(10, seed), seed};
        if (counted::allocations == 0) return counted::failed("The counter missed the set-up.");
        if (counted::play(with_stack, arena::Attack{}, moves_made) != 0)
            return counted::failed("A move allocated.");
        if (counted::play(with_layers, muster::Meddle{}, moves_made) != 0)
            return counted::failed("A move with layers allocated.");
    }
    fmt::print("{} moves made no allocation.\n", moves_made);
}
