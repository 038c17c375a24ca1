// Wiping a board of tokens with death triggers must cost time linear in their number.
// For instructions: valgrind --tool=callgrind --toggle-collect='*wipe_once*' token_wipe
// --benchmark_filter=/500/

#include "examples/duel/token_wipe.hpp"

#include <benchmark/benchmark.h>

namespace token_wipe_benchmark {

using duel_test::TokenWipe;

[[gnu::noinline]] void wipe_once(duel::Match& match) {
    TokenWipe::play(match);
}

void token_wipe(benchmark::State& state) {
    const TokenWipe wipe;
    const auto tokens = static_cast<int>(state.range(0));
    const duel::Match position = wipe.position(tokens);
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        duel::Match match = position;
        state.ResumeTiming();
        wipe_once(match);
        if (match.game().life(TokenWipe::first) != duel::starting_life + tokens)
            state.SkipWithError("not every trigger resolved");
    }
    state.SetItemsProcessed(state.iterations() * tokens);
}
BENCHMARK(token_wipe)->Arg(500)->Arg(5000)->Iterations(10)->Unit(benchmark::kMillisecond);

}  // namespace token_wipe_benchmark
