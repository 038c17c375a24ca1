#include "support/arena_scenario.hpp"

namespace card_stats_test {

using namespace arena;
using namespace riffle::effects;

TEST_CASE("a stat gathers what is printed, attached, given by an aura and lasting, and says so") {
    const Pool own = with_spell(modify(creatures, power, 10, until_end_of_turn));
    auto s = Arena{own}.hand(alice, {"Test"}).board(alice, {"Ogre", "Drummer"}).board(bob, {"Cub"});
    s.attach("Ogre", {"Sword"}, Link::tool).cast(alice, "Test").resolve();
    const Game& game = s.game();
    const CardID ogre = s.card("Ogre");

    // [stat]
    CHECK(game.stat(power, ogre) == 4 + 1 + 10 + 2);
    const riffle::Explanation why = game.stats().explain(power, ogre);
    // [/stat]
    Names lines;
    for (const auto& line : why.contributions) lines.push_back(line.source + ": " + line.operation);
    CHECK(lines == Names{"PrintedStats: add 4", "Drummer: add 1", "Test: add 10", "Sword: add 2"});

    CHECK(game.stat(power, s.card("Drummer")) == 1 + 10);
    CHECK(game.stat(power, s.card("Cub")) == 1 + 10);
}

TEST_CASE("an aura and an attachment count only while they are there") {
    auto s = Arena{}.board(alice, {"Ogre", "Drummer", "Cub"}).attach("Ogre", {"Sword"}, Link::tool);
    s->attach(s.card("Sword"), s.card("Cub"), Link::tool).value();
    s->move<Hand>(s.card("Drummer"));
    CHECK(s->stat(power, s.card("Ogre")) == 4);
    CHECK(s->stat(power, s.card("Cub")) == 1 + 2);
}

TEST_CASE("a modifier can be qualified, be any operation, and follow the game") {
    Pool own = make_pool();
    creature(own, "Archer", 2)
        .stat(power, 1, Range::ranged)
        .ability(modifies(itself, power, riffle::op::mul(2), Range::ranged))
        .ability(modifies(itself, power, count(cards<CardIn<Hand>>())));
    auto s = Arena{own}.board(alice, {"Archer"}).hand(alice, {"Cub"});
    CHECK(s->stat(power, s.card("Archer"), Range::melee) == 2 + 1);
    CHECK(s.hand(alice, {"Cub"})->stat(power, s.card("Archer"), Range::ranged) == (2 + 1 + 2) * 2);
}

TEST_CASE("a lasting modifier is worked out once") {
    const Pool own = with_spell(modify(creatures, power, count(cards<CardIn<Hand>>()), for_good));
    auto s = Arena{own}.board(alice, {"Ogre"}).hand(alice, {"Test", "Cub"}).cast(alice, "Test").resolve();
    CHECK(s.hand(alice, {"Mite"})->stat(power, s.card("Ogre")) == 4 + 1);
}

TEST_CASE("stats that depend on each other in a circle give an error, and not a crash") {
    const Pool own = with_ability(modifies(itself, power, stat_of(itself, power)));
    auto s = Arena{own}.board(alice, {"Test"});
    CHECK_THAT(failure_of([&] { s->stat(power, s.card("Test")); }),
               Catch::Matchers::ContainsSubstring("in a circle, through Test/0"));
}

TEST_CASE("a cache on a match's revision remembers until the next move") {
    auto laid = Arena{}.board(alice, {"Cub"}).hand(alice, {"Sword"});
    const CardID cub = laid.card("Cub"), sword = laid.card("Sword");
    auto match = riffle::Match<Game>::resume(laid.game());

    // [cache]
    riffle::StatCache<riffle::CardQuerier<Game>> cache;
    CHECK(cache.value(match.revised(), power, cub) == 1);
    match.apply({alice, Equip{sword, cub}}).value();
    CHECK(cache.value(match.revised(), power, cub) == 1 + 2);
    // [/cache]
    CHECK(cache.value(match.revised(), power, cub) == 1 + 2);
    CHECK(cache.size() == 1);
}

}  // namespace card_stats_test
