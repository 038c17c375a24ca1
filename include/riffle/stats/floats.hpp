#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/arithmetic.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/operation.hpp>

#include <algorithm>
#include <concepts>
#include <limits>
#include <optional>
#include <type_traits>

namespace riffle {

namespace detail {

template <class T>
using WideFloat = std::conditional_t<std::same_as<T, float>, double, long double>;

// Keeping every step finite rules out infinity times zero, and so NaN.
template <class Limit, class Wide>
Wide finite(Wide value) {
    constexpr Wide highest = (std::numeric_limits<Limit>::max)();
    return std::clamp(value, -highest, highest);
}

/// Operands in ascending order, so that every order of arrival gives the same bits.
template <class T>
struct Operands {
    using Wide = WideFloat<T>;

    SmallVector<T, 16> sorted;
    RIFFLE_FIELDS(Operands, sorted);

    void insert(T operand) { sorted.insert_sorted(checked_float<T>(operand)); }
    void join(const Operands& other) { sorted.merge_sorted(other.sorted); }

    Wide sum() const {
        Wide total = 0;
        for (const Wide term : sorted) total = detail::finite<Wide>(total + term);
        return total;
    }

    // Takes a small factor while the product is large and a large one while it is small, so that nothing
    // overflows on the way to a result that fits.
    Wide times(Wide total) const {
        SmallVector<T, 16> sizes;
        for (const T factor : sorted) {
            if (factor < 0) total = -total;
            sizes.insert_sorted(factor < 0 ? -factor : factor);
        }
        for (std::size_t low = 0, high = sizes.size(); low < high;) {
            const Wide factor = total > 1 || total < -1 ? sizes[low++] : sizes[--high];
            total = detail::finite<Wide>(total * factor);
        }
        return total;
    }
};

/// The lowest cap and the highest floor; absent when there is none, since JSON has no infinity.
template <class T>
struct FloatBounds {
    std::optional<T> cap;
    std::optional<T> floor;
    RIFFLE_FIELDS(FloatBounds, cap, floor);

    void lower_cap(T limit) { cap = (std::min)(checked_float<T>(limit), cap.value_or(limit)); }
    void raise_floor(T limit) { floor = (std::max)(checked_float<T>(limit), floor.value_or(limit)); }
    void join(FloatBounds other) {
        if (other.cap) lower_cap(*other.cap);
        if (other.floor) raise_floor(*other.floor);
    }
    T clamp(WideFloat<T> wide) const {
        T value = static_cast<T>(detail::finite<T>(wide)) + T{0};
        value = (std::min)(value, cap.value_or(value));
        return (std::max)(value, floor.value_or(value));
    }
};

}  // namespace detail

/// A floating-point number: the sum times the factors, then capped and floored.
template <std::floating_point T = float>
class StatFloat {
public:
    using Operations = TypeList<op::Add<T>, op::Mul<T>, op::Cap<T>, op::Floor<T>>;

    void apply(op::Add<T> add) { terms_.insert(add.operand); }
    void apply(op::Mul<T> mul) { factors_.insert(mul.operand); }
    void apply(op::Cap<T> cap) { bounds_.lower_cap(cap.operand); }
    void apply(op::Floor<T> floor) { bounds_.raise_floor(floor.operand); }

    /// Applies all the operations that `other` has had.
    void join(const StatFloat& other) {
        terms_.join(other.terms_);
        factors_.join(other.factors_);
        bounds_.join(other.bounds_);
    }

    T evaluate() const { return bounds_.clamp(factors_.times(terms_.sum())); }

private:
    detail::Operands<T> terms_;
    detail::Operands<T> factors_;
    detail::FloatBounds<T> bounds_;

public:
    RIFFLE_FIELDS(StatFloat, terms_, factors_, bounds_);
};

/// A floating-point number whose percentages add: +50% and -25% make 125%.
template <std::floating_point T = float>
class StatFloatAdditivePercent {
public:
    using Operations = TypeList<op::Add<T>, op::AddPercent, op::Cap<T>, op::Floor<T>>;

    void apply(op::Add<T> add) { terms_.insert(add.operand); }
    void apply(op::AddPercent add) { points_.add(add.operand.points); }
    void apply(op::Cap<T> cap) { bounds_.lower_cap(cap.operand); }
    void apply(op::Floor<T> floor) { bounds_.raise_floor(floor.operand); }

    /// Applies all the operations that `other` has had.
    void join(const StatFloatAdditivePercent& other) {
        terms_.join(other.terms_);
        points_.join(other.points_);
        bounds_.join(other.bounds_);
    }

    T evaluate() const {
        const auto points =
            static_cast<detail::WideFloat<T>>((std::max)(points_.saturated(), std::int64_t{-100}));
        return bounds_.clamp(terms_.sum() * ((points + 100) / 100));
    }

private:
    detail::Operands<T> terms_;
    detail::WideSum points_;
    detail::FloatBounds<T> bounds_;

public:
    RIFFLE_FIELDS(StatFloatAdditivePercent, terms_, points_, bounds_);
};

/// A floating-point product that starts at 1, then capped and floored.
template <std::floating_point T = float>
class StatMultiplier {
public:
    using Operations = TypeList<op::Mul<T>, op::Cap<T>, op::Floor<T>>;

    void apply(op::Mul<T> mul) { factors_.insert(mul.operand); }
    void apply(op::Cap<T> cap) { bounds_.lower_cap(cap.operand); }
    void apply(op::Floor<T> floor) { bounds_.raise_floor(floor.operand); }

    /// Applies all the operations that `other` has had.
    void join(const StatMultiplier& other) {
        factors_.join(other.factors_);
        bounds_.join(other.bounds_);
    }

    T evaluate() const { return bounds_.clamp(factors_.times(1)); }

private:
    detail::Operands<T> factors_;
    detail::FloatBounds<T> bounds_;

public:
    RIFFLE_FIELDS(StatMultiplier, factors_, bounds_);
};

}  // namespace riffle
