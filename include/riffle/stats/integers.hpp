#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/arithmetic.hpp>
#include <riffle/stats/detail/scaling.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/operation.hpp>
#include <riffle/stats/ratio.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace riffle {

namespace detail {

// An integer type whose every value fits in `std::int64_t`.
template <class T>
concept StatInteger = detail::Integer<T> && std::numeric_limits<T>::digits <= 63;

/// The lowest cap and the highest floor. They start at the ends of `T`, so clamping also saturates.
template <class T>
struct IntegerBounds {
    T cap = (std::numeric_limits<T>::max)();
    T floor = (std::numeric_limits<T>::min)();
    RIFFLE_FIELDS(IntegerBounds, cap, floor);

    constexpr void lower_cap(T limit) { cap = limit < cap ? limit : cap; }
    constexpr void raise_floor(T limit) { floor = limit > floor ? limit : floor; }
    constexpr void join(IntegerBounds other) {
        lower_cap(other.cap);
        raise_floor(other.floor);
    }
    constexpr T clamp(std::int64_t value) const {
        value = value > cap ? cap : value;
        return value < floor ? floor : static_cast<T>(value);
    }
};

}  // namespace detail

/// An integer: the sum times whole factors, then capped and floored. The cheapest kind.
template <detail::StatInteger T = int>
class StatInt {
public:
    using Operations = TypeList<op::Add<T>, op::Mul<T>, op::Cap<T>, op::Floor<T>>;

    constexpr void apply(op::Add<T> add) { sum_.add(add.operand); }
    constexpr void apply(op::Mul<T> mul) {
        const std::int64_t factor = mul.operand;
        multiply(factor < 0, detail::magnitude_of(factor));
    }
    constexpr void apply(op::Cap<T> cap) { bounds_.lower_cap(cap.operand); }
    constexpr void apply(op::Floor<T> floor) { bounds_.raise_floor(floor.operand); }

    /// Applies all the operations that `other` has had.
    constexpr void join(StatInt other) {
        sum_.join(other.sum_);
        multiply(other.negated_, other.factor_);
        bounds_.join(other.bounds_);
    }

    constexpr T evaluate() const {
        const std::int64_t sum = sum_.saturated();
        if (factor_ == 1 && !negated_) return bounds_.clamp(sum);
        const std::uint64_t size = sum_.wraps == 0 ? detail::magnitude_of(sum) : detail::uint64_highest;
        return bounds_.clamp(
            detail::with_sign((sum < 0) != negated_, detail::saturating_product(size, factor_)));
    }

    /// The sum before any factor, cap or floor.
    constexpr std::int64_t sum() const { return sum_.saturated(); }

private:
    constexpr void multiply(bool negative, std::uint64_t magnitude) {
        factor_ = detail::saturating_product(factor_, magnitude);
        negated_ = negated_ != negative;
    }

    detail::WideSum sum_{};
    std::uint64_t factor_ = 1;
    detail::IntegerBounds<T> bounds_{};
    bool negated_ = false;

public:
    RIFFLE_FIELDS(StatInt, sum_, factor_, bounds_, negated_);
};

namespace detail {

// An integer whose sum is multiplied by `Percent`s or `Fraction`s, exactly, and rounded once.
template <class Factor, StatInteger T = int, Rounding How = Rounding::truncate>
    requires std::same_as<Factor, Percent> || std::same_as<Factor, Fraction>
class StatIntScaled {
public:
    using Operations = TypeList<op::Add<T>, op::Mul<Factor>, op::Cap<T>, op::Floor<T>>;

    // Not defaulted, since `StatIntScaled{}` would then zero the room for factors.
    StatIntScaled() noexcept {}  // NOLINT(modernize-use-equals-default)

    void apply(op::Add<T> add) { sum_.add(add.operand); }
    void apply(op::Mul<Factor> mul) { factors_.insert_sorted(mul.operand); }
    void apply(op::Cap<T> cap) { bounds_.lower_cap(cap.operand); }
    void apply(op::Floor<T> floor) { bounds_.raise_floor(floor.operand); }

    // Applies all the operations that `other` has had.
    void join(const StatIntScaled& other) {
        sum_.join(other.sum_);
        factors_.merge_sorted(other.factors_);
        bounds_.join(other.bounds_);
    }

    T evaluate() const {
        return bounds_.clamp(factors_.empty() ? sum_.saturated() : detail::scaled<How>(sum_, factors_));
    }

    // The sum before any factor, cap or floor.
    std::int64_t sum() const { return sum_.saturated(); }

private:
    detail::WideSum sum_{};
    detail::IntegerBounds<T> bounds_{};
    detail::SmallVector<Factor, 16> factors_;  // Sorted, so that any order gives equal components.

public:
    RIFFLE_FIELDS(StatIntScaled, sum_, bounds_, factors_);
};

}  // namespace detail

/// An integer whose percentages multiply: 150% and 150% make 225%.
template <detail::StatInteger T = int, Rounding How = Rounding::truncate>
using StatIntPercent = detail::StatIntScaled<Percent, T, How>;

/// An integer multiplied by fractions: 1/3 and 3/1 cancel exactly.
template <detail::StatInteger T = int, Rounding How = Rounding::truncate>
using StatIntFraction = detail::StatIntScaled<Fraction, T, How>;

/// An integer whose percentages add: +50% and +50% make 200%.
template <detail::StatInteger T = int, Rounding How = Rounding::truncate>
class StatIntAdditivePercent {
public:
    using Operations = TypeList<op::Add<T>, op::AddPercent, op::Cap<T>, op::Floor<T>>;

    constexpr void apply(op::Add<T> add) { sum_.add(add.operand); }
    constexpr void apply(op::AddPercent add) { points_.add(add.operand.points); }
    constexpr void apply(op::Cap<T> cap) { bounds_.lower_cap(cap.operand); }
    constexpr void apply(op::Floor<T> floor) { bounds_.raise_floor(floor.operand); }

    /// Applies all the operations that `other` has had.
    constexpr void join(StatIntAdditivePercent other) {
        sum_.join(other.sum_);
        points_.join(other.points_);
        bounds_.join(other.bounds_);
    }

    T evaluate() const {
        if (points_.saturated() == 0) return bounds_.clamp(sum_.saturated());
        detail::WideSum total = points_;
        total.add(100);
        const Percent factor{
            detail::IntegerBounds<std::int32_t>{}.clamp((std::max)(total.saturated(), std::int64_t{0}))};
        return bounds_.clamp(detail::scaled<How>(sum_, std::array{factor}));
    }

    /// The sum before any percentage, cap or floor.
    constexpr std::int64_t sum() const { return sum_.saturated(); }

private:
    detail::WideSum sum_{};
    detail::WideSum points_{};
    detail::IntegerBounds<T> bounds_{};

public:
    RIFFLE_FIELDS(StatIntAdditivePercent, sum_, points_, bounds_);
};

}  // namespace riffle
