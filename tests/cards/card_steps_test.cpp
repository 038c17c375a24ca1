#include "support/arena_scenario.hpp"

#include <set>

namespace card_steps_test {

using namespace arena;
using namespace riffle::effects;

// Bob's turn, three players. Carol's Bear is over a Cub, holds Alice's Spark, and is under Bob's control.
Arena table(const Pool& own) {
    auto s = Arena{own, 3}.turn(2, bob).hand(alice, {"Test", "Mite"}).hand(bob, {"Gamble"}).flips("H");
    s.deck(alice, {"Ogre", "Sword", "Wren"})
        .deck(carol, {"Elder"})
        .board(carol, {"Cub"})
        .evolve("Cub", {"Bear"});
    s.add_attached("Bear", "Spark", Link::energy, alice);
    s->set_controller(s.card("Bear"), bob).value();
    return s.cast(bob, "Gamble").pass(bob, carol).cast(alice, "Test").resolve();
}

Names selected(const Effect& choice) {
    const Pool own = with_spell(choice);
    Arena s = table(own);
    Names options = s.options();
    s.stop_at_question();
    return options;
}

TEST_CASE("selectors find players, in turn order from the active one") {
    CHECK(selected(choose(each_player)) == Names{"player 2", "player 3", "player 1"});
    CHECK(selected(choose(each_opponent)) == Names{"player 2", "player 3"});
    CHECK(selected(choose(you | opponent)) == Names{"player 1", "player 2"});
    CHECK(selected(choose(active_player)) == Names{"player 2"});
    CHECK(selected(choose(controller_of(creatures) | owner_of(creatures))) == Names{"player 2", "player 3"});
}

TEST_CASE("selectors find cards") {
    CHECK(selected(choose<CardIn<Hand, Discard>>()) == Names{"Mite", "Test"});
    CHECK(selected(choose<riffle::OpponentsCardIn<Deck, Board>>()) == Names{"Bear", "Elder"});
    CHECK(selected(choose<riffle::CardInPlay, riffle::Yours>()) == Names{"Spark"});
    CHECK(selected(choose(top_of<Deck>(each_player, 2))) == Names{"Elder", "Ogre", "Sword"});
    CHECK(selected(choose(attached_to(creatures) | stages_of(creatures))) == Names{"Spark", "Cub"});
    CHECK(selected(choose(host_of(stages_of(creatures)) | attached_to(creatures, Link::tool))) ==
          Names{"Bear"});
}

TEST_CASE("steps draw, discard and move cards") {
    const Pool own =
        with_spell({discard(cards<CardIn<Hand>>()), draw(each_player, 1),
                    move_to<Deck>(top_of<Deck>(1), opponent, riffle::at_bottom), move_to<Hand>(creatures)});
    const Arena s = table(own);
    CHECK(s.keys<Hand>(alice) == Names{"Ogre"});
    CHECK(s.keys<Discard>(alice) == Names{"Test", "Mite", "Spark"});
    CHECK(s.keys<Hand>(bob) == Names{"Sword"});  // His Gamble drew it.
    CHECK(s.keys<Hand>(carol) == Names{"Elder", "Bear"});
}

TEST_CASE("steps attach, swap, devolve and make tokens") {
    Pool own = make_pool();
    const riffle::DefinitionID rat = creature(own, "Rat");
    spell(own, "Test", 0, attach(top_of<Deck>(2), creatures, Link::tool), devolve<Discard>(creatures, 2),
          create_tokens<Board>(you, rat, 5), swap_places(cards<CardIn<Hand>>(), top_of<Deck>(1)));
    const Arena s = table(own);
    CHECK(s.keys(s->attachments(s.card("Cub"))) == Names{"Spark", "Ogre"});  // The second tool does not fit.
    CHECK(s.keys<Discard>(carol) == Names{"Bear"});
    CHECK(s.keys<Board>(alice) == Names{"Rat", "Rat", "Rat", "Rat"});
    CHECK(s.keys<Hand>(alice) == Names{"Sword"});
}

TEST_CASE("steps show cards, and shuffle") {
    const Pool own = with_spell({reveal(top_of<Deck>(1)), shuffle(), reveal(cards<CardIn<Hand>>()),
                                 look_at(top_of<Deck>(each_opponent, 1))});
    const Arena s = table(own);
    CHECK(s->card(s.card("Ogre")).known_to.empty());
    CHECK(s->card(s.card("Mite")).known_to.contains(carol));
    CHECK(s->card(s.card("Elder")).known_to == riffle::PlayerSet{alice});
}

TEST_CASE("a player puts the top of a deck in order") {
    const Pool own = with_spell(rearrange<Deck>(3));
    CHECK(table(own).choose("Wren", "Ogre", "Sword").resolve().keys<Deck>(alice) ==
          Names{"Sword", "Ogre", "Wren"});
}

TEST_CASE("a random pick can be any of the options") {
    const Pool own = with_spell(
        {pick_at_random(cards<CardIn<Hand>>()), discard(chosen), pick_at_random(creatures), discard(chosen)});
    std::set<std::string> seen;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        auto s = Arena{own}.hand(alice, {"Test", "Cub", "Ogre", "Mite"});
        s->random = riffle::Random{seed};
        const Names pile = s.cast(alice, "Test").resolve().keys<Discard>(alice);
        REQUIRE(pile.size() == 2);
        seen.insert(pile.back());
    }
    CHECK(seen.size() == 3);
}

TEST_CASE("a mode is offered only if its targets are there") {
    // [modes]
    const Pool own =
        with_spell(one_of(mode("Smite", target(creatures), knock_out(targeted)), mode("Learn", draw(1))));
    // [/modes]
    auto s = Arena{own}.hand(alice, {"Test"}).deck(alice, {"Mite"}).cast(alice, "Test");
    CHECK(s.options() == Names{"Learn"});
    s.cancel().board(bob, {"Ogre"}).cast(alice, "Test").choose("Smite").target("Ogre").resolve();
    CHECK(s.has<Discard>(bob, "Ogre"));
    CHECK(s.has<Deck>(alice, "Mite"));
}

TEST_CASE("a copied effect runs without its cost") {
    const Pool own = with_spell(copy_effect(abilities_of(creatures, Use::power)));
    auto s = Arena{own}.hand(alice, {"Test"}).deck(alice, {"Mite", "Cub"}).board(bob, {"Sage"});
    CHECK(s.cast(alice, "Test").resolve().keys<Hand>(alice) == Names{"Mite", "Cub"});
}

}  // namespace card_steps_test
