#include "support/arena_scenario.hpp"

namespace changing_test {

using namespace arena;
using namespace riffle::effects;

TEST_CASE("two hosts trade their attachments, though each is at its limit") {
    const Pool own = with_spell(swap_places(attached_to(cards<CardIn<Board>>(), Link::tool),
                                            attached_to(cards<CardIn<Board>>(opponent), Link::tool)));
    auto s = Arena{own}.board(alice, {"Cub"}).board(bob, {"Ogre"}).hand(alice, {"Test"});
    const CardID sword = s.add_attached("Cub", "Sword", Link::tool);
    const CardID spark = s.add_attached("Ogre", "Spark", Link::tool);
    s.cast(alice, "Test").resolve();

    CHECK(s->place(sword).host == s.card("Ogre"));
    CHECK(s->place(spark).host == s.card("Cub"));
    CHECK(s->stat(power, s.card("Ogre")) == 4 + 2);
    CHECK_FALSE(riffle::misplaced_card(s.game()));
}

TEST_CASE("an attachment trades places with a card in a zone, but not with its host") {
    const Pool own = with_spell(swap_places(attached_to(creatures), creatures));
    auto s = Arena{own}.board(alice, {"Cub"}).hand(alice, {"Test", "Sword", "Mite"});
    const CardID spark = s.add_attached("Cub", "Spark", Link::tool);
    CHECK(s.cast(alice, "Test").resolve()->place(spark).host == s.card("Cub"));

    s->swap_places(s.card("Sword"), spark);
    CHECK(s.keys<Hand>(alice) == Names{"Spark", "Mite"});
    CHECK(s->stat(power, s.card("Cub")) == 1 + 2);
    CHECK_FALSE(riffle::misplaced_card(s.game()));
}

TEST_CASE("a transformed card keeps its damage and boosts only as the same object") {
    const auto what = GENERATE(riffle::As::same_object, riffle::As::new_object);
    Pool own = make_pool();
    spell(own, "Test", 0, target(creatures), transform(targeted, creature(own, "Newt").id(), what),
          modify(targeted, power, +1, for_good));
    auto s = Arena{own}.board(bob, {"Ogre"}).hand(alice, {"Growth", "Ember", "Test"});
    s.cast(alice, "Growth").target("Ogre").resolve().cast(alice, "Ember").target("Ogre").resolve();
    s.cast(alice, "Test").target("Ogre").resolve();

    const bool same = what == riffle::As::same_object;
    CHECK(s.keys<Board>(bob) == Names{"Newt"});
    CHECK(s.damage("Newt") == (same ? 3 : 0));
    CHECK(s->stat(health, s.card("Newt")) == (same ? 1 + 3 : 1));
    CHECK(s->stat(power, s.card("Newt")) == 1 + 1);
}

TEST_CASE("a full list of a fixed game names the capacity to raise") {
    const auto overflow = [](const Effect& effect) {
        const Pool own = with_spell(effect);
        return failure_of(
            [&] { Arena{own}.board(alice, {"Cub"}).hand(alice, {"Test"}).cast(alice, "Test").resolve(); });
    };
    using Catch::Matchers::ContainsSubstring;
    constexpr auto many = number_from(1, 30);
    CHECK_THAT(overflow(for_each(many, draw(0))), ContainsSubstring("Raise Capacity::memory"));
    CHECK_THAT(overflow(for_each(many, propose<Hurt>(you, 0))), ContainsSubstring("Raise Capacity::events"));
    CHECK_THAT(overflow(repeat(30, modify(creatures, power, +1, for_good))),
               ContainsSubstring("Raise Capacity::lasting"));
}

}  // namespace changing_test
