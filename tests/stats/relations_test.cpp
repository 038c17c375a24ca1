#include "stats/realm.hpp"
#include "support/catch.hpp"

namespace relations_test {

using namespace realm;

constexpr UnitID hero{4};

TEST_CASE("half of magic damage is added to physical, and the unqualified part only once") {
    World world;
    world[hero].converts_magic = true;
    world[hero].base.set(damage, 10).set(Tag::magic, damage, 20).set(Tag::physical, damage, 5);
    CHECK(Stats{world}.value(damage, hero, Query::exact(Tag::magic)) == 20);
    CHECK(Stats{world}.value(damage, hero, Tag::magic) == 30);
    CHECK(Stats{world}.value(damage, hero, Tag::physical) == 10 + 5 + 10);
}

TEST_CASE("a banner strengthens allies within three steps") {
    const auto attack_of = [](Unit unit) {
        World world;
        world.banners = {UnitID{0}};
        unit.base.set(attack, 4);
        world[hero] = unit;
        return Stats{world}.value(attack, hero);
    };
    CHECK(attack_of({.x = 1, .y = 2}) == 6);
    CHECK(attack_of({.x = 2, .y = 2}) == 4);
    CHECK(attack_of({.team = 1, .x = 1}) == 4);
    CHECK(attack_of({.on_map = false}) == 4);
    CHECK(attack_of({.team = -1}) == 4);
}

// Gives a second answer beside the map's.
template <class Stat, auto Answer>
struct Rumour {
    static void stream(const World&, riffle::Between<UnitID>, CollectorOf<Stat> auto& out) {
        out.apply(op::give(Answer));
    }
};

template <class... More>
using BannerStats = riffle::StatQuerier<World, UnitID, TypeList<Map, More...>, TypeList<Banners>>;

TEST_CASE("a banner adds nothing when a relation has two answers, even equal ones") {
    World world;
    world.banners = {UnitID{0}};
    CHECK(BannerStats<>{world}.value(attack, hero) == 2);
    CHECK(BannerStats<Rumour<Distance, 0>>{world}.value(attack, hero) == 0);
    CHECK(BannerStats<Rumour<Allegiance, true>>{world}.value(attack, hero) == 0);
}

TEST_CASE("a cycle is an error that names its path, and later queries work") {
    const std::string path = "stat cycle: Knight#4 Aggregate() Attack -> Knight#4 Aggregate() Defense -> "
                             "Knight#4 Aggregate() Attack";
    World world;
    world[hero].base.set(attack, 3).set(range, 2);
    world[hero].attack_reads = {{hero, true}};
    world[hero].defense_reads = {{hero, false}};
    world[UnitID{0}].attack_reads = {{hero}};
    const Stats stats{world};

    const auto answer = stats.query(attack, hero);
    REQUIRE_FALSE(answer.has_value());
    CHECK(answer.error().fault == riffle::StatFault::cycle);
    CHECK(fmt::to_string(answer.error()) == path);
    CHECK(fmt::to_string(stats.query(attack, UnitID{0}).error()) == path);
    CHECK(stats.explain(attack, hero).value == path);
    CHECK_THROWS_WITH(stats.value(attack, hero), "riffle: " + path);

    CHECK(stats.value(range, hero) == 2);
    world[hero].defense_reads.clear();
    CHECK(stats.value(attack, hero) == 3);
}

TEST_CASE("a cycle can pass through another entity") {
    constexpr UnitID rival{5};
    World world;
    world[hero].attack_reads = {{rival}};
    world[rival].attack_reads = {{hero}};
    CHECK(fmt::to_string(Stats{world}.query(attack, hero).error()) ==
          "stat cycle: Knight#4 Aggregate() Attack -> Knight#5 Aggregate() Attack -> "
          "Knight#4 Aggregate() Attack");
}

TEST_CASE("a diamond is no cycle, cached or not") {
    constexpr UnitID level{0}, strength{1}, agility{2}, power{3};
    World world;
    world[level].base.set(attack, 3);
    world[strength].attack_reads = {{.unit = level, .times = 2}};
    world[agility].attack_reads = {{level}};
    world[power].attack_reads = {{strength}, {agility}};
    CHECK(Stats{world}.value(attack, power) == 9);
    CHECK(riffle::StatCache<Stats>{}.value(riffle::Revised{world}, attack, power) == 9);
}

TEST_CASE("a deep diamond visits each query a bounded number of times") {
    World world = chain(100, 2);
    for (std::size_t i = 30; i < 99; ++i) world.units[i].attack_reads[1].times = 0;
    visits = 0;
    CHECK(Stats{world}.value(attack, UnitID{0}) == 1 << 30);
    CHECK(visits <= 2 * 100);
}

TEST_CASE("a chain past the stated depth is refused") {
    const World world = chain(50'000);
    const Stats stats{world};
    CHECK(stats.value(attack, UnitID{50'000 - riffle::max_stat_depth}) == 1);
    CHECK_FALSE(stats.query(attack, UnitID{50'000 - riffle::max_stat_depth - 1}).has_value());

    const riffle::StatError error = stats.query(attack, UnitID{0}).error();
    CHECK(error.fault == riffle::StatFault::too_deep);
    CHECK(error.path.size() == riffle::max_stat_depth + 1);
    CHECK_THAT(fmt::to_string(error), Catch::Matchers::StartsWith("stat chain longer than 128: Knight#0 "));
    CHECK_THAT(fmt::to_string(error), Catch::Matchers::ContainsSubstring("Attack -> ... -> Knight#126 "));
}

}  // namespace relations_test
