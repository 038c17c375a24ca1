// Each of these must cost about ten times as much for ten times the work, and the report of an endless loop
// must not grow with it.

#include "match/heist.hpp"

#include <benchmark/benchmark.h>

namespace growth_benchmark {

using namespace heist;
using namespace riffle::effects;

constexpr auto hand = cards<riffle::CardIn<Hand>>();

riffle::Match<Game> with_hand(const benchmark::State& state, Job& job) {
    for (auto left = state.range(0); left > 0; --left) job.put<Hand>(thief, "Brick");
    return job.match();
}

void list_plan(benchmark::State& state, const Effect& ability) {
    Job job{ability};
    const auto match = with_hand(state, job);
    for ([[maybe_unused]] const auto round : state) benchmark::DoNotOptimize(match.legal_moves());
}
BENCHMARK_CAPTURE(list_plan, sum_out_of_reach,
                  cost(choose(hand).until(count(chosen) >= 1000), discard(chosen)))
    ->Arg(10)
    ->Arg(24)
    ->Arg(100)
    ->Arg(240);
BENCHMARK_CAPTURE(list_plan, requirement_never_met,
                  cost(choose(hand).up_to(1000), usable_if(count(chosen) < 0)))
    ->Arg(10)
    ->Arg(24)
    ->Arg(100)
    ->Arg(240);
BENCHMARK_CAPTURE(list_plan, no_target, {cost(choose(hand).up_to(1000)), target<riffle::CardIn<Rooms>>()})
    ->Arg(10)
    ->Arg(100);

void resolve_plan(benchmark::State& state, const Effect& ability) {
    Job job{ability};
    const auto start = with_hand(state, job);
    const riffle::Move<Game> move = start.legal_moves().back();
    for ([[maybe_unused]] const auto round : state) riffle::Match<Game>{start}.apply(move).value();
}

void count_each(Context& context) {
    context.game.noise += context.count(each);
}
BENCHMARK_CAPTURE(resolve_plan, for_each, for_each(hand, &count_each))->Arg(500)->Arg(5000);
BENCHMARK_CAPTURE(resolve_plan, union_except, set(tally, count(hand | hand.except(hand))))
    ->Arg(500)
    ->Arg(5000);

void weigh_all(Context& context) {
    for (const CardID card : context.cards(hand)) context.game.noise += context.game.stat(bulk, card);
}
BENCHMARK_CAPTURE(resolve_plan, boosted_stats, {modify(hand, bulk, +1, for_good), &weigh_all})
    ->Arg(500)
    ->Arg(5000);

void report_plan(benchmark::State& state, const Job& job) {
    for ([[maybe_unused]] const auto round : state) {
        riffle::Host host{job.match()};
        host.subscribe(thief);
        host.subscribe(guard);
        host.submit(thief, use_plan(host)).value();
        const auto events = host.take_reports(guard).at(0).events.size();
        state.counters["events"] = static_cast<double>(events);
        state.counters["bytes"] = static_cast<double>(events * sizeof(riffle::SeenEvent<Game>));
    }
}

void report_tokens(benchmark::State& state) {
    const riffle::DefinitionID brick{0};
    report_plan(state, Job{create_tokens<Street>(brick, static_cast<int>(state.range(0)))});
}
BENCHMARK(report_tokens)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond);

void report_search(benchmark::State& state) {
    Job job{search<heist::Deck, Hand>(1)};
    for (auto left = state.range(0); left > 0; --left) job.put<Deck>(thief, "Brick");
    report_plan(state, job);
}
BENCHMARK(report_search)->Arg(500)->Arg(5000)->Unit(benchmark::kMillisecond);

// No position comes back, so a loop of a million rounds runs to the `loop_limit`.
void report_loop(benchmark::State& state) {
    const auto rounds = static_cast<int>(state.range(0));
    const auto goes_on = [rounds](const riffle::Situation<Game>& situation) {
        return situation.game.noise < rounds;
    };
    report_plan(state, Job{repeat_while(goes_on, [](Context& context) {
                    ++context.game.noise;
                    context.game.raise(Alarm{thief});
                })});
}
BENCHMARK(report_loop)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

void undo_all(benchmark::State& state) {
    Job job{draw(1)};
    for (int i = 0; i < 120; ++i) job.put<Deck>(thief, "Brick");
    riffle::History<Game> played{job.match()};
    for (auto left = state.range(0); left > 0; --left) played.apply({thief, Wait{}}).value();
    for ([[maybe_unused]] const auto round : state) {
        riffle::History<Game> history = played;
        while (history.undo(thief)) {
        }
    }
}
BENCHMARK(undo_all)->Arg(900)->Arg(9000)->Unit(benchmark::kMillisecond);

}  // namespace growth_benchmark
