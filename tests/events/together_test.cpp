#include "support/arena_scenario.hpp"

namespace together_test {

using namespace arena;
using namespace riffle::effects;

TEST_CASE("each creature is dealt the power that it had before any was hurt") {
    const auto is_hurt = [](const riffle::Situation<Game>& situation) {
        return situation.game.marks(situation.source()).damage > 0;
    };
    Pool own = with_spell(for_each(creatures, propose<Damage>(each, stat_of(each, power))));
    creature(own, "Fury", 1, 4)
        .ability(only_while(is_hurt), modifies(about_another<CardIn<Board>>, power, +3));

    auto s = GENERATE(true, false) ? Arena{own}.board(alice, {"Fury", "Cub"})
                                   : Arena{own}.board(alice, {"Cub", "Fury"});
    s.hand(alice, {"Test"}).cast(alice, "Test").resolve();
    CHECK(s.damage("Fury") == 1);
    CHECK(s.damage("Cub") == 1);
}

TEST_CASE("play goes on around a creature whose knock-out is prevented") {
    const Pool own = with_ability(before<KnockOut>(itself, prevent));
    auto s = Arena{own}.board(bob, {"Test", "Cub"}).hand(alice, {"Ember", "Ember", "Ember"});
    s.cast(alice, "Ember").target("Test").resolve().cast(alice, "Ember").target("Test").resolve();
    s.cast(alice, "Ember").target("Cub").resolve();

    CHECK_FALSE(s->over());
    CHECK(s.keys<Board>(bob) == Names{"Test"});
    CHECK(s.damage("Test") == 3 + 3);
}

TEST_CASE("a long chain is no loop, wherever in it a state check proposes") {
    const int rounds = GENERATE(range(55, 70));
    Pool own = with_spell({repeat(rounds, propose<Hurt>(opponent, 0)), propose<Damage>(creatures, 4)});
    creature(own, "Golem").ability(before<KnockOut>(itself, prevent));
    auto s = Arena{own}.board(bob, {"Golem", "Cub"}).hand(alice, {"Test"});
    CHECK_FALSE(s.cast(alice, "Test").resolve()->over());
    CHECK(s.keys<Board>(bob) == Names{"Golem"});
}

TEST_CASE("a trigger that takes effect at once is not ordered with those for the stack") {
    Pool own = with_ability(when<Summon>(about_another<riffle::Yours>, at_once, propose<Hurt>(opponent, 1)));
    creature(own, "Herald").on_summon(about_another<riffle::Yours>, propose<Hurt>(opponent, 2));
    auto s = Arena{own}.board(alice, {"Herald", "Test"}).hand(alice, {"Cub"}).summon(alice, "Cub");

    CHECK_FALSE(riffle::open_question(s.game()));
    CHECK(s.life(bob) == 20 - 1);
    CHECK(s.stack() == Names{"Herald"});
}

}  // namespace together_test
