#pragma once

#include "creatures/data/problem.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Turning files as people save them into text that the readers can trust.
namespace creatures::text {

/// A file's bytes, though never many more than `limit`: enough for `decode` to refuse it.
[[nodiscard]] std::optional<std::string> read_file(const std::string& path, std::size_t limit,
                                                   Problems& problems);

/// UTF-8, UTF-16, UTF-32 or Latin-1 of at most `limit` bytes, as UTF-8 with LF line ends and no mark.
[[nodiscard]] std::optional<std::string> decode(std::string_view bytes, std::size_t limit,
                                                const std::string& file, Problems& problems);

/// Removes the first character of a text that is not empty; a byte that is not UTF-8 is Windows-1252.
char32_t take_character(std::string_view& text);

/// Appends a character as UTF-8.
void append(std::string& text, char32_t character);

/// One trimmed line with single spaces, and ASCII for typographic quotes, dashes and full-width forms.
[[nodiscard]] std::string tidy(std::string_view text);

/// The text with its ASCII letters in lower case.
[[nodiscard]] std::string lower(std::string_view text);

/// The text in quotation marks, fit for a message: tidy, and cut short if long.
[[nodiscard]] std::string quote(std::string_view text);

/// The runs of text between any of the separators.
[[nodiscard]] std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The words with a separator between them.
[[nodiscard]] std::string join(std::span<const std::string> words, std::string_view separator = " ");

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
