#include "support/arena_scenario.hpp"

#include <climits>

namespace words_test {

using namespace arena;
using namespace riffle::effects;

constexpr auto hand = cards<CardIn<Hand>>();
constexpr auto sting = propose<Hurt>(opponent, 1);

// What a value comes to, as a spell reads it with two creatures on each side.
template <class Value>
int worth(const Value& value) {
    int found = 0;
    const Pool own =
        with_spell({set(tally, 3), [&](riffle::Context<Game>& context) { found = context.number(value); }});
    Arena{own}
        .board(alice, {"Cub", "Ogre"})
        .board(bob, {"Mite", "Mite"})
        .hand(alice, {"Test"})
        .cast(alice, "Test")
        .resolve();
    return found;
}

TEST_CASE("operators work on numbers") {
    CHECK(worth(tally + tally) == 3 + 3);
    CHECK(worth(2 * count(creatures) - tally) == 2 * 4 - 3);
    CHECK(worth(-tally) == -3);
    CHECK(worth(capped(tally, 2)) == 2);
}

TEST_CASE("division rounds down, and by zero gives zero") {
    CHECK(worth(tally / 2) == 1);
    CHECK(worth(-tally / 2) == -2);
    CHECK(worth(7 / (tally - 3)) == 0);
}

TEST_CASE("a number stops at the limits of an int") {
    CHECK(worth(tally * 100'000 * 100'000) == INT_MAX);
    CHECK(worth(-tally * 100'000 * 100'000) == INT_MIN);
    CHECK(worth([](const riffle::Situation<Game>&) { return 5'000'000'000LL; }) == INT_MAX);
}

TEST_CASE("a selection holds each thing once") {
    CHECK(worth(count(creatures | cards<CardIn<Board>>())) == 4);
    CHECK(worth(count(cards<riffle::CardInPlay>(each_player))) == 4);
    CHECK(worth(count(controller_of(creatures))) == 2);
    CHECK(worth(count(you | each_player)) == 2);
    CHECK(worth(count(number_from(1, 3) | number_from(2, 5))) == 5);
    CHECK(worth(count(creatures.except(cards<CardIn<Board>>()))) == 2);
}

TEST_CASE("cards that go to their owners' zones each go to their own") {
    const Pool own = with_spell(move_to<Deck>(creatures, owner_of(creatures)));
    auto s = Arena{own}.board(alice, {"Cub"}).board(bob, {"Ogre"}).hand(alice, {"Test"});
    s.cast(alice, "Test").resolve();
    CHECK(s.keys<Deck>(alice) == Names{"Cub"});
    CHECK(s.keys<Deck>(bob) == Names{"Ogre"});
}

TEST_CASE("an ability with two triggers fires on both, and once a turn counts them together") {
    const auto life_after_both = [](const Effect& clause) {
        const Pool own = with_ability({when<Dawn>(you), when<Summon>(you), clause, sting});
        auto s = Arena{own}.board(alice, {"Test"}).hand(alice, {"Cub"});
        s.summon(alice, "Cub").resolve();
        s->raise(Dawn{alice});
        return s.settle().life(bob);
    };
    CHECK(life_after_both({}) == 20 - 2);
    CHECK(life_after_both(once_per_turn) == 20 - 1);
}

TEST_CASE("a granted modifier beside a trigger that works once holds until that triggers") {
    const Pool own =
        with_spell(grant(you, until_end_of_turn, modifies(always, power, 1), when<Dawn>(you, sting)).once());
    auto s = Arena{own}.board(alice, {"Cub"}).hand(alice, {"Test"});
    s.cast(alice, "Test").resolve();
    CHECK(s->stat(power, s.card("Cub")) == 1 + 1);
    s->raise(Dawn{alice});
    CHECK(s.settle().life(bob) == 20 - 1);
    CHECK(s->stat(power, s.card("Cub")) == 1);
}

TEST_CASE("one ability may modify both its own card and others") {
    const Pool own =
        with_ability({modifies(itself, power, 2), modifies(about_another<riffle::Yours>, power, 1)});
    auto s = Arena{own}.board(alice, {"Test", "Cub"});
    CHECK(s->stat(power, s.card("Test")) == 1 + 2);
    CHECK(s->stat(power, s.card("Cub")) == 1 + 1);
}

TEST_CASE("a cost in a may is paid only by one who agrees, and asked only of one who can pay") {
    const Pool own =
        with_ability(when<Dawn>(you, may("Pay?", cost(choose(hand).exactly(2), discard(chosen)), sting)));
    const auto at_dawn = [&](const std::vector<Pick>& held) {
        auto s = Arena{own}.board(alice, {"Test"}).hand(alice, held);
        s->raise(Dawn{alice});
        return s;
    };
    auto declined = at_dawn({"Cub", "Ogre"});
    CHECK(declined.settle().choose(false).life(bob) == 20);
    CHECK(declined.keys<Hand>(alice).size() == 2);

    auto agreed = at_dawn({"Cub", "Ogre"});
    CHECK(agreed.settle().choose(true, "Cub", "Ogre").life(bob) == 20 - 1);
    CHECK(agreed.keys<Hand>(alice).empty());

    auto poor = at_dawn({"Cub"});
    CHECK(poor.settle().life(bob) == 20);
    CHECK(poor->stack().idle());
}

TEST_CASE("a spell that its cost has discarded is still itself") {
    const Pool own = with_spell(move_to<Deck>(itself));
    auto s = Arena{own}.hand(alice, {"Test"});
    CHECK(s.cast(alice, "Test").resolve().keys<Deck>(alice) == Names{"Test"});
}

TEST_CASE("after devolving, a slot holds the stage that is left") {
    const Pool own = with_spell({target(creatures), devolve(targeted), propose<Damage>(targeted, 1)});
    auto s = Arena{own}.board(bob, {"Cub"}).evolve("Cub", {"Bear"}).hand(alice, {"Test"});
    CHECK(s.cast(alice, "Test").target("Bear").resolve().damage("Cub") == 1);
}

TEST_CASE("modify takes an operation, and a qualifier") {
    const Pool own =
        with_spell({target(creatures), modify(targeted, power, riffle::op::mul(3), for_good, Range::ranged)});
    auto s = Arena{own}.board(bob, {"Ogre"}).hand(alice, {"Test"});
    s.cast(alice, "Test").target("Ogre").resolve();
    CHECK(s->stat(power, s.card("Ogre"), Range::ranged) == 4 * 3);
    CHECK(s->stat(power, s.card("Ogre"), Range::melee) == 4);
}

TEST_CASE("a second group of targets has a slot of its own, and counts among the item's targets") {
    Pool pool = make_pool();
    // [slot]
    constexpr riffle::Slot<PlayerID> rival{"rival"};
    pool.builder("Crossfire")
        .printed({.kind = Kind::spell})
        .ability(used_as(Use::spell), target<CardIn<Board>>(each_player), target(each_player).into(rival),
                 propose<Damage>(targeted, 1), propose<Hurt>(rival, 2));
    // [/slot]
    auto s = Arena{pool}.board(bob, {"Ogre"}).hand(alice, {"Crossfire"});
    s.cast(alice, "Crossfire").target("Ogre", bob);
    std::vector<riffle::Option> targets;
    s->for_each_target(s->stack().items.back(), [&](riffle::Option aim) { targets.push_back(aim); });
    CHECK(targets == std::vector<riffle::Option>{s.card("Ogre"), bob});
    CHECK(s.resolve().life(bob) == 20 - 2);
    CHECK(s.damage("Ogre") == 1);
}

}  // namespace words_test
