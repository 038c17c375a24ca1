#include "support/arena_scenario.hpp"

namespace turns_test {

using namespace arena;
using namespace riffle::effects;

TEST_CASE("an extra turn ends the last one first") {
    auto s = Arena{}.board(alice, {"Cub"}).hand(alice, {"Growth"});
    CHECK(s.cast(alice, "Growth").target("Cub").resolve()->stat(health, s.card("Cub")) == 3 + 3);
    s->begin_turn(alice);
    CHECK(s->stat(health, s.card("Cub")) == 3);
}

TEST_CASE("nothing is made for, given to or asked of a player who has left") {
    Pool own = make_pool();
    const riffle::DefinitionID gnat = own.at("Gnat");
    const auto by_hand = [gnat](riffle::Context<Game>& context) {
        context.game.create<Hand>(gnat, context.you());
    };
    spell(own, "Test", 0, choose(creatures), create_tokens<Board>(gnat, 1), by_hand,
          move_to<Hand>(chosen, you), grant(you, for_good, when<Dawn>(always, draw(1))),
          propose<Hurt>(you, 1), choose(creatures));
    auto s =
        Arena{own, 3}.board(bob, {"Cub"}).hand(alice, {"Test"}).cast(alice, "Test").pass(alice, bob, carol);
    REQUIRE(s.question().player == alice);

    riffle::Match<Game> match = s.match();
    s.stop_at_question();
    match.concede(alice).value();
    const Game& game = match.game();
    CHECK(game.stack().idle());
    CHECK(game.zone<Board>(alice).empty());
    CHECK(game.zone<Hand>(alice).empty());
    CHECK(game.zone<Board>(bob).size() == 1);
    CHECK(game.lasting().empty());
    CHECK(game.life[alice] == 20);
}

TEST_CASE("what lasts through the next turn of a player who leaves ends when that turn would have begun") {
    const Pool own = with_spell(modify(creatures, power, +3, through_next_turn_of(you)));
    auto s = Arena{own, 3}.board(bob, {"Cub"}).hand(alice, {"Test"}).cast(alice, "Test").resolve();
    const CardID cub = s.card("Cub");
    s->eliminate(alice);
    for (const PlayerID player : {bob, carol}) {
        s->next_turn();
        CHECK(s->players.active() == player);
        CHECK(s->stat(power, cub) == 1 + 3);
    }
    s->next_turn();
    CHECK(s->stat(power, cub) == 1);
}

}  // namespace turns_test
