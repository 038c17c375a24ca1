#include "support/catch.hpp"
#include "support/failure.hpp"
#include "terminal/raffle.hpp"

#include <riffle/runtime/detail/balance.hpp>
#include <riffle/runtime/detail/sitting.hpp>

#include <map>

namespace balance_test {

using namespace riffle::detail::runtime;
using Catch::Matchers::ContainsSubstring;
using Names = std::vector<std::string>;

BalanceReport measure(BalanceRequest request) {
    if (request.players == 0) request.players = 2;
    return measure_balance(raffle::program(), load_rules(raffle::program(), request.source), request);
}

// Twice as wide as the interval, so that only a wrong figure fails.
bool is_near(const Estimate& estimate, double truth) {
    return std::abs(estimate.value - truth) <= estimate.high - estimate.low;
}

struct Coverage {
    int held = 0;
    int all = 0;

    void add(const Estimate& estimate, double truth) {
        held += estimate.holds(truth) ? 1 : 0;
        ++all;
    }
    double share() const { return static_cast<double>(held) / all; }
};

// No card of `blanks` or `snails` is better than another of its deck.
Coverage idle_cards(BalanceRequest request, std::uint64_t reports) {
    Coverage coverage;
    for (request.seed = 1; request.seed <= reports; ++request.seed)
        for (const BalanceReport::Card& card : measure(request).cards)
            if (card.rated) coverage.add(card.gain.measured, 0);
    return coverage;
}

// Charm makes 9 tickets of 12, from 3 of 6.
constexpr double charm_gain = 9.0 / 12 - 3.0 / 6;
// A player draws 2 cards of 19, and one in half of the 8 turns.
constexpr double charm_drawn = (2 + 8.0 / 2) / 19;

const BalanceReport::Card& charm_in(const BalanceReport& report) {
    return *std::find_if(report.cards.begin(), report.cards.end(),
                         [](const auto& card) { return card.name == "Charm"; });
}

TEST_CASE("a planted card ranks first, with the gain that its rules give") {
    const BalanceReport report = measure({.decks = {"charmed", "blanks"}, .games = 2000});
    REQUIRE(report.cards.size() == 13 + 12);
    const BalanceReport::Card& best = report.cards.front();
    CHECK(best.name == "Charm");
    CHECK(best.deck == "charmed");
    CHECK(best.gain.measured.low > 0);
    CHECK(is_near(best.gain.measured, charm_gain));
    CHECK(best.rate_drawn - best.rate_not_drawn == Catch::Approx(best.gain.measured.value));
    CHECK(best.games_drawn + best.games_not_drawn == 2000);
    CHECK(is_near(wilson(best.games_drawn, std::uint64_t{2000}), charm_drawn));
    CHECK(is_near(report.decks[0].rate.measured, 0.5 + charm_gain * charm_drawn));
    CHECK(is_near(report.lengths.mean.measured, (2 + 14) / 2.0));
    CHECK(report.lengths.quantile(0.5) == 8);
    CHECK(report.lengths.games.size() == 13);
}

TEST_CASE("about 95% of the intervals of cards that do nothing hold zero") {
    const Coverage coverage = idle_cards({.decks = {"blanks", "snails"}, .games = 200}, 16);
    CHECK(coverage.all == 16 * 24);
    CHECK(coverage.share() > 0.91);  // One standard error is 0.011.
    CHECK(coverage.share() < 0.99);
}

TEST_CASE("a deck that wins its long games does not gain from every card") {
    double plain = 0;
    double gain = 0;
    for (const BalanceReport::Card& card : measure({.decks = {"snails", "blanks"}, .games = 1500}).cards) {
        if (card.deck != "snails") continue;
        plain += static_cast<double>(card.wins_drawn) / static_cast<double>(card.games_drawn) -
                 static_cast<double>(card.wins_not_drawn) / static_cast<double>(card.games_not_drawn);
        gain += card.gain.measured.value;
    }
    CHECK(plain / 12 > 0.08);
    CHECK(std::abs(gain / 12) < 0.02);
}

TEST_CASE("intervals hold the truth 95% of the time, whoever plays and however much", "[.full]") {
    const auto check = [](const std::string& what, const Coverage& coverage, double error) {
        WARN(fmt::format("{}: {:.1f}% of {}", what, 100 * coverage.share(), coverage.all));
        CHECK(coverage.share() > 0.95 - error);
        CHECK(coverage.share() < 0.97 + error);
    };
    check("few games", idle_cards({.decks = {"blanks", "snails"}, .games = 60}, 400), 0.01);
    check("many games", idle_cards({.decks = {"blanks", "snails"}, .games = 3000}, 200), 0.01);
    check("a mirror", idle_cards({.decks = {"snails"}, .games = 500}, 400), 0.01);
    check("four players", idle_cards({.decks = {"blanks", "snails"}, .players = 4, .games = 500}, 200), 0.01);

    std::map<std::string, Coverage> figures;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        const BalanceReport report =
            measure({.against = {"1"}, .decks = {"charmed", "blanks"}, .games = 600, .seed = seed});
        figures["a gain"].add(charm_in(report).gain.measured, charm_gain);
        figures["a gain's change"].add(*charm_in(report).gain.difference, -charm_gain);
        figures["a win rate"].add(report.decks[0].rate.measured, 0.5 + charm_gain * charm_drawn);
        figures["a win rate's change"].add(*report.decks[0].rate.difference, -charm_gain * charm_drawn);
        figures["the length"].add(report.lengths.mean.measured, 8);
        figures["the edge"].add(*report.first_player->edge.against, 0);
    }
    for (const auto& [what, coverage] : figures) check(what, coverage, 0.02);
}

