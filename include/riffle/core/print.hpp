#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/type_list.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace riffle {

namespace detail {

// <fmt/ranges.h>, where it is included, has a formatter for every range. That must not change the text.
template <class T>
concept PrintsByField = HasFields<T> && (!Formattable<T> || std::same_as<T, PlayerSet> ||
                                         (Sequence<T> && !requires { typename T::Enum; }));

// `special(out, value)` prints the values that it accepts, such as cards by name.
template <class T, class Special>
void print_to(std::string& out, const T& value, const Special& special) {
    const auto print_part = [&](const auto& part) { detail::print_to(out, part, special); };
    const char* separator = "";
    if constexpr (std::invocable<const Special&, std::string&, const T&>) {
        special(out, value);
    } else if constexpr (PrintsByField<T>) {
        out += type_name<T>();
        if constexpr (!std::is_empty_v<T>) {
            out += '{';
            for_each_field(value, [&](std::string_view name, const auto& field) {
                out.append(std::exchange(separator, ", ")).append(name).append(": ");
                print_part(field);
            });
            out += '}';
        }
    } else if constexpr (Sequence<T> && !std::convertible_to<T, std::string_view>) {
        out += '[';
        for (const auto& part : value) {
            out += std::exchange(separator, ", ");
            print_part(part);
        }
        out += ']';
    } else if constexpr (is_instance<T, std::optional>) {
        if (value) print_part(*value);
        else out += "none";
    } else if constexpr (is_instance<T, std::variant>) {
        std::visit(print_part, value);
    } else if constexpr (Tagged<T>) {
        if (value.empty()) out += "none";
        else if constexpr (requires { value.which(); }) value.visit(print_part);
        else out += value.name();
    } else if constexpr (std::is_enum_v<T> && !NamedEnum<T>) {
        out += detail::formatted("{}", static_cast<long long>(value));
    } else {
        out += detail::formatted("{}", value);
    }
}

}  // namespace detail

/// A value with its fields' names, such as `Play{player: player 1, card: #7}`.
template <class T>
std::string to_string(const T& value) {
    std::string out;
    detail::print_to(out, value, nullptr);
    return out;
}

}  // namespace riffle
