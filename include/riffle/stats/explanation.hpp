#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

namespace detail {

// One line of an explanation: who did what.
struct Contribution {
    std::string source;              // Where it came from.
    std::string operation;           // What it did, in words.
    std::string condition;           // The qualifier or the layer; empty if there is none.
    std::vector<std::string> reads;  // The other queries that led to it, with their answers.
    RIFFLE_FIELDS(Contribution, source, operation, condition, reads);
};

}  // namespace detail

/// The answer to "why is this 7?": a query, its value, and everything that counted.
struct Explanation {
    std::string query;                                ///< What was asked, in words.
    std::string value;                                ///< The answer, in words.
    std::vector<detail::Contribution> contributions;  ///< In the order in which they applied.
    RIFFLE_FIELDS(Explanation, query, value, contributions);
};

}  // namespace riffle

/// Prints the query and its value, then one indented line for each contribution.
template <>
struct fmt::formatter<riffle::Explanation> : riffle::detail::TextFormatter<riffle::Explanation> {
    static std::string text(const std::same_as<riffle::Explanation> auto& explanation) {
        std::size_t width = 0;
        for (const auto& line : explanation.contributions) width = (std::max)(width, line.source.size());
        std::string words = riffle::detail::formatted("{} = {}", explanation.query, explanation.value);
        for (const auto& line : explanation.contributions) {
            words += riffle::detail::formatted("\n  {:<{}}  {}", line.source, width, line.operation);
            if (!line.condition.empty()) words += riffle::detail::formatted(" [{}]", line.condition);
            for (const auto& read : line.reads)
                words += riffle::detail::formatted("\n  {:<{}}    as {}", "", width, read);
        }
        return words;
    }
};
