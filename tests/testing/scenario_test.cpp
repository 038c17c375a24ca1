#include "support/arena_scenario.hpp"

#include <riffle/testing/scenario.hpp>

namespace scenario_test {

using namespace arena;
using Catch::Matchers::ContainsSubstring;

// [first]
TEST_CASE("a bulwark absorbs some of an ember's damage") {
    auto s = Arena{}.hand(alice, {"Ember"}).board(bob, {"Bulwark", "Cub"});

    s.cast(alice, "Ember").target("Cub");  // Deals 3; the bulwark absorbs 1.
    s.resolve();

    CHECK(s.damage("Cub") == 3 - 1);
    CHECK(s.has<Discard>(alice, "Ember"));
}
// [/first]

TEST_CASE("a scenario needs no verbs of the game's own") {
    // [plain]
    riffle::testing::Scenario s{pool().new_game(2)};
    s.put<Hand>(alice, {"Ogre"}).put<Board>(alice, {"Cub"}).attach("Cub", {"Sword"}, Link::tool);
    s->mana[alice] = 3;

    CHECK(s.refused<PlayCreature>(alice, "Ogre").text() == "it costs 4 mana and you have 3");
    s.play(alice, BeginCombat{}).play<Attack>(alice, "Cub").pass(alice, bob);
    CHECK(s->life[bob] == 20 - (1 + 2));
    // [/plain]
}

TEST_CASE("a layout makes cards in order, attached and evolved, and triggers nothing") {
    auto s = Arena{}.deck(alice, {"Ogre", "Mite"}).board(alice, {"Wren", "Cub"});
    s.attach("Cub", {"Spark", "Spark"}).evolve("Cub", {"Bear", "Elder"});
    const CardID sword = s.add_attached("Elder", "Sword", Link::tool, bob);

    CHECK(s.keys<Board>(alice) == Names{"Wren", "Elder"});
    CHECK(s.keys(s->stages(s.card("Elder"))) == Names{"Bear", "Cub"});
    CHECK(s.keys(s->attachments(s.card("Elder"))) == Names{"Spark", "Spark", "Sword"});
    CHECK(s->card(sword).owner == bob);
    CHECK(s->stack().idle());
    CHECK(s.play(alice, Study{}).keys<Hand>(alice) == Names{"Ogre"});
}

TEST_CASE("cards that are laid out have been there since before this turn, and played ones have not") {
    auto s = Arena{}.board(alice, {"Cub"}).hand(alice, {"Bear", "Elder"});
    s.play<Evolve>(alice, "Bear", "Cub");
    CHECK(s.refused<Evolve>(alice, "Elder", "Bear").is<riffle::NotNewThisTurn>());
}

TEST_CASE("a card with no ability is refused as such") {
    auto s = Arena{}.board(alice, {"Cub"});
    CHECK(s.refused<Activate>(alice, "Cub").is<riffle::NoSuchAbility>());
}

TEST_CASE("a mistyped key is named") {
    CHECK(pool().catalog().at("Cub") == pool().catalog().find("Cub"));
    CHECK_THAT(failure_of([] { pool().catalog().at("Cbu"); }),
               ContainsSubstring("no card has the key 'Cbu'"));
}

TEST_CASE("a scenario sets the turn and the phase") {
    auto s = Arena{pool(), 3}.turn(7, carol).phase<CombatPhase>();
    CHECK(s->players.turn() == 7);
    CHECK(s.priority() == carol);
    CHECK(s.refused(carol, Study{}).is<riffle::WrongPhase>());
    CHECK(s.turn(2, bob)->players.turn() == 2);
}

TEST_CASE("what an edit sets off happens at the next step") {
    auto s = Arena{}.board(alice, {"Cub"}).edit([](Game& game) { game.marks(CardID{0}).damage = 3; });
    CHECK(s.has<Board>(alice, "Cub"));
    CHECK(s.settle().has<Discard>(alice, "Cub"));
}

TEST_CASE("a scenario shows the question, the stack and who has priority") {
    // [looking]
    auto s = Arena{}.hand(alice, {"Ember"}).hand(bob, {"Negate"}).board(bob, {"Cub"});

    s.cast(alice, "Ember");
    CHECK(s.question().player == alice);
    CHECK(s.options() == Names{"Cub", "player 1", "player 2"});

    s.target(bob).pass(alice).cast(bob, "Negate").target("Ember");
    CHECK(s.stack() == Names{"Ember", "Negate"});
    CHECK(s.priority() == bob);

    s.resolve_top();
    CHECK(s.happened<riffle::Cancelled>().size() == 1);
    // [/looking]
    CHECK(s.stack().empty());
    CHECK(s.life(bob) == 20);
}

TEST_CASE("nobody has priority while a question is open") {
    auto s = Arena{}.hand(alice, {"Ember"}).board(bob, {"Cub"}).cast(alice, "Ember");
    CHECK_FALSE(s.priority());
    CHECK(s.to_move() == alice);
    CHECK(s.offers("Cub"));
    CHECK_FALSE(s.offers("Ember"));
    s.stop_at_question();
}

TEST_CASE("coins land as scripted") {
    // [flips]
    auto s = Arena{}.hand(alice, {"Gamble", "Gamble"}).deck(alice, {"Cub", "Cub"}).flips("TH");
    s.cast(alice, "Gamble").resolve();
    CHECK(s.life(alice) == 20 - 1);
    // [/flips]
    CHECK(s.cast(alice, "Gamble").resolve().keys<Hand>(alice) == Names{"Cub", "Cub"});
}

TEST_CASE("a name in a move means the card that can make it") {
    auto s = Arena{}.hand(alice, {"Cub"}).board(alice, {"Cub", "Sage"}).hand(bob, {"Cub"});
    s.play<Activate>(alice, "Sage", "Ponder").cancel().summon(alice, "Cub");
    CHECK(s.keys<Board>(alice) == Names{"Cub", "Sage", "Cub"});
    CHECK(s.refused<Activate>(alice, "Sage").is<riffle::NothingToChoose>());
}

TEST_CASE("an illegal move fails with the reason, the position, the stack and the legal moves") {
    auto s = Arena{}.hand(alice, {"Ember", "Ogre"}).board(bob, {"Cub"}).attach("Cub", {"Spark"});
    s.cast(alice, "Ember").target("Cub");
    const std::string message = failure_of([&] { s.summon(alice, "Ogre"); });
    CHECK_THAT(message, ContainsSubstring("riffle: player 1 cannot PlayCreature{card: Ogre #1}: that cannot "
                                          "be done until the stack has resolved"));
    CHECK_THAT(message, ContainsSubstring("Position: turn 1 of player 1, main phase"));
    CHECK_THAT(message, ContainsSubstring("Board of player 2: Cub #2 [Spark #3]"));
    CHECK_THAT(message, ContainsSubstring("Stack, bottom first:\n  Ember of player 1"));
    CHECK_THAT(message, ContainsSubstring("targeting Cub #2"));
    CHECK_THAT(message, ContainsSubstring("Legal moves of player 1:\n  Pass"));
}

TEST_CASE("an unscripted choice fails, at the next step or at the end") {
    const auto asking = [] { return Arena{}.hand(alice, {"Ember"}).cast(alice, "Ember"); };
    CHECK_THAT(failure_of([&] { asking(); }), ContainsSubstring("unscripted choice: player 1"));
    CHECK_THAT(failure_of([&] { asking().resolve(); }), ContainsSubstring("unscripted choice"));
    CHECK_THAT(failure_of([&] { asking().pass(alice); }), ContainsSubstring("must be answered first"));
    CHECK_THAT(failure_of([&] { asking().target("Ember"); }), ContainsSubstring("is no option"));
}

TEST_CASE("an unscripted coin flip fails, and shows the position before it") {
    auto s = Arena{}.hand(alice, {"Gamble"}).cast(alice, "Gamble");
    const std::string message = failure_of([&] { s.resolve(); });
    CHECK_THAT(message, ContainsSubstring("a coin was flipped that the script does not have"));
    CHECK_THAT(message, ContainsSubstring("Stack, bottom first:\n  Gamble"));
}

TEST_CASE("an unused step fails") {
    CHECK_THAT(failure_of([] { Arena{}.flips("HT"); }), ContainsSubstring("2 of the scripted coins"));
    CHECK_THAT(failure_of([] { Arena{}.choose(bob); }), ContainsSubstring("unused step"));
    CHECK_THAT(failure_of([] { Arena{}.done(); }), ContainsSubstring("unused step"));
    CHECK_THAT(failure_of([] { Arena{}.resolve(); }), ContainsSubstring("nothing to resolve"));
    CHECK_THAT(failure_of([] { Arena{}.stop_at_question(); }), ContainsSubstring("unused step"));
}

TEST_CASE("a script that says the wrong thing fails") {
    auto s = Arena{}.board(alice, {"Cub", "Cub", "Sage", "Mite"}).hand(alice, {"Spark"});
    CHECK_THAT(failure_of([&] { s.hand(alice, {"Cup"}); }), ContainsSubstring("no card \"Cup\""));
    CHECK_THAT(failure_of([&] { s.has<Hand>(alice, "Cup"); }), ContainsSubstring("no card \"Cup\""));
    CHECK_THAT(failure_of([&] { s.board(alice, {"Ogre"}); }), ContainsSubstring("no room"));
    CHECK_THAT(failure_of([&] { s.attach("Spark", {"Spark"}); }), ContainsSubstring("cannot attach"));
    CHECK_THAT(failure_of([&] { s.flips("HX"); }), ContainsSubstring("H and T"));
    CHECK_THAT(failure_of([&] { s.refused(alice, Study{}); }), ContainsSubstring("should be refused"));
    CHECK_THAT(failure_of([&] { s.play<Activate>(alice, "Sage", "Pond"); }), ContainsSubstring("\"Pond\""));
    CHECK_THAT(failure_of([&] { s.play<Study>(alice, "Cub"); }), ContainsSubstring("fewer than 1"));
    CHECK_THAT(failure_of([&] { s.play<Activate>(alice, "Sage").target("Spark"); }),
               ContainsSubstring("scripted as a target"));
}

TEST_CASE("a name that fits cards that differ fails, rather than guess") {
    auto s = Arena{}.board(alice, {"Cub", "Cub"}).hand(alice, {"Spark", "Spark"});
    s.play<Equip>(alice, "Spark", "Cub");
    CHECK_THAT(failure_of([&] { s.card("Cub"); }), ContainsSubstring("could mean Cub #0 or Cub #1"));
    CHECK_THAT(failure_of([&] { s.play<Equip>(alice, "Spark", "Cub"); }), ContainsSubstring("could mean"));
}

TEST_CASE("a step that leaves a card in two places fails") {
    auto s = Arena{}.hand(alice, {"Cub"});
    riffle::detail::state_of(s.game()).zones.get<Deck>(alice).insert(s.card("Cub"), riffle::on_top);
    CHECK_THAT(failure_of([&] { s.settle(); }), ContainsSubstring("Cub #0 is in the Deck of player 1"));
}

}  // namespace scenario_test