TEST_CASE("the first player is whoever takes the first turn, in any seat") {
    const BalanceReport report = measure({.decks = {"hares"}, .games = 600});
    CHECK(is_near(report.first_player->rate.measured, 9.0 / 12));
    CHECK(is_near(report.first_player->edge.measured, 9.0 / 12 - 3.0 / 12));
    CHECK(is_near(*report.decks[0].going_later, 3.0 / 12));

    const BalanceReport of_three = measure({.decks = {"hares"}, .players = 3, .games = 600});
    CHECK(is_near(of_three.first_player->edge.measured, 9.0 / 15 - 3.0 / 15));
}

TEST_CASE("a deck that is alone, or named twice, plays itself") {
    const BalanceReport report = measure({.decks = {"blanks", "blanks"}, .games = 100});
    REQUIRE(report.pairings.size() == 1);
    CHECK(report.pairings[0].opponents == Names{"blanks"});
    CHECK(report.pairings[0].games == 100);
    CHECK(report.pairings[0].rate.measured.value == 0.5);
    CHECK(report.cards.size() == 12);
    CHECK(report.cards[0].games_drawn + report.cards[0].games_not_drawn == 2 * 100);
}

TEST_CASE("each choice of decks plays as many games") {
    const Names four{"blanks", "snails", "charmed", "hares"};
    const auto check = [](const BalanceReport& report, std::size_t sides, std::uint64_t games) {
        CHECK(report.pairings.size() == sides);
        for (const BalanceReport::Record& side : report.pairings) {
            CHECK(side.games == games);
            CHECK(side.opponents.size() == report.players - 1);
        }
    };
    check(measure({.decks = four, .games = 24}), 12, 24 / 6);
    check(measure({.decks = four, .players = 3, .games = 24}), 12, 24 / 4);
    check(measure({.decks = four, .players = 4, .games = 24}), 4, 24);
    check(measure({.decks = {"blanks", "snails"}, .players = 3, .games = 24}), 4, 24 / 2);

    const BalanceReport alone = measure({.decks = four, .players = 1, .games = 24});
    check(alone, 4, 24 / 4);
    CHECK_FALSE(alone.first_player);

    CHECK_THROWS_WITH(measure({.decks = four, .games = 11}), ContainsSubstring("from 12 to"));
    CHECK_THROWS_WITH(measure({.decks = four, .players = 5}), ContainsSubstring("not played by 5"));
}

TEST_CASE("too many decks are refused before any is read") {
    Names decks;
    for (int i = 0; i < 1000; ++i) decks.push_back(std::to_string(i));
    CHECK_THROWS_WITH(measure({.decks = decks, .players = 4}), ContainsSubstring("more than 2000 ways"));
}

