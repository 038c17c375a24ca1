#include "stats/realm.hpp"
#include "support/catch.hpp"

#include <riffle/core/random.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>
#include <thread>
#include <utility>

namespace cache_test {

using namespace realm;
using riffle::Revised;
using riffle::detail::Revision;
using Cache = riffle::StatCache<Stats>;

constexpr UnitID hero{4};

void set_attack(Revised<World>& world, int value) {
    world.edit([&](World& edited) { edited[hero].base.set(attack, value); });
}

TEST_CASE("a cache answers again without running a stream, until the world is written") {
    Revised<World> world{chain(8)};
    Cache cache;
    CHECK(cache.value(world, attack, UnitID{0}) == 1);
    visits = 0;
    CHECK(*cache.query(world, attack, UnitID{0}) == 1);
    CHECK(cache.components(world, attack, hero)->sum() == 1);
    CHECK(visits == 0);

    set_attack(world, 5);
    CHECK(cache.value(world, attack, UnitID{0}) == 5 + 1);
    CHECK(Cache{cache}.size() == 0);
}

TEST_CASE("a reference held during an edit cannot make the cache stale") {
    Revised<World> world;
    const Revised<World> blank;
    Cache cache;
    world.edit([&](World& held) {
        const auto write_and_read = [&](int value) {
            CHECK(cache.value(world, attack, hero) != value);
            held[hero].base.set(attack, value);
            CHECK(cache.value(world, attack, hero) == value);
        };
        write_and_read(1);
        set_attack(world, 2);
        write_and_read(3);
        world = blank;
        write_and_read(4);
        CHECK(Revised<World>{world}.revision() != Revision::none);
    });
    CHECK(world.revision() != Revision::none);
    CHECK(cache.value(world, attack, hero) == 4);
}

TEST_CASE("an edit that throws, and a move, count as writes") {
    Revised<World> world;
    Cache cache;
    CHECK(cache.value(world, attack, hero) == 0);
    const auto half_done = [](World& edited) {
        edited[hero].base.set(attack, 7);
        throw std::runtime_error{"interrupted"};
    };
    CHECK_THROWS_AS(world.edit(half_done), std::runtime_error);
    CHECK(cache.value(world, attack, hero) == 7);

    const Revision before = world.revision();
    const Revised<World> taken{std::move(world)};
    CHECK(world.revision() != before);  // NOLINT(bugprone-use-after-move)
    CHECK(cache.value(taken, attack, hero) == 7);
}

TEST_CASE("copies that diverge on several threads never share a revision") {
    const Revised<int> origin{0};
    std::array<std::vector<Revision>, 3> seen;
    const auto diverge = [&](std::vector<Revision>& revisions) {
        Revised<int> copy = origin;
        for (int i = 0; i < 70'000; ++i) {
            copy.edit([](int& number) { ++number; });
            revisions.push_back(copy.revision());
        }
    };
    std::thread first{diverge, std::ref(seen[0])};
    std::thread second{diverge, std::ref(seen[1])};
    diverge(seen[2]);
    first.join();
    second.join();

    std::vector<Revision> all{Revision::none, origin.revision()};
    for (const auto& revisions : seen) all.insert(all.end(), revisions.begin(), revisions.end());
    std::sort(all.begin(), all.end());
    CHECK((std::adjacent_find(all.begin(), all.end()) == all.end()));
}

TEST_CASE("a warm cache refuses the same chains as a fresh query") {
    const Revised<World> world{chain(200)};
    Cache cache;
    for (std::size_t unit = 200; unit-- > 0;) {
        const auto cached = cache.query(world, attack, UnitID{unit});
        REQUIRE(cached.has_value() == (200 - unit <= riffle::max_stat_depth));
        if (unit % 20 == 0) REQUIRE((cached == Stats{*world}.query(attack, UnitID{unit})));
    }
}

void change(World& world, riffle::Random& random) {
    const auto anyone = [&] { return UnitID{random.below(world.units.size())}; };
    Unit& unit = world[anyone()];
    const int number = static_cast<int>(random.below(5));
    switch (random.below(9)) {
    case 0: unit.base.set(attack, number).set(Tag::magic, damage, 2 * number); break;
    case 1: unit.x = number; break;
    case 2: unit.team = number - 1; break;
    case 3: world.banners = {anyone()}; break;
    case 4: unit.attack_reads = {{anyone(), random.flip()}}; break;
    case 5: unit.defense_reads = {{anyone(), random.flip()}}; break;
    case 6: unit.converts_magic = !unit.converts_magic; break;
    case 7: unit.items = {{"Charm", {riffle::Modifier{Tag::fire, damage, op::add(number)}}}}; break;
    default: unit.attack_reads = unit.defense_reads = {};
    }
}

TEST_CASE("after any changes, copies and restores, cached equals fresh") {
    riffle::Random random{4};
    std::array<Revised<World>, 3> worlds;
    Cache cache;
    int cycles = 0;
    std::set<int> values;
    for (int step = 0; step < 1500; ++step) {
        auto& world = worlds[random.below(3)];
        const std::size_t action = random.below(8);
        if (action == 0) world = worlds[random.below(3)];
        if (action == 1) std::swap(world, worlds[random.below(3)]);
        if (action >= 4) world.edit([&](World& edited) { change(edited, random); });

        for (int asked = 0; asked < 4; ++asked) {
            const UnitID unit{random.below(8)};
            const auto tag = static_cast<Tag>(random.below(3));
            const Query query = random.flip() ? Query::aggregate(tag) : Query::exact(tag);
            const auto fresh = Stats{*world}.query(attack, unit);
            REQUIRE((cache.query(world, attack, unit) == fresh));
            REQUIRE(cache.value(world, damage, unit, query) == Stats{*world}.value(damage, unit, query));
            cycles += fresh ? 0 : 1;
            values.insert(fresh.value_or(0));
        }
    }
    CHECK(cycles > 50);
    CHECK(values.size() > 8);
}

}  // namespace cache_test
