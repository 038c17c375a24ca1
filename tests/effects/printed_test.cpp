#include "support/fair_scenario.hpp"

namespace printed_test {

using namespace fair;
using namespace riffle::effects;

constexpr auto worth = &Setup::Printed::worth;

void add_wares(Box& box) {
    box.builder("Pin").printed({.worth = 1});
    box.builder("Cup").printed({.worth = 3});
    box.builder("Rug").printed({.worth = 4});
}

TEST_CASE("a card is traded for one that is worth up to two more") {
    Box box;
    add_wares(box);
    constexpr riffle::Slot<int> limit{"limit"};
    box.builder("Barter").ability(
        choose(hand), reveal(chosen), set(limit, printed_field(chosen, worth) + 2), remove_from_game(chosen),
        gain_cards<Discard>(cards<CardIn<Supply>>().where(printed_at_most(worth, limit))));
    auto s = Fair{box}.put<Supply>(nobody, {"Cup", "Rug"}).hand(alice, {"Barter", "Pin", "Straw"}).conforms();
    const CardID pin = s.card("Pin");
    s.cast(alice, "Barter").resolve().choose(pin);

    CHECK_FALSE(s->contains(pin));
    CHECK(s.has<Discard>(alice, "Cup"));
    CHECK(s.keys<Supply>() == Names{"Rug"});
}

TEST_CASE("a card that is removed from a hand stays unknown") {
    Box box;
    box.builder("Burn").ability(choose(hand), remove_from_game(chosen));
    auto s = Fair{box}.hand(alice, {"Burn", "Brick", "Straw"}).deck(alice, {"Ruby"}).conforms();
    const CardID brick = s.card("Brick");
    s.cast(alice, "Burn").resolve().choose(brick);

    CHECK_FALSE(s->contains(brick));
    CHECK(s.keys<Hand>(alice) == Names{"Straw"});
}

TEST_CASE("cards are picked out by their name, or by a least printed number") {
    Box box;
    add_wares(box);
    const riffle::DefinitionID peg = box.builder("Peg");
    const auto wares = cards<CardIn<Supply>>();
    box.builder("Count").ability(note(count(wares.where(printed_at_least(worth, 3)))),
                                 note(count(wares.where(is_card(peg)))));
    auto s = Fair{box}.put<Supply>(nobody, {"Peg", "Peg", "Peg", "Pin", "Cup", "Rug"}).hand(alice, {"Count"});
    s.cast(alice, "Count").resolve();

    CHECK(s->notes == std::vector{2, 3});
}

}  // namespace printed_test
