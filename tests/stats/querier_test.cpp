#include "stats/realm.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

namespace querier_test {

using namespace realm;
using enum Tag;
using riffle::Duration;
using riffle::Modifier;
using riffle::Percent;
using riffle::PlayerID;

constexpr UnitID hero{4};
constexpr UnitID other{5};

TEST_CASE("a query gathers from the entity and from what it carries") {
    World world;
    world[hero].base.set(damage, 10).set(magic, damage, 20);
    world[hero].items = {{"Wand", {Modifier{fire, damage, op::mul(Percent{150})}}},
                         {"Sword", {Modifier{sword, damage, op::add(7)}, Modifier{attack, op::add(1)}}}};
    const Stats stats{world};
    static_assert(std::is_same_v<decltype(stats.value(damage, hero)), int>);

    CHECK(stats.value(damage, hero) == 10);
    CHECK(stats.value(damage, hero, {fire, magic}) == (10 + 20) * 3 / 2);
    CHECK(stats.value(damage, hero, sword) == 10 + 7);
    CHECK(*stats.query(damage, hero, Query::exact(magic)) == 20);
    CHECK(stats.value(attack, hero) == 1);
    CHECK(stats.value(damage, other) == 0);

    auto components = *stats.components(damage, hero, fire);
    CHECK(components.sum() == 10);
    components.join(*stats.components(damage, hero, Query::exact(sword)));
    CHECK(components.evaluate() == (10 + 7) * 3 / 2);
}

struct Vandal {
    static void stream(World& world, UnitID unit, auto& /*out*/) { ++world[unit].x; }
};

TEST_CASE("a stream is intrinsic or external, and a query only reads the world") {
    using Out = riffle::Collector<Stats, Attack>;
    STATIC_REQUIRE(riffle::IntrinsicStream<Body, Out> && !riffle::ExternalStream<Body, Out>);
    STATIC_REQUIRE(riffle::ExternalStream<Items, Out> && !riffle::IntrinsicStream<Items, Out>);
    STATIC_REQUIRE(!riffle::IntrinsicStream<Vandal, Out>);
    STATIC_REQUIRE(std::is_constructible_v<Stats, const World&>);
}

TEST_CASE("a modifier with an any-group counts once, however many of its flags are asked for") {
    constexpr auto hot = riffle::Qualifier<Tag>::any_of({fire, burn});
    World world;
    world[hero].base.set(hot, damage, 1);
    world[hero].items = {{"Brand", {Modifier{hot.and_all_of(magic), damage, op::add(10)}}}};
    const Stats stats{world};

    CHECK(stats.value(damage, hero, burn) == 1);
    CHECK(stats.value(damage, hero, {fire, burn, magic}) == 1 + 10);
    CHECK(stats.value(damage, hero, magic) == 0);
    CHECK(stats.value(damage, hero, Query::exact(hot)) == 1);
}

TEST_CASE("a modifier of another stat never matches") {
    World world;
    world[hero].base.set({fire, burn, magic}, defense, 5).set(fire, range, 3);
    CHECK(Stats{world}.value(damage, hero, {fire, burn, magic}) == 0);
    CHECK(Stats{world}.value(damage, hero, {fire, magic}) == 0);
    CHECK(Stats{world}.value(defense, hero, {fire, burn, magic}) == 5);
    CHECK(Stats{world}.value(range, hero, {fire, magic}) == 3);
}

TEST_CASE("a base stat map holds one value for each stat and qualifier") {
    riffle::BaseStatMap<Listed, riffle::Fixed<>, 3> base;
    static_assert(std::is_trivially_copyable_v<decltype(base)>);
    base.set(attack, 1).set(attack, 2).set(damage, 3).set(fire, damage, 4);
    CHECK(base.get(attack) == 2);
    CHECK(base.get(fire, damage) == 4);
    CHECK_FALSE(base.get(magic, damage));

    const auto full = base;
    CHECK_THROWS_AS(base.set(range, 1), riffle::Failure);
    CHECK((base == full));
    CHECK(base.erase(damage));
    CHECK_FALSE(base.erase(damage));
    CHECK(base.get(fire, damage) == 4);
}

TEST_CASE("timed modifiers count until they end") {
    constexpr PlayerID alice{0};
    constexpr PlayerID bob{1};
    World world;
    const auto boost = [&](int amount, Duration duration) {
        world.timed.add({Modifier{attack, op::add(amount)}, other, hero, duration});
    };
    boost(1, Duration::until_end_of_turn());
    boost(2, Duration::through_next_turn_of(alice));
    boost(4, Duration::while_source_stays());
    boost(8, Duration::while_condition_holds());
    boost(16, Duration::for_good());
    const auto expire = [&](UnitID gone, bool holds) {
        world.timed.expire([&](UnitID unit) { return unit != gone; }, [&](const auto&) { return holds; });
    };
    const Stats stats{world};
    CHECK(stats.value(attack, hero) == 1 + 2 + 4 + 8 + 16);
    CHECK(stats.value(attack, other) == 0);

    world.timed.end_turn();
    world.timed.begin_turn(bob);
    world.timed.end_turn();
    world.timed.begin_turn(alice);
    CHECK(stats.value(attack, hero) == 2 + 4 + 8 + 16);
    world.timed.end_turn();
    CHECK(stats.value(attack, hero) == 4 + 8 + 16);
    expire(other, true);
    CHECK(stats.value(attack, hero) == 8 + 16);
    expire({}, false);
    CHECK(stats.value(attack, hero) == 16);
    expire(hero, true);
    CHECK(stats.value(attack, hero) == 0);
}

TEST_CASE("an explanation lists what counted, with its source") {
    World world;
    world[hero].converts_magic = true;
    world[hero].base.set(damage, 10).set(magic, damage, 20);
    world[hero].items = {{"Torch", {Modifier{fire, damage, op::mul(Percent{150})}}}};
    world.timed.add({Modifier{damage, op::cap(28)}, other, hero, Duration::until_end_of_turn()});
    CHECK(fmt::to_string(Stats{world}.explain(damage, hero, {physical, fire})) ==
          "Knight#4 Aggregate(physical fire) Damage = 28\n"
          "  Knight#5, this turn  cap 28\n"
          "  Body                 add 10\n"
          "  Links                add 10 [physical]\n"
          "                         as Knight#4 Exact(magic) Damage = 20\n"
          "  Torch                mul 150% [fire]");
}

// [own-value]
struct Best {
    using Operations = riffle::TypeList<riffle::op::Give<int>>;
    int best = 0;

