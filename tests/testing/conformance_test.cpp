#include "support/arena.hpp"
#include "support/bluff.hpp"
#include "support/catch.hpp"

#include <riffle/testing/conformance.hpp>

#include <string>

namespace conformance_test {

using bluff::Fault;
using Catch::Matchers::ContainsSubstring;
using riffle::testing::Check, riffle::testing::check_conformance, riffle::testing::ConformanceOptions;

// The message of the violation that a fault causes, which must be one of this check.
std::string caught(Fault fault, Check check, const ConformanceOptions& options) {
    const auto result = check_conformance(bluff::opening(fault), options);
    REQUIRE_FALSE(result.has_value());
    INFO(result.error().message());
    CHECK(result.error().check == check);
    return result.error().message();
}

std::string caught(Fault fault, Check check) {
    return caught(fault, check, {.checks = check});
}

TEST_CASE("a game of secrets conforms") {
    // [call]
    const auto result = riffle::testing::check_conformance(bluff::opening(), {.games = 3, .seed = 1});
    if (!result) FAIL(result.error().message());
    // [/call]
    constexpr unsigned moves = 2 + 10;
    CHECK(result->games == 3);
    CHECK(result->decisions == 3 * moves);
    CHECK(result->examined == 3 * (moves + 1));
    CHECK(result->twins == result->examined * (2 + 1));
    CHECK(result->applied > result->decisions);
    CHECK(result->refused > result->decisions);
}

TEST_CASE("a game with a stack conforms") {
    const std::size_t players = GENERATE(2U, 3U);
    const auto result =
        check_conformance(arena::opening(players), {.games = 1, .every = 20, .most_decisions = 150});
    if (!result) FAIL(result.error().message());
    CHECK(result->examined > 0);
    CHECK(result->examined < result->decisions / 4);
}

TEST_CASE("many games conform at every decision", "[.full]") {
    for (const std::size_t players : {2U, 3U}) {
        const auto result = check_conformance(arena::opening(players), {.games = 20, .seed = 2});
        if (!result) FAIL(result.error().message());
    }
    const auto result = check_conformance(bluff::opening(), {.games = 500, .seed = 2});
    if (!result) FAIL(result.error().message());
    CHECK(result->games == 500);
}

TEST_CASE("each check catches a broken game") {
    CHECK_THAT(caught(Fault::fails, Check::no_failure), ContainsSubstring("Rest: riffle: there is no rest"));
    CHECK_THAT(caught(Fault::card_in_two_places, Check::card_places), ContainsSubstring("Hand"));
    CHECK_THAT(caught(Fault::no_move, Check::has_a_move), ContainsSubstring("player 1 must decide"));
    CHECK_THAT(caught(Fault::lists_too_much, Check::listed_moves), ContainsSubstring("listed, but refused"));
    CHECK_THAT(caught(Fault::refusal_writes, Check::unlisted_moves),
               ContainsSubstring("refused, but tally is 0"));
    CHECK_THAT(caught(Fault::global_state, Check::copy), ContainsSubstring("Rest, tally is"));
    CHECK_THAT(caught(Fault::unsaved_state, Check::save_and_load), ContainsSubstring("Rest, tally is"));
    CHECK_THAT(caught(Fault::global_state, Check::undo_and_redo), ContainsSubstring("undo_and_redo"));
    CHECK_THAT(caught(Fault::peeks_at_deck, Check::hidden_information),
               ContainsSubstring("different: moves"));
    CHECK_THAT(caught(Fault::reads_ids, Check::samples), ContainsSubstring("depend on the cards' ids"));
}

TEST_CASE("each kind of leak is caught, and named") {
    CHECK_THAT(caught(Fault::copies_card, Check::leaks),
               ContainsSubstring("Set{") && ContainsSubstring("through the view: game.tally"));
    CHECK_THAT(caught(Fault::counts_hand, Check::leaks),
               ContainsSubstring("Rest: a hidden card or secret leaks"));
    CHECK_THAT(caught(Fault::copies_bid, Check::leaks), ContainsSubstring("a secret move leaks"));
    CHECK_THAT(caught(Fault::tells_deck, Check::leaks),
               ContainsSubstring("through the report") && ContainsSubstring("dream"));
    CHECK_THAT(caught(Fault::changes_unreported, Check::reports), ContainsSubstring("has become 2"));
    CHECK_THAT(caught(Fault::table_by_id, Check::card_ids), ContainsSubstring("With other ids, tally is"));
    CHECK(
        check_conformance(bluff::opening(Fault::counts_hand), {.checks = Check::leaks, .telling = {"Rest"}}));
}

TEST_CASE("a question that depends on a hidden hand is caught") {
    using namespace riffle::effects;
    arena::Pool pool = arena::make_pool();
    const auto energy = cards<riffle::CardIn<arena::Hand>, arena::IsA<arena::Kind::energy>>();
    arena::creature(pool, "Miser").ability(at_once, if_(any(energy), may("Draw?", draw(1))));
    arena::Game game = pool.new_game();
    for (const riffle::PlayerID player : game.players.all()) {
        game.create<arena::Board>(game.catalog().find("Miser"), player).value();
        for (int i = 0; i < 12; ++i)
            game.create<arena::Deck>(game.catalog().find(i < 2 ? "Spark" : "Elder"), player);
    }
    const auto result = check_conformance(game, {.most_decisions = 30, .checks = Check::leaks});
    REQUIRE_FALSE(result.has_value());
    CHECK_THAT(result.error().cause, ContainsSubstring("through who is asked") && ContainsSubstring("Miser"));
}

TEST_CASE("a violation comes with a seed and a record that reproduce it") {
    const bluff::Game opening = bluff::opening(Fault::card_in_two_places);
    const auto result = check_conformance(opening, {.seed = 7, .first = 3, .checks = Check::card_places});
    REQUIRE_FALSE(result.has_value());
    const auto& violation = result.error();
    CHECK_THAT(violation.message(), ContainsSubstring(fmt::format(".seed = 7, .first = {}", violation.game)));
    CHECK_THAT(violation.message(), ContainsSubstring("   1. player"));

    const auto replayed = riffle::History<bluff::Game>::replay(violation.record);
    REQUIRE(replayed.has_value());
    CHECK(riffle::misplaced_card(replayed->game()) == violation.cause);

    const auto again = check_conformance(
        opening, {.games = 1, .seed = 7, .first = violation.game, .checks = Check::card_places});
    REQUIRE_FALSE(again.has_value());
    CHECK(again.error().message() == violation.message());
}

}  // namespace conformance_test
