#pragma once

#include <riffle/core/failure.hpp>

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

namespace riffle {

/// A value, or the reason why there is none. Reading the absent side calls the failure hook.
template <class T, class E>
class [[nodiscard]] Result {
    static_assert(!std::same_as<T, E>, "riffle: a Result needs different types for its value and its error.");

public:
    using Value = T;
    using Error = E;

    constexpr Result(T value) : held_{std::in_place_index<0>, std::move(value)} {}
    constexpr Result(E error) : held_{std::in_place_index<1>, std::move(error)} {}

    constexpr bool has_value() const noexcept { return held_.index() == 0; }
    constexpr explicit operator bool() const noexcept { return has_value(); }

    constexpr T& value() & { return side<0>(held_); }
    constexpr const T& value() const& { return side<0>(held_); }
    constexpr T value() && { return std::move(side<0>(held_)); }
    constexpr T value_or(T fallback) const { return has_value() ? value() : std::move(fallback); }

    constexpr T& operator*() & { return value(); }
    constexpr const T& operator*() const& { return value(); }
    constexpr T operator*() && { return std::move(value()); }
    constexpr T* operator->() { return &value(); }
    constexpr const T* operator->() const { return &value(); }

    constexpr E& error() & { return side<1>(held_); }
    constexpr const E& error() const& { return side<1>(held_); }
    constexpr E error() && { return std::move(side<1>(held_)); }

    friend constexpr bool operator==(const Result&, const Result&) = default;

private:
    template <std::size_t Index, class Held>
    static constexpr auto& side(Held& held) {
        auto* found = std::get_if<Index>(&held);
        if (found == nullptr) [[unlikely]]
            fail_on(held);
        return *found;
    }

    [[noreturn]] RIFFLE_DETAIL_COLD static void fail_on(const std::variant<T, E>& held) {
        const E* error = std::get_if<1>(&held);
        if (error == nullptr) fail("this result holds a value, not an error");
        if constexpr (fmt::is_formattable<E>::value)
            fail("this result holds no value: {}", fmt::format("{}", *error));
        fail("this result holds an error, not a value");
    }

    std::variant<T, E> held_;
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
        if constexpr (fmt::is_formattable<E>::value)
            fail("this result is a failure: {}", fmt::format("{}", *error_));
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
