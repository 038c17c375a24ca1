#include "support/arena_scenario.hpp"

namespace joint_cost_test {

using namespace arena;
using namespace riffle::effects;
using Situation = riffle::Situation<Game>;

constexpr auto hand = cards<CardIn<Hand>>();
constexpr auto yours = cards<CardIn<Board>>();

bool can_cast(Arena s) {
    for (const auto& move : s.legal_moves(alice))
        if (move.action.is<Cast>()) return true;
    return false;
}

TEST_CASE("one card does not pay two parts of a cost") {
    const bool picks_first = GENERATE(false, true);
    const Effect own_life = cost(knock_out(itself));
    const Effect another = cost(choose(yours), discard(chosen));
    const Pool own =
        with_ability(picks_first ? Effect{another, own_life, draw(1)} : Effect{own_life, another, draw(1)});

    auto s = Arena{own}.board(alice, {"Test"});
    CHECK(s.refused<Activate>(alice, "Test").is<riffle::NothingToChoose>());
    CHECK(s.board(alice, {"Cub"}).play<Activate>(alice, "Test").options() == Names{"Cub"});
    s.stop_at_question();
}

TEST_CASE("a card may pay in two different ways, or in either of two modes") {
    const Pool hurt =
        with_ability({cost(propose<Damage>(itself, 1), choose(yours), discard(chosen)), draw(1)});
    CHECK(Arena{hurt}
              .board(alice, {"Test"})
              .play<Activate>(alice, "Test")
              .choose("Test")
              .has<Discard>(alice, "Test"));

    const Pool either = with_ability(
        {cost(one_of(mode("itself", discard(itself)), mode("any", choose(yours), discard(chosen)))),
         draw(1)});
    auto s = Arena{either}.board(alice, {"Test"});
    CHECK(s.play<Activate>(alice, "Test").choose(1, "Test").has<Discard>(alice, "Test"));
}

TEST_CASE("two picks of a cost are different cards, and neither is the spell") {
    constexpr riffle::Slot<CardID> second{"second"};
    const Pool own =
        with_spell({cost(choose(hand), choose(hand).into(second), discard(chosen), move_to<Deck>(second))});
    auto s = Arena{own}.hand(alice, {"Test", "Cub"});
    CHECK_FALSE(can_cast(s));
    s.hand(alice, {"Ogre"}).cast(alice, "Test");
    CHECK(s.options() == Names{"Cub", "Ogre"});
    CHECK(s.choose("Cub").options() == Names{"Ogre"});
    s.stop_at_question();
}

TEST_CASE("picks that must rise are found whatever the order of the hand") {
    const auto stronger = [](const Situation& situation, CardID card) {
        bool rises = true;
        situation.for_each<CardID>(chosen, [&](CardID earlier) {
            rises = rises && situation.game.stat(power, card) > situation.game.stat(power, earlier);
        });
        return rises;
    };
    const int picks = GENERATE(2, 4);
    const Pool own =
        with_spell({cost(choose(hand.except(itself).where(stronger)).exactly(picks), discard(chosen))});
    CHECK(can_cast(Arena{own}.hand(alice, {"Test", "Elder", "Ogre", "Bear", "Cub"})));
    CHECK(can_cast(Arena{own}.hand(alice, {"Test", "Cub", "Bear", "Ogre", "Elder"})));
    CHECK_FALSE(can_cast(Arena{own}.hand(alice, {"Test", "Cub", "Mite", "Cub", "Mite"})));
}

TEST_CASE("the parts of a cost in a may are checked together too") {
    constexpr riffle::Slot<CardID> energy{"energy"};
    const Pool own =
        with_spell(may("Pay?",
                       cost(choose(hand), discard(chosen),
                            choose<CardIn<Hand>, IsA<Kind::energy>>().into(energy), discard(energy)),
                       propose<Hurt>(opponent, 5)));
    auto poor = Arena{own}.hand(alice, {"Test", "Spark"});
    CHECK(poor.cast(alice, "Test").resolve().choose(false).life(bob) == 20);

    auto rich = Arena{own}.hand(alice, {"Test", "Spark", "Cub"});
    CHECK(rich.cast(alice, "Test").resolve().choose(true).options() == Names{"Cub"});
    CHECK(rich.choose("Cub").choose("Spark").life(bob) == 15);
}

TEST_CASE("picks among many cards are listed without trying every set") {
    const auto with_hand = [](const Pool& own, const char* last) {
        return Arena{own}.hand(alice, {"Test"}).hand(alice, std::vector<Pick>(10, "Cub")).hand(alice, {last});
    };
    int looks = 0;
    const auto counted = [&](const Situation&) { return ++looks > 0; };
    const Pool no_target =
        with_spell({cost(choose(hand).up_to(9), usable_if(counted), discard(chosen)), target(yours)});
    CHECK_FALSE(can_cast(with_hand(no_target, "Cub")));
    CHECK(looks < 10);
    CHECK(can_cast(with_hand(no_target, "Cub").board(alice, {"Cub"})));
}

}  // namespace joint_cost_test
