#include "support/catch.hpp"

#include <riffle/core/random.hpp>
#include <riffle/stats.hpp>

#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace layers_test {

// [traits]
using riffle::CardID;
using riffle::Flags;
using riffle::Timestamp;

RIFFLE_ENUM(Type, land, artifact, creature, enchantment);
RIFFLE_ENUM(Ability, flying, printed);

struct Size {
    int power = 0;
    int toughness = 0;
    RIFFLE_FIELDS(Size, power, toughness);
};

struct Traits {
    Flags<Type> types{};
    Size size{};
    Flags<Ability> abilities{};
    int controller = 0;
    RIFFLE_FIELDS(Traits, types, size, abilities, controller);
};
// [/traits]

// [rule]
struct Table;

RIFFLE_ENUM(Layer, control, type, ability, set, modify, swap);
using Rule = riffle::LayerRule<Table, CardID, Traits, Layer, Size>;
using Context = Rule::Context;

bool has_its_ability(const Context& c) {
    return c.source_traits().abilities.contains(Ability::printed);
}

constexpr Rule animate =
    Rule{"artifacts are 3/3 creatures"}
        .when(has_its_ability)
        .to([](const Context&, const Traits& t) { return t.types.contains(Type::artifact); })
        .in(Layer::type, [](const Context&, Traits& t) { t.types |= Type::creature; })
        .in(Layer::set, [](const Context&, Traits& t) {
            t.size = {3, 3};
        });
// [/rule]

template <Type Wanted>
bool is(const Context&, const Traits& t) {
    return t.types.contains(Wanted);
}
template <Type Added>
void becomes(const Context&, Traits& t) {
    t.types |= Added;
}
template <Type Only>
void becomes_only(const Context&, Traits& t) {
    t.types = Only;
}
void grow(const Context& c, Traits& t) {
    t.size = {t.size.power + c.data().power, t.size.toughness + c.data().toughness};
}

constexpr Rule gild = Rule{"lands are artifacts"}
                          .when(has_its_ability)
                          .to(is<Type::land>)
                          .in(Layer::type, becomes<Type::artifact>);
constexpr Rule transmute = Rule{}.to(is<Type::land>).in(Layer::type, becomes_only<Type::artifact>);
constexpr Rule petrify = Rule{}.to(is<Type::artifact>).in(Layer::type, becomes_only<Type::land>);
constexpr Rule awaken = Rule{}.to(is<Type::enchantment>).in(Layer::type, becomes<Type::land>);
constexpr Rule lord = Rule{}
                          .when(has_its_ability)
                          .to([](const Context& c, const Traits& t) {
                              return c.target() != c.source() && t.types.contains(Type::creature) &&
                                     t.controller == c.source_traits().controller;
                          })
                          .reading({Layer::control, Layer::type})
                          .in(Layer::modify, [](const Context&, Traits& t) {
                              t.size = {t.size.power + 1, t.size.toughness + 1};
                          });
constexpr Rule lift =
    Rule{}
        .when(has_its_ability)
        .to(is<Type::creature>)
        .reading(Layer::type)
        .in(Layer::ability, [](const Context&, Traits& t) { t.abilities |= Ability::flying; });
constexpr Rule enthrall = Rule{}.when(has_its_ability).in(Layer::control, [](const Context& c, Traits& t) {
    t.controller = c.source_traits().controller;
});
constexpr Rule swarm = Rule{}.reading_others().in(Layer::set, [](const Context& c, Traits& t) {
    const int creatures =
        c.count([](CardID, const Traits& other) { return other.types.contains(Type::creature); });
    t.size = {creatures, creatures};
});
constexpr Rule pump = Rule{}.in(Layer::modify, grow);
constexpr Rule reshape = Rule{}.in(Layer::set, [](const Context& c, Traits& t) { t.size = c.data(); });
constexpr Rule twist =
    Rule{}.in(Layer::swap, [](const Context&, Traits& t) { std::swap(t.size.power, t.size.toughness); });
