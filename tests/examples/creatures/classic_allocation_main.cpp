// Counts what whole games ask of the heap, which must be nothing.

#include "creatures/classic/library.hpp"

#include <riffle/ai/batch.hpp>

#include <cstdlib>
#include <new>

namespace {
std::size_t allocations = 0;
}  // namespace

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc, *-owning-memory)

int main() {
    const creatures::classic::Library library;
    const auto opening =
        library.opening(library.builtin_deck("kiln").value(), library.builtin_deck("tidepool").value());

    const std::size_t before = allocations;
    std::size_t moves = 0;
    for (std::uint64_t game = 0; game < 50; ++game) moves += riffle::play_game(opening, 1, game).decisions();
    const std::size_t made = allocations - before;

    fmt::print("{} allocations in {} moves\n", made, moves);
    return before > 0 && moves > 0 && made == 0 ? 0 : 1;
}