    void apply(riffle::op::Give<int> give) { best = std::max(best, give.operand); }
    void join(const Best& more) { best = std::max(best, more.best); }
    int evaluate() const { return best; }
};
// [/own-value]

// [subject]
struct Blow {
    int attacker = 0;
    int defender = 0;
    RIFFLE_FIELDS(Blow, attacker, defender);
};

struct Wound : riffle::StatOf<riffle::StatIntPercent<>, riffle::Unqualified, Blow> {};
// [/subject]

struct Armor : riffle::StatOf<Best> {};
struct Might : riffle::StatOf<riffle::StatIntPercent<>> {};
constexpr Armor armor;
constexpr Might might;
constexpr Wound wound;

// [erased]
struct Arena;
struct Registered;
using ArenaStats = riffle::StatQuerier<Arena, int, riffle::TypeList<Registered>>;
using WoundAbility = void (*)(riffle::Collector<ArenaStats, Wound>& out);

struct Arena {
    std::vector<WoundAbility> abilities;
};
// [/erased]

struct Registered {
    static void stream(const Arena&, int unit, CollectorOf<Armor> auto& out) {
        for (const int piece : {1, unit, 2}) out.apply(op::give(piece));
    }
    static void stream(const Arena&, int unit, CollectorOf<Might> auto& out) {
        out.add(unit);
        out.apply(op::mul(Percent{200}));
    }
    static void stream(const Arena& arena, Blow, riffle::Collector<ArenaStats, Wound>& out) {
        for (const WoundAbility ability : arena.abilities) ability(out);
    }
};

TEST_CASE("function pointers contribute to a stat of any subject, and read a user's own kind") {
    const Arena arena{
        {[](auto& out) { out.from("swing").join(out.components(might, out.subject().attacker)); },
         [](auto& out) { out.from("mail").add(-out.value(armor, out.subject().defender)); }}};
    const ArenaStats stats{arena};
    CHECK(stats.value(armor, 3) == 3);
    CHECK(stats.value(wound, {10, 3}) == (10 - 3) * 2);

    const riffle::Explanation why = stats.explain(wound, {10, 3});
    CHECK(why.query == "Blow{attacker: 10, defender: 3} Aggregate() Wound");
    REQUIRE(why.contributions.size() == 2);
    CHECK(why.contributions[1] ==
          riffle::detail::Contribution{"mail", "add -3", "", {"3 Aggregate() Armor = 3"}});
}

}  // namespace querier_test
