#include "support/arena_scenario.hpp"

namespace timing_test {

using namespace arena;
using namespace riffle::effects;

TEST_CASE(
    "the caster keeps priority, the last item resolves first, and then the active player has priority") {
    auto s = Arena{}.hand(alice, {"Ember"}).hand(bob, {"Growth"}).board(bob, {"Cub"});
    s.cast(alice, "Ember").target("Cub").pass(alice).cast(bob, "Growth").target("Cub");
    CHECK(s.priority() == bob);

    s.pass(bob, alice);
    CHECK(s.stack() == Names{"Ember"});
    CHECK(s.priority() == alice);
    CHECK(s.resolve().has<Board>(bob, "Cub"));
    CHECK(s.damage("Cub") == 3);
}

TEST_CASE("all three players must pass in a row") {
    auto s = Arena{pool(), 3}.hand(alice, {"Ember"}).hand(carol, {"Ember"});
    s.cast(alice, "Ember").target(bob).pass(alice, bob);
    s.cast(carol, "Ember").target(alice).pass(carol, alice);
    CHECK(s.stack().size() == 2);

    CHECK(s.pass(bob).life(alice) == 20 - 3);
    CHECK(s.pass(alice, bob).life(bob) == 20);
    CHECK(s.pass(carol).life(bob) == 20 - 3);
}

TEST_CASE("the inciting action decides what may go on top, however deep the stack") {
    auto s = Arena{}.board(alice, {"Sage", "Sage"}).hand(alice, {"Gamble", "Gamble", "Cub"}).flips("H");
    s.play<Activate>(alice, CardID{0}).choose("Gamble").cast(alice, "Gamble");

    // A spell would allow an ability, but an ability began this stack.
    CHECK(s.refused<Activate>(alice, CardID{1}).is<riffle::StackIsOpen>());
    CHECK(s.refused<PlayCreature>(alice, "Cub").is<riffle::StackIsOpen>());
    CHECK(s.legal_moves().size() == 1);
    s.resolve();
    CHECK(s.refused(alice, riffle::Pass{}).is<riffle::NothingToAnswer>());
}

TEST_CASE("a counter can be countered, and never targets itself") {
    auto s = Arena{}.hand(alice, {"Ember", "Negate"}).hand(bob, {"Negate"});
    s.cast(alice, "Ember").target(bob).pass(alice).cast(bob, "Negate");
    CHECK(s.options() == Names{"Ember"});
    s.target("Ember").pass(bob).cast(alice, "Negate").target("Negate").resolve_top();
    CHECK(s.stack() == Names{"Ember"});
    CHECK(s.resolve().life(bob) == 20 - 3);
}

TEST_CASE("illegal targets are left out, and with none left the ability fizzles but for its last steps") {
    const Pool own = with_spell({target(creatures).exactly(2), propose<Damage>(targeted, 2), draw(1),
                                 afterwards(propose<Hurt>(you, 1))});
    auto s = Arena{own}.hand(alice, {"Test"}).deck(alice, {"Mite"}).board(bob, {"Cub", "Ogre"});
    s.hand(bob, {"Recall", "Recall"}).cast(alice, "Test").target("Cub", "Ogre").pass(alice);
    s.cast(bob, "Recall").target("Cub");

    SECTION("one is left") {
        CHECK(s.resolve().damage("Ogre") == 2);
        CHECK(s.has<Hand>(alice, "Mite"));
    }
    SECTION("none is left") {
        s.cast(bob, "Recall").target("Ogre").resolve();
        CHECK(s.happened<riffle::Fizzled>().size() == 1);
        CHECK(s.has<Deck>(alice, "Mite"));
    }
    CHECK(s.life(alice) == 20 - 1);
}

TEST_CASE("a card that left and came back is no longer the target") {
    const Pool own = with_spell({target(creatures), move_to<Hand>(targeted), move_to<Board>(targeted)});
    auto s = Arena{own}.hand(alice, {"Ember"}).hand(bob, {"Test"}).board(bob, {"Cub"});
    s.cast(alice, "Ember").target("Cub").pass(alice).cast(bob, "Test").target("Cub").resolve();
    CHECK(s.has<Board>(bob, "Cub"));
    CHECK(s.damage("Cub") == 0);
}

TEST_CASE("simultaneous triggers go on in turn order from the active player, each ordering their own") {
    Pool own = make_pool();
    for (const char* key : {"Ash", "Birch", "Cedar", "Elm", "Fir"})
        creature(own, key).on_summon(always, draw(1));
    auto s = Arena{own, 3}.turn(2, bob).hand(bob, {"Cub"});
    s.board(alice, {"Fir"}).board(bob, {"Ash", "Birch", "Cedar"}).board(carol, {"Elm"}).summon(bob, "Cub");
    CHECK(s.options() == Names{"Ash", "Birch", "Cedar"});

    SECTION("one by one") {
        CHECK(s.choose("Cedar", "Birch").stack() == Names{"Cedar", "Birch", "Ash", "Elm", "Fir"});
    }
    SECTION("keeping the rest in order") {
        CHECK(s.choose("Birch").done().stack() == Names{"Birch", "Ash", "Cedar", "Elm", "Fir"});
    }
    CHECK(s.priority() == bob);
}

TEST_CASE(
    "a trigger with no legal target never reaches the stack, and one with a target cannot be taken back") {
    auto s = Arena{}.hand(alice, {"Sniper", "Sniper"}).summon(alice, "Sniper");
    CHECK(s.stack().empty());

    s.board(bob, {"Cub"}).summon(alice, "Sniper");
    CHECK(s.refused(alice, riffle::Cancel{}).is<riffle::detail::StillAnnouncing>());
    CHECK(s.target("Cub").resolve().damage("Cub") == 1);
}

TEST_CASE("state checks repeat until nothing changes") {
    const Pool own = with_ability(modifies(about_another<CardIn<Board>>, health, +2));
    auto s = Arena{own}.hand(alice, {"Ember", "Ember"}).board(bob, {"Test", "Cub"});
    s.cast(alice, "Ember").target("Cub").resolve();
    s->marks(s.card("Test")).damage = 4;
    CHECK(s.settle().keys<Discard>(bob) == Names{"Test", "Cub"});
}

TEST_CASE("a loop of mandatory triggers is a draw") {
    const Pool own = with_ability(when<Dawn>(you, raise<Dawn>(you)));
    auto s = Arena{own}.board(bob, {"Test"}).end_turn();
    CHECK(s->outcome() == riffle::Outcome{riffle::Ending::endless_loop});
}

TEST_CASE("an endless loop inside an effect is a draw, and a long one is not") {
    const auto has_mana = [](const riffle::Situation<Game>& situation) {
        return situation.game.mana[alice] != 0;
    };
    const auto burn = [](riffle::Context<Game>& context) {
        context.game.mana[alice] -= context.game.mana[bob];
    };
    const Pool own = with_spell(repeat_while(has_mana, burn));
    auto s = Arena{own}.hand(alice, {"Test"});
    const int burnt = GENERATE(0, 1);
    s->mana.seats = {3000, burnt, 0};
    s.cast(alice, "Test").resolve();
    CHECK(s->outcome().ending == (burnt == 0 ? riffle::Ending::endless_loop : riffle::Ending::not_yet));
}

TEST_CASE("a player who leaves takes their cards and their items along, and the game goes on") {
    auto s = Arena{pool(), 3}
                 .hand(alice, {"Ember"})
                 .hand(bob, {"Ember"})
                 .hand(carol, {"Ember"})
                 .board(bob, {"Cub"});
    const CardID cub = s.card("Cub");
    s.add_attached(cub, "Sword", Link::tool, carol);
    s->life[bob] = 3;
    s.cast(alice, "Ember").target(carol).pass(alice).cast(bob, "Ember").target(alice).pass(bob);
    s.cast(carol, "Ember").target(bob).resolve_top();

    CHECK_FALSE(s->contains(cub));
    CHECK(s.has<Discard>(carol, "Sword"));
    s.pass(alice, carol);
    CHECK(s->life.seats == std::array{20, 0, 20 - 3});
    CHECK(s.end_turn()->players.active() == carol);
}

}  // namespace timing_test
