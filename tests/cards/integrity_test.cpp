#include "support/arena_scenario.hpp"

#include <riffle/cards/integrity.hpp>

namespace integrity_test {

// Only the engine can break a table, so these tests take its way in.
auto& inside(arena::Game& game) {
    return riffle::detail::state_of(game);
}

using namespace arena;
using Catch::Matchers::ContainsSubstring;

struct Sound {
    Arena s = Arena{}
                  .hand(alice, {"Ogre", "Mite"})
                  .board(bob, {"Cub"})
                  .attach("Cub", {"Spark", "Sword"})
                  .evolve("Cub", {"Bear", "Elder"});
    CardID gone = s.card("Mite");
    Game game = s.edit([&](Game& edited) { edited.remove_from_game(gone); }).game();

    Game::Card& at(const char* key) { return inside(game).cards[s.card(key).index()]; }
    std::string fault() const { return riffle::misplaced_card(game).value_or("none"); }
};

TEST_CASE_METHOD(Sound, "a misplaced card is named, with what is wrong") {
    REQUIRE(fault() == "none");
    SECTION("in two zones") {
        inside(game).zones.get<Discard>(bob).insert(s.card("Ogre"), 0);
        CHECK(fault() == "Ogre #0 is in the Hand of player 1, and again in the DiscardPile of player 2");
    }
    SECTION("in none") {
        inside(game).zones.get<Hand>(alice).remove(s.card("Ogre"));
        CHECK(fault() == "Ogre #0 says that it is in the Hand of player 1, but it is not there");
    }
    SECTION("in a zone, and not a card") {
        inside(game).zones.get<Shrine>().insert(CardID{50}, 0);
        CHECK(fault() == "card #50 is in the Shrine, but there is no such card");
    }
    SECTION("in a circle of attachments") {
        at("Sword").next = s.card("Spark");
        CHECK_THAT(fault(), ContainsSubstring("Spark #3 is attached to Elder #6, and again"));
    }
    SECTION("at the wrong depth") {
        at("Cub").place.depth = 1;
        CHECK_THAT(fault(), ContainsSubstring("Cub #2 is underneath Elder #6, but its place is"));
    }
    SECTION("gone, and not free to use again") {
        inside(game).first_free = {};
        CHECK_THAT(fault(), ContainsSubstring("Mite #1"));
    }
    SECTION("at an empty seat") {
        at("Ogre").owner = carol;
        CHECK_THAT(fault(), ContainsSubstring("empty seat"));
    }
}

TEST_CASE_METHOD(Sound, "any change to one link or place is noticed") {
    const Game sound = game;
    riffle::Random random{1};
    const auto any_card = [&] { return random.below(5) == 0 ? CardID{} : CardID{random.below(9)}; };
    for (int round = 0; round < 3000; ++round) {
        game = sound;
        Game::Card& card = inside(game).cards[random.below(game.cards().size())];
        switch (random.below(10)) {
        case 0: card.first_attached = any_card(); break;
        case 1: card.next = any_card(); break;
        case 2: card.beneath = any_card(); break;
        case 3: card.place.host = any_card(); break;
        case 4: card.place.where = static_cast<riffle::Where>(random.below(6)); break;
        case 5: card.place.zone = riffle::Which<Game::Zones>{random.below(8)}; break;
        case 6: card.place.player = PlayerID{random.below(12)}; break;
        case 7: card.place.depth = static_cast<std::uint8_t>(random.below(4)); break;
        case 8: card.place.in_play = random.flip(); break;
        default: inside(game).first_free = any_card();
        }
        REQUIRE((fault() == "none") == (game == sound));
    }
}

}  // namespace integrity_test
