#include "support/catch.hpp"
#include "support/printed_words.hpp"
#include "tutorial/rules.hpp"

#include <riffle/json.hpp>
#include <riffle/testing.hpp>

namespace tutorial_test {

using namespace caravan;
using riffle::expects, riffle::testing::alice, riffle::testing::bob, riffle::testing::Scenario;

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

// The tutorial's reader has no test framework, so these functions check with `expects`, which throws.

// [card-tests]
void test_wages() {
    const auto pool = make_cards();
    Scenario s{pool.new_game()};
    s.hand(alice, {"Pedlar", "Jeweller"});

    expects(s.legal_moves().size() == 2, "she can end the day or hire the Pedlar");
    expects(s.refused<Hire>(alice, "Jeweller").text() == "the wage is 5 and you have 3",
            "the Jeweller is too dear");
}

void test_cook_and_bandit() {
    const auto pool = make_cards();
    Scenario s{pool.new_game()};
    s.put<Camp>(alice, {"Cook", "Jeweller", "Pedlar"}).put<Camp>(bob, {"Bandit"});

    s.play(alice, EndDay{});
    // She has 3 coins. The day pays 1, the Jeweller 3 + 1 and the Pedlar 1 + 1. The Bandit takes 2 of the 7.
    expects(s->coins[alice] == 3 + 7 - 2, "she has {} coins", s->coins[alice]);
}
// [/card-tests]

// [conformance]
void test_random_games() {
    const auto pool = make_cards();
    const auto result = riffle::testing::check_conformance(opening(pool), {.games = 2});
    if (!result) riffle::fail("{}", result.error().message());
}
// [/conformance]

// [save]
void test_save() {
    const auto pool = make_cards();
    Scenario s{pool.new_game()};
    s.hand(alice, {"Scout"}).deck(alice, {"Cook", "Pedlar"});
    s.play<Hire>(alice, "Scout").stop_at_question();  // She has drawn two cards, and must discard one.

    const std::string text = riffle::json::save(s.match()).dump();

    auto loaded = riffle::json::load_match(riffle::json::parse(text), pool.catalog()).value();
    loaded.apply({alice, riffle::Choose{s.card("Cook")}}).value();
    expects(loaded.game().zone<Hand>(alice).top() == s.card("Pedlar"), "she keeps the Pedlar");
}
// [/save]

TEST_CASE("a day with no traders earns one coin") {
    const auto pool = make_cards();
    riffle::Match match{opening(pool), 7};

    CHECK(match.apply({bob, EndDay{}}).error().text() == "it is not your decision");
    match.apply({alice, EndDay{}}).value();
    CHECK(match.game().coins[alice] == 3 + 1);
}

TEST_CASE("a filter lists the moves and explains a refusal") {
    CHECK_NOTHROW(test_wages());
}

TEST_CASE("a cook feeds the others, and a bandit takes a third") {
    CHECK_NOTHROW(test_cook_and_bandit());
}

TEST_CASE("the game conforms") {
    CHECK_NOTHROW(test_random_games());
}

TEST_CASE("a search takes the win that is there") {
    const auto pool = make_cards();
    riffle::testing::Scenario s{pool.new_game()};
    s.hand(alice, {"Jeweller"})->coins = 19;
    riffle::MctsBot<Game> bot{1, {.playouts = 20}};
    CHECK(riffle::suggest(s.match(), bot, alice).action.is<EndDay>());
}

TEST_CASE("a match is saved in the middle of an effect") {
    CHECK_NOTHROW(test_save());
}

}  // namespace tutorial_test
