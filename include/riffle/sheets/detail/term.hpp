#pragma once

// An ability as it was typed, before any word has a meaning.

#include <riffle/cards/detail/abilities/node.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::sheets {

inline constexpr std::size_t longest_cell = 10'000;
inline constexpr std::size_t deepest_nesting = 32;

// What is wrong in a cell, and where. It is thrown as far as whoever collects them.
struct Slip {
    std::string text;
    Span where{};
};

// An operator is a call by its symbol, and `a.where(b)` is the call `.where(a, b)`.
struct Term {
    enum class Form : std::uint8_t { name, call, number, text };

    Form form = Form::name;
    std::string spelling{};
    Span name{};
    Span whole{};
    std::vector<Term> arguments{};
    std::size_t depth = 1;
};

// Each ability in a cell, as a call of `steps`. Throws a `Slip`.
[[nodiscard]] std::vector<Term> parse_abilities(std::string_view cell);

}  // namespace riffle::detail::sheets
