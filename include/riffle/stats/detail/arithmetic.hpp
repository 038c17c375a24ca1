#pragma once

#include <riffle/core/fields.hpp>

#include <cstdint>
#include <limits>

namespace riffle::detail {

inline constexpr std::int64_t int64_highest = (std::numeric_limits<std::int64_t>::max)();
inline constexpr std::int64_t int64_lowest = (std::numeric_limits<std::int64_t>::min)();
inline constexpr std::uint64_t uint64_highest = (std::numeric_limits<std::uint64_t>::max)();

/// Adds modulo 2^64 and tells whether the sum wrapped.
constexpr bool add_wraps(std::int64_t& sum, std::int64_t amount) noexcept {
#if defined(__GNUC__)
    return __builtin_add_overflow(sum, amount, &sum);
#else
    const std::int64_t before = sum;
    sum = static_cast<std::int64_t>(static_cast<std::uint64_t>(sum) + static_cast<std::uint64_t>(amount));
    return (sum < before) != (amount < 0);
#endif
}

/// The product, or the highest value if it does not fit. Any order of factors saturates alike.
constexpr std::uint64_t saturating_product(std::uint64_t a, std::uint64_t b) noexcept {
#if defined(__GNUC__)
    std::uint64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? uint64_highest : product;
#else
    return b != 0 && a > uint64_highest / b ? uint64_highest : a * b;
#endif
}

constexpr std::uint64_t magnitude_of(std::int64_t value) noexcept {
    const auto bits = static_cast<std::uint64_t>(value);
    return value < 0 ? 0 - bits : bits;
}

/// Multiplies, or says that the product may not fit, after which it means nothing.
constexpr bool multiply_wraps(std::int64_t& product, std::int64_t factor) noexcept {
#if defined(__GNUC__)
    return __builtin_mul_overflow(product, factor, &product);
#else
    if (saturating_product(magnitude_of(product), magnitude_of(factor)) > magnitude_of(int64_highest))
        return true;
    product *= factor;
    return false;
#endif
}

/// The nearest 64-bit integer to the given sign and magnitude.
constexpr std::int64_t with_sign(bool negative, std::uint64_t magnitude) noexcept {
    if (magnitude > static_cast<std::uint64_t>(int64_highest)) return negative ? int64_lowest : int64_highest;
    return negative ? -static_cast<std::int64_t>(magnitude) : static_cast<std::int64_t>(magnitude);
}

/// A 128-bit sum, `wraps * 2^64 + low`, which costs one addition and one untaken branch per term.
struct WideSum {
    std::int64_t low = 0;
    std::int64_t wraps = 0;

    constexpr void add(std::int64_t amount) noexcept {
        if (add_wraps(low, amount)) [[unlikely]] {
            carry(amount < 0 ? -1 : 1);
        }
    }
    constexpr void join(WideSum other) noexcept {
        add(other.low);
        carry(other.wraps);
    }

    [[nodiscard]] constexpr bool negative() const noexcept { return wraps == 0 ? low < 0 : wraps < 0; }
    [[nodiscard]] constexpr std::int64_t saturated() const noexcept {
        if (wraps == 0) [[likely]] {
            return low;
        }
        return wraps < 0 ? int64_lowest : int64_highest;
    }

    RIFFLE_FIELDS(WideSum, low, wraps);

private:
    constexpr void carry(std::int64_t amount) noexcept {
        if (add_wraps(wraps, amount)) wraps = amount < 0 ? int64_lowest : int64_highest;
    }
};

}  // namespace riffle::detail
