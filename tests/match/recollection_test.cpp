#include "support/fair_scenario.hpp"

namespace recollection_test {

using namespace fair;
using namespace riffle::effects;

TEST_CASE("a player who passes a pack knows which cards it held, after one is taken in secret and after it "
          "is shown") {
    Box box;
    // [draft]
    box.builder("Pass on").ability(move_to<Pack>(cards<CardIn<Pack>>(), opponent),
                                   choose<CardIn<Pack>>(opponent).by(opponent),
                                   move_to<Hand>(chosen, opponent));
    // [/draft]
    auto s = Fair{box}
                 .put<Pack>(alice, {"Ruby", "Jade", "Opal", "Brick"})
                 .hand(alice, {"Pass on"})
                 .deck(alice, {"Straw", "Straw"});
    s.conforms().cast(alice, "Pass on").resolve().choose("Jade");
    CHECK(kinds(s.guesses<Hand>(alice, bob)) == std::set<Names>{{"Ruby"}, {"Jade"}, {"Opal"}, {"Brick"}});
    CHECK(kinds(s.guesses<Deck>(alice, alice)) == std::set<Names>{{"Straw", "Straw"}});

    s->move<Board>(s.card("Jade"), {bob});
    CHECK(kinds(s.guesses<Pack>(alice, bob)) == std::set<Names>{{"Brick", "Opal", "Ruby"}});
}

TEST_CASE("a player who has searched their deck still knows what is in it, and their opponent does not") {
    Box box;
    box.builder("Rummage").ability(search<Deck, Hand>(1));
    auto s = Fair{box}
                 .hand(alice, {"Rummage"})
                 .deck(alice, {"Ruby", "Jade", "Brick"})
                 .put<Prizes>(alice, {"Opal", "Brick"})
                 .conforms();
    CHECK(kinds(s.guesses<Prizes>(alice, alice)).size() == 7);

    s.cast(alice, "Rummage").resolve().choose("Ruby");
    CHECK(kinds(s.guesses<Prizes>(alice, alice)) == std::set<Names>{{"Brick", "Opal"}});
    CHECK(kinds(s.guesses<Prizes>(bob, alice)).size() == 7);
    s->draw(alice);
    CHECK(kinds(s.guesses<Prizes>(alice, alice)) == std::set<Names>{{"Brick", "Opal"}});
}

TEST_CASE("a card that is shuffled back in sight is known to be in the deck, but not where") {
    const Box box;
    auto s = Fair{box}.put<Board>(alice, {"Ruby"}).hand(alice, {"Brick"}).deck(alice, {"Straw"});
    s->move<Deck>(s.card("Ruby"));
    s->shuffle(alice);
    CHECK(kinds(s.guesses<Hand>(bob, alice)) == std::set<Names>{{"Brick"}, {"Straw"}});
    s->draw(alice);
    CHECK(kinds(s.guesses<Hand>(bob, alice)) ==
          std::set<Names>{{"Brick", "Ruby"}, {"Ruby", "Straw"}, {"Brick", "Straw"}});
}

TEST_CASE("a card that was made at random is any of its pool, and stays in its hand") {
    const Box box;
    auto s = Fair{box}.deck(alice, {"Brick"});
    s->create_at_random<Hand>(box.gems, alice);
    const auto found = s.conforms().guesses<Hand>(bob, alice);
    CHECK(kinds(found) == std::set<Names>{{"Ruby"}, {"Jade"}, {"Opal"}});
    for (const auto& guess : found) CHECK(guess.second > 200 / 3 - 27);  // Four standard deviations.
}

TEST_CASE(
    "a closed deck list is guessed from the game's pool, or from the likely deck that fits what was seen") {
    const Box box;
    auto s = Fair{box}.hand(bob, {"Brick"}).put<Board>(bob, {"Straw"}).deck(alice, {"Brick"});
    s->closed_lists = true;
    CHECK(kinds(s.conforms().guesses<Hand>(alice, bob)) == std::set<Names>{{"Ruby"}, {"Jade"}, {"Opal"}});
    CHECK(kinds(s.guesses<Deck>(alice, alice)) == std::set<Names>{{"Brick"}});

    // [likely]
    const auto& cards = box.catalog();
    const riffle::DeckGuess likely{
        .decks = {{cards.at("Straw"), cards.at("Jade")}, {cards.at("Ruby"), cards.at("Opal")}}};
    const riffle::SearchOptions<Game> options{.guess = likely};
    // [/likely]
    CHECK(kinds(s.guesses<Hand>(alice, bob, options.guess)) == std::set<Names>{{"Jade"}});
}

}  // namespace recollection_test
