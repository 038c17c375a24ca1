#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/failure.hpp>

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

namespace riffle {

/// A value, or the reason why there is none. Reading the absent side calls the failure hook.
template <class T, class E>
class [[nodiscard]] Result {
    static_assert(!std::same_as<T, E>, "riffle: a Result needs different types for its value and its error.");

public:
    using Value = T;  ///< What a success holds.
    using Error = E;  ///< What a failure holds.

    constexpr Result(T value) : value_{std::in_place, std::move(value)} {}
    constexpr Result(E error) : error_{std::in_place, std::move(error)} {}

    /// Whether it is a success.
    constexpr bool has_value() const noexcept { return value_.has_value(); }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// The value of a success.
    constexpr T& value() & { return side(value_); }
    constexpr const T& value() const& { return side(value_); }
    constexpr T value() && { return std::move(side(value_)); }
    /// The value, or `fallback` after a failure.
    constexpr T value_or(T fallback) const { return has_value() ? value() : std::move(fallback); }

    constexpr T& operator*() & { return value(); }
    constexpr const T& operator*() const& { return value(); }
    constexpr T operator*() && { return std::move(value()); }
    constexpr T* operator->() { return &value(); }
    constexpr const T* operator->() const { return &value(); }

    /// The reason for a failure.
    constexpr E& error() & { return side(error_); }
    constexpr const E& error() const& { return side(error_); }
    constexpr E error() && { return std::move(side(error_)); }

    friend constexpr bool operator==(const Result&, const Result&) = default;

private:
    constexpr auto& side(auto& held) const {
        if (!held) [[unlikely]] {
            if (!error_) fail("this result holds a value, not an error");
            // A copy where it can be, or the whole result would have to live in memory.
            if constexpr (requires { error_->reason; }) fail_with(error_->reason);
            else if constexpr (std::copy_constructible<E>) fail_with(*error_);
            else fail_with<const E&>(*error_);
        }
        return *held;
    }

    template <class Reason>
    [[noreturn]] RIFFLE_DETAIL_COLD static void
    fail_with([[maybe_unused]] Reason reason) {  // NOLINT(performance-*)
        if constexpr (detail::Formattable<std::remove_cvref_t<Reason>>)
            fail("this result holds no value: {}", detail::formatted("{}", reason));
        fail("this result holds an error, not a value");
    }

    // Side by side: a variant is slower to compile, and compilers keep it in memory.
    std::optional<T> value_;
    std::optional<E> error_;
};

/// Success, or the reason for a failure.
template <class E>
class [[nodiscard]] Result<void, E> {
public:
    using Value = void;
    using Error = E;

    constexpr Result() = default;
    constexpr Result(E error) : error_{std::move(error)} {}

    constexpr bool has_value() const noexcept { return !error_.has_value(); }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    /// Calls the failure hook, with the reason, unless this is a success.
    constexpr void value() const {
        if (!error_) return;
        if constexpr (detail::Formattable<E>)
            fail("this result is a failure: {}", detail::formatted("{}", *error_));
        fail("this result is a failure");
    }

    constexpr const E& error() const {
        if (!error_) fail("this result is a success, not an error");
        return *error_;
    }

    friend constexpr bool operator==(const Result&, const Result&) = default;

private:
    std::optional<E> error_;
};

}  // namespace riffle
