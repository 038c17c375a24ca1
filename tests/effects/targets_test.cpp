#include "support/fair_scenario.hpp"

namespace targets_test {

using namespace fair;
using namespace riffle::effects;

TEST_CASE("an amount is divided as it is announced, and a target that is gone keeps its share") {
    Box box;
    // [divide]
    box.builder("Hail").ability(target(each_player).between(1, 4), divide_among(targeted, 3),
                                for_each(targeted, propose<Hurt>(each, share_of(each))));
    // [/divide]
    auto s = Fair{box, 4}.hand(alice, {"Hail", "Hail"}).conforms();
    CHECK(s.cast(alice, "Hail").target(bob, carol).done().options() == Names{"1", "2"});
    CHECK(s.choose(2).stack() == Names{"Hail"});
    s->eliminate(bob);
    CHECK(s.resolve()->life[carol] == 10 - 1);

    s.cast(alice, "Hail").target(alice, carol, dave).resolve();
    CHECK((s->life[alice] == 10 - 1 && s->life[carol] == 10 - 2 && s->life[dave] == 10 - 1));
}

TEST_CASE("an amount is distributed as it resolves, and some may get none") {
    Box box;
    box.builder("Alms").ability(distribute_among(each_player, 5),
                                for_each(each_player, earn(each, share_of(each))));
    auto s = Fair{box, 3}.hand(alice, {"Alms"}).conforms();
    s.cast(alice, "Alms").resolve().choose(0, 4);
    CHECK((s->gold[alice] == 0 && s->gold[bob] == 4 && s->gold[carol] == 1));
}

TEST_CASE("a spell's target is changed, and with no other legal target nothing is asked") {
    Box box;
    box.builder("Zap").ability(target(each_opponent), propose<Hurt>(targeted, 2));
    // [redirect]
    box.builder("Swerve").ability(target(stack_items), change_targets(targeted));
    // [/redirect]
    const std::size_t players = GENERATE(2U, 3U);
    auto s = Fair{box, players}.hand(alice, {"Zap"}).hand(bob, {"Swerve"}).conforms();
    s.cast(alice, "Zap").target(bob);
    std::vector<riffle::Option> others;
    s->for_each_other_target(s.item("Zap"), 0, [&](riffle::Option option) { others.push_back(option); });
    CHECK(others.size() == players - 2);

    s.pass(alice).cast(bob, "Swerve").target("Zap").resolve();
    if (players == 3) s.choose(carol);
    CHECK(s->life[bob] == (players == 3 ? 10 : 10 - 2));
    CHECK(s->life[carol] == (players == 3 ? 10 - 2 : 10));
}

TEST_CASE("a copy of a spell has its targets, may get others, and does not end as the card does") {
    Box box;
    box.builder("Zap").ability(target(each_player), propose<Hurt>(targeted, 2), afterwards(note(1)));
    // [copy]
    box.builder("Echo").ability(target(stack_items), copy_items(targeted), may_change_targets(item_copies));
    // [/copy]
    box.builder("Spite").ability(propose<Hurt>(targets_of(stack_items), 1));
    const bool turns_it = GENERATE(false, true);
    auto s = Fair{box}.hand(alice, {"Zap", "Spite"}).hand(bob, {"Echo"}).conforms();
    s.cast(alice, "Zap")
        .target(bob)
        .cast(alice, "Spite")
        .pass(alice)
        .cast(bob, "Echo")
        .target("Zap")
        .resolve();
    if (turns_it) s.choose(alice);
    else s.done();
    CHECK(s->life[alice] == (turns_it ? 10 - 2 : 10));
    CHECK(s->life[bob] == (turns_it ? 10 - 1 - 2 : 10 - 2 - 1 - 2));
    CHECK(s->notes == std::vector{1});
}

}  // namespace targets_test