constexpr Rule wings =
    Rule{}.in(Layer::ability, [](const Context&, Traits& t) { t.abilities |= Ability::flying; });
constexpr Rule silence = Rule{}.in(Layer::ability, [](const Context&, Traits& t) { t.abilities = {}; });

struct Permanent {
    Traits printed;
    const Rule* rule = nullptr;
    Timestamp entered;
    std::optional<CardID> host{};
    int counters = 0;
};

struct Spell {
    const Rule* rule = nullptr;
    Size size{};
};

struct Table {
    std::vector<Permanent> cards;
    std::vector<CardID> in_play;
    riffle::LastingList<Spell, CardID> spells;
    int clock = 0;

    CardID enter(Traits printed, const Rule* rule = nullptr, std::optional<CardID> host = {}) {
        if (rule != nullptr) printed.abilities |= Ability::printed;
        cards.push_back({printed, rule, Timestamp{clock++}, host});
        return in_play.emplace_back(cards.size() - 1);
    }
    void cast(const Rule& rule, CardID target, Size size = {}) {
        spells.add(
            {{&rule, size}, target, target, riffle::Duration::until_end_of_turn(), Timestamp{clock++}});
    }
};

int bases_read = 0;

// [source]
struct Permanents {
    RIFFLE_DECLARES(adjust);

    using Rule = layers_test::Rule;

    static const auto& entities(const Table& table) { return table.in_play; }
    static Traits base(const Table& table, CardID card) { return table.cards[card.index()].printed; }

    static void effects(const Table& table, Rule::Effects& out) {
        for (const CardID id : table.in_play) {
            const Permanent& card = table.cards[id.index()];
            if (card.host) out.add_on(*card.host, *card.rule, id, card.entered);
            else if (card.rule != nullptr) out.add(*card.rule, id, card.entered);
        }
        for (const auto& row : table.spells)
            out.add_on(row.target, *row.what.rule, row.source, row.since, row.what.size);
    }

    static void adjust(const Table& table, CardID card, Layer layer, Traits& traits) {
        if (layer != Layer::modify) return;
        traits.size.power += table.cards[card.index()].counters;
        traits.size.toughness += table.cards[card.index()].counters;
    }
};
using Layers = riffle::Layers<Permanents>;
// [/source]

Traits traits_of(const Table& table, CardID card) {
    const Traits alone = Layers{table}.of(card);
    REQUIRE(alone == Layers{table}.all()[card]);
    return alone;
}

TEST_CASE("base sizes are set, then modified, then switched") {
    Table table;
    const CardID wall = table.enter({Type::creature, {1, 3}});
    table.cards[0].counters = 1;
    CHECK(traits_of(table, wall).size == Size{2, 4});
    table.cast(twist, wall);
    CHECK(traits_of(table, wall).size == Size{4, 2});
    table.cast(pump, wall, {3, 0});
    CHECK(traits_of(table, wall).size == Size{4, 5});
    table.cast(reshape, wall, {0, 1});
    CHECK(traits_of(table, wall).size == Size{2, 4});
    table.cast(reshape, wall, {5, 5});
    CHECK(traits_of(table, wall).size == Size{6, 9});
    table.spells.end_turn();
    CHECK(traits_of(table, wall).size == Size{2, 4});
}

TEST_CASE("an effect waits for a later one that it depends on") {
    for (const bool animate_first : {true, false}) {
        Table table;
        const CardID land = table.enter({Type::land});
        const CardID first = table.enter({Type::enchantment}, animate_first ? &animate : &gild);
        const CardID second = table.enter({Type::enchantment}, animate_first ? &gild : &animate);
        CHECK(traits_of(table, land) == Traits{{Type::land, Type::artifact, Type::creature}, {3, 3}});

        const auto steps = Layers{table}.explain(land).contributions;
        REQUIRE(steps.size() == 4);
        CHECK(steps[1].source == fmt::format("lands are artifacts of {}", animate_first ? second : first));
        CHECK(steps[2].condition == "type");
        CHECK(steps[3].condition == "set");

        std::erase(table.in_play, animate_first ? second : first);
        CHECK(traits_of(table, land) == Traits{Type::land});
    }
}

