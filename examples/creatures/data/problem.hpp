#pragma once

#include <riffle/decks/problem.hpp>

#include <vector>

namespace creatures {

using riffle::decks::Cause, riffle::decks::format_problems, riffle::decks::Problem;

/// Everything that is wrong with an input.
using Problems = std::vector<Problem>;

}  // namespace creatures
