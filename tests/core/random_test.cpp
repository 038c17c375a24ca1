#include "support/catch.hpp"
#include "support/failure.hpp"

#include <riffle/core/random.hpp>

#include <array>
#include <map>
#include <set>

namespace random_test {

using Catch::Matchers::ContainsSubstring;
using support::failure_of;

TEST_CASE("the generator gives SplitMix64's published numbers") {
    riffle::Random random{1234567};
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
    CHECK(random.next() == 9817491932198370423U);
}

TEST_CASE("the keyed generator gives ChaCha20's published numbers") {
    // RFC 8439, section 2.3.2.
    const riffle::detail::ChaChaKey key{0x03020100, 0x07060504, 0x0B0A0908, 0x0F0E0D0C,
                                        0x13121110, 0x17161514, 0x1B1A1918, 0x1F1E1D1C};
    CHECK(riffle::detail::chacha20(key, {1, 0x09000000, 0x4A000000, 0}) ==
          std::array<std::uint32_t, 16>{0xE4E7F110, 0x15593BD1, 0x1FDD0F50, 0xC47120A3, 0xC7F4D1C7,
                                        0x0368C033, 0x9AAA2204, 0x4E6CD4C3, 0x466482D2, 0x09AA9F07,
                                        0x05D7C214, 0xA2028BD9, 0xD19C12B5, 0xB94E16DE, 0xE883D0CB,
                                        0x4E3C50A2});
    // Appendix A.1, vectors 1 and 2.
    CHECK(riffle::detail::chacha20_word({}, 0) == 0x903DF1A0ADE0B876U);
    CHECK(riffle::detail::chacha20_word({}, 1) == 0x7A385155BEE7079FU);

    riffle::Random random = riffle::Random::riffle_resume(0, key);
    for (std::uint64_t block = 0; block < 3; ++block)
        CHECK(random.next() == riffle::detail::chacha20_word(key, block));
}

TEST_CASE("a copy of a generator goes on with the same numbers") {
    riffle::Random first{5};
    first.next();
    riffle::Random second = first;
    CHECK(first.below(1000) == second.below(1000));
    CHECK(first == second);
}

TEST_CASE("a shuffle makes each order equally likely") {
    riffle::Random random{1};
    std::map<std::array<int, 4>, int> seen;
    for (int round = 0; round < 24'000; ++round) {
        std::array cards{0, 1, 2, 3};
        random.shuffle(cards);
        ++seen[cards];
    }
    REQUIRE(seen.size() == 24);
    double chi_square = 0;
    for (const auto& order : seen) chi_square += (order.second - 1000) * (order.second - 1000) / 1000.0;
    CHECK(chi_square < 49.7);  // The 99.9th percentile for 23 degrees of freedom.
}

TEST_CASE("a large bound favours no residue") {
    // Scaling 32 bits to this bound without redrawing would make half of all results multiples of three.
    riffle::Random random{2};
    int multiples = 0;
    for (int round = 0; round < 9000; ++round)
        multiples += random.below(std::size_t{3} << 30U) % 3 == 0 ? 1 : 0;
    CHECK(multiples == Catch::Approx(3000).margin(180));  // Four standard deviations.
    CHECK_THAT(failure_of([&] { random.below(0); }), ContainsSubstring("one of 0"));
}

TEST_CASE("derived seeds differ by seed and by index") {
    std::set<std::uint64_t> seeds;
    for (std::uint64_t seed = 0; seed < 40; ++seed)
        for (std::uint64_t index = 0; index < 40; ++index) seeds.insert(riffle::derive_seed(seed, index));
    CHECK(seeds.size() == std::size_t{40} * 40);
}

TEST_CASE("scripted coins land in order, and one more fails") {
    riffle::Random random;
    random.script_flips({true, false});
    random.script_flips({false, true});
    CHECK(random.scripted_flips() == 4);
    for (const bool heads : {true, false, false, true}) CHECK(random.flip() == heads);
    CHECK_THAT(failure_of([&] { random.flip(); }), ContainsSubstring("script"));
}

}  // namespace random_test
