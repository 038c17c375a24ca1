#pragma once

// Text for a terminal. A string carries its styles as marks, which become colour or are dropped.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::text {

/// How a run of text looks on a colour terminal.
enum class Style { plain, strong, faint, red, green, yellow, blue, magenta, cyan };

/// The text in a style. Styles nest.
[[nodiscard]] std::string styled(Style style, std::string_view text);

/// The line, filled with spaces up to a width.
[[nodiscard]] std::string padded(std::string_view line, std::size_t width);

/// `lead` and then `text`, broken between words to fit the screen. Later lines are indented as far as `lead`.
[[nodiscard]] std::string wrapped(std::string_view lead, std::string_view text);

/// As `wrapped`, for a list with commas, which is broken between its items where they fit on a line.
[[nodiscard]] std::string wrapped_list(std::string_view lead, std::span<const std::string> items);

/// A heading in a line of dashes across the screen.
[[nodiscard]] std::string ruled(std::string_view heading);

/// The items that are not empty, with a separator between them.
[[nodiscard]] std::string joined(std::span<const std::string> items, std::string_view separator = ", ");

/// The items in the order that each first appears, with repeats counted: `Ember x3`.
[[nodiscard]] std::vector<std::string> tallied(std::span<const std::string> items);

/// A number with its noun, singular or plural: `1 card`, `2 cards`.
[[nodiscard]] std::string counted(long long count, std::string_view noun);

/// A C++ name as words: `FirstStrike` and `first_strike` give `first strike`.
[[nodiscard]] std::string spelled_out(std::string_view name);

}  // namespace riffle::text

namespace riffle::detail {

inline constexpr std::size_t screen_width = 80;

// The text with ANSI colours or without its styles. All that reaches a terminal passes through here, and
// loses every control and formatting character but the line end.
[[nodiscard]] std::string render(std::string_view text, bool colour);

// How many columns a line takes.
[[nodiscard]] std::size_t width_of(std::string_view line);

[[nodiscard]] std::string capitalised(std::string_view text);

// The text's folded words, without its styles.
[[nodiscard]] std::vector<std::string> words_of(std::string_view text);

// Whether each typed word begins a word of `text`, in the same order.
[[nodiscard]] bool words_match(std::string_view typed, std::string_view text);

}  // namespace riffle::detail
