#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>

#include <fmt/format.h>

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

namespace riffle {

/// How an integer stat rounds: `round` takes halves away from 0, and `truncate_signed` goes towards 0 but
/// never turns another number into 0.
RIFFLE_ENUM(Rounding, truncate, floor, ceil, round, truncate_signed);

namespace detail {

template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool>;

template <Integer To, Integer From>
constexpr To checked_integer(From value) {
    expects(std::in_range<To>(value), "{} does not fit this stat's {}-bit operand", value, sizeof(To) * 8);
    return static_cast<To>(value);
}

}  // namespace detail

/// A whole number of hundredths.
struct Percent {
    std::int32_t points = 0;  ///< 100 is the whole.
    RIFFLE_FIELDS(Percent, points);

    friend constexpr bool operator<(Percent a, Percent b) { return a.points < b.points; }
};

/// An exact ratio of two 32-bit integers, kept as it was written.
struct Fraction {
    std::int32_t numerator = 1;    ///< Above the line.
    std::int32_t denominator = 1;  ///< Below the line.
    RIFFLE_FIELDS(Fraction, numerator, denominator);

    constexpr Fraction() = default;
    constexpr Fraction(Percent percent) : numerator{percent.points}, denominator{100} {}
    template <detail::Integer Top, detail::Integer Bottom = int>
    constexpr Fraction(Top top, Bottom bottom = 1)
        : numerator{detail::checked_integer<std::int32_t>(top)},
          denominator{detail::checked_integer<std::int32_t>(bottom)} {
        expects(bottom != 0, "the fraction {}/0 has no value", top);
    }

    /// Orders by value, and equal values such as 1/2 and 2/4 by denominator.
    friend constexpr bool operator<(Fraction a, Fraction b) {
        const std::int64_t left = std::int64_t{a.numerator} * b.denominator;
        const std::int64_t right = std::int64_t{b.numerator} * a.denominator;
        if (left == right) return a.denominator < b.denominator;
        return (left < right) == ((a.denominator < 0) == (b.denominator < 0));
    }
};

}  // namespace riffle

template <>
struct fmt::formatter<riffle::Percent> : riffle::detail::TextFormatter<riffle::Percent> {
    static std::string text(riffle::Percent percent) {
        return riffle::detail::formatted("{}%", percent.points);
    }
};

template <>
struct fmt::formatter<riffle::Fraction> : riffle::detail::TextFormatter<riffle::Fraction> {
    static std::string text(riffle::Fraction fraction) {
        return riffle::detail::formatted("{}/{}", fraction.numerator, fraction.denominator);
    }
};
