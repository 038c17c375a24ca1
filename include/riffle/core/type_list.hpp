#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <string_view>
#include <type_traits>

namespace riffle {

/// A list of types, which may be incomplete.
template <class... Ts>
struct TypeList {
    static constexpr std::size_t size = sizeof...(Ts);  ///< How many types it has.

    /// Whether `T` is one of them.
    template <class T>
    static constexpr bool contains = (std::is_same_v<T, Ts> || ...);

    /// The position of `T`, or `size` if it is absent.
    template <class T>
    static constexpr std::size_t index_of = [] {
        std::size_t index = 0;
        static_cast<void>(((std::is_same_v<T, Ts> || (++index, false)) || ...));
        return index;
    }();

    /// Gives the list's types to a template: `Template<Ts...>`.
    template <template <class...> class Template>
    using Apply = Template<Ts...>;

    /// Calls `visitor(std::type_identity<T>{})` for each type in order.
    template <class Visitor>
    static constexpr void for_each([[maybe_unused]] Visitor&& visitor) {
        (visitor(std::type_identity<Ts>{}), ...);
    }

    /// Calls `visitor(std::type_identity<T>{})` for the type at `index`, if there is one.
    template <class Visitor>
    static constexpr void at([[maybe_unused]] std::size_t index, [[maybe_unused]] Visitor&& visitor) {
        [[maybe_unused]] std::size_t position = 0;
        static_cast<void>(((position++ == index && (visitor(std::type_identity<Ts>{}), true)) || ...));
    }
};

namespace detail {

template <class... As, class... Bs>
TypeList<As..., Bs...> operator+(TypeList<As...>, TypeList<Bs...>);

template <class... As, class B>
std::conditional_t<(std::is_same_v<B, As> || ...), TypeList<As...>, TypeList<As..., B>>
operator|(TypeList<As...>, std::type_identity<B>);

template <class... Lists>
auto concat(Lists... lists) -> decltype((TypeList<>{} + ... + lists));

template <class... Ts>
auto unique(TypeList<Ts...>) -> decltype((TypeList<>{} | ... | std::type_identity<Ts>{}));

template <class... Lists>
using Concat = decltype(detail::concat(Lists{}...));

template <class... Lists>
using Union = decltype(detail::unique(Concat<Lists...>{}));

template <class...>
inline constexpr bool always_false = false;

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <class... Ts, template <class...> class Template>
inline constexpr bool is_instance<Template<Ts...>, Template> = true;

// The last word before the template arguments of the type that begins after `marker`. Plain loops, since a
// compiler is slow to evaluate `std::string_view::find`.
constexpr std::string_view name_in_signature(const char* text, char marker) {
    while (*text++ != marker) {
    }
    const char* begin = text;
    for (; *text != '<' && *text != '>' && *text != ']'; ++text)
        if (*text == ':' || *text == ' ') begin = text + 1;
    return {begin, static_cast<std::size_t>(text - begin)};
}

template <class T>
constexpr auto spelled_name() {
#if defined(__GNUC__) || defined(__clang__)
    return detail::name_in_signature(__PRETTY_FUNCTION__, '=');
#else
    return detail::name_in_signature(__FUNCSIG__, '<');
#endif
}

template <class T>
inline constexpr std::string_view bare_name = detail::spelled_name<T>();

// A type's name without namespaces or template arguments, or its own `riffle_name` if it has one.
template <class T>
constexpr std::string_view type_name() {
    if constexpr (requires { T::riffle_name; }) return T::riffle_name;
    else return detail::bare_name<T>;
}

// A string literal as a template argument.
template <std::size_t N>
struct FixedString {
    std::array<char, N> letters{};  // With the closing zero.

    constexpr FixedString(const char (&text)[N]) {
        std::copy_n(text, N, letters.begin());
    }  // NOLINT(*-c-arrays)
       // The text.
    constexpr std::string_view view() const { return {letters.data(), N - 1}; }
};

}  // namespace detail

}  // namespace riffle
