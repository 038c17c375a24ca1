#include "support/catch.hpp"
#include "support/printed_words.hpp"
#include "tutorial/rules.hpp"

#include <riffle/json.hpp>
#include <riffle/testing.hpp>

namespace tutorial_test {

using namespace caravan;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::Names;

TEST_CASE("the tutorial's abilities print") {
    const auto pool = make_cards();
    support::check_every_ability_prints(pool.new_game());
}

// A game's own types are not hidden by names of the kit.
struct Base {};
struct Action {};
struct Fixture : riffle::testing::Scenario<Game> {
    static_assert(std::is_empty_v<Base> && std::is_empty_v<Action>);
};

TEST_CASE("a day with no traders earns one coin") {
    // [first-move]
    const auto pool = make_cards();
    riffle::Match match{opening(pool), 7};

    CHECK(match.apply({bob, EndDay{}}).error().text() == "it is not your decision");
    match.apply({alice, EndDay{}}).value();
    CHECK(match.game().coins[alice] == 3 + 1);
    // [/first-move]
}

TEST_CASE("a filter lists the moves and explains a refusal") {
    const auto pool = make_cards();
    // [refusal]
    riffle::testing::Scenario s{pool.new_game()};
    s.hand(alice, {"Pedlar", "Jeweller"});

    CHECK(s.legal_moves().size() == 2);  // End the day, or hire the Pedlar.
    CHECK(s.refused<Hire>(alice, "Jeweller").text() == "the wage is 5 and you have 3");
    // [/refusal]
}

TEST_CASE("a cook feeds the others, and a bandit takes a third") {
    const auto pool = make_cards();
    // [card-test]
    riffle::testing::Scenario s{pool.new_game()};
    s.put<Camp>(alice, {"Cook", "Jeweller", "Pedlar"}).put<Camp>(bob, {"Bandit"});

    s.play(alice, EndDay{});
    CHECK(s->coins[alice] == 3 + (1 + 4 + 2) - 2);
    // [/card-test]
}

TEST_CASE("the game conforms") {
    const auto pool = make_cards();
    // [conformance]
    const auto result = riffle::testing::check_conformance(opening(pool), {.games = 2});
    if (!result) FAIL(result.error().message());
    // [/conformance]
    CHECK(result->games == 2);
}

TEST_CASE("a search takes the win that is there") {
    const auto pool = make_cards();
    riffle::testing::Scenario s{pool.new_game()};
    s.hand(alice, {"Jeweller"})->coins = 19;
    riffle::MctsBot<Game> bot{1, {.playouts = 20}};
    CHECK(riffle::suggest(s.match(), bot, alice).action.is<EndDay>());
}

TEST_CASE("a match is saved in the middle of an effect") {
    const auto pool = make_cards();
    // [save]
    riffle::testing::Scenario s{pool.new_game()};
    s.hand(alice, {"Scout"}).deck(alice, {"Cook", "Pedlar"});
    s.play<Hire>(alice, "Scout").stop_at_question();  // She has drawn, and must discard.

    const std::string text = riffle::json::save(s.match()).dump();

    auto loaded = riffle::json::load_match(riffle::json::parse(text), pool.catalog()).value();
    loaded.apply({alice, riffle::Choose{s.card("Cook")}}).value();
    CHECK(loaded.game().zone<Hand>(alice).top() == s.card("Pedlar"));
    // [/save]
}

}  // namespace tutorial_test
