// Stat queries beside the loops that one would write by hand, and how queries and layers scale.

#include <riffle/stats.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <new>
#include <vector>

namespace stats_benchmark {

thread_local std::size_t allocations = 0;

namespace op = riffle::op;
using riffle::CollectorOf;
using riffle::Modifier;
using riffle::Percent;

RIFFLE_ENUM(Tag, fire, water, magic, sword);
using Tags = riffle::Flags<Tag>;

struct Health : riffle::StatOf<riffle::StatInt<>> {};
struct Attack : riffle::StatOf<riffle::StatInt<>, Tag> {};
struct Damage : riffle::StatOf<riffle::StatIntPercent<>, Tag> {};
struct Threat : riffle::StatOf<riffle::StatInt<>> {};
constexpr Health health;
constexpr Attack attack;
constexpr Damage damage;
constexpr Threat threat;
using Listed = riffle::TypeList<Health, Attack, Damage>;

// A modifier as a game without the library would keep it.
struct ByHand {
    enum class Stat : std::uint8_t { whole, percent } stat;
    enum class Verb : std::uint8_t { add, mul, cap, floor } verb;
    std::uint8_t all;
    std::uint8_t any;
    int amount;
};

struct Unit {
    int health = 60;
    std::vector<riffle::AnyModifier<Listed>> modifiers;
    std::vector<ByHand> by_hand;
    std::vector<std::size_t> auras;
};

struct World {
    std::vector<Unit> units;
};

struct Own {
    static void stream(const World& world, std::size_t unit, CollectorOf<Health> auto& out) {
        out.add(world.units[unit].health);
        out.apply_all(world.units[unit].modifiers);
    }
    static void stream(const World& world, std::size_t unit, CollectorOf<Attack, Damage> auto& out) {
        out.apply_all(world.units[unit].modifiers);
    }
    static void stream(const World&, std::size_t unit, CollectorOf<Threat> auto& out) {
        out.add(out.value(health, unit));
    }
};

struct Auras {
    static const auto& sources(const World& world, std::size_t unit) { return world.units[unit].auras; }
    static void stream(const World&, std::size_t, CollectorOf<Attack> auto& out) { out.add(2); }
};

using Stats = riffle::StatQuerier<World, std::size_t, riffle::TypeList<Own>, riffle::TypeList<Auras>>;

constexpr std::size_t plain = 0;
constexpr std::size_t attacker = 1;
constexpr std::size_t caster = 2;
constexpr unsigned fire_and_magic = 0b0101;

// Sixteen modifiers of one stat: twelve terms, two factors, a cap and a floor. Three do not match.
template <class S, class Factor>
Unit loaded(S stat, ByHand::Stat by_hand, Factor factor, int factor_by_hand) {
    using Qualifier = riffle::Qualifier<Tag>;
    using Verb = ByHand::Verb;
    Unit unit;
    const auto put = [&](Qualifier qualifier, std::uint8_t all, std::uint8_t any, auto operation, Verb verb,
                         int n) {
        unit.modifiers.emplace_back(Modifier<S>{qualifier, stat, operation});
        unit.by_hand.push_back({by_hand, verb, all, any, n});
    };
    for (int n = 1; n <= 3; ++n) {
        put({}, 0, 0, op::add(n), Verb::add, n);
        put(Tag::fire, 0b0001, 0, op::add(n), Verb::add, n);
        put(Tag::sword, 0b1000, 0, op::add(n), Verb::add, n);
        put(Qualifier::any_of({Tag::fire, Tag::water}), 0, 0b0011, op::add(n), Verb::add, n);
    }
    put({}, 0, 0, op::mul(factor), Verb::mul, factor_by_hand);
    put(Tag::magic, 0b0100, 0, op::mul(factor), Verb::mul, factor_by_hand);
    put({}, 0, 0, op::cap(999), Verb::cap, 999);
    put({}, 0, 0, op::floor(0), Verb::floor, 0);
    return unit;
}

World world_of(std::int64_t units) {
    World world{{Unit{}, loaded(attack, ByHand::Stat::whole, 2, 2),
                 loaded(damage, ByHand::Stat::percent, Percent{150}, 150)}};
    while (std::ssize(world.units) < units) world.units.push_back({.modifiers{}, .by_hand{}, .auras{plain}});
    return world;
}

template <ByHand::Stat Asked, std::int64_t Scale>
int sum_by_hand(const Unit& unit, unsigned flags) {
    std::int64_t sum = 0;
    std::int64_t top = 1;
    std::int64_t bottom = 1;
    int cap = std::numeric_limits<int>::max();
    int floor = std::numeric_limits<int>::min();
    for (const ByHand& modifier : unit.by_hand) {
        if (modifier.stat != Asked || (modifier.all & ~flags) != 0) continue;
        if (modifier.any != 0 && (modifier.any & flags) == 0) continue;
        switch (modifier.verb) {
        case ByHand::Verb::add: sum += modifier.amount; break;
        case ByHand::Verb::mul:
            top *= modifier.amount;
            bottom *= Scale;
            break;
        case ByHand::Verb::cap: cap = std::min(cap, modifier.amount); break;
        case ByHand::Verb::floor: floor = std::max(floor, modifier.amount); break;
        }
    }
    return static_cast<int>(std::max<std::int64_t>(std::min<std::int64_t>(sum * top / bottom, cap), floor));
}

// Each measured query is a function of its own, so that callgrind can count it.
#if defined(__clang__)
#define MEASURED [[gnu::noinline]]
#elif defined(__GNUC__)
#define MEASURED [[gnu::noipa]]
#else
#define MEASURED
#endif

MEASURED int base_only(const World& world, std::size_t unit) {
    return Stats{world}.value(health, unit);
}
MEASURED int reading_another(const World& world, std::size_t unit) {
    return Stats{world}.value(threat, unit);
}
MEASURED int int_riffle(const World& world, std::size_t unit, Tags tags) {
    return Stats{world}.value(attack, unit, tags);
}
MEASURED int int_by_hand(const World& world, std::size_t unit, unsigned flags) {
    return sum_by_hand<ByHand::Stat::whole, 1>(world.units[unit], flags);
}
MEASURED int percent_riffle(const World& world, std::size_t unit, Tags tags) {
    return Stats{world}.value(damage, unit, tags);
}
MEASURED int percent_by_hand(const World& world, std::size_t unit, unsigned flags) {
    return sum_by_hand<ByHand::Stat::percent, 100>(world.units[unit], flags);
}
MEASURED int cache_hit(riffle::StatCache<Stats>& cache, const riffle::Revised<World>& world, Tags tags) {
    return cache.value(world, attack, attacker, tags);
}
MEASURED void one_write(riffle::Revised<World>& world) {
    world.edit([](World& edited) { benchmark::DoNotOptimize(edited); });
}

template <class Query>
void measure(benchmark::State& state, int expected, Query query) {
    const World world = world_of(state.range(0));
    const std::size_t allocated = allocations;
    if (query(world) != expected) state.SkipWithError("wrong answer");
    if (allocations != allocated) state.SkipWithError("the query allocated");
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(query(world));
}

constexpr Tags asked{Tag::fire, Tag::magic};

void stat_base_only(benchmark::State& state) {
    measure(state, 60, [](const World& world) { return base_only(world, plain); });
}
void stat_relation(benchmark::State& state) {
    measure(state, 60, [](const World& world) { return reading_another(world, plain); });
}
void stat_16_int(benchmark::State& state) {
    measure(state, 18 * 4, [](const World& world) { return int_riffle(world, attacker, asked); });
}
void stat_16_int_by_hand(benchmark::State& state) {
    measure(state, 18 * 4, [](const World& world) { return int_by_hand(world, attacker, fire_and_magic); });
}
void stat_16_percent(benchmark::State& state) {
    measure(state, 18 * 9 / 4, [](const World& world) { return percent_riffle(world, caster, asked); });
}
void stat_16_percent_by_hand(benchmark::State& state) {
    measure(state, 18 * 9 / 4,
            [](const World& world) { return percent_by_hand(world, caster, fire_and_magic); });
}
void stat_cached(benchmark::State& state) {
    const riffle::Revised<World> world{world_of(3)};
    riffle::StatCache<Stats> cache;
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(cache_hit(cache, world, asked));
}
void revised_write(benchmark::State& state) {
    riffle::Revised<World> world;
    for ([[maybe_unused]] auto _ : state) one_write(world);
}

BENCHMARK(stat_base_only)->Arg(500);
BENCHMARK(stat_relation)->Arg(500);
BENCHMARK(stat_16_int)->Arg(500)->Arg(5000);
BENCHMARK(stat_16_int_by_hand)->Arg(500);
BENCHMARK(stat_16_percent)->Arg(500);
BENCHMARK(stat_16_percent_by_hand)->Arg(500);
BENCHMARK(stat_cached);
BENCHMARK(revised_write);

RIFFLE_ENUM(Layer, type, size);
RIFFLE_ENUM(Type, land, artifact, creature);

struct Traits {
    riffle::Flags<Type> types;
    int power = 0;
    RIFFLE_FIELDS(Traits, types, power);
};

struct Field {
    std::vector<riffle::CardID> cards;
    bool dependent = false;
};

using Rule = riffle::LayerRule<Field, riffle::CardID, Traits, Layer>;
using Context = Rule::Context;

constexpr Rule animate =
    Rule{}
        .to([](const Context&, const Traits& t) { return t.types.contains(Type::artifact); })
        .in(Layer::type, [](const Context&, Traits& t) { t.types |= Type::creature; });
constexpr Rule gild = Rule{}
                          .to([](const Context&, const Traits& t) { return t.types.contains(Type::land); })
                          .in(Layer::type, [](const Context&, Traits& t) { t.types |= Type::artifact; });
constexpr Rule anthem =
    Rule{}
        .to([](const Context&, const Traits& t) { return t.types.contains(Type::creature); })
        .reading(Layer::type)
        .in(Layer::size, [](const Context&, Traits& t) { ++t.power; });

struct Permanents {
    using Rule = stats_benchmark::Rule;
    static const auto& entities(const Field& field) { return field.cards; }
    static Traits base(const Field&, riffle::CardID card) {
        return {card.index() % 2 == 0 ? Type::land : Type::artifact};
    }
    static void effects(const Field& field, Rule::Effects& out) {
        out.add(animate, field.cards[0], riffle::Timestamp{1});
        if (field.dependent) out.add(gild, field.cards[1], riffle::Timestamp{2});
        out.add(anthem, field.cards[2], riffle::Timestamp{3});
        out.add(anthem, field.cards[3], riffle::Timestamp{4});
    }
};

Field field_of(std::int64_t cards, bool dependent) {
    Field field{{}, dependent};
    for (std::int64_t card = 0; card < cards; ++card) field.cards.emplace_back(card);
    return field;
}

MEASURED int whole_board(const Field& field) {
    return riffle::Layers<Permanents>{field}.all()[field.cards.back()].power;
}
MEASURED int one_entity(const Field& field) {
    return riffle::Layers<Permanents>{field}.of(field.cards.back()).power;
}

void layers_all(benchmark::State& state) {
    const Field field = field_of(state.range(0), true);
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(whole_board(field));
}
void layers_one(benchmark::State& state) {
    const Field field = field_of(state.range(0), false);
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(one_entity(field));
}

BENCHMARK(layers_all)->Arg(500)->Arg(5000);
BENCHMARK(layers_one)->Arg(500)->Arg(5000);

}  // namespace stats_benchmark

MEASURED void* operator new(std::size_t size) {
    ++stats_benchmark::allocations;
    if (void* const block = std::malloc(std::max<std::size_t>(size, 1))) return block;
    throw std::bad_alloc{};
}
MEASURED void operator delete(void* block) noexcept {
    std::free(block);
}
MEASURED void operator delete(void* block, std::size_t) noexcept {
    std::free(block);
}
