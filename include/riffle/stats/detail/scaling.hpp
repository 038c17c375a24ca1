#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/stats/detail/arithmetic.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/ratio.hpp>

#include <cstdint>

namespace riffle::detail {

/// The magnitude of an exact quotient: its whole part, and what rounding needs to know of the rest.
struct Quotient {
    std::uint64_t whole = 0;
    bool inexact = false;
    bool half_or_more = false;
};

constexpr std::int64_t rounded(Rounding rounding, bool negative, Quotient quotient) noexcept {
    bool away = false;
    switch (rounding) {
    case Rounding::truncate: break;
    case Rounding::floor: away = quotient.inexact && negative; break;
    case Rounding::ceil: away = quotient.inexact && !negative; break;
    case Rounding::round: away = quotient.half_or_more; break;
    case Rounding::truncate_signed: away = quotient.inexact && quotient.whole == 0; break;
    }
    return with_sign(negative, quotient.whole + (away && quotient.whole != uint64_highest ? 1U : 0U));
}

/// An unsigned integer of any length, for the rare product that passes 64 bits.
class LongNumber {
public:
    explicit LongNumber(WideSum sum) {
        auto low = static_cast<std::uint64_t>(sum.low);
        auto high = static_cast<std::uint64_t>(sum.wraps) - (sum.low < 0 ? 1U : 0U);
        if (sum.negative()) {
            high = ~high + (low == 0 ? 1U : 0U);
            low = 0 - low;
        }
        for (const std::uint64_t word : {low, low >> 32U, high, high >> 32U})
            digits_.push_back(static_cast<std::uint32_t>(word));
    }

    void multiply(std::uint64_t factor32) {
        std::uint64_t carry = 0;
        for (std::uint32_t& digit : digits_) {
            carry += digit * factor32;
            digit = static_cast<std::uint32_t>(carry);
            carry >>= 32U;
        }
        if (carry != 0) digits_.push_back(static_cast<std::uint32_t>(carry));
    }

    /// Divides, rounding down, and returns the remainder.
    std::uint64_t divide(std::uint64_t divisor32) {
        std::uint64_t rest = 0;
        for (std::size_t i = digits_.size(); i-- > 0;) {
            rest = rest << 32U | digits_[i];
            digits_[i] = static_cast<std::uint32_t>(rest / divisor32);
            rest %= divisor32;
        }
        while (digits_.size() > 2 && digits_.back() == 0) digits_.pop_back();
        return rest;
    }

    /// The value after a division, or the highest 64-bit one.
    std::uint64_t saturated() const {
        return digits_.size() > 2 ? uint64_highest : std::uint64_t{digits_[1]} << 32U | digits_[0];
    }

private:
    SmallVector<std::uint32_t, 24> digits_;
};

// Dividing by each denominator in turn rounds down just as dividing by their product does. The number is
// doubled first, so that its last bit says whether the rest reaches a half.
template <class Factors>
RIFFLE_DETAIL_COLD std::int64_t scaled_at_length(Rounding rounding, WideSum sum, const Factors& factors) {
    bool negative = sum.negative();
    LongNumber number{sum};
    number.multiply(2);
    for (const Fraction factor : factors) {
        negative = negative != ((factor.numerator < 0) != (factor.denominator < 0));
        number.multiply(magnitude_of(factor.numerator));
    }
    bool inexact = false;
    for (const Fraction factor : factors) {
        expects(factor.denominator != 0, "the fraction {}/0 has no value", factor.numerator);
        if (number.divide(magnitude_of(factor.denominator)) != 0) inexact = true;
    }
    const bool half = number.divide(2) != 0;
    return rounded(rounding, negative, {number.saturated(), inexact || half, half});
}

/// `sum` times every factor, exactly, rounded once and then saturated.
template <Rounding How, class Factors>
std::int64_t scaled(WideSum sum, const Factors& factors) {
    std::int64_t top = sum.low;
    std::int64_t bottom = 1;
    for (const Fraction factor : factors)
        if (multiply_wraps(top, factor.numerator) || multiply_wraps(bottom, factor.denominator)) [[unlikely]]
            return scaled_at_length(How, sum, factors);
    if (sum.wraps != 0 || bottom <= 0) [[unlikely]]
        return scaled_at_length(How, sum, factors);
    if constexpr (How == Rounding::truncate) {
        return top / bottom;
    } else {
        const std::uint64_t divisor = magnitude_of(bottom);
        const std::uint64_t rest = magnitude_of(top) % divisor;
        return rounded(How, top < 0, {magnitude_of(top) / divisor, rest != 0, rest >= divisor - rest});
    }
}

}  // namespace riffle::detail
