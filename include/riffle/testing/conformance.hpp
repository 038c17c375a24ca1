#pragma once

#include <riffle/core/result.hpp>
#include <riffle/testing/conformance_options.hpp>
#include <riffle/testing/detail/examiner.hpp>

#include <cstdint>
#include <utility>

namespace riffle::testing {

/// Plays seeded random games from an opening, and checks at each decision what every game must get right.
/// It stops at the first violation.
template <class Game>
Result<Coverage, Violation<Game>> check_conformance(const Game& opening,
                                                    const ConformanceOptions& options = {}) {
    expects(options.every > 0, "the costly checks cannot be made at one decision in 0");
    Coverage coverage;
    for (; coverage.games < options.games; ++coverage.games) {
        riffle::detail::Examiner<Game> examiner{options, coverage, options.first + coverage.games};
        if (auto violation = examiner.play(opening)) return std::move(*violation);
    }
    return coverage;
}

}  // namespace riffle::testing
