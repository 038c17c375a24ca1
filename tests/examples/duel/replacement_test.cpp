#include "examples/duel/table.hpp"

namespace duel_test::replacement {

TEST_CASE("the affected player orders replacements, and each applies once") {
    StandIns set;
    // [replacement]
    set.enchantment("double", "").ability(before<Damage>(each_opponent, doubled<Damage>));
    set.enchantment("add", "").ability(
        before<Damage>(each_opponent, change<Damage>([](Damage& event) { ++event.amount; })));
    // [/replacement]
    Duel s{set};

    SECTION("two that differ") {
        const bool doubling_first = GENERATE(true, false);
        s.board(alice, {"double", "add"}).cast(alice, "damage 3", bob).resolve();
        CHECK(s.question().player == bob);
        s.choose(doubling_first ? "double" : "add");
        CHECK(s.life(bob) == 20 - (doubling_first ? 3 * 2 + 1 : (3 + 1) * 2));
    }
    SECTION("two alike") {
        s.board(alice, {"double", "double"}).cast(alice, "damage 3", bob).resolve().done();
        CHECK(s.life(bob) == 20 - 3 * 2 * 2);
    }
}

TEST_CASE("a replaced event triggers nothing") {
    StandIns set;
    set.enchantment("archivist", "").on_leave(a_creature && bound_for(Fate::exile), draw(1));
    Duel s{set};
    const CardID bear = s.in_play(bob, "2/2");
    s.board(alice, {"exiler", "mourner", "archivist"}).cast(alice, "destroy", bear).resolve();
    CHECK(s.is_in<Exile>(bear));
    for (const auto& moved : s.happened<riffle::Moved<Game::Place>>())
        if (moved.card == bear) CHECK(moved.to.is<Exile>());
    CHECK(s.life(alice) == 20);
    CHECK(s.cards_in_hand(alice) == 1);
}

TEST_CASE("a shield absorbs damage until it is used up or expires") {
    StandIns set;
    set.creature("diarist", "", 2, 2).on_damage(itself, draw(1));
    set.instant("shield", "", target_creature, shield(targeted, 3));
    Duel s{set};
    const CardID diarist = s.in_play(bob, "diarist");
    s.cast(bob, "shield", diarist).resolve().cast(alice, "damage 2", diarist).resolve_top();
    CHECK(s->marks(diarist).damage == 0);
    CHECK(s.stack().empty());
    CHECK(s->lasting().begin()->what.amount == 1);

    SECTION("again this turn") {
        s.cast(alice, "damage 2", diarist).resolve();
        CHECK(s->marks(diarist).damage == 1);
        CHECK(s->lasting().empty());
        CHECK(s.cards_in_hand(bob) == 1);
    }
    SECTION("again next turn") {
        s.go_to<Upkeep>().cast(alice, "damage 2", diarist).resolve();
        CHECK(s.is_in<Graveyard>(diarist));
        CHECK(s.cards_in_hand(bob) == 1);
    }
    SECTION("it is no ability, so it cannot be lost") {
        s.cast(alice, "silence", diarist).resolve().cast(alice, "damage 2", diarist).resolve();
        CHECK(s->marks(diarist).damage == 1);
        CHECK(s.cards_in_hand(bob) == 0);
    }
}

TEST_CASE("a card that two replacements want ends in one place") {
    StandIns set;
    set.creature("chief", "", 2, 2)
        .ability(before<Leaves>(itself, may(you, "Put it on your deck instead?", instead_to(Fate::deck))));
    const std::string first = GENERATE("exiler", "chief");
    const bool agrees = GENERATE(true, false);
    Duel s{set};
    const CardID chief = s.in_play(bob, "chief");
    s.board(alice, {"exiler"}).cast(alice, "destroy", chief);
    const std::size_t total = s->cards().size();

    // A repeated question would fail the scenario, as would a card in two places.
    s.resolve().choose(first, agrees);
    CHECK(s.priority() == alice);
    CHECK((agrees ? s.is_in<Deck>(chief) : s.is_in<Exile>(chief)));
    CHECK(s->zone<Deck>(bob).size() + s->zone<Exile>(bob).size() == 10 + 1);
    CHECK(s->cards().size() == total);
}

TEST_CASE("runaway doubling is done promptly, or reported") {
    StandIns set;
    set.instant("recruit", "", create(set.creature("token", "", 1, 1), 1));
    Duel s{set};

    SECTION("11 times") {
        s.board(alice, std::vector<Pick>(11, "Second Spring")).cast(alice, "recruit").resolve().done();
        CHECK(s->zone<Battlefield>().size() == 11 + 2048);
        s.cast(bob, "destroy all").resolve();
        CHECK(s->zone<Battlefield>().size() == 11);
    }
    SECTION("80 times") {
        s.board(alice, std::vector<Pick>(80, "Second Spring")).cast(alice, "recruit").resolve().done();
        CHECK(s->outcome() == riffle::Outcome{Ending::size_limit});
        CHECK(s->zone<Battlefield>().size() == 80);
    }
}

}  // namespace duel_test::replacement
