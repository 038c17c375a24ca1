#include "support/fair_scenario.hpp"

namespace shared_deck_test {

using namespace bazaar;
using namespace riffle::effects;

TEST_CASE("a shared hidden deck is dealt among itself") {
    Box box;
    box.builder("Dip").ability(move_to<Pack>(top_of<Stock>(1), you));
    auto s = Bazaar{box}
                 .put<Stock>(nobody, {"Ruby", "Jade"})
                 .hand(alice, {"Dip", "Brick"})
                 .deck(alice, {"Straw"})
                 .conforms();
    s.cast(alice, "Dip");
    CHECK(kinds(s.guesses<Hand>(bob, alice)) == std::set<Names>{{"Brick"}, {"Straw"}});
    CHECK(kinds(s.guesses<Pack>(bob, alice)) == std::set<Names>{{"Ruby"}, {"Jade"}});
}

TEST_CASE("gaining a hidden card does not tell a bot which it is") {
    Box box;
    box.builder("Dip").ability(gain_cards<Hand>(top_of<Stock>(1)));
    auto s = Bazaar{box}.put<Stock>(nobody, {"Ruby", "Jade"}).hand(alice, {"Dip"}).conforms();
    CHECK(kinds(s.cast(alice, "Dip").guesses<Hand>(bob, alice)) == std::set<Names>{{"Ruby"}, {"Jade"}});
}

TEST_CASE("a search names a card that was made at random no more often than chance") {
    Box box;
    // [random-card]
    box.builder("Conjure").ability(pick_at_random(in_pool(box.gems)), create_cards<Pack>(opponent, chosen));
    // [/random-card]
    const auto pack = cards<CardIn<Pack>>(opponent);
    box.builder("Guess").ability(choose(in_pool(box.gems)), reveal(pack),
                                 if_(!any(definition_of(pack).except(chosen)), earn(you, 1)));
    auto s = Bazaar{box}.hand(alice, {"Conjure", "Guess"}).conforms();
    s->last_turn = 1;

    int named = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        auto match = s.match(seed);
        for (const char* key : {"Conjure", "Guess"})
            match.apply({alice, Cast{{s.card(key), box.catalog()[box.catalog().at(key)].abilities[0]}}})
                .value();
        search_moves(match, seed, 12);
        named += match.game().gold[alice];
    }
    // Chance gives 20, with a standard deviation of 3.7.
    CHECK((named >= 8 && named <= 32));
}

}  // namespace shared_deck_test
