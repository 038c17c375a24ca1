#include "examples/duel/table.hpp"

namespace duel_test::turn {

TEST_CASE("one land a turn, and spells tap the lands that they need") {
    const StandIns set;
    Duel s{set};
    s.board(alice, {"Salt Flat", "Salt Flat"})
        .hand(alice, {"Old Orchard", "land", "Hedge Boar", "Orchard Hart"});
    CHECK(s.refused<Cast>(alice, "Hedge Boar").is<WrongColours>());
    CHECK(s.refused<Cast>(alice, "Orchard Hart").text() == "it costs 3 mana and you have 2");
    CHECK(s.play<PlayLand>(alice, "Old Orchard").refused<PlayLand>(alice, "land").is<FirstLand>());
    s.play<Cast>(alice, "Hedge Boar");
    CHECK(s->available_mana(alice) == mana("T"));
    CHECK(s.refused<Cast>(alice, "Orchard Hart").is<AtLeisure>());
    CHECK(s.resolve().go_to<Upkeep>()->available_mana(alice) == mana("T"));
    CHECK(s.go_to<EndStep>().go_to<Upkeep>()->available_mana(alice) == mana("TTG"));
}

TEST_CASE("the pool empties as a step ends") {
    const StandIns set;
    Duel s{set};
    s.board(alice, {"Ember Flask"}).play<Activate>(alice, "Ember Flask");
    CHECK(s.stack().empty());
    CHECK(s->seats[alice].pool == mana("FF"));
    CHECK(s.go_to<SecondMain>()->seats[alice].pool.total() == 0);
}

TEST_CASE("mana is read as it is written") {
    CHECK(mana("12FGG").amounts == std::array{12, 1, 0, 2});
    CHECK(to_text(mana("G2F")) == "2FG");
    CHECK(to_text({}) == "0");
    CHECK_THROWS_WITH(mana("2X"), Catch::Matchers::ContainsSubstring("'2X' is not mana"));
}

TEST_CASE("a player discards down to seven, and loses by drawing from nothing") {
    const StandIns set;
    Duel s{set};
    s.hand(alice, std::vector<Pick>(9, "land")).go_to<Upkeep>().choose("land", "land");
    CHECK(s.cards_in_hand(alice) == 7);
    CHECK(s->draw(bob, 10) == 10);
    CHECK(s.go_to<FirstMain>()->outcome().winner == alice);
}

TEST_CASE("who can attack and block") {
    const StandIns set;
    Duel s{set};
    s.board(alice, {"Harbour Gull", "Orchard Hart", "Sea Wall", "Cinder Field"});
    s.board(bob, {"2/2", "Nettle Adder"});
    s.cast(alice, "1/1").resolve().cast(alice, "Kiln Rat").resolve().go_to<AttackStep>();
    CHECK(s.options() == Names{"Harbour Gull", "Orchard Hart", "Kiln Rat"});
    s.choose("Harbour Gull", "Orchard Hart").done();
    CHECK(s->marks(s.card("Harbour Gull")).tapped);
    CHECK_FALSE(s->marks(s.card("Orchard Hart")).tapped);

    s.go_to<BlockStep>().choose("Nettle Adder");
    CHECK(s.options() == Names{"Harbour Gull", "Orchard Hart"});
    s.choose("Orchard Hart").done().go_to<SecondMain>();
    CHECK(s.life(bob) == 20 - 2);
    CHECK(s.life(alice) == 20 + 3);
    CHECK(s.has<Graveyard>(alice, "Orchard Hart"));
    CHECK(s.has<Graveyard>(bob, "Nettle Adder"));
}

TEST_CASE("an attacker damages its blockers in its controller's order") {
    StandIns set;
    set.creature("giant", "", 4, 9);
    set.creature("trampler", "", 7, 9, Keyword::trample);
    const bool tramples = GENERATE(false, true);
    Duel s{set};
    const CardID attacker = s.in_play(alice, tramples ? "trampler" : "giant");
    s.board(bob, {"2/2", "3/3"}).go_to<AttackStep>().choose(attacker).go_to<BlockStep>().choose("2/2", "3/3");
    CHECK(s.question().player == alice);
    s.choose("3/3").go_to<SecondMain>();
    CHECK(s.has<Graveyard>(bob, "3/3"));
    CHECK(s.has<Graveyard>(bob, "2/2") == tramples);
    CHECK(s.life(bob) == (tramples ? 20 - (7 - 3 - 2) : 20));
    CHECK(s->marks(attacker).damage == 2 + 3);
}

TEST_CASE("first strike kills before the answer, and a blocked attacker stays blocked") {
    const StandIns set;
    Duel s{set};
    s.board(alice, {"Ash Duelist", "3/3"}).board(bob, {"2/2", "1/1"});
    s.go_to<AttackStep>().choose("Ash Duelist", "3/3").go_to<BlockStep>();
    s.choose("2/2", "Ash Duelist", "1/1", "3/3").cast(bob, "to hand", "1/1").resolve().go_to<SecondMain>();
    CHECK(s.keys<Battlefield>() == Names{"Ash Duelist", "3/3"});
    CHECK(s.life(bob) == 20);
}

TEST_CASE("each attacker picks a player, and only that player can block it") {
    const StandIns set;
    Duel s{set, 3};
    s.board(alice, {"2/2", "3/3"}).board(bob, {"1/3"}).board(carol, {"Sea Wall"});
    s.go_to<AttackStep>().choose("2/2", bob, "3/3", carol).go_to<BlockStep>();
    CHECK(s.question().player == bob);
    CHECK(s.choose("1/3").question().player == carol);
    s.done().go_to<SecondMain>();
    CHECK(s->marks(s.card("1/3")).damage == 2);
    CHECK(s.life(bob) == 20);
    CHECK(s.life(carol) == 17);
}

TEST_CASE("a stolen attacker leaves combat") {
    const StandIns set;
    Duel s{set};
    s.board(alice, {"2/2"}).go_to<AttackStep>().choose("2/2").cast(bob, "steal", "2/2").resolve();
    CHECK(s.go_to<EndStep>().life(bob) == 20);
}

}  // namespace duel_test::turn
