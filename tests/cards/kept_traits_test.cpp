#include "cards/muster.hpp"
#include "support/catch.hpp"

#include <riffle/testing/conformance.hpp>

#include <array>

namespace kept_traits_test {

using namespace muster;
using riffle::testing::Check;

constexpr PlayerID alice{0};

TEST_CASE("a rule never gets stale traits, whatever has changed") {
    // On a large table a few cards are worked out singly.
    const int knights = GENERATE(3, 30);
    for (std::uint64_t seed = 0; seed < (knights == 3 ? 24U : 3U); ++seed) {
        riffle::Match match{opening(knights, seed), seed};
        std::array bots{riffle::RandomBot{seed}, riffle::RandomBot{seed + 1}};
        riffle::play(match, bots);
        REQUIRE(match.game().stale == 0);
    }
}

TEST_CASE("the legal moves follow each change to traits") {
    Game game = pool().new_game();
    const CardID knight = game.create<Board>(pool().at("Knight"), alice);
    const CardID zealot = game.create<Board>(pool().at("Zealot"), alice);
    riffle::Match match{game, 1};
    const auto meddle = [&](CardID card, Change what) { match.apply({alice, Meddle{card, what}}).value(); };
    const auto has_seven = [&](CardID card) {
        const auto moves = match.legal_moves();
        return std::count(moves.begin(), moves.end(), riffle::Move<Game>{alice, Meddle{card, Change::age}}) ==
               0;
    };

    meddle(zealot, Change::cheer);
    CHECK_FALSE(has_seven(zealot));
    meddle(knight, Change::morale);
    CHECK(has_seven(zealot));  // 0 + 2 + 5
    meddle(knight, Change::morale);
    CHECK_FALSE(has_seven(zealot));

    for (int i = 0; i < 3; ++i) meddle(knight, Change::cheer);
    CHECK_FALSE(has_seven(knight));
    meddle(knight, Change::counter);
    CHECK(has_seven(knight));  // 3 * 2 + 1
    meddle(knight, Change::turn);
    CHECK(riffle::traits_of(match.game(), knight).might == 1);
}

TEST_CASE("conformance catches an effect that reads something outside the game") {
    const riffle::testing::ConformanceOptions options{
        .games = 2, .most_decisions = 6, .checks = Check::kept_traits};
    const auto sound = riffle::testing::check_conformance(opening(2, 1), options);
    if (!sound) FAIL(sound.error().message());

    using namespace riffle::effects;
    static int asked = 0;
    riffle::CardManager<Events> set;
    const auto fickle =
        set.builder("Fickle")
            .ability(modifies(itself, in_layer(Layer::base, [](Traits& t) { t.might = 10 + ++asked; })))
            .id();
    set.builder("Cheer").ability(steps());
    Game game = set.new_game();
    game.create<Board>(fickle, alice);
    const auto broken = riffle::testing::check_conformance(game, options);
    REQUIRE_FALSE(broken.has_value());
    CHECK(broken.error().check == Check::kept_traits);
    CHECK_THAT(broken.error().cause, Catch::Matchers::ContainsSubstring("Fickle"));
}

}  // namespace kept_traits_test
