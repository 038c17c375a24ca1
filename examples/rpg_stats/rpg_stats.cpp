// Stats without cards: a knight with a sword, a potion, a talent that converts damage and an ally's banner.

#include <riffle/stats.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <cstdlib>
#include <exception>
#include <string>
#include <vector>

namespace {

// [stats]
namespace op = riffle::op;
using riffle::CollectorOf;
using riffle::Modifier;
using riffle::Percent;

enum class UnitID : std::size_t {};

RIFFLE_ENUM(Tag, physical, magic, fire, water, sword);
using Qualifier = riffle::Qualifier<Tag>;
using Query = riffle::QualifierQuery<Tag>;

struct Strength : riffle::StatOf<riffle::StatInt<>> {};
struct Damage : riffle::StatOf<riffle::StatIntPercent<>, Tag> {};
struct Distance : riffle::PairStatOf<riffle::StatOnce<int>, UnitID> {};
struct Allied : riffle::PairStatOf<riffle::StatOnce<bool>, UnitID> {};
constexpr Strength strength;
constexpr Damage damage;
constexpr Distance distance;
constexpr Allied allied;
using UnitStats = riffle::TypeList<Strength, Damage>;
// [/stats]

// [world]
struct Item {
    std::string name;
    std::vector<riffle::AnyModifier<UnitStats>> modifiers;
};

struct Unit {
    std::string name;
    int team = 0;
    int x = 0;
    int y = 0;
    riffle::BaseStatMap<UnitStats> base{};
    std::vector<Item> items{};
    bool spellblade = false;
};

struct World {
    std::vector<Unit> units;
    std::vector<UnitID> bearers;
    riffle::TimedModifiers<UnitStats, UnitID> potions;

    const Unit& operator[](UnitID id) const { return units.at(static_cast<std::size_t>(id)); }
    Unit& operator[](UnitID id) { return units.at(static_cast<std::size_t>(id)); }

    // Explanations and errors call things by these names.
    std::string name_of(UnitID id) const { return (*this)[id].name; }
    static std::string name_of(const Item& item) { return item.name; }
};
// [/world]

// [streams]
struct Body {
    static void stream(const World& world, UnitID unit, auto& out) {
        out.from("base").apply_all(world[unit].base);
        out.apply_lasting(world.potions, unit);
    }
};

struct Equipment {
    static const auto& sources(const World& world, UnitID unit) { return world[unit].items; }
    static void stream(const World&, const Item& item, auto& out) { out.apply_all(item.modifiers); }
};
// [/streams]

// [talents]
struct Talents {
    static void stream(const World& world, UnitID unit, CollectorOf<Damage> auto& out) {
        if (!out.matches(Tag::physical)) return;
        out.from("muscle").add(Tag::physical, out.value(strength, unit));
        if (!world[unit].spellblade) return;
        // An exact query leaves out the unqualified damage, which would count twice.
        out.from("spellblade").add(Tag::physical, out.value(damage, unit, Query::exact(Tag::magic)) / 2);
    }
};
// [/talents]

// [relations]
struct Field {
    static void stream(const World& world, riffle::Between<UnitID> pair, CollectorOf<Distance> auto& out) {
        const Unit& from = world[pair.from];
        const Unit& to = world[pair.to];
        out.apply(op::give(std::abs(from.x - to.x) + std::abs(from.y - to.y)));
    }
    static void stream(const World& world, riffle::Between<UnitID> pair, CollectorOf<Allied> auto& out) {
        out.apply(op::give(world[pair.from].team == world[pair.to].team));
    }
};

struct Banners {
    static const auto& sources(const World& world, UnitID) { return world.bearers; }
    static void stream(const World&, UnitID bearer, CollectorOf<Strength> auto& out) {
        const riffle::Between<UnitID> pair{bearer, out.subject()};
        const auto steps = out.value(distance, pair);
        if (steps.found() && *steps <= 3 && out.value(allied, pair).is(true)) out.add(2);
    }
};
// [/relations]

// [querier]
using Stats = riffle::StatQuerier<World, UnitID, riffle::TypeList<Body, Talents, Field>,  // intrinsic
                                  riffle::TypeList<Equipment, Banners>>;                  // external
// [/querier]

// [modifiers]
constexpr UnitID knight{1};
constexpr UnitID herald{2};
constexpr UnitID potion{3};

World muster() {
    World world;
    world.units = {{"nobody"}, {"Knight", 1, 1, 2}, {"Herald", 1, 0, 0}, {"Potion of Might"}};
    world.bearers = {herald};
    world[knight].spellblade = true;
    world[knight].base.set(strength, 4).set(damage, 10).set(Tag::magic, damage, 20);
    world[knight].items.push_back(
        {"Ember Blade",
         {Modifier{Tag::sword, damage, op::add(5)},
          Modifier{Qualifier::any_of({Tag::fire, Tag::water}), damage, op::mul(Percent{150})}}});
    return world;
}
// [/modifiers]

void tell_story() {
    // [cache]
    riffle::Revised<World> world{muster()};
    riffle::StatCache<Stats> cache;
    const auto report = [&](const char* moment) {
        fmt::print("{}: strength {}\n", moment, cache.value(world, strength, knight));
    };
    report("Under the banner");

    world.edit([](World& w) {
        w.potions.add({.what = Modifier{strength, op::add(3)},
                       .source = potion,
                       .target = knight,
                       .duration = riffle::Duration::until_end_of_turn()});
    });
    report("After the potion");
    // [/cache]

    // [explain]
    const Stats stats{*world};
    fmt::print("\n{}\n", stats.explain(strength, knight));
    fmt::print("\n{}\n\n", stats.explain(damage, knight, {Tag::physical, Tag::fire, Tag::sword}));
    // [/explain]

    world.edit([](World& w) { w.potions.end_turn(); });
    report("Next turn");
    world.edit([](World& w) { w[knight].x = 5; });
    report("Away from the banner");
}

}  // namespace

int main() {
    try {
        tell_story();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return EXIT_FAILURE;
    }
}
