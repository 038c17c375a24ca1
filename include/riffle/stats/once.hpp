#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/text.hpp>
#include <riffle/stats/operation.hpp>

#include <fmt/format.h>

#include <concepts>
#include <string_view>
#include <utility>

namespace riffle {

/// How many values a `StatOnce` was given.
RIFFLE_ENUM(OnceStatus, not_found, found, found_multiple);

/// A kind of stat whose value exactly one stream should give, such as a distance.
template <std::semiregular T>
class StatOnce {
public:
    using Operations = TypeList<op::Give<T>>;

    constexpr void apply(op::Give<T> give) {
        // Forgetting the value on a second one keeps the result the same in any order.
        value_ = status_ == OnceStatus::not_found ? std::move(give.operand) : T{};
        status_ = status_ == OnceStatus::not_found ? OnceStatus::found : OnceStatus::found_multiple;
    }

    /// Applies all the operations that `other` has had.
    constexpr void join(StatOnce other) {
        if (other.found()) apply(op::Give<T>{std::move(other.value_)});
        else if (other.status_ == OnceStatus::found_multiple) *this = std::move(other);
    }

    constexpr StatOnce evaluate() const { return *this; }

    /// Whether none, one or several were given.
    constexpr OnceStatus status() const { return status_; }
    /// Whether there is exactly one value.
    constexpr bool found() const { return status_ == OnceStatus::found; }
    /// The one value, which must have been found.
    constexpr const T& operator*() const {
        expects(found(), "this once-stat has no single value: it is {}", status_);
        return value_;
    }
    /// The value if exactly one was given, or else the fallback.
    constexpr T value_or(T fallback) const { return found() ? value_ : std::move(fallback); }
    /// Whether exactly one value was given, and it equals `value`.
    constexpr bool is(const T& value) const { return found() && value_ == value; }

private:
    OnceStatus status_ = OnceStatus::not_found;
    T value_{};

public:
    RIFFLE_FIELDS(StatOnce, status_, value_);
};

}  // namespace riffle

/// Prints as `NotFound`, `Found(3)` or `FoundMultiple`.
template <std::semiregular T>
struct fmt::formatter<riffle::StatOnce<T>> : riffle::detail::TextFormatter<riffle::StatOnce<T>> {
    static std::string text(const riffle::StatOnce<T>& once) {
        if (once.found()) return "Found(" + riffle::detail::text_of(*once) + ')';
        return once.status() == riffle::OnceStatus::not_found ? "NotFound" : "FoundMultiple";
    }
};
