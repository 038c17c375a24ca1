#pragma once

#include <riffle/core/enum.hpp>

#include <string>
#include <vector>

namespace creatures {

/// The kind of thing that is wrong with an input.
RIFFLE_ENUM(Cause, unreadable, too_large, syntax, bad_field, conflict, unknown_deck, bad_count, unknown_card,
            not_loaded, ambiguous, wrong_name, unplayable, too_many_copies, wrong_size, no_basic);

/// One reason to refuse an input, and where it is.
struct Problem {
    std::string file{};
    int line = 0;  ///< From 1; 0 stands for the whole file.
    Cause cause = Cause::syntax;
    std::string message{};

    bool operator==(const Problem&) const = default;
};

/// Everything that is wrong with an input.
using Problems = std::vector<Problem>;

/// One `FILE:LINE: MESSAGE` line for each problem.
[[nodiscard]] std::string format_problems(const Problems& problems);

}  // namespace creatures
