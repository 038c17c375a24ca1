#include "examples/duel/table.hpp"

namespace duel_test::stack {

constexpr riffle::Slot<CardID> second{"second"};

TEST_CASE("the last spell resolves first, and then the active player has priority") {
    const StandIns set;
    Duel s{set};
    const CardID bear = s.in_play(bob, "2/2");
    s.cast(alice, "damage 3", bear).pass(alice).cast(bob, "boost", bear);
    CHECK(s.priority() == bob);

    s.pass(bob, alice);
    CHECK(s.priority() == alice);
    CHECK(s.stack() == Names{"damage 3"});

    s.pass(alice, bob);
    CHECK(s.size(bear) == Size{5, 5});
    CHECK(s->marks(bear).damage == 3);
}

TEST_CASE("the top spell resolves, or the step ends, only when everyone has passed in a row") {
    const StandIns set;
    Duel s{set, 3};
    s.cast(alice, "damage 1", bob).pass(alice, bob);
    s.cast(carol, "damage 2", alice).pass(carol, alice);
    CHECK(s.stack() == Names{"damage 1", "damage 2"});
    CHECK(s.priority() == bob);

    CHECK(s.pass(bob).life(alice) == 18);
    CHECK(s.pass(alice, bob, carol).life(bob) == 19);
    CHECK(s->phase().is<FirstMain>());
    CHECK(s.pass(alice, bob, carol)->phase().is<SecondMain>());
}

TEST_CASE("a counterspell can be countered, and never targets itself") {
    const StandIns set;
    Duel s{set};
    s.cast(alice, "damage 3", bob).cast(bob, "counter");
    CHECK(s.options() == Names{"damage 3"});
    s.target("damage 3").cast(alice, "counter");
    CHECK(s.options() == Names{"damage 3", "counter"});
    s.target("counter").resolve_top();
    CHECK(s.keys<Graveyard>(alice) == Names{"counter"});
    CHECK(s.keys<Graveyard>(bob) == Names{"counter"});
    CHECK(s.stack() == Names{"damage 3"});
    CHECK(s.resolve().life(bob) == 17);
}

TEST_CASE("a spell does what it can, unless all its targets are gone") {
    StandIns set;
    // [targets]
    set.instant("fork", "", target_creature.exactly(2), damage(targeted, 2), draw(1));
    // [/targets]
    Duel s{set};
    const CardID x = s.in_play(bob, "3/3");
    const CardID y = s.in_play(bob, "3/3");
    s.cast(alice, "fork", x, y).cast(bob, "to hand", x);

    SECTION("one is gone") {
        s.resolve();
        CHECK(s->marks(y).damage == 2);
        CHECK(s.cards_in_hand(alice) == 1);
    }
    SECTION("both are gone") {
        s.cast(bob, "to hand", y).resolve();
        CHECK(s.cards_in_hand(alice) == 0);
        CHECK(s.happened<riffle::Fizzled>().size() == 1);
    }
    CHECK(s.keys<Graveyard>(alice) == Names{"fork"});
}

TEST_CASE("a card that comes back is a new object") {
    const StandIns set;
    Duel s{set};
    const CardID bear = s.in_play(bob, "2/2");
    s->marks(bear).tapped = true;
    s->marks(bear).counters = s->marks(bear).damage = 1;
    s.cast(alice, "destroy", bear).cast(bob, "out and back", bear).resolve();
    CHECK(s.is_in<Battlefield>(bear));
    CHECK(s.size(bear) == Size{2, 2});
    CHECK_FALSE(s->marks(bear).tapped);
    CHECK(s->marks(bear).damage == 0);
    CHECK(s.happened<riffle::Fizzled>().size() == 1);
}

TEST_CASE("players choose in turn as a spell resolves, and then it all happens at once") {
    StandIns set;
    set.instant("edict", "",
                for_each(each_player, choose(creatures.where(controlled_by(each))).by(each).adding()),
                destroy(chosen));
    set.instant("recruit", "", create(set.creature("token", "", 1, 1), 1));
    Duel s{set, 3};
    s.board(alice, {"2/2", "3/3"}).board(bob, {"1/3"});
    s.cast(alice, "edict");
    CHECK(s.priority() == alice);
    s.cast(bob, "recruit").resolve();

    CHECK(s.question().player == alice);
    s.choose("2/2");
    CHECK(s.question().player == bob);
    CHECK(s.options() == Names{"1/3", "token"});
    CHECK(s->stack().running.back().memory.contains(chosen, s.card("2/2")));
    CHECK(s.refused(bob, riffle::Done{}).is<riffle::detail::PickedEnough>());
    CHECK(s.refused(alice, riffle::Pass{}).is<riffle::NotYourDecision>());
    CHECK(s.happened<Leaves>().empty());

    s.choose("token");
    CHECK(s.keys<Battlefield>() == Names{"3/3", "1/3"});
    CHECK(s.priority() == alice);
}

TEST_CASE("a cost is paid whole or not at all") {
    StandIns set;
    set.instant("pact", "1", sacrifice_a_creature(), pay_life(3), gain_life(10));
    Duel s{set};
    s.board(alice, {"land", "scholar"}).hand(alice, {"pact"});

    SECTION("with too little life") {
        s->seats[alice].life = 2;
        CHECK(s.refused<Cast>(alice, "pact").is<TooLittleLife>());  // Also checks that nothing changes.
        CHECK(s.priority() == alice);
    }
    SECTION("with just enough") {
        s->seats[alice].life = 3;
        s.play<Cast>(alice, "pact").choose("scholar");
        CHECK(s.life(alice) == 0);
        CHECK(s->outcome().winner == bob);
        CHECK(s.happened<riffle::Resolving>().empty());
    }
}

TEST_CASE("cancelling an announcement at any point leaves the game as it was") {
    StandIns set;
    // [modes]
    set.instant("bargain", "1", any_target, damage(targeted, 5),
                cost(one_of(mode("Pay 2 more", pay_mana("2")), mode("Sacrifice", sacrifice_a_creature()))));
    // [/modes]
    Duel s{set};
    s.board(alice, {"Moss Tender", "scholar", "land", "land"}).hand(alice, {"bargain"});
    s.play<Activate>(alice, "Moss Tender");
    REQUIRE(s->seats[alice].pool == mana("G"));
    const Game before = s.game();

    const std::vector<Pick> answers{bob, "Sacrifice"};
    for (std::size_t given = 0; given <= answers.size(); ++given) {
        s.play<Cast>(alice, "bargain");
        for (std::size_t i = 0; i < given; ++i) s.choose(answers[i]);
        CHECK(s.refused(alice, riffle::Done{}).is<riffle::detail::PickedEnough>());
        CHECK(s.cancel().game() == before);
    }

    s.play<Cast>(alice, "bargain").target(bob);
    SECTION("paying with mana") {
        s.choose("Pay 2 more");
        CHECK(s->available_mana(alice).total() == 3 - (1 + 2));
        CHECK(s.stack() == Names{"bargain"});
    }
    SECTION("paying with a creature") {
        s.choose("Sacrifice", "scholar");
        CHECK(s->available_mana(alice).total() == 3 - 1);
        CHECK(s->seats[alice].pool.total() == 0);
        CHECK(s.stack() == Names{"bargain", "scholar"});
    }
}

TEST_CASE("mana in several parts of a cost must be there all at once") {
    StandIns set;
    set.instant("bargain", "1", cost(one_of(mode("Mana", pay_mana("2")), mode("Life", pay_life(2)))));
    Duel s{set};
    s.board(alice, {"land", "land"}).cast(alice, "bargain");
    CHECK(s.options() == Names{"Life"});
    CHECK(s.choose("Life").life(alice) == 18);
}

TEST_CASE("a spell is listed with the targets that make it affordable") {
    StandIns set;
    set.instant("zap", "3", any_target, damage(targeted, 1));
    set.enchantment("lens", "").ability(discount(2, aimed_at_a_creature));
    Duel s{set};
    s.board(alice, {"land", "lens"}).hand(alice, {"zap"});
    CHECK(s.refused<Cast>(alice, "zap").is<TooLittleMana>());

    const CardID bear = s.in_play(bob, "2/2");
    CHECK(s.legal_moves().size() == 2);
    s.play<Cast>(alice, "zap");
    CHECK(s.options() == Names{"2/2"});
    CHECK(s.refused(alice, riffle::Choose{bob}).is<riffle::detail::IsOffered>());
    s.target(bear).resolve();
    CHECK(s->marks(bear).damage == 1);
    CHECK(s->available_mana(alice).total() == 0);
}

TEST_CASE("a spell whose targets cannot be completed is never begun") {
    StandIns set;
    const auto same_side = [](const Situation& spell, CardID card) {
        return spell.game.controller(card) == spell.player(controller_of(targeted));
    };
    set.instant("feud", "", target_creature, aim_at(creatures.where(same_side).except(targeted)).into(second),
                destroy(targeted | second));
    Duel s{set};
    s.board(alice, {"1/1"}).board(bob, {"2/2"}).hand(alice, {"feud"});
    CHECK(s.legal_moves().size() == 1);
    CHECK(s.refused<Cast>(alice, "feud").is<riffle::NothingToChoose>());

    s.board(bob, {"3/3"}).play<Cast>(alice, "feud");
    CHECK(s.options() == Names{"2/2", "3/3"});
    s.target("2/2", "3/3").resolve();
    CHECK(s.keys<Battlefield>() == Names{"1/1"});
}

TEST_CASE("only modes with legal targets are offered, and only the chosen one's are checked again") {
    const StandIns set;
    Duel s{set};
    const CardID bear = s.in_play(bob, "2/2");
    s.board(alice, {"Salt Flat", "Salt Flat"}).cast(alice, "Turn of the Tide");
    CHECK(s.options() == Names{"Tap a creature", "Draw a card"});

    SECTION("a mode with a target") {
        s.choose("Tap a creature").target(bear).resolve();
        CHECK(s->marks(bear).tapped);
        CHECK(s.cards_in_hand(alice) == 0);
    }
    SECTION("its target is gone") {
        s.choose("Tap a creature").target(bear).cast(bob, "to hand", bear).resolve();
        CHECK(s.happened<riffle::Fizzled>().size() == 1);
    }
    SECTION("a mode with none") {
        s.choose("Draw a card").resolve();
        CHECK_FALSE(s->marks(bear).tapped);
        CHECK(s.cards_in_hand(alice) == 1);
    }
}

TEST_CASE("triggers and replacements have modes too") {
    StandIns set;
    set.enchantment("trigger", "")
        .on_loss(you, one_of(mode("draw", draw(1)), mode("hit", target_player, lose_life(targeted, 4))));
    set.enchantment("replacement", "")
        .ability(before<Gains>(you, one_of(mode("twice", doubled<Gains>), mode("never", prevent))));
    Duel s{set};
    s.board(alice, {"trigger", "replacement"});
    CHECK(s.cast(alice, "gain 1").resolve().choose("twice").life(alice) == 22);
    s.cast(alice, "damage 1", alice).resolve().choose("hit").target(bob);
    CHECK(s.stack() == Names{"trigger"});
    CHECK(s.resolve().life(bob) == 16);
}

TEST_CASE("the resolver rewards an opener at the bottom of the stack, and a riposte above it") {
    StandIns set;
    set.add("both", {.types = Type::instant, .keywords = {Keyword::opener, Keyword::riposte}});
    Duel s{set};
    s.cast(alice, "both").cast(bob, "both").resolve();
    CHECK(s.life(alice) == 22);
    CHECK(s.cards_in_hand(alice) == 0);
    CHECK(s.life(bob) == 20);
    CHECK(s.cards_in_hand(bob) == 1);
    CHECK(s.happened<Opened>().size() == 1);
    CHECK(s.happened<Riposted>().size() == 1);
}

TEST_CASE("cycling answers a trigger, and is no spell") {
    const StandIns set;
    Duel s{set};
    s.board(alice, {"scholar", "land", "land"}).hand(alice, {"Walking Oak"}).hand(bob, {"counter"});
    s.cast(alice, "destroy", "scholar").resolve_top().play<Cycle>(alice, "Walking Oak").pass(alice);
    CHECK(s.stack() == Names{"scholar", "Cycle"});
    CHECK(s.refused<Cast>(bob, "counter").is<riffle::NothingToChoose>());
    CHECK(s.resolve().cards_in_hand(alice) == 2);
}

TEST_CASE("a ward counters an opponent's spell unless they pay") {
    const StandIns set;
    Duel s{set};
    const CardID warden = s.in_play(bob, "Pearl Warden");

    SECTION("they cannot") {
        CHECK(s.board(alice, {"land"}).cast(alice, "destroy", warden).resolve().is_in<Battlefield>(warden));
    }
    SECTION("they will not") {
        s.board(alice, {"land", "land"}).cast(alice, "destroy", warden).resolve().choose(false);
        CHECK(s.is_in<Battlefield>(warden));
        CHECK(s.keys<Graveyard>(alice) == Names{"destroy"});
    }
    SECTION("they pay") {
        s.board(alice, {"land", "land"}).cast(alice, "destroy", warden).resolve().choose(true).resolve();
        CHECK(s.is_in<Graveyard>(warden));
        CHECK(s->available_mana(alice).total() == 0);
    }
    SECTION("its controller need not") {
        CHECK(s.cast(bob, "boost", warden).stack() == Names{"boost"});
    }
}

}  // namespace duel_test::stack
