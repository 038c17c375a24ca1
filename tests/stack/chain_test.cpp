#include "support/fair_scenario.hpp"

namespace chain_test {

using namespace fair;
using namespace riffle::effects;

TEST_CASE("a chain resolves whole, and what triggers in it begins a new one") {
    Box box;
    box.builder("Link 1").ability(note(1));
    box.builder("Link 2").ability(note(2), raise<Bell>(you, 0));
    box.builder("Listener").on_bell(always, note(3));
    auto s = Fair{box}.hand(alice, {"Link 1"}).hand(bob, {"Link 2"}).put<Board>(bob, {"Listener"}).conforms();
    s.cast(alice, "Link 1").pass(alice).cast(bob, "Link 2").pass(bob, alice);
    CHECK(s->notes == std::vector{2, 1});
    CHECK(s.stack() == Names{"Listener"});
    CHECK(s.resolve()->notes == std::vector{2, 1, 3});
}

TEST_CASE("a trigger on a state fires once, though the state held only inside an effect") {
    Box box;
    // [state]
    box.builder("Muse").on_state(count(hand) == 0, earn(you, 1), draw(1));
    // [/state]
    const auto gold = [](const riffle::Situation<Game>& situation) { return situation.game.gold[alice]; };
    box.builder("Wheel").ability(discard(hand), note(gold), draw(1), discard(hand), draw(1));
    auto s = Fair{box}
                 .put<Board>(alice, {"Muse"})
                 .hand(alice, {"Wheel", "Brick"})
                 .deck(alice, {"Ruby", "Jade", "Opal"});
    s.conforms().cast(alice, "Wheel").resolve();
    CHECK(s->notes == std::vector{0});
    CHECK(s->gold[alice] == 1);
    CHECK(s.keys<Hand>(alice) == Names{"Jade", "Opal"});
}

TEST_CASE("a trigger on a state fires again once it has left the stack, but not with no target") {
    Box box;
    box.builder("Muse").on_state(count(hand) < 2, note(1), draw(1));
    box.builder("Hunter").on_state(always, target<CardIn<Foes>>(), note(2));
    auto s = Fair{box}.put<Board>(alice, {"Muse", "Hunter"}).deck(alice, {"Ruby", "Jade", "Opal"}).conforms();
    CHECK(s.settle()->notes == std::vector{1, 1});
    CHECK_FALSE(s->over());
}

}  // namespace chain_test
