#include "examples/duel/table.hpp"

namespace duel_test::state {

TEST_CASE("state checks repeat until nothing changes, and only then do triggers stack") {
    StandIns set;
    set.creature("lord", "", 2, 2).ability(modifies(your_other_creatures, gets(1, 1)));
    Duel s{set};
    const CardID n = s.in_play(bob, "2/2");
    const CardID m = s.in_play(bob, "lord");
    const CardID l = s.in_play(bob, "lord");
    CHECK(s.size(l) == Size{3, 3});
    CHECK(s.size(n) == Size{4, 4});
    s->marks(m).damage = s->marks(n).damage = 2;

    s.board(alice, {"mourner"}).cast(alice, "damage 3", l).resolve();
    const Fate dies = Fate::graveyard;
    CHECK(s.happened<Leaves>() == std::vector<Leaves>{{l, dies}, {m, dies}, {n, dies}});
    CHECK(s.stack().empty());
    CHECK(s.done().stack().size() == 3);
    CHECK(s.resolve().life(alice) == 23);
}

TEST_CASE("a stolen card changes its controller, and keeps its owner") {
    const StandIns set;
    Duel s{set};
    const CardID stolen = s.in_play(bob, "scholar");
    s.board(alice, {"1/1"}).cast(alice, "steal", stolen).resolve();
    CHECK(s->controller(stolen) == alice);
    CHECK(s.go_to<AttackStep>().options() == Names{"1/1"});
    s.done();

    SECTION("it dies") {
        s.cast(alice, "destroy", stolen).resolve();
        CHECK(s.keys<Graveyard>(bob) == Names{"scholar"});
        CHECK(s.cards_in_hand(alice) == 1);
        CHECK(s.cards_in_hand(bob) == 0);
    }
    SECTION("the turn ends") {
        CHECK(s.go_to<EndStep>()->controller(stolen) == alice);
        CHECK(s.go_to<Upkeep>()->controller(stolen) == bob);
        CHECK(s.happened<Enters>().empty());
        CHECK(s.happened<Leaves>().empty());
        CHECK(s.go_to<AttackStep>().offers(stolen));
        s.done();
    }
}

TEST_CASE("an aura with no fitting host goes to the graveyard") {
    StandIns set;
    set.aura("curse", "").ability(modifies(its_host, gets(-1, -1)));
    const auto own_creature = [](const Game& game, PlayerID player, CardID host) {
        return game.is(host, Type::creature) && game.controller(host) == player;
    };
    set.aura("vow", "", own_creature).ability(modifies(its_host, gets(-1, -1)));
    const std::string answer = GENERATE("to hand", "out and back", "steal");
    const char* aura = answer == "steal" ? "vow" : "curse";

    Duel s{set};
    const CardID host = s.in_play(answer == "steal" ? alice : bob, "3/3");
    CHECK(s.cast(alice, aura, host).resolve().size(host) == Size{2, 2});
    s.cast(bob, answer, host).resolve_top();
    CHECK(s.keys<Graveyard>(alice) == Names{aura});
    CHECK(s.size(host) == Size{3, 3});
    CHECK(s.is_in<Battlefield>(host) == (answer != "to hand"));
}

TEST_CASE("a token that leaves play ceases to exist") {
    StandIns set;
    set.instant("recruit", "", create(set.creature("token", "", 1, 1), 1));
    const std::string answer = GENERATE("destroy", "to hand", "out and back");
    Duel s{set};
    const CardID token = s.board(alice, {"mourner"}).cast(alice, "recruit").resolve().card("token");
    s.cast(bob, answer, token).resolve_top();
    CHECK_FALSE(s->contains(token));
    if (answer == "destroy") s.resolve();
    CHECK(s.life(alice) == (answer == "destroy" ? 21 : 20));
    CHECK(s.cards_in_hand(alice) == 0);
    CHECK(s.happened<Enters>().size() == 1);
}

TEST_CASE("a player leaves with all that they own") {
    StandIns set;
    set.enchantment("well", "").ability(gain_life(1));
    Duel s{set, 3};
    const CardID x = s.in_play(alice, "1/1");
    const CardID y = s.in_play(bob, "2/2");
    const CardID z = s.in_play(bob, "3/3");
    const CardID aura = s.add_attached(z, "Ivy Mantle", {}, carol);
    s.board(bob, {"well"}).board(carol, {"mourner"});
    s.cast(alice, "steal", y).cast(bob, "steal", x).resolve();
    s.cast(alice, "damage 2", bob).cast(bob, "gain 1").play<Activate>(bob, "well");
    REQUIRE(s->controller(x) == bob);

    s->eliminate(bob, Ending::conceded);
    CHECK(s.priority() == carol);
    for (const Game::Card& card : s->cards())
        CHECK((card.owner != bob || card.place.where == riffle::Where::nowhere));
    CHECK(s->controller(x) == alice);
    CHECK(s.is_in<Graveyard>(aura));
    CHECK(s.happened<Leaves>() == std::vector<Leaves>{{aura, Fate::graveyard}});
    CHECK(s.stack() == Names{"damage 2"});
    CHECK(s.resolve().happened<riffle::Fizzled>().size() == 1);
    CHECK(s.go_to<Upkeep>()->players.active() == carol);
}

TEST_CASE("a turn goes on without the player who has left it") {
    const StandIns set;
    Duel s{set, 3};
    s->seats[alice].life = 1;
    s.board(bob, {"2/2"}).cast(bob, "damage 1", alice).resolve();
    CHECK(s.priority() == bob);
    CHECK(s.hand(bob, {"land"}).refused<PlayLand>(bob, "land").is<AtLeisure>());
    CHECK(s.go_to<Upkeep>()->players.active() == bob);
}

TEST_CASE("players who lose at the same moment draw") {
    StandIns set;
    set.instant("blast", "", damage(each_player, 20));
    Duel s{set};
    CHECK(s.cast(alice, "blast").resolve()->outcome() == riffle::Outcome{Ending::by_the_rules});
}

}  // namespace duel_test::state
