#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

/// The longest chain of queries that may wait on one another, counting the first.
inline constexpr std::size_t max_stat_depth = 128;

/// Why a query has no answer.
RIFFLE_ENUM(StatFault, cycle, too_deep);

/// A query that needs its own answer, or a chain of queries longer than `max_stat_depth`.
struct StatError {
    StatFault fault = StatFault::cycle;  ///< What went wrong.
    std::vector<std::string> path;       ///< The queries, each read by the one before it.
    RIFFLE_FIELDS(StatError, fault, path);
};

}  // namespace riffle

/// Prints the whole of a cycle, and both ends of a chain that is too long.
template <>
struct fmt::formatter<riffle::StatError> : riffle::detail::TextFormatter<riffle::StatError> {
    static std::string text(const std::same_as<riffle::StatError> auto& error) {
        constexpr std::size_t shown_at_each_end = 3;
        const bool cycle = error.fault == riffle::StatFault::cycle;
        std::string words =
            cycle ? "stat cycle: "
                  : riffle::detail::formatted("stat chain longer than {}: ", riffle::max_stat_depth);
        for (std::size_t i = 0; i < error.path.size(); ++i) {
            if (cycle || i < shown_at_each_end || i + shown_at_each_end >= error.path.size())
                words.append(i == 0 ? "" : " -> ").append(error.path[i]);
            else if (i == shown_at_each_end) words += " -> ...";
        }
        return words;
    }
};
