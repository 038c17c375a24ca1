#include "examples/duel/table.hpp"

namespace duel_test::triggers {

TEST_CASE("simultaneous triggers go on the stack in turn order, each player ordering their own") {
    StandIns set;
    set.enchantment("drain", "").on_step<EndStep>(always, lose_life(each_opponent, 1));
    set.enchantment("gain", "").on_step<EndStep>(always, gain_life(1));
    set.enchantment("double", "").on_step<EndStep>(always, gain_life(your_life));
    const auto controllers = [](const Game& game) {
        std::vector<PlayerID> found;
        for (const Game::Item& item : game.stack().items) found.push_back(item.controller);
        return found;
    };

    SECTION("the active player's resolves last") {
        Duel s{set};
        s->seats[alice].life = s->seats[bob].life = 1;
        s.board(bob, {"drain"}).board(alice, {"drain"}).go_to<EndStep>();
        CHECK(controllers(s.game()) == std::vector{alice, bob});
        CHECK(s.resolve()->outcome().winner == bob);
        CHECK(s.life(bob) == 1);
    }
    SECTION("only a player with two chooses") {
        const bool gain_lowest = GENERATE(true, false);
        Duel s{set, 3};
        s.turn(5, bob).board(alice, {"gain"}).board(bob, {"gain"}).board(carol, {"gain", "double"});
        CHECK(s.go_to<EndStep>().question().player == carol);
        s.choose(gain_lowest ? "gain" : "double");
        CHECK(controllers(s.game()) == std::vector{bob, carol, carol, alice});
        s.resolve();
        CHECK(s.life(alice) == 21);
        CHECK(s.life(bob) == 21);
        CHECK(s.life(carol) == (gain_lowest ? 20 * 2 + 1 : (20 + 1) * 2));
    }
}

TEST_CASE("a trigger's condition is checked on triggering and again on resolving") {
    StandIns set;
    // [only-if]
    set.enchantment("moon", "").on_step<EndStep>(you, only_while(your_life >= 20), draw(1));
    // [/only-if]
    Duel s{set};
    s.board(alice, {"moon"});

    SECTION("false at first") {
        s->seats[alice].life = 19;
        CHECK(s.go_to<EndStep>().stack().empty());
        CHECK(s.cast(alice, "gain 1").resolve().cards_in_hand(alice) == 0);
    }
    SECTION("false later") {
        CHECK(s.go_to<EndStep>().stack() == Names{"moon"});
        CHECK(s.cast(bob, "damage 1", alice).resolve().cards_in_hand(alice) == 0);
    }
    SECTION("false only in between") {
        CHECK(s.go_to<EndStep>().cast(bob, "damage 1", alice).resolve_top().life(alice) == 19);
        CHECK(s.cast(alice, "gain 1").resolve().cards_in_hand(alice) == 1);
    }
}

TEST_CASE("creatures that die together see one another die") {
    StandIns set;
    set.creature("watcher", "", 2, 2).ability(when_dies(another_creature, gain_life(1)));
    Duel s{set};
    const CardID first = s.in_play(alice, "watcher");
    s.board(alice, {"watcher"}).board(bob, {"1/1"}).cast(alice, "destroy all").resolve().done();
    const auto& items = s->stack().items;
    CHECK(items.size() == 4);
    CHECK(std::count_if(items.begin(), items.end(), [&](auto& item) { return item.source.card == first; }) ==
          2);
    CHECK(s.resolve().life(alice) == 24);
}

TEST_CASE("an ability whose source is gone uses what was last known of it") {
    StandIns set;
    set.creature("bomb", "", 2, 2).ability(when_dies(itself, damage(each_opponent, power_of(itself))));
    set.creature("archer", "", 2, 2).ability(tap_it(), target_player, damage(targeted, power_of(itself)));
    const bool activated = GENERATE(false, true);
    Duel s{set};
    const CardID source = s.in_play(alice, activated ? "archer" : "bomb");
    s.cast(alice, "boost", source).resolve();
    if (activated) s.play<Activate>(alice, source).target(bob);

    s.cast(bob, "destroy", source).resolve();
    CHECK(s.life(bob) == 20 - 5);
    CHECK(s.size(source) == Size{2, 2});
    CHECK(s->departed.size() == 0);
}

TEST_CASE("what is last known of cards that leave together is from before any has left") {
    StandIns set;
    // [last-known]
    set.enchantment("tithe", "")
        .ability(when_dies(a_creature, gain_life(last_known(that_card, &Traits::power))));
    // [/last-known]
    set.instant("recruit", "", create(set.creature("token", "", 7, 7), 1));
    Duel s{set};
    s.board(alice, {"tithe"}).board(bob, {"Bramble Elder", "2/2"}).cast(bob, "recruit").resolve();
    s.cast(alice, "destroy all").resolve().done();

    // The new token takes the dead one's id, and dies smaller.
    s.cast(bob, "recruit").resolve_top().cast(alice, "destroy", "token").resolve();
    CHECK(s.life(alice) == 20 + 3 + (2 + 1) + (7 + 1) + 7);
}

TEST_CASE("damage from a source that is gone has its last keywords and controller") {
    StandIns set;
    set.creature("leech", "", 2, 2, {Keyword::lifelink, Keyword::haste})
        .ability(sacrifice_it(), target_player, damage(targeted, power_of(itself)));
    Duel s{set};
    s.board(bob, {"leech"}).cast(alice, "steal", "leech").resolve();
    s.play<Activate>(alice, "leech").target(bob).resolve();
    CHECK(s.life(alice) == 22);
    CHECK(s.life(bob) == 18);
}

TEST_CASE("a delayed trigger fires once, for the object that it remembers") {
    StandIns set;
    // [delay]
    set.instant("fuse", "", target_creature,
                delay(during<EndStep>, when<Begins>(always, destroy(remembered))).remembering(targeted));
    // [/delay]
    Duel s{set};
    const CardID bear = s.in_play(bob, "2/2");
    PlayerID whose_step = alice;
    bool dies = true;

    SECTION("cast in the main phase") {
        s.cast(alice, "fuse", bear).resolve();
    }
    SECTION("cast in the end step") {
        s.go_to<EndStep>().cast(alice, "fuse", bear).resolve();
        whose_step = bob;
    }
    SECTION("the creature leaves and returns") {
        s.cast(alice, "fuse", bear).resolve().cast(bob, "out and back", bear).resolve();
        dies = false;
    }

    if (whose_step == bob) s.go_to<Upkeep>();
    REQUIRE(s.go_to<EndStep>().stack() == Names{"fuse"});
    CHECK(s->players.active() == whose_step);
    CHECK(s->stack().items[0].controller == alice);
    CHECK(s.resolve().is_in<Graveyard>(bear) == dies);
    CHECK(s.go_to<Upkeep>().go_to<EndStep>().stack().empty());
}

TEST_CASE("only a loop that nobody can stop is a draw") {
    StandIns set;
    set.enchantment("ebb", "").on_gain(you, lose_life(you, 1));
    set.enchantment("flow", "").on_loss(you, gain_life(1));
    set.enchantment("may flow", "").on_loss(you, may(you, "Gain 1 life?", gain_life(1)));
    set.enchantment("sting", "").on_gain(you, lose_life(each_opponent, 1));
    set.enchantment("feed", "").on_loss(each_opponent, gain_life(1));
    Duel s{set};

    SECTION("mandatory") {
        s.board(alice, {"ebb", "flow"}).cast(alice, "gain 1").resolve();
        CHECK(s->outcome() == riffle::Outcome{Ending::endless_loop});
    }
    SECTION("optional") {
        s.board(alice, {"ebb", "may flow"}).cast(alice, "gain 1").resolve();
        for (int round = 0; round < 100; ++round) s.choose(true).resolve();
        CHECK(s.choose(false).life(alice) == 20);
        CHECK(s.priority() == alice);
    }
    SECTION("finite") {
        const int life = GENERATE(20, 150);
        s->seats[bob].life = life;
        s.board(alice, {"sting", "feed"}).cast(alice, "gain 1").resolve();
        CHECK(s->outcome().winner == alice);
        CHECK(s.life(alice) == 20 + life);
        CHECK(s.life(bob) == 0);
    }
}

TEST_CASE("a forced target or a kept order does not hide a mandatory loop") {
    StandIns set;
    set.enchantment("ebb", "").on_gain(you, target(you), lose_life(targeted, 1));
    set.enchantment("flow", "").on_loss(you, gain_life(1));
    set.enchantment("echo", "").on_loss(you, untap(itself));
    Duel s{set};
    s.board(alice, {"ebb", "flow", "echo"}).cast(alice, "gain 1").resolve();
    for (int round = 0; round < 200 && !s->over(); ++round) {
        s.question().ability ? s.target(alice) : s.done();
        s.resolve();
    }
    CHECK(s->outcome().ending == Ending::endless_loop);
}

TEST_CASE("a creature that dies and returns for ever is a draw") {
    StandIns set;
    set.creature("phoenix", "", 0, 0).ability(when_dies(itself, put_into_play(that_card)));
    Duel s{set};
    CHECK(s.cast(alice, "phoenix").resolve()->outcome().ending == Ending::endless_loop);
}

TEST_CASE("a trigger with no legal target is dropped") {
    const StandIns set;
    Duel s{set};
    s.put<Battlefield>(alice, std::vector<Pick>(6, "Salt Flat")).board(bob, {"Walking Oak"});
    s.cast(alice, "Trench Serpent").resolve_top();
    CHECK(s.stack().empty());
    CHECK(s.priority() == alice);
}

TEST_CASE("a card that comes back has forgotten what it used") {
    StandIns set;
    set.creature("healer", "", 1, 1).ability(once_per_turn, gain_life(1));
    const bool used = GENERATE(true, false);
    Duel s{set};
    s.board(alice, {"healer"});
    if (used) s.play<Activate>(alice, "healer").resolve();
    s.cast(alice, "out and back", "healer").resolve();
    s.play<Activate>(alice, "healer").resolve();
    CHECK(s.refused<Activate>(alice, "healer").is<riffle::AbilityBarred>());
    CHECK(s.life(alice) == (used ? 22 : 21));
}

TEST_CASE("a trigger for one or more events fires once, and counts them") {
    StandIns set;
    set.enchantment("census", "")
        .on_leave(a_creature && bound_for(Fate::exile), once_per_batch, gain_life(tally));
    const int victims = GENERATE(3, 1);
    Duel s{set};
    s.board(alice, {"exiler", "census"})
        .board(bob, std::vector<Pick>(static_cast<std::size_t>(victims), "2/2"));
    CHECK(s.cast(alice, "destroy all").resolve_top().stack() == Names{"census"});
    CHECK(s.resolve().life(alice) == 20 + victims);
}

}  // namespace duel_test::triggers
