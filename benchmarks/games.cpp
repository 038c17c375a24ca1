// For each example game: whole random games, a copy, the legal moves, and a save and load in mid-game.

#include "creatures/classic/library.hpp"
#include "creatures/pocket/library.hpp"
#include "duel/library.hpp"

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <span>

namespace games_benchmark {

thread_local std::size_t allocations = 0;

template <class Library>
struct Creatures {
    static auto opening() {
        static const Library library;
        return library.opening(library.builtin_deck(Library::deck_names[0]).value(),
                               library.builtin_deck(Library::deck_names[1]).value());
    }
};
using Pocket = Creatures<creatures::pocket::Library>;
using Classic = Creatures<creatures::classic::Library>;

struct Duel {
    static auto opening() {
        static const duel::Library library;
        return library.opening(std::span{library.decks()}.first(2));
    }
};

// Half-way through a random game.
template <class Game>
riffle::Match<Game> mid_game(const Game& opening) {
    const std::uint32_t length = riffle::play_game(opening, 1, 0).decisions();
    riffle::Match match{opening, riffle::detail::game_seed(1, 0)};
    riffle::RandomBot bot{1};
    riffle::MoveList<Game> moves;
    for (auto next = match; !next.over() && next.decisions() <= length / 2;
         riffle::play_move(next, bot, moves))
        match = next;
    return match;
}

template <class Example>
void whole_game(benchmark::State& state) {
    const auto opening = Example::opening();
    const std::size_t before = allocations;
    std::uint64_t index = 0;
    double decisions = 0;
    for ([[maybe_unused]] auto _ : state) decisions += riffle::play_game(opening, 1, index++).decisions();
    const auto made = static_cast<double>(allocations - before);
    state.counters["decisions"] = {decisions, benchmark::Counter::kAvgIterations};
    state.counters["allocations"] = {made, benchmark::Counter::kAvgIterations};
    state.SetItemsProcessed(state.iterations());
}

template <class Example>
void copy(benchmark::State& state) {
    auto original = mid_game(Example::opening()).game();
    auto copied = original;
    for ([[maybe_unused]] auto _ : state) {
        benchmark::DoNotOptimize(&original);
        copied = original;
        benchmark::DoNotOptimize(&copied);
        benchmark::ClobberMemory();
    }
    state.counters["bytes"] = sizeof original;
}

template <class Example>
void legal_moves(benchmark::State& state) {
    const auto match = mid_game(Example::opening());
    auto moves = match.legal_moves();
    for ([[maybe_unused]] auto _ : state) {
        match.list_moves(match.to_move(), moves);
        benchmark::ClobberMemory();
    }
    state.counters["moves"] = static_cast<double>(moves.size());
}

template <class Example>
void save(benchmark::State& state) {
    const auto match = mid_game(Example::opening());
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(riffle::json::save(match).dump());
}

template <class Example>
void load(benchmark::State& state) {
    const auto match = mid_game(Example::opening());
    const std::string text = riffle::json::save(match).dump();
    for ([[maybe_unused]] auto _ : state)
        if (!riffle::json::load_match(riffle::json::parse(text), match.game().catalog()))
            state.SkipWithError("the save did not load");
}

#define EACH_GAME(function)                                                                                  \
    BENCHMARK_TEMPLATE(function, Pocket);                                                                    \
    BENCHMARK_TEMPLATE(function, Classic);                                                                   \
    BENCHMARK_TEMPLATE(function, Duel)

EACH_GAME(whole_game);
EACH_GAME(copy);
EACH_GAME(legal_moves);
EACH_GAME(save);
EACH_GAME(load);

}  // namespace games_benchmark

// NOLINTBEGIN(*-no-malloc, *-owning-memory)
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++games_benchmark::allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(*-no-malloc, *-owning-memory)
