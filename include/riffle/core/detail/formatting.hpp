#pragma once

// `fmt::vformat` is compiled into fmt's library. `fmt::format`'s checks, and a formatter's padding and
// escaping, would be compiled into every file, so the library's own messages avoid both.

#include <riffle/core/detail/attributes.hpp>

#include <fmt/format.h>

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

namespace riffle::detail {

// The base of `fmt::formatter<T>`, which adds `static text(value)`.
template <class T>
struct TextFormatter : fmt::formatter<std::string_view> {
    using RiffleFormats = T;

    auto format(const T& value, auto& context) const -> decltype(context.out()) {
        return fmt::formatter<std::string_view>::format(fmt::formatter<T>::text(value), context);
    }
};

template <class T>
concept FormatsAsText =
    (std::is_class_v<T> || std::is_enum_v<T>)&&std::same_as<typename fmt::formatter<T>::RiffleFormats, T>;

template <class T>
concept Formattable = FormatsAsText<T> || fmt::is_formattable<T>::value;

template <class T>
decltype(auto) plain_argument(const T& value) {
    if constexpr (FormatsAsText<T>) return fmt::formatter<T>::text(value);
    else return value;
}

template <class... Args>
RIFFLE_DETAIL_NOINLINE std::string format_plain(const char* text, const Args&... args) {
    return fmt::vformat(text, fmt::make_format_args(args...));
}

// As `fmt::format`.
template <class... Args>
RIFFLE_DETAIL_NOINLINE std::string formatted(const char* text, const Args&... args) {
    return detail::format_plain(text, detail::plain_argument(args)...);
}

}  // namespace riffle::detail
