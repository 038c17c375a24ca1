#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/detail/preprocessor.hpp>

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

/// Declares `enum class Type` at namespace scope, with names for printing and saving (at most 256).
#define RIFFLE_ENUM(Type, ...)                                                                               \
    enum class Type : std::uint8_t { __VA_ARGS__ };                                                          \
    [[maybe_unused]] constexpr std::string_view riffle_enumerators(Type) {                                   \
        return #__VA_ARGS__;                                                                                 \
    }                                                                                                        \
    static_assert(riffle_enumerators(Type{}).find('=') == std::string_view::npos,                            \
                  "riffle: RIFFLE_ENUM numbers its names from zero. Remove the '= value'.")

namespace riffle {

namespace detail {

// An enum declared with `RIFFLE_ENUM`.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { riffle_enumerators(value); };

template <class Visitor>
constexpr std::size_t for_each_word(std::string_view text, Visitor visitor) {
    std::size_t count = 0;
    std::size_t begin = 0;
    for (std::size_t end = 0; end <= text.size(); ++end) {
        if (end < text.size() && text[end] != ',' && text[end] != ' ') continue;
        if (end > begin) visitor(count++, text.substr(begin, end - begin));
        begin = end + 1;
    }
    return count;
}

// A trailing underscore marks a private member or dodges a keyword; it is no part of the name.
constexpr std::string_view public_name(std::string_view name) {
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

}  // namespace detail

/// How many enumerators `E` has.
template <detail::NamedEnum E>
inline constexpr std::size_t enum_count = detail::for_each_word(riffle_enumerators(E{}), [](auto...) {});

namespace detail {

// The enumerators' names, in order.
template <NamedEnum E>
inline constexpr auto enum_names = [] {
    std::array<std::string_view, enum_count<E>> names{};
    detail::for_each_word(riffle_enumerators(E{}), [&](std::size_t i, std::string_view word) {
        names[i] = detail::public_name(word);
    });
    return names;
}();

}  // namespace detail

/// The enumerators, in order.
template <detail::NamedEnum E>
inline constexpr auto enum_values = [] {
    std::array<E, enum_count<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}();

/// An enumerator's name, or "?" for a value that has none.
template <detail::NamedEnum E>
constexpr std::string_view enum_name(E value) {
    const auto index = static_cast<std::size_t>(value);
    return index < enum_count<E> ? detail::enum_names<E>[index] : "?";
}

/// The enumerator with this name, if there is one.
template <detail::NamedEnum E>
constexpr std::optional<E> enum_from_name(std::string_view name) {
    for (const E value : enum_values<E>)
        if (enum_name(value) == name) return value;
    return std::nullopt;
}

}  // namespace riffle

template <riffle::detail::NamedEnum E>
struct fmt::formatter<E, char> : riffle::detail::TextFormatter<E> {
    static std::string_view text(E value) { return riffle::enum_name(value); }
};
