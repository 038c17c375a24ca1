#include "examples/duel/table.hpp"

#include <riffle/json.hpp>

namespace duel_test::layers {

TEST_CASE("sizes are set, then modified, then swapped") {
    StandIns set;
    set.instant("swap", "", target_creature, this_turn(targeted, swapped));
    set.instant("+3/+0", "", target_creature, this_turn(targeted, gets(3, 0)));
    set.instant("be 0/1", "", target_creature, this_turn(targeted, base_size(0, 1)));
    set.instant("be 5/5", "", target_creature, this_turn(targeted, base_size(5, 5)));
    Duel s{set};
    const CardID wall = s.in_play(alice, "1/3");
    s->marks(wall).counters = 1;
    CHECK(s.cast(alice, "swap", wall).resolve().size(wall) == Size{4, 2});
    CHECK(s.cast(alice, "+3/+0", wall).resolve().size(wall) == Size{4, 5});
    CHECK(s.cast(alice, "be 0/1", wall).resolve().size(wall) == Size{2, 4});
    CHECK(s.cast(alice, "be 5/5", wall).resolve().size(wall) == Size{6, 9});

    const riffle::Explanation why = riffle::explain_traits(s.game(), wall);
    CHECK(why.contributions.at(1).source == "be 0/1 of 1/3");
    CHECK(why.contributions.back().source == "swap of 1/3");
    CHECK(s.go_to<Upkeep>().size(wall) == Size{2, 4});
}

TEST_CASE("power is a stat that goes through the layers, and stops at its cap") {
    StandIns set;
    set.enchantment("anthem", "").ability(modifies(all_of_type(Type::creature), duel::stat::power, +1));
    set.instant("be 0/1", "", target_creature, this_turn(targeted, base_size(0, 1)));
    set.instant("double", "", target_creature,
                repeat(32, modify(targeted, duel::stat::power, power_of(targeted), until_end_of_turn)));
    Duel s{set};
    const CardID bear = s.in_play(alice, "2/2");
    s.in_play(alice, "anthem");
    CHECK(s->stat(duel::stat::power, bear) == 2 + 1);
    CHECK(s.cast(alice, "be 0/1", bear).resolve()->stat(duel::stat::power, bear) == 0 + 1);
    CHECK(s.cast(alice, "double", bear).resolve()->stat(duel::stat::power, bear) == duel::largest_number);
}

TEST_CASE("an effect applies after one that it depends on, whichever is older") {
    StandIns set;
    // [layered]
    set.enchantment("animate", "")
        .ability(modifies(all_of_type(Type::artifact), is_also(Type::creature) && base_size(3, 3)));
    set.enchantment("gild", "").ability(modifies(all_of_type(Type::land), is_also(Type::artifact)));
    // [/layered]
    set.instant("dispel", "", target(permanents), destroy(targeted));
    const bool animate_first = GENERATE(true, false);
    Duel s{set};
    const CardID land = s.in_play(alice, "land");
    s.cast(alice, animate_first ? "animate" : "gild").resolve();
    s.cast(alice, animate_first ? "gild" : "animate").resolve();
    CHECK(s->traits(land).types == Flags{Type::land, Type::artifact, Type::creature});
    CHECK(s->is(land, Type::creature));
    CHECK(s.size(land) == Size{3, 3});
    CHECK(s.cast(alice, "dispel", "gild").resolve()->traits(land).types == Type::land);
}

TEST_CASE("a card loses the abilities that it had, but not later ones") {
    StandIns set;
    set.creature("lord", "", 2, 2).ability(modifies(your_other_creatures, gets(1, 1)));
    set.instant("wings", "", target_creature, this_turn(targeted, gains(Keyword::flying)));
    Duel s{set};
    const CardID lord = s.in_play(alice, "lord");
    const CardID bear = s.in_play(alice, "2/2");
    const auto flies = [&] { return s->has(lord, Keyword::flying); };

    CHECK(s.cast(alice, "wings", lord).resolve().size(bear) == Size{3, 3});
    CHECK(flies());
    CHECK(s.cast(alice, "silence", lord).resolve().size(bear) == Size{2, 2});
    CHECK_FALSE(flies());
    CHECK(s.cast(alice, "wings", lord).resolve().size(bear) == Size{2, 2});
    CHECK(flies());
    CHECK(s.go_to<Upkeep>().size(bear) == Size{3, 3});
    CHECK_FALSE(flies());
}

TEST_CASE("effects end as damage is removed, and nobody has priority then") {
    const StandIns set;
    Duel s{set};
    const CardID bear = s.in_play(alice, "2/2");
    s.cast(alice, "boost", bear).resolve().cast(alice, "damage 4", bear).resolve();
    CHECK(s.go_to<EndStep>().size(bear) == Size{5, 5});
    CHECK(s->marks(bear).damage == 4);

    s.pass(alice, bob);
    CHECK(s->phase().is<Upkeep>());
    CHECK(s.is_in<Battlefield>(bear));
    CHECK(s.size(bear) == Size{2, 2});
    CHECK(s->marks(bear).damage == 0);
}

TEST_CASE("after a death in the cleanup players get priority, and the cleanup happens again") {
    const StandIns set;
    Duel s{set};
    const CardID scholar = s.in_play(alice, "scholar");
    const CardID bear = s.in_play(alice, "2/2");
    s.cast(alice, "boost", scholar).resolve();
    s->marks(scholar).counters = -2;
    s.go_to<EndStep>().pass(alice, bob);
    REQUIRE(s.is_in<Graveyard>(scholar));

    s.cast(alice, "boost", bear).resolve();
    CHECK(s->phase().is<Cleanup>());
    CHECK(s.size(bear) == Size{5, 5});
    s.pass(alice, bob);
    CHECK(s->players.active() == bob);
    CHECK(s.size(bear) == Size{2, 2});
}

TEST_CASE("a save with damage below zero is refused") {
    const StandIns set;
    Duel s{set};
    s->marks(s.in_play(alice, "2/2")).damage = -1;
    const auto saved = riffle::json::save(riffle::Match<Game>::resume(s.game()));
    CHECK(riffle::json::load_match(saved, set.catalog()).error().message() == "state: a card has -1 damage");
}

TEST_CASE("losing abilities stops triggers, activations and granted abilities, but not resolved spells") {
    StandIns set;
    set.instant("teach", "", target_creature,
                grant(targeted, until_end_of_turn, modifies(itself, gets(10, 0))));
    Duel s{set};
    const CardID scholar = s.in_play(alice, "scholar");
    s.cast(alice, "boost", scholar).cast(alice, "teach", scholar).resolve();
    CHECK(s.size(scholar) == Size{2 + 3 + 10, 2 + 3});
    CHECK(s.cast(alice, "silence", scholar).resolve().size(scholar) == Size{2 + 3, 2 + 3});
    CHECK(s.cast(alice, "teach", scholar).resolve().size(scholar) == Size{2 + 3 + 10, 2 + 3});
    CHECK(s.cast(alice, "destroy", scholar).resolve().cards_in_hand(alice) == 0);

    s.board(alice, {"Moss Tender"}).cast(alice, "silence", "Moss Tender").resolve();
    CHECK(s.refused<Activate>(alice, "Moss Tender").is<riffle::NoSuchAbility>());
}

TEST_CASE("control follows a chain of effects, and a lord serves its new controller") {
    StandIns set;
    set.instant("seize", "", target(permanents), this_turn(targeted, under_your_control));
    Duel s{set, 3};
    const CardID elder = s.in_play(alice, "Bramble Elder");
    const CardID bobs = s.in_play(bob, "2/2");
    const CardID carols = s.in_play(carol, "2/2");
    const CardID chain = s.add_attached(elder, "Siren's Chain", {}, bob);
    CHECK(s.size(bobs) == Size{3, 3});

    s.cast(carol, "seize", chain).resolve();
    CHECK(s->controller(elder) == carol);
    CHECK(s.size(bobs) == Size{2, 2});
    CHECK(s.size(carols) == Size{3, 3});
    CHECK(s.cast(alice, "steal", elder).resolve()->controller(elder) == alice);
}

TEST_CASE("a layered effect can count other cards, hold on a condition, or carry an amount") {
    StandIns set;
    const auto one_for_each = [](const LayerContext& context, Traits& traits) {
        traits.power = context.board.count(
            [](CardID, const Traits& other) { return other.types.contains(Type::creature); });
    };
    set.creature("swarm", "", 0, 1)
        .ability(modifies(itself, in_layer(Layer::base_size, one_for_each).reading_others()));
    set.creature("proud", "", 1, 1).ability(only_while(your_life >= 21), modifies(itself, gets(2, 2)));
    const auto by_amount = [](const LayerContext& context, Traits& traits) {
        traits.power += context.amount();
    };
    set.instant("vigour", "", target_creature,
                this_turn(targeted, in_layer(Layer::size, by_amount)).with_amount(your_life));
    Duel s{set};
    const CardID swarm = s.in_play(alice, "swarm");
    const CardID proud = s.in_play(alice, "proud");
    s.board(bob, {"Clockwork Tide", "Pilot's Lens"});
    CHECK(s.size(swarm) == Size{3, 1});
    CHECK(s.size(proud) == Size{1, 1});
    s.cast(alice, "vigour", proud).resolve().cast(alice, "gain 1").resolve();
    CHECK(s.size(proud) == Size{1 + 2 + 20, 1 + 2});
}

TEST_CASE("equipment moves between creatures, outlives them, and falls off when it becomes one") {
    const StandIns set;
    Duel s{set};
    const CardID harness = s.in_play(alice, "Kite Harness");
    const CardID first = s.in_play(alice, "1/1");
    const CardID second = s.in_play(alice, "2/2");
    s.board(alice, {"land", "land", "land", "land"}).cast(alice, "silence", first).resolve();
    s.play<Activate>(alice, harness).target(first).resolve();
    CHECK(s->has(first, Keyword::flying));  // Attaching is later than the loss.
    s.play<Activate>(alice, harness).target(second).resolve();
    CHECK(s.size(first) == Size{1, 1});
    CHECK(s.size(second) == Size{3, 2});
    CHECK(s.cast(alice, "destroy", second).resolve().is_in<Battlefield>(harness));

    s.play<Activate>(alice, harness).target(first).resolve();
    CHECK(s.board(bob, {"Clockwork Tide"}).settle().is_in<Battlefield>(harness));
    CHECK(s.size(harness) == Size{3, 3});
}

TEST_CASE("on a crowded table an effect still waits for the one that would end it") {
    const bool aimed = GENERATE(true, false);
    StandIns set;
    set.creature("teacher", "", 1, 1).ability(modifies(your_other_creatures, gains(Keyword::flying)));
    set.enchantment("hush", "").ability(modifies(all_of_type(Type::creature), silenced));
    set.enchantment("anthem", "")
        .ability(modifies(your_other_creatures, gets(1, 0) && gains(Keyword::reach)));
    set.enchantment("gag", "").ability(modifies(its_host, silenced));
    Duel s{set};
    const CardID teacher = s.in_play(alice, "teacher");
    const CardID pupil = s.in_play(alice, "2/2");
    const CardID enemy = s.in_play(bob, "2/2");
    const CardID silencer = s.in_play(bob, aimed ? "gag" : "hush");
    if (aimed) s->attach(silencer, teacher).value();
    s.board(alice, std::vector<Pick>(40, "anthem"));

    CHECK(s.size(teacher) == Size{1 + 40, 1});
    CHECK(s.size(pupil) == Size{2 + 40, 2});
    CHECK(s.size(enemy) == Size{2, 2});
    CHECK(s->traits(pupil).keywords == Flags{Keyword::reach});
}

TEST_CASE("only a card that is a land in play now gives mana") {
    StandIns set;
    Duel s{set};
    const CardID land = s.in_play(alice, "land");
    const CardID bear = s.in_play(alice, "2/2");
    CHECK(s->available_mana(alice).total() == 1);
    s->transform(bear, set.find("land"), riffle::As::same_object);
    CHECK(s->available_mana(alice).total() == 2);
    s->move<Graveyard>(land);
    CHECK(s->available_mana(alice).total() == 1);
    s->transform(bear, set.find("2/2"), riffle::As::same_object);
    CHECK(s->available_mana(alice).total() == 0);
}

}  // namespace duel_test::layers