TEST_CASE("a source that loses its abilities stops applying them") {
    Table table;
    const CardID leader = table.enter({Type::creature, {2, 2}}, &lord);
    const CardID bear = table.enter({Type::creature, {2, 2}});
    table.cast(wings, leader);
    CHECK(traits_of(table, leader) == Traits{Type::creature, {2, 2}, {Ability::flying, Ability::printed}});
    CHECK(traits_of(table, bear).size == Size{3, 3});
    table.cast(silence, leader);
    CHECK(traits_of(table, leader).abilities.empty());
    CHECK(traits_of(table, bear).size == Size{2, 2});
    table.cast(wings, leader);
    CHECK(traits_of(table, leader).abilities == Ability::flying);
    CHECK(traits_of(table, bear).size == Size{2, 2});
    table.spells.end_turn();
    CHECK(traits_of(table, leader).abilities == Ability::printed);
    CHECK(traits_of(table, bear).size == Size{3, 3});
}

TEST_CASE("an effect waits for a later one in its layer that would end it") {
    Table table;
    const CardID source = table.enter({Type::enchantment}, &lift);
    const CardID bear = table.enter({Type::creature});
    CHECK(traits_of(table, bear).abilities == Ability::flying);
    table.cast(silence, source);
    CHECK(traits_of(table, bear).abilities.empty());
}

TEST_CASE("an effect that has begun goes on, to the same entities") {
    Table table;
    const CardID relic = table.enter({Type::artifact});
    table.cast(silence, table.enter({Type::enchantment}, &animate));
    CHECK(traits_of(table, relic) == Traits{{Type::artifact, Type::creature}, {3, 3}});

    static constexpr Rule march = Rule{}
                                      .to(is<Type::land>)
                                      .in(Layer::type, becomes_only<Type::creature>)
                                      .in(Layer::modify, [](const Context&, Traits& t) { ++t.size.power; });
    const CardID land = table.enter({Type::land});
    table.enter({Type::enchantment}, &march);
    CHECK(traits_of(table, land) == Traits{Type::creature, {1, 0}});
}

TEST_CASE("effects that depend on each other fall back to timestamps") {
    for (const bool transmute_first : {true, false}) {
        Table table;
        const CardID land = table.enter({Type::land});
        const CardID relic = table.enter({Type::artifact});
        table.enter({}, transmute_first ? &transmute : &petrify);
        table.enter({}, transmute_first ? &petrify : &transmute);
        const Type last = transmute_first ? Type::land : Type::artifact;
        CHECK(traits_of(table, land).types == last);
        CHECK(traits_of(table, relic).types == last);
    }
}

TEST_CASE("dependencies are looked for again after each effect") {
    Table table;
    table.enter({}, &animate);
    table.enter({}, &awaken);
    table.enter({}, &gild);
    // Until the shrine is a land, making lands artifacts changes nothing for the oldest effect.
    const CardID shrine = table.enter({Type::enchantment});
    CHECK(traits_of(table, shrine).types == Flags{Type::enchantment, Type::land, Type::artifact});
    table.enter({Type::land});
    CHECK(traits_of(table, shrine).types == Flags<Type>::all());
}

TEST_CASE("a dependency that another entity shows orders the effects for all") {
    // Only the last card makes the first effect wait for the second, yet the order shows on the bystander.
    static constexpr Rule first =
        Rule{}.to(is<Type::land>).in(Layer::type, [](const Context&, Traits& t) { t.size.power = 1; });
    static constexpr Rule second =
        Rule{}.to(is<Type::artifact>).in(Layer::type, [](const Context&, Traits& t) {
            t.types |= Type::land;
            t.size.power = 2;
        });
    Table table;
    const CardID bystander = table.enter({{Type::land, Type::artifact}});
    table.enter({}, &first);
    table.enter({}, &second);
    CHECK(traits_of(table, bystander).size.power == 2);
    table.enter({Type::artifact});
    CHECK(traits_of(table, bystander).size.power == 1);
}

