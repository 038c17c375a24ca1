#include "support/bluff.hpp"
#include "support/catch.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace batch_test {

using riffle::simulate, riffle::Totals;

TEST_CASE("a batch's totals add up") {
    const Totals totals = simulate(bluff::opening(), {.games = 200, .seed = 1});
    CHECK(totals.games == 200);
    CHECK(totals.wins[0] + totals.wins[1] + totals.draws == 200);
    CHECK(totals.decisions == 200 * (2 + 10));
    CHECK(totals.turns == 200 * 10);
    CHECK(totals.signature != simulate(bluff::opening(), {.games = 200, .seed = 2}).signature);
    CHECK(simulate(bluff::opening(), {.games = 0}) == Totals{});
}

TEST_CASE("any number of threads gives the same totals") {
    const unsigned threads = GENERATE(0U, 2U, 7U);
    CHECK(simulate(bluff::opening(), {.games = 301, .seed = 1, .threads = threads}) ==
          simulate(bluff::opening(), {.games = 301, .seed = 1, .threads = 1}));
}

TEST_CASE("ranges of a batch merge exactly") {
    const bluff::Game opening = bluff::opening();
    // [ranges]
    riffle::Totals totals = riffle::simulate(opening, {.games = 70, .seed = 1});
    totals += riffle::simulate(opening, {.games = 30, .seed = 1, .first = 70});
    CHECK(totals == riffle::simulate(opening, {.games = 100, .seed = 1}));
    // [/ranges]
}

TEST_CASE("each game of a batch can be played alone") {
    Totals totals;
    for (std::uint64_t index = 50; index-- > 0;)
        totals.add(index, riffle::play_game(bluff::opening(), 9, index));
    CHECK(totals == simulate(bluff::opening(), {.games = 50, .seed = 9}));
}

TEST_CASE("the seed of a bot of your own is a cipher of the match's") {
    std::vector<std::uint64_t> seeds;
    riffle::play_game(bluff::opening(), 9, 7, [&](riffle::PlayerID, std::uint64_t seed) {
        seeds.push_back(seed);
        return riffle::RandomBot{seed};
    });
    const std::uint64_t match = riffle::derive_seed(9, 7);
    const riffle::detail::ChaChaKey key{static_cast<std::uint32_t>(match),
                                        static_cast<std::uint32_t>(match >> 32U)};
    CHECK(seeds == std::vector{riffle::detail::chacha20_word(key, 0), riffle::detail::chacha20_word(key, 1)});
}

TEST_CASE("progress rises to the number of games") {
    std::vector<std::uint64_t> heard;
    const auto progress = [&](std::uint64_t done) {
        heard.push_back(done);
        return true;
    };
    simulate(bluff::opening(), {.games = 300, .threads = 2, .progress = progress});
    REQUIRE(heard.size() > 10);
    CHECK(std::is_sorted(heard.begin(), heard.end()));
    CHECK(heard.back() == 300);
}

TEST_CASE("a stopped batch has the totals of its first games") {
    const auto until_fifty = [](std::uint64_t done) { return done < 50; };
    const Totals part =
        simulate(bluff::opening(), {.games = 2000, .seed = 3, .threads = 2, .progress = until_fifty});
    CHECK(part.games >= 50);
    CHECK(part.games < 2000);
    CHECK(part == simulate(bluff::opening(), {.games = part.games, .seed = 3}));
}

TEST_CASE("a failure on any thread reaches the caller") {
    CHECK_THROWS_AS(simulate(bluff::opening(bluff::Fault::fails), {.games = 100, .threads = 3}),
                    riffle::Failure);
}

}  // namespace batch_test
