#include "support/arena_scenario.hpp"

namespace checker_test {

using namespace arena;
using namespace riffle::effects;
using Catch::Matchers::ContainsSubstring;
using riffle::Slot;

// Why the catalog refuses a card with this ability; nothing if it takes it.
std::string mistake(const Effect& ability) {
    Pool own;
    return failure_of([&] { own.builder("Kiln Rat").ability(ability); });
}

constexpr auto hand = cards<CardIn<Hand>>();
constexpr auto step = draw(1);

TEST_CASE("a mistake names the card, the word and the fix, and shows the ability") {
    CHECK(mistake({step, discard(chosen)}) == "riffle: Kiln Rat: nothing fills `chosen` before "
                                              "`discard(chosen)` reads it. Put a choose(...) before it.\n"
                                              "    draw(you, 1), discard(chosen)");
}

TEST_CASE("a refused ability leaves the catalog as it was") {
    Pool own;
    auto card = own.builder("Kiln Rat");
    CHECK_FALSE(failure_of([&] {
                    card.ability(grant(itself, for_good, when<Dawn>(you, step)), discard(chosen));
                }).empty());
    card.ability(step);
    CHECK(own.catalog().ability_count() == 1);
    CHECK(own.catalog().find_ability("Kiln Rat/0"));
}

TEST_CASE("a word given the wrong kind of thing is refused") {
    CHECK_THAT(mistake(draw(opponent)),
               ContainsSubstring("`opponent` gives players, where draw(players, number) takes a number"));
    CHECK_THAT(mistake(discard(opponent)), ContainsSubstring("takes cards. Write something like itself"));
    CHECK_THAT(mistake(draw(itself, 1)), ContainsSubstring("`itself` gives cards"));
    CHECK_THAT(mistake(if_(hand >= 1, step)), ContainsSubstring("Write something like 2 or count(cards)"));
    CHECK_THAT(mistake(if_(hand, step)), ContainsSubstring("takes a condition"));
    CHECK_THAT(mistake(propose<Hurt>(itself, 1)), ContainsSubstring("takes players"));
    CHECK_THAT(mistake(counter(itself)), ContainsSubstring("takes stack items"));
    CHECK_THAT(mistake(modify(you, power, 1, for_good)), ContainsSubstring("where modify(cards,"));
    CHECK_THAT(mistake(modifies(opponent, power, 1)), ContainsSubstring("`opponent` gives players"));
    CHECK_THAT(mistake(draw(hand + itself)), ContainsSubstring("Write | to select both"));
}

TEST_CASE("a slot gives the kind of thing that was put in it") {
    CHECK_THAT(mistake({target(creatures), propose<Hurt>(targeted, 3)}),
               ContainsSubstring("`targeted` gives cards"));
    CHECK_THAT(mistake({choose(hand), choose(each_player), discard(chosen)}),
               ContainsSubstring("`chosen` gives players"));
    CHECK_THAT(mistake(for_each(each_player, discard(each))), ContainsSubstring("`each` gives players"));
    CHECK_THAT(mistake(choose(each_player).into(Slot<CardID>{"victim"})),
               ContainsSubstring("puts players in `victim`, which is a slot for cards"));
    CHECK(mistake({target(creatures | each_player), propose<Damage>(targeted, 3), propose<Hurt>(targeted, 3)})
              .empty());
}

TEST_CASE("a slot that nothing fills is refused") {
    CHECK_THAT(mistake({discard(chosen), choose(hand)}), ContainsSubstring("nothing fills `chosen`"));
    CHECK_THAT(mistake(knock_out(targeted)), ContainsSubstring("Put a target(...) before it"));
    CHECK_THAT(mistake(draw(tally)), ContainsSubstring("nothing fills `tally`"));
    CHECK_THAT(mistake({for_each(hand, step), discard(each)}), ContainsSubstring("nothing fills `each`"));
    CHECK_THAT(mistake(for_each(hand, for_each(creatures, step), discard(each))),
               ContainsSubstring(".into(slot)"));
    CHECK_THAT(mistake(when<Dawn>(you, discard(that_card))), ContainsSubstring("nothing fills `that_card`"));
    CHECK_THAT(mistake(delay(when<Dawn>(you, discard(remembered)))),
               ContainsSubstring("Add .remembering(card)"));
    CHECK_THAT(mistake({target(creatures), delay(when<Dawn>(you, knock_out(targeted)))}),
               ContainsSubstring("nothing fills `targeted`"));
    CHECK_THAT(mistake(discard(Slot<CardID>{"victim"})), ContainsSubstring("nothing fills `victim`"));
    CHECK_THAT(mistake(one_of(mode("a", target(creatures)), mode("b", knock_out(targeted)))),
               ContainsSubstring("nothing fills `targeted`"));
}

TEST_CASE("slots are followed in the order of play, not of writing") {
    CHECK(mistake({knock_out(targeted), target(creatures)}).empty());
    CHECK(mistake(for_each(hand, set(tally, tally + 1))).empty());
    CHECK_THAT(mistake({choose(hand), cost(discard(chosen))}), ContainsSubstring("nothing fills `chosen`"));
    CHECK_THAT(mistake({target(creatures), only_while(any(targeted))}),
               ContainsSubstring("nothing fills `targeted`"));
}

TEST_CASE("an author's own step may have filled any slot, but a word with a signature has not") {
    const auto own = [](riffle::Context<Game>& context) { context.remember(chosen, context.source()); };
    CHECK(mistake({own, discard(chosen)}).empty());
    CHECK_THAT(mistake({riffle::word("idle", own), discard(chosen)}), ContainsSubstring("nothing fills"));
}

TEST_CASE("two picks of one announcement cannot share a slot") {
    CHECK_THAT(mistake({target(creatures), target(each_player)}),
               ContainsSubstring("Give it a slot of its own"));
    CHECK_THAT(mistake({cost(choose(hand), discard(chosen)), cost(choose(creatures), knock_out(chosen))}),
               ContainsSubstring("Give it a slot of its own"));
    CHECK(mistake({target(creatures), target(each_player).adding()}).empty());
}

TEST_CASE("a continuous ability is no step") {
    CHECK_THAT(mistake(when<Dawn>(you, modifies(itself, power, 1))), ContainsSubstring("Write modify(cards"));
    CHECK_THAT(mistake(if_(any(hand), modifies(itself, power, 3))),
               ContainsSubstring("Write only_while(condition)"));
    CHECK_THAT(mistake({modifies(itself, power, 1), step}), ContainsSubstring("Make them two abilities"));
}

TEST_CASE("what holds for the whole ability cannot stand in a branch or a loop") {
    CHECK_THAT(mistake(repeat(3, target(creatures), knock_out(targeted))),
               ContainsSubstring("with .exactly(n)"));
    CHECK_THAT(mistake(if_(heads, cost(step))), ContainsSubstring("is paid as the ability is announced"));
    CHECK_THAT(mistake(if_(heads, once_per_turn)), ContainsSubstring("holds for the whole ability"));
    CHECK_THAT(mistake(if_(heads, afterwards(step))), ContainsSubstring("is always taken"));
    CHECK_THAT(mistake(if_(heads, when<Dawn>(you, step))), ContainsSubstring("delay(...)"));
    CHECK_THAT(mistake(one_of(mode("a", at_once), mode("b"))),
               ContainsSubstring("holds for the whole ability"));
    CHECK_THAT(mistake(mode("a", step)), ContainsSubstring("Write one_of("));
    CHECK_THAT(mistake(one_of(step)), ContainsSubstring("Write one_of("));
}

TEST_CASE("a word that the kind of ability would ignore is refused") {
    CHECK_THAT(mistake({triggers_if(always), step}), ContainsSubstring("Write usable_if(condition)"));
    CHECK_THAT(mistake({once_per_batch, step}), ContainsSubstring("Only a trigger can"));
    CHECK_THAT(mistake(before<Damage>(itself, target(creatures))),
               ContainsSubstring("a replacement is not announced"));
    CHECK_THAT(mistake(when<Damage>(itself, prevent)), ContainsSubstring("Put it in before<Event>"));
    CHECK_THAT(mistake(use_up(1)), ContainsSubstring("is for a granted ability"));
    CHECK_THAT(mistake(delay(step)), ContainsSubstring("nothing says when the steps are taken"));

    Pool own;
    CHECK_THAT(failure_of([&] { own.procedure(Rule::hand_limit, once_per_turn, step); }),
               ContainsSubstring("hand_limit: `once_per_turn` means nothing in this procedure"));
}

TEST_CASE("an ability reads only the event that it hears, and is about what that event has") {
    CHECK_THAT(mistake(when<Dawn>(you, draw(event_field(&Damage::amount)))),
               ContainsSubstring("when<Damage>"));
    CHECK_THAT(mistake({when<Damage>(itself), when<Dawn>(you), draw(event_field(&Damage::amount))}),
               ContainsSubstring("does not hear"));
    CHECK_THAT(mistake(when<Dawn>(itself, step)), ContainsSubstring("no Dawn is about `itself`"));
    CHECK_THAT(mistake(when<Damage>(you, step)), ContainsSubstring("no Damage is about `you`"));
}

TEST_CASE("a card that its own event has moved is that_card") {
    CHECK_THAT(mistake(when<KnockOut>(itself, move_to<Hand>(itself))), ContainsSubstring("Write that_card"));
    CHECK_THAT(mistake(when<KnockOut>(its_host, move_to<Hand>(its_host))),
               ContainsSubstring("Write that_card"));
    CHECK(mistake(when<KnockOut>(itself, move_to<Hand>(that_card))).empty());
    CHECK(mistake(before<KnockOut>(itself, move_to<Hand>(itself))).empty());
}

TEST_CASE("a word that takes one player is not given several") {
    CHECK_THAT(mistake(choose(hand).by(each_opponent)),
               ContainsSubstring("Put it in for_each(`each_opponent`"));
}

TEST_CASE("a word of your own is checked by its signature") {
    const auto heal = [](auto which) {
        return riffle::word(
            "heal(cards)", [](riffle::Context<Game>&, const auto&) {}, which);
    };
    CHECK(mistake(heal(itself)).empty());
    CHECK_THAT(mistake(heal(you)), ContainsSubstring("where heal(cards) takes cards"));
    CHECK_THAT(mistake(riffle::word("mill(crads)", discard(itself), itself)),
               ContainsSubstring("does not say what `itself` is"));
}

}  // namespace checker_test
