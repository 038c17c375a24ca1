#pragma once

#include <riffle/text.hpp>

#include <optional>
#include <string>
#include <string_view>

/// Riffle's functions on text, and a few for ids and numbers, which are ASCII.
namespace creatures::text {

using namespace riffle::text;

/// The text with its ASCII letters in lower case.
[[nodiscard]] std::string lower(std::string_view text);

/// The value of `12` or `12.0`, if the text is no more than that and it is at most `most`.
[[nodiscard]] std::optional<int> whole_number(std::string_view text, int most);

/// Whether a character is an ASCII digit, in any locale.
[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Whether a character is an ASCII letter, in any locale.
[[nodiscard]] constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace creatures::text
