// How long a sheet of Lanes cards takes to load. Two in three have an ability.

#include "lanes/cards.hpp"

#include <benchmark/benchmark.h>

namespace {

void load_cards(benchmark::State& state) {
    constexpr std::array rows{"creature,2,3,2,\"charge, guard\",",
                              "creature,3,2,4,,\"on_summon(itself): heal(you, 2), damage(opponent, 1)\"",
                              "red,2,,,,\"strip(target, guard, ward), damage(target, 3)\""};
    std::string sheet = "key,name,type,cost,attack,defense,keywords,abilities\n";
    for (std::size_t i = 0; i < static_cast<std::size_t>(state.range(0)); ++i)
        sheet += fmt::format("{0},Card {0},{1}\n", i, rows.at(i % rows.size()));
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(lanes::sheets().load({{"cards.csv", sheet}}).catalog().size());
}
BENCHMARK(load_cards)->Arg(3000)->Arg(30'000)->Unit(benchmark::kMillisecond);

}  // namespace