TEST_CASE("control passes along a chain of effects, and a lord serves its new controller") {
    Table table;
    const CardID leader = table.enter({Type::creature}, &lord);
    const CardID aura = table.enter({.controller = 1}, &enthrall, leader);
    const CardID first_bear = table.enter({.types = Type::creature, .controller = 1});
    const CardID second_bear = table.enter({.types = Type::creature, .controller = 2});
    CHECK(traits_of(table, first_bear).size == Size{1, 1});

    table.enter({.controller = 2}, &enthrall, aura);
    CHECK(traits_of(table, leader).controller == 2);
    CHECK(traits_of(table, first_bear).size == Size{0, 0});
    CHECK(traits_of(table, second_bear).size == Size{1, 1});
}

TEST_CASE("a rule reads other entities only if it says so") {
    Table table;
    const CardID hive = table.enter({Type::creature}, &swarm, CardID{0});
    table.enter({Type::artifact});
    table.enter({Type::enchantment}, &animate);
    CHECK(traits_of(table, hive).size == Size{2, 2});

    static constexpr Rule nosy =
        Rule{"nosy"}.in(Layer::set, [](const Context& c, Traits& t) { t = c.traits_of(CardID{1}); });
    table.cast(nosy, hive);
    CHECK_THROWS_WITH(Layers{table}.of(hive), Catch::Matchers::ContainsSubstring("Add .reading_others()"));
}

TEST_CASE("one entity alone, the whole board and the cache always agree") {
    constexpr std::array statics{&animate, &gild, &transmute, &petrify, &awaken, &lord, &lift};
    constexpr std::array spells{&pump, &reshape, &twist, &wings, &silence, &enthrall};
    riffle::Random random{5};
    riffle::LayerCache<Permanents> cache;
    for (int round = 0; round < 40; ++round) {
        riffle::Revised<Table> world;
        for (int step = 0; step < 14; ++step) {
            world.edit([&](Table& table) {
                const Traits printed{static_cast<Type>(random.below(4)), {step, 1}, {}, step % 3};
                const std::size_t kind = step == 0 ? 0 : random.below(5);
                const CardID target{step == 0 ? 0 : random.below(table.cards.size())};
                if (kind <= 1)
                    table.enter(printed, kind == 0 ? nullptr : statics[random.below(statics.size())]);
                if (kind == 2) table.enter(printed, &enthrall, target);
                if (kind >= 3) table.cast(*spells[random.below(spells.size())], target, {step, 2});
            });
            for (const CardID card : world->in_play)
                REQUIRE(cache.of(world, card) == Layers{*world}.of(card));
        }
    }
}

struct Counted : Permanents {
    static Traits base(const Table& table, CardID card) {
        ++bases_read;
        return Permanents::base(table, card);
    }
};

TEST_CASE("on a board of thousands, one entity reads only itself and the sources") {
    Table table;
    for (int i = 0; i < 5000; ++i) table.cast(pump, table.enter({Type::creature, {1, 1}}), {i, 0});
    table.enter({Type::enchantment}, &lord);
    table.enter({Type::enchantment}, &lord);
    bases_read = 0;
    CHECK(riffle::Layers<Counted>{table}.of(CardID{77}).size == Size{1 + 77 + 2, 1 + 2});
    CHECK(bases_read == 3);
    CHECK(riffle::Layers<Counted>{table}.all()[CardID{4999}].size == Size{1 + 4999 + 2, 1 + 2});
    CHECK(bases_read == 3 + 5002);
}

}  // namespace layers_test
