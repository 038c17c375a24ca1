// The rules themselves, on the built-in cards.

#include "classic_bout.hpp"

namespace classic_rules_test {

using namespace classic_bout;
using riffle::NotYourDecision, riffle::WrongPhase;

struct Table : Bout {
    Table() : Bout{built_in()} {}
};

// Nothing but decks of 20, about to be dealt from.
struct Deal : riffle::testing::Scenario<Game> {
    Deal(const char* for_alice, const char* for_bob) : Scenario{built_in().empty_table()} {
        hand(alice, std::vector<Pick>(7, for_alice)).deck(alice, std::vector<Pick>(13, "Sootmouse"));
        hand(bob, std::vector<Pick>(7, for_bob)).deck(bob, std::vector<Pick>(13, "Sootmouse"));
    }
};

TEST_CASE("set-up is secret, and in any order") {
    const PlayerID first = GENERATE(alice, bob);
    const PlayerID second = first == alice ? bob : alice;
    Deal s{"Sootmouse", "Sootmouse"};
    CHECK(s.refused(first, Ready{}).is<HasActive>());
    CHECK(s.refused<PlaceBenched>(first, s->zone<Hand>(first).top()).is<HasActive>());
    s.play<PlaceActive>(first, "Sootmouse").play<PlaceActive>(second, "Sootmouse");
    for (int i = 0; i < 5; ++i) s.play<PlaceBenched>(first, "Sootmouse");
    CHECK(s.refused<PlaceBenched>(first, s->zone<Hand>(first).top()).is<BenchHasRoom>());
    CHECK(s.play(first, Ready{}).refused(first, Ready{}).is<NotYourDecision>());
    CHECK(s->card(s->active(first)).known_to == riffle::PlayerSet{first});

    const bool heads = GENERATE(true, false);
    s.flips(heads ? "H" : "T").play(second, Ready{});
    const PlayerID starter = heads ? alice : bob;
    CHECK(s.to_move() == starter);
    CHECK(s->card(s->active(first)).known_to.contains(second));
    CHECK(s->zone<Prizes>(first).size() == 6);
    CHECK(s->card(s->zone<Prizes>(first).top()).known_to.empty());
    CHECK(s->zone<DrawPile>(starter).size() == 13 - 6 - 1);
}

TEST_CASE("a mulligan is shown, and lets the other player draw") {
    SECTION("up to two") {
        Deal s{"Kindling", "Sootmouse"};
        CHECK(s.to_move() == bob);
        CHECK(s.options() == Names{"0", "1", "2"});
        CHECK(s.happened<riffle::Revealed>().size() == 7);
        CHECK(s.choose(2)->zone<Hand>(bob).size() == 7 + 2);
        CHECK(s->zone<Hand>(alice).size() == 7);
        CHECK(s->phase().is<SetUpPhase>());
    }
    SECTION("while six remain for prizes") {
        Deal s{"Kindling", "Sootmouse"};
        s->draw(bob, 6);
        CHECK(s.options() == Names{"0", "1"});
        s.choose(0);
    }
    SECTION("unless both take one") {
        Deal s{"Kindling", "Cinder Stoat"};
        CHECK(s.settle()->phase().is<SetUpPhase>());
        CHECK(s.happened<riffle::Revealed>().size() == 14);
    }
}

TEST_CASE("a turn has one draw and one energy, and an attack ends it") {
    Table s;
    const CardID mouse = s.field(alice, "Sootmouse");
    const CardID target = s.field(bob, dummy);
    s.hand(alice, {"Springwater", "Kindling"});
    CHECK(s.refused(bob, EndTurn{}).is<NotYourDecision>());
    CHECK(s.refused(alice, Ready{}).is<WrongPhase>());
    CHECK(s.no_attack("Nibble").text() == "it takes 1 energy and the creature has 0");
    s.play<AttachEnergy>(alice, "Springwater", mouse);
    CHECK(s.refused(alice, AttachEnergy{s.card<Hand>(alice, "Kindling"), mouse}).is<AttachmentUnspent>());
    CHECK(s.charge(mouse, "W").no_attack("Scorch Mark").text() ==
          "it takes 1 fire energy and the creature has 0");
    CHECK(s.attack("Nibble").damage(target) == 10);
    CHECK(s.energy(mouse) == 2);
    CHECK(s.to_move() == bob);
    CHECK(s.size<Hand>(bob) == 1);
    s.end_turn().play<AttachEnergy>(alice, "Kindling", mouse);
}

TEST_CASE("the starting player may attack at once, and a hand has no limit") {
    Table s;
    s.field(alice, "Sootmouse", "R");
    const CardID target = s.field(bob, dummy);
    s.turn(1, alice).hand(alice, std::vector<Pick>(20, "Kindling"));
    CHECK(s.attack("Nibble").damage(target) == 10);
    CHECK(s.end_turn().size<Hand>(alice) == 20 + 1);
}

TEST_CASE("the Bench takes any number of Basics in a turn, until it holds five") {
    Table s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    for (int i = 0; i < 5; ++i) s.play(alice, PlayBasic{s.add<Hand>(alice, "Sootmouse")});
    CHECK(s.refused(alice, PlayBasic{s.add<Hand>(alice, "Sootmouse")}).is<BenchHasRoom>());
}

TEST_CASE("evolving waits a turn, keeps damage and energy, and ends conditions") {
    Table s;
    const CardID mouse = s.field(alice, "Sootmouse", "R", 20);
    s.field(bob, dummy);
    const CardID stoat = s.add<Hand>(alice, "Cinder Stoat");
    const CardID wolverine = s.add<Hand>(alice, dummy);
    const CardID fresh = s.add<Hand>(alice, "Sootmouse");
    CHECK(s.turn(2, alice).refused(alice, Evolve{stoat, mouse}).is<PastFirstTurn>());
    CHECK(s.turn(3, alice).refused(alice, Evolve{wolverine, mouse}).is<EvolvesFrom>());
    CHECK(s.play(alice, PlayBasic{fresh}).refused(alice, Evolve{stoat, fresh}).is<riffle::NotNewThisTurn>());
    s.afflict(mouse, Status::asleep, 10).play(alice, Evolve{stoat, mouse});
    CHECK(s.damage(stoat) == 20);
    CHECK(s.energy(stoat) == 1);
    CHECK(s->marks(stoat).conditions == Conditions{});
    CHECK(s.refused(alice, Evolve{wolverine, stoat}).is<riffle::NotNewThisTurn>());
    CHECK(s.end_turn().end_turn().play(alice, Evolve{wolverine, stoat})->hit_points(wolverine) == 120);
}

TEST_CASE("no move of a player's own takes a stage off") {
    Table s;
    const CardID stoat = s.add_evolved(s.field(alice, "Sootmouse", "RRR"), "Cinder Stoat");
    s.field(alice, "Fusebeetle");
    s.field(bob, dummy);
    const auto moves = s.legal_moves();
    CHECK(moves.size() == 2 + 1 + 1);
    for (const auto& move : moves)
        CHECK((move.action.is<Attack>() || move.action.is<Retreat>() || move.action.is<EndTurn>()));
    CHECK(s->stages(stoat).size() == 1);
}

TEST_CASE("a retreat needs a Benched creature, and sends the leaver's own energy to the discard pile") {
    Table s;
    const CardID mouse = s.field(alice, "Sootmouse", "R");
    s.field(bob, dummy);
    CHECK(s.no_retreat(mouse).is<riffle::CardIn<Bench>>());
    const CardID newcomer = s.field(alice, dummy);
    const CardID foreign = s.add_attached(newcomer, "Springwater");
    const CardID tool = s.add_attached(mouse, "Quilted Coat", Attached::tool);
    s.retreat(newcomer);
    for (const CardID card : {foreign, tool})
        CHECK(s.refused(alice, riffle::Choose{card}).is<riffle::detail::IsOffered>());
    CHECK(s.choose("Kindling").keys<DiscardPile>(alice) == Names{"riffle-17"});
}

TEST_CASE("retreating discards cards until its cost is met") {
    Table s;
    const CardID leaving = s.field(alice, dummy, "RR");
    const CardID beetle = s.field(alice, "Fusebeetle");
    s.field(bob, dummy);
    CHECK(s.no_retreat(beetle).is<TooLittleEnergy>());
    s.charge(leaving, "D").afflict(leaving, Status::none, 10).retreat(beetle);
    SECTION("exactly") {
        CHECK(s.choose("Trail Rations", "Kindling").energy(leaving) == 1);
    }
    SECTION("with no change") {
        CHECK(s.choose("Kindling", "Kindling", "Trail Rations").energy(leaving) == 0);
    }
    CHECK(s.in<Active>(beetle));
    CHECK(s.poison(leaving) == 0);
    CHECK(s.retreat(leaving).in<Active>(leaving));
}

TEST_CASE("a confused creature flips to retreat, once a turn") {
    Table s;
    const CardID mouse = s.field(alice, "Sootmouse", "RRR");
    const CardID other = s.field(alice, dummy);
    s.field(bob, dummy);
    s.afflict(mouse, Status::confused).flips("T").retreat(other).choose("Kindling");
    CHECK(s.energy(mouse) == 2);
    CHECK(s.no_retreat(other).is<CannotRetreat>());
    CHECK(s.end_turn().end_turn().flips("H").retreat(other).choose("Kindling").in<Active>(other));
    CHECK(s.status(mouse) == Status::none);
}

TEST_CASE("conditions take their toll between turns") {
    Table s;
    const CardID target = s.field(bob, dummy, "RRRR");
    const CardID benched = s.field(bob, "Sootmouse");
    SECTION("sleep lasts until heads") {
        s.field(alice, "Puddle Newt", "W");
        s.afflict(target, Status::confused).flips("T").attack("Rain Song");
        CHECK(s.no_attack("Furnace Bite").get_if<Hindered>().value().status == Status::asleep);
        CHECK(s.no_retreat(benched).is<Hindered>());
        CHECK(s.flips("H").end_turn().status(target) == Status::none);
    }
    SECTION("paralysis lasts through its owner's turn") {
        s.field(alice, "Brook Salamander", "WW");
        CHECK(s.flips("H").attack("Numbing Spray").no_attack("Furnace Bite").is<Hindered>());
        CHECK(s.no_retreat(benched).is<Hindered>());
        CHECK(s.end_turn().status(target) == Status::none);
    }
    SECTION("poison hurts after every turn, beside a status") {
        s.field(alice, "Reef Urchin", "WW");
        CHECK(s.afflict(target, Status::confused).attack("Barb").end_turn().damage(target) == 10 + 10 + 10);
        CHECK(s.status(target) == Status::confused);
    }
    SECTION("confusion turns an attack on tails") {
        const CardID stoat = s.field(alice, "Cinder Stoat", "RR");
        s.flips("HT").attack("Smoke Ring").attack("Furnace Bite").choose("Kindling");
        CHECK(s.damage(target) == 20 + 20);
        CHECK(s.damage(stoat) == 0);
    }
}

TEST_CASE("between turns both creatures take poison, and the mover's sleeper flips first") {
    Table s;
    const CardID own = s.field(alice, dummy);
    const CardID other = s.field(bob, dummy);
    const bool alice_moves = GENERATE(true, false);
    s.turn(3, alice_moves ? alice : bob).afflict(own, Status::asleep, 10).afflict(other, Status::asleep, 10);
    s.flips("HT").end_turn();
    CHECK(s.status(alice_moves ? own : other) == Status::none);
    CHECK(s.status(alice_moves ? other : own) == Status::asleep);
    CHECK(s.damage(own) == 10);
    CHECK(s.damage(other) == 10);
}

TEST_CASE("weakness doubles and resistance takes off 30") {
    const auto dealt = [](const char* to) {
        Table s;
        s.field(alice, "Cinder Stoat", "RRR");
        const CardID target = s.field(bob, to);
        return s.attack("Hearth Leap").taken(target);
    };
    CHECK(dealt("Reef Urchin") == 50 * 2);
    CHECK(dealt("Ferry Turtle") == 50 - 30);
    CHECK(dealt(dummy) == 50);
}

TEST_CASE("knock-outs come together, and the player whose turn it is promotes last") {
    Table s;
    s.field(alice, "Fusebeetle", "R");
    s.evolve(s.field(bob, "Puddle Newt", "W", 40), {"Brook Salamander"});
    s.field(alice, dummy);
    s.field(bob, dummy);
    CHECK(s.attack("Go Off").to_move() == bob);
    CHECK(s.size<DiscardPile>(bob) == 3);
    CHECK(s.prizes(alice) == 5);
    CHECK(s.prizes(bob) == 5);
    CHECK_FALSE(s->card(s->zone<Hand>(alice).top()).known_to.contains(bob));
    CHECK(s.choose(dummy).to_move() == alice);
    CHECK(s.choose(dummy).mover() == bob);
}

TEST_CASE("there are three ways to win, and two beat one") {
    Table s;
    s.field(alice, "Fusebeetle", "R");
    s.field(bob, "Fusebeetle");
    SECTION("the last prize") {
        s.put<Bench>(alice, {dummy}).put<Bench>(bob, {dummy}).leave_prizes(alice, 1).attack("Go Off");
    }
    SECTION("the last creature") {
        s.put<Bench>(alice, {dummy}).attack("Go Off");
    }
    SECTION("both against one") {
        s.leave_prizes(alice, 1).attack("Go Off");
    }
    SECTION("an empty deck") {
        s->draw(bob, 10);
        CHECK_FALSE(s.settle()->over());
        s.end_turn();
    }
    CHECK(s->outcome() == riffle::Outcome{riffle::Ending::by_the_rules, alice});
}

TEST_CASE("a level win leads to sudden death, a fresh game for one prize") {
    Table s;
    for (const PlayerID player : {alice, bob}) {
        s.field(player, "Fusebeetle", "R");
        s.put<DiscardPile>(player, std::vector<Pick>(30, "Fusebeetle"));
    }
    const auto set_up = [&] {
        while (s->stack().asked) s.choose(0);
        REQUIRE(s->phase().is<SetUpPhase>());
        for (const PlayerID player : {alice, bob}) {
            CHECK(s.size<Hand>(player) == 7);
            CHECK(s.size<DrawPile>(player) == 2 + 30 + 6 + 10 - 7);
            s.play<PlaceActive>(player, "Fusebeetle");
        }
        s.play(bob, Ready{}).flips("H").play(alice, Ready{});
        CHECK(s.prizes(alice) == 1);
        CHECK(s.prizes(bob) == 1);
        CHECK_FALSE(PastFirstTurn::filter(s.game()));
        s->attach(s->zone<DrawPile>(alice).top(), s->active(alice)).value();
        s->marks(*s->attachments(s->active(alice)).begin()).energy = {Type::fire, 1};
    };
    s.attack("Go Off");
    set_up();
    s.attack("Go Off");
    set_up();
    CHECK(s.play<PlayBasic>(alice, "Fusebeetle").attack("Go Off")->outcome().winner == alice);
}

TEST_CASE("a creature holds one tool, which works through its stats") {
    Table s;
    const CardID mouse = s.field(alice, "Sootmouse", "R");
    const CardID target = s.field(bob, "Fusebeetle", "", 20);
    s.attach(target, {"Quilted Coat"}, Attached::tool).trainer("Whetstone Charm").target(mouse);
    CHECK(s.no_trainer("Quilted Coat").is<riffle::NothingToChoose>());
    CHECK(s.attack("Nibble").damage(target) == 20 + 10 + 10);
    CHECK(s->hit_points(target) == 40 + 20);
    CHECK(s.in<Active>(target));
    CHECK(s->count_attached(mouse, Attached::tool) == 1);
}

TEST_CASE("a power can redirect attachments before a knock-out") {
    Table s;
    s.field(alice, "Cinder Stoat", "RRR");
    const CardID newt = s.field(bob, "Puddle Newt", "WWD", 10);
    const CardID warden = s.field(bob, "Magpie Warden");
    s.attach(newt, {"Quilted Coat"}, Attached::tool);
    CHECK(s.attack("Hearth Leap").to_move() == bob);
    s.choose("Trail Rations", "Springwater").choose(warden);
    CHECK(s.keys(s->attachments(warden)) == Names{"riffle-16", "riffle-18", "riffle-10"});
    CHECK(s.keys<DiscardPile>(bob) == Names{"riffle-6", "riffle-18"});
    CHECK(s.prizes(alice) == 5);
}

TEST_CASE("powers work from the Bench, and a status turns them off") {
    Table s;
    const CardID turtle = s.field(alice, "Ferry Turtle", "WW");
    const CardID urchin = s.field(bob, "Reef Urchin");
    CHECK(s->retreat_cost(turtle) == 3 - 1);
    CHECK(s->retreat_cost(urchin) == 2);
    s.field(alice, "Ferry Turtle");
    CHECK(s->retreat_cost(turtle) == 3 - 2);
    CHECK(s.afflict(turtle, Status::confused)->retreat_cost(turtle) == 3 - 1);
    CHECK(s.afflict(turtle, Status::none).attack("Shell Bump").end_turn().damage(turtle) == 10);
    CHECK(s.afflict(urchin, Status::confused).attack("Shell Bump").damage(turtle) == 10);
}

TEST_CASE("the built-in Trainers do what they say") {
    Table s;
    const CardID hurt = s.field(alice, dummy, "", 40);
    const CardID salamander = s.field(alice, "Brook Salamander", "WWW");
    s.field(bob, dummy);
    const CardID benched = s.field(bob, "Sootmouse");
    CHECK(s.trainer("Almanac").size<Hand>(alice) == 3);
    CHECK(s.trainer("Poultice").target(hurt).damage(hurt) == 40 - 30);
    CHECK(s.deck(alice, {"Cinder Stoat", "Fusebeetle"}).trainer("Burrow Map").options() == Names{"riffle-4"});
    CHECK(s.choose("Fusebeetle").has<Hand>(alice, "Fusebeetle"));
    CHECK(s.trainer("Tin Whistle").target(salamander).size<DiscardPile>(alice) == 4);
    CHECK(s.attack("Wash Away").to_move() == bob);
    CHECK(s.choose(benched).in<Active>(benched));
}

TEST_CASE("a game copied at a question goes on differently in each copy") {
    Table s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    const CardID mouse = s.field(alice, "Sootmouse");
    const CardID beetle = s.field(alice, "Fusebeetle");
    s.trainer("Tin Whistle");
    Table copy = s;
    CHECK(s.target(mouse)->active(alice) == mouse);
    CHECK(copy.target(beetle)->active(alice) == beetle);
}

}  // namespace classic_rules_test
