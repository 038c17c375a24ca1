#include "support/arena_scenario.hpp"

namespace knowledge_test {

using namespace arena;

// The initials of those who know the card.
std::string who_knows(const Arena& s, const Pick& card) {
    std::string initials;
    for (const PlayerID player : s->card(s.card(card)).known_to & s->players.all())
        initials += "abc"[player.index()];
    return initials;
}

TEST_CASE("a card is known to those who see its zone") {
    auto s = Arena{pool(), 3}.deck(bob, {"Cub", "Ogre"}).board(bob, {"Mite"});
    s->draw(bob);
    CHECK(who_knows(s, "Ogre").empty());
    CHECK(who_knows(s, "Cub") == "b");
    CHECK(who_knows(s, "Mite") == "abc");
}

TEST_CASE("a card that was seen stays known in a hand or on a deck, until a shuffle") {
    auto s = Arena{}.board(alice, {"Cub", "Ogre"}).deck(alice, {"Mite"});
    s->move<Hand>(s.card("Cub"));
    s->move<Deck>(s.card("Ogre"));
    CHECK(who_knows(s, "Cub") == "ab");
    CHECK(who_knows(s, "Ogre") == "ab");
    s->shuffle(alice);
    CHECK(who_knows(s, "Ogre").empty());
}

TEST_CASE("a card can be shown to one player, or played face down and turned up") {
    auto s = Arena{pool(), 3}.hand(alice, {"Cub"}).hand(bob, {"Ogre"});
    s->reveal(s.card("Ogre"), carol);
    CHECK(who_knows(s, "Ogre") == "bc");

    s->move<Board>(s.card("Cub"), {.face_down = true}).value();
    CHECK(who_knows(s, "Cub") == "a");
    s->turn_face_up(s.card("Cub"));
    CHECK(who_knows(s, "Cub") == "abc");
}

TEST_CASE("when a card leaves a hand unseen, the others lose track of all of it") {
    auto s = Arena{}.hand(alice, {"Cub", "Ogre"}).deck(alice, {"Mite"});
    for (const char* key : {"Cub", "Ogre"}) s->reveal(s.card(key));
    SECTION("by a move") {
        s->move<Deck>(s.card("Ogre"));
    }
    SECTION("by a swap") {
        s->swap_places(s.card("Mite"), s.card("Ogre"));
        CHECK(who_knows(s, "Mite") == "a");
    }
    CHECK(who_knows(s, "Cub") == "a");
    CHECK(who_knows(s, "Ogre") == "a");
}

TEST_CASE("a card that leaves a hand in the open counts as the copy that was known") {
    auto s = Arena{}.hand(alice, {"Ogre"});
    const CardID shown = s.add<Hand>(alice, "Cub"), secret = s.add<Hand>(alice, "Cub");
    s->reveal(shown);
    s->reveal(s.card("Ogre"));
    s->discard(secret);
    CHECK(who_knows(s, shown) == "a");
    CHECK(who_knows(s, "Ogre") == "ab");
}

TEST_CASE("a search shows the deck only until the shuffle, and what a filter found to everyone") {
    const Pool own = with_spell(riffle::effects::search<Deck, Hand, IsA<Kind::energy>>(1));
    auto s = Arena{own}.hand(alice, {"Test", "Rummage"}).deck(alice, {"Cub", "Spark", "Ogre"});
    s.cast(alice, "Test").resolve();
    CHECK(who_knows(s, "Cub") == "a");
    CHECK(s.options() == Names{"Spark"});
    CHECK(who_knows(s.choose("Spark"), "Spark") == "ab");
    CHECK(who_knows(s, "Cub").empty());
    CHECK(who_knows(s.cast(alice, "Rummage").resolve().choose("Ogre"), "Ogre") == "a");
}

}  // namespace knowledge_test
