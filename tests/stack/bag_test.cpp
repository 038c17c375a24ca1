#include "support/fair_scenario.hpp"

namespace bag_test {

using namespace bazaar;
using namespace riffle::effects;

constexpr auto tone_is(int tone) {
    return event_field(&Bell::tone) == tone;
}

TEST_CASE(
    "the active player empties their part of a bag, new triggers included, and then the next player does") {
    Box box;
    box.builder("Gong").ability(raise<Bell>(you, 0));
    box.builder("A1").ability(when<Bell>(tone_is(0), note(1), raise<Bell>(you, 1)));
    box.builder("A2").ability(when<Bell>(tone_is(0), note(2)));
    box.builder("B").ability(when<Bell>(tone_is(1), target(each_player), note(3), raise<Bell>(you, 2)));
    box.builder("A3").ability(when<Bell>(tone_is(2), note(5)));
    box.builder("B2").ability(when<Bell>(tone_is(2), note(4)));
    auto s = Bazaar{box}
                 .hand(alice, {"Gong"})
                 .put<Board>(alice, {"A2", "A1", "A3"})
                 .put<Board>(bob, {"B", "B2"})
                 .conforms();
    CHECK(s.cast(alice, "Gong").options() == Names{"A2", "A1"});
    CHECK(s.question().text == "Choose the trigger to resolve next");
    CHECK(s.choose("A1")->notes == std::vector{1, 2});
    CHECK(s.target(alice)->notes == std::vector{1, 2, 3, 4, 5});
}

}  // namespace bag_test
