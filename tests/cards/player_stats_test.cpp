#include "support/fair_scenario.hpp"

namespace player_stats_test {

using namespace fair;
using namespace riffle::effects;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("a player has stats, which cards modify and explain covers") {
    Box box;
    // [player-stat]
    box.builder("Library").ability(modifies(you, hand_size, +2));
    box.builder("Fog").ability(modify(opponent, hand_size, -3, until_end_of_turn),
                               earn(you, stat_of(opponent, hand_size)));
    // [/player-stat]
    auto s = Fair{box}.put<Board>(bob, {"Library"}).hand(alice, {"Fog"}).conforms();
    s.cast(alice, "Fog").resolve();
    CHECK(s->stat(hand_size, alice) == 7);
    CHECK(s->gold[alice] == 7 + 2 - 3);
    CHECK_THAT(fmt::format("{}", s->stats().explain(hand_size, bob)),
               ContainsSubstring("Library") && ContainsSubstring("Fog"));
    CHECK(s.play(alice, EndTurn{})->stat(hand_size, bob) == 7 + 2);
}

TEST_CASE("a stat of players is not given a card") {
    Box box;
    CHECK_THAT(failure_of([&] { box.builder("Odd").ability(modifies(itself, hand_size, 1)); }),
               ContainsSubstring("players"));
}

TEST_CASE("a modifier is used up by an event") {
    Box box;
    // [used-up]
    box.builder("Coupon").ability(
        grant(you, for_good, modifies(about<riffle::Yours>, price, -1), when<Spent>(you, used_up)));
    // [/used-up]
    box.builder("Trinket").ability(note(0));
    auto s =
        Fair{box}.hand(alice, {"Coupon", "Trinket"}).hand(bob, {"Trinket"}).deck(alice, {"Brick"}).conforms();
    s.cast(alice, "Coupon").resolve()->draw(alice);
    CHECK(s->stat(price, s.card("Brick")) == 3 - 1);
    s.play(alice, EndTurn{}).cast(bob, "Trinket").resolve().play(bob, EndTurn{});
    CHECK(s->stat(price, s.card("Brick")) == 3 - 1);
    s.cast(alice, "Trinket");
    CHECK(s->stat(price, s.card("Brick")) == 3);
    CHECK(s.stack() == Names{"Trinket"});
}

}  // namespace player_stats_test
