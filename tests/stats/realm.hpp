#pragma once

#include <riffle/stats.hpp>

#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

/// A small world whose relations are data, so that a test can wire any graph of stats.
namespace realm {

using riffle::CollectorOf;
using riffle::TypeList;
namespace op = riffle::op;

using UnitID = riffle::ID<struct UnitTag, std::uint16_t>;

RIFFLE_ENUM(Tag, physical, magic, fire, burn, sword);
using Query = riffle::QualifierQuery<Tag>;

struct Attack : riffle::StatOf<riffle::StatInt<>> {};
struct Defense : riffle::StatOf<riffle::StatInt<>, Tag> {};
struct Range : riffle::StatOf<riffle::StatInt<>, Tag> {};
struct Damage : riffle::StatOf<riffle::StatIntPercent<>, Tag> {};
struct Distance : riffle::PairStatOf<riffle::StatOnce<int>, UnitID> {};
struct Allegiance : riffle::PairStatOf<riffle::StatOnce<bool>, UnitID> {};
inline constexpr Attack attack;
inline constexpr Defense defense;
inline constexpr Range range;
inline constexpr Damage damage;
inline constexpr Distance distance;
inline constexpr Allegiance allegiance;
using Listed = TypeList<Attack, Defense, Range, Damage>;

/// Adds `times` another unit's Attack, or its Defense.
struct Link {
    UnitID unit;
    bool defense = false;
    int times = 1;
};

struct Item {
    std::string name;
    std::vector<riffle::AnyModifier<Listed>> modifiers;
};

struct Unit {
    int team = 0;
    int x = 0;
    int y = 0;
    bool on_map = true;
    bool converts_magic = false;
    riffle::BaseStatMap<Listed> base{};
    std::vector<Item> items{};
    std::vector<Link> attack_reads{};
    std::vector<Link> defense_reads{};
};

struct World {
    std::vector<Unit> units;
    std::vector<UnitID> banners{};
    riffle::TimedModifiers<Listed, UnitID> timed{};

    explicit World(std::size_t count = 8) : units(count) {}
    Unit& operator[](UnitID id) { return units.at(id.index()); }
    const Unit& operator[](UnitID id) const { return units.at(id.index()); }
    static std::string name_of(UnitID id) { return fmt::format("Knight{}", id); }
    static std::string name_of(const Item& item) { return item.name; }
};

/// How often a unit's own parts have been read.
inline int visits = 0;

struct Body {
    static void stream(const World& world, UnitID unit, auto& out) {
        ++visits;
        out.apply_lasting(world.timed, unit);
        out.apply_all(world[unit].base);
    }
};

struct Links {
    static void follow(const std::vector<Link>& links, auto& out) {
        for (const Link link : links)
            out.add(link.times *
                    (link.defense ? out.value(defense, link.unit) : out.value(attack, link.unit)));
    }
    static void stream(const World& world, UnitID unit, CollectorOf<Attack> auto& out) {
        follow(world[unit].attack_reads, out);
    }
    static void stream(const World& world, UnitID unit, CollectorOf<Defense> auto& out) {
        follow(world[unit].defense_reads, out);
    }
    static void stream(const World& world, UnitID unit, CollectorOf<Damage> auto& out) {
        if (world[unit].converts_magic && out.matches(Tag::physical))
            out.add(Tag::physical, out.value(damage, unit, Query::exact(Tag::magic)) / 2);
    }
};

struct Map {
    static void stream(const World& world, riffle::Between<UnitID> pair, CollectorOf<Distance> auto& out) {
        const Unit& a = world[pair.from];
        const Unit& b = world[pair.to];
        if (a.on_map && b.on_map) out.apply(op::give(std::abs(a.x - b.x) + std::abs(a.y - b.y)));
    }
    static void stream(const World& world, riffle::Between<UnitID> pair, CollectorOf<Allegiance> auto& out) {
        if (world[pair.to].team >= 0) out.apply(op::give(world[pair.from].team == world[pair.to].team));
    }
};

struct Items {
    static const auto& sources(const World& world, UnitID unit) { return world[unit].items; }
    static void stream(const World&, const Item& item, auto& out) { out.apply_all(item.modifiers); }
};

struct Banners {
    static const auto& sources(const World& world, UnitID) { return world.banners; }
    static void stream(const World&, UnitID banner, CollectorOf<Attack> auto& out) {
        const auto steps = out.value(distance, {banner, out.subject()});
        if (steps.found() && *steps <= 3 && out.value(allegiance, {banner, out.subject()}).is(true))
            out.add(2);
    }
};

using Stats = riffle::StatQuerier<World, UnitID, TypeList<Body, Links, Map>, TypeList<Items, Banners>>;

/// Units 0 to `length - 1`, each with `width` links to the next; the last has 1 Attack.
inline World chain(std::size_t length, std::size_t width = 1) {
    World world{length};
    for (std::size_t i = 0; i + 1 < length; ++i) world.units[i].attack_reads.assign(width, {UnitID{i + 1}});
    world.units.back().base.set(attack, 1);
    return world;
}

}  // namespace realm