TEST_CASE("a draw is no win, and games that all agree still leave doubt") {
    const BalanceReport report = measure({.decks = {"blanks", "truces"}, .games = 100});
    CHECK(report.draws == 100);
    CHECK(report.decks[0].draws == 100);
    CHECK(report.decks[0].wins == 0);
    CHECK(report.decks[0].rate.measured.high == Catch::Approx(3.8415 / 103.8415).epsilon(0.001));
    CHECK(report.cards.front().gain.measured.value == 0);
    CHECK(report.cards.front().gain.measured.high > 3.0 / 100);

    const BalanceReport::Card& always_drawn = report.cards.back();
    CHECK(always_drawn.name == "Truce");
    CHECK_FALSE(always_drawn.rated);
    CHECK(always_drawn.gain.measured.low == -1);
    CHECK(always_drawn.gain.measured.high == 1);
}

TEST_CASE("the same cards again give no difference at all") {
    const BalanceReport report = measure({.against = {"3"}, .decks = {"charmed", "snails"}, .games = 150});
    CHECK(report.against->same());
    std::vector<Finding> figures{report.decks[0].rate, report.first_player->edge, report.lengths.mean};
    for (const BalanceReport::Card& card : report.cards) figures.push_back(card.gain);
    for (const Finding& figure : figures) {
        CHECK(figure.against.value().value == figure.measured.value);
        CHECK(figure.difference.value().low == 0);
        CHECK(figure.difference.value().high == 0);
    }
}

TEST_CASE("a changed card's differences are found, more sharply than by two runs apart") {
    const BalanceReport report = measure({.against = {"1"}, .decks = {"charmed", "blanks"}, .games = 1000});
    REQUIRE(report.against->changes.size() == 1);
    CHECK(report.against->changes[0].name == "Charm");
    CHECK(report.against->changed_results <= charm_in(report).games_drawn);
    CHECK(is_near(*charm_in(report).gain.difference, -charm_gain));

    const Finding& rate = report.decks[0].rate;
    CHECK(is_near(*rate.difference, -charm_gain * charm_drawn));
    CHECK(rate.difference->high < 0);
    CHECK(rate.difference->high - rate.difference->low < rate.measured.high - rate.measured.low);
}

TEST_CASE("a change that no game meets leaves doubt") {
    const BalanceReport report = measure({.against = {"1"}, .decks = {"snails", "blanks"}, .games = 20});
    CHECK(report.against->changed_games == 0);
    CHECK(report.decks[0].rate.difference->value == 0);
    CHECK(report.decks[0].rate.difference->high > 0.1);
}

TEST_CASE("a report is the same on any number of threads, and a stopped one is that of its first games") {
    BalanceRequest request{
        .against = {"2"}, .decks = {"charmed", "snails", "hares"}, .games = most_balance_games, .threads = 3};
    request.progress = [](std::uint64_t done) { return done < 200; };
    const BalanceReport stopped = measure(request);
    request.progress = nullptr;
    request.games = stopped.games;
    request.threads = 1;
    CHECK(to_json_text(measure(request)) == to_json_text(stopped));
}

TEST_CASE("its games are those of a batch") {
    const std::vector<Player> bots(2);
    const auto rules = load_rules(raffle::program(), {});
    const riffle::Totals batch =
        rules->matchup(Names{"hares", "hares"})->simulate({.games = 50, .seed = 9}, bots);
    CHECK(measure({.decks = {"hares"}, .games = 50, .seed = 9}).lengths.mean.measured.value ==
          static_cast<double>(batch.turns) / 50);
}

TEST_CASE("a misspelt name among the unshown fields is found as the rules load") {
    const auto failure_with = [](const char* field) {
        const riffle::Program program = riffle::Playable<raffle::Game>{
            .name = "raffle", .cards = [] { return raffle::make_cards(3); }, .display = {.unshown = {field}}};
        return support::failure_of([&] { static_cast<void>(load_rules(program, {})); });
    };
    CHECK(failure_with("truce").empty());
    CHECK_THAT(failure_with("truse"), ContainsSubstring("names 'truse'"));
}

}  // namespace balance_test
