#pragma once

// Checks a game's observations and numbers of moves at every decision of some random games.

#include "support/catch.hpp"

#include <riffle/runtime/detail/learning/encoder.hpp>
#include <riffle/testing/detail/twin.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace support {

template <class Game>
struct Encoded {
    std::vector<float> observation;
    std::vector<std::uint8_t> mask;
    std::vector<riffle::detail::runtime::Numbered<Game>> moves{};
    std::size_t left_out = 0;

    Encoded(riffle::detail::runtime::EncoderFor<Game>& encoder, const riffle::Match<Game>& match,
            riffle::PlayerID viewer, bool from_view = false)
        : observation(encoder.shape().features, -1), mask(encoder.shape().actions, 2) {
        left_out = from_view ? encoder.encode_view(match, viewer, observation, mask, moves)
                             : encoder.encode(match, viewer, observation, mask, moves);
    }

    bool operator==(const Encoded& other) const {
        return observation == other.observation && mask == other.mask;
    }
};

// So that a test can tell that its checks had something to find.
struct Coverage {
    int without_view = 0;
    int other_deals = 0;
    int news = 0;
};

template <class Game>
void check_numbers(const Encoded<Game>& encoded, const riffle::MoveList<Game>& legal) {
    REQUIRE(encoded.moves.size() + encoded.left_out == legal.size());
    REQUIRE(std::cmp_equal(std::count(encoded.mask.begin(), encoded.mask.end(), 1), encoded.moves.size()));
    for (const auto& numbered : encoded.moves)
        REQUIRE(std::find(legal.begin(), legal.end(), numbered.move) != legal.end());
}

template <class Game>
Coverage check_observations(const Game& opening, std::uint64_t games, std::uint32_t most_decisions = 1000) {
    riffle::detail::runtime::EncoderFor<Game> encoder{{}, opening};
    REQUIRE(encoder.legend().features.size() == encoder.shape().features);
    Coverage covered;
    riffle::Random dice{1};
    std::vector<float> before;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        riffle::Match<Game> match{opening, seed};
        while (!match.over() && match.decisions() < most_decisions) {
            for (const riffle::PlayerID viewer : opening.players.all()) {
                INFO("seed " << seed << ", decision " << match.decisions() << ", seat " << viewer.index());
                const Encoded<Game> real{encoder, match, viewer};
                check_numbers(real, match.legal_moves(viewer));
                REQUIRE((real == Encoded<Game>{encoder, match, viewer, true}));
                covered.without_view +=
                    riffle::detail::runtime::Observation<Game>::needs_no_view(match.game());
                if (viewer.index() == 0)
                    covered.news += std::exchange(before, real.observation) != real.observation;

                const auto twin = riffle::detail::Twin<Game>::of(match.game(), viewer, dice);
                if (!twin) continue;
                const auto other =
                    riffle::Match<Game>::riffle_resume(*twin, match.decisions(), match.riffle_tally());
                REQUIRE((real == Encoded<Game>{encoder, other, viewer}));
                Game same_chance = *twin;
                same_chance.random = match.game().random;
                covered.other_deals += !riffle::detail::equal(same_chance, match.game());
            }
            const auto legal = match.legal_moves();
            match.apply(legal[dice.below(legal.size())]).value();
        }
    }
    return covered;
}

}  // namespace support
