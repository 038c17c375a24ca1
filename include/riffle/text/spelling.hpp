#pragma once

// Text as people type it. All of it is UTF-8.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::text {

/// One trimmed line with single spaces, no control characters, and plain apostrophes and dashes.
[[nodiscard]] std::string tidy(std::string_view text);

/// A name in a form for loose comparison: its words without case, accents or punctuation, joined by
/// `separator`.
[[nodiscard]] std::string fold(std::string_view text, std::string_view separator = "");

/// The text in quotation marks, fit for a message: tidy, and cut short if it is long.
[[nodiscard]] std::string quote(std::string_view text);

/// The positions of the folded names that are nearest to a misspelt one: none if all are far.
[[nodiscard]] std::vector<std::size_t> nearest(std::string_view typed, std::span<const std::string> known);

/// The runs of text between any of the separators.
[[nodiscard]] std::vector<std::string> split(std::string_view text, std::string_view separators);

}  // namespace riffle::text

namespace riffle::detail {

// The text with LF line ends and no byte-order mark, if it is UTF-8.
[[nodiscard]] std::optional<std::string> decoded_utf8(std::string_view bytes);

[[nodiscard]] std::string_view trimmed(std::string_view text);

// The value of a text that is nothing but decimal digits, if it fits.
[[nodiscard]] std::optional<std::uint64_t> decimal_value(std::string_view text);

}  // namespace riffle::detail
