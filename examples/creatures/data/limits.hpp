#pragma once

#include <cstddef>

/// The sizes past which an input is refused; docs/deck-lists.md states them.
namespace creatures::limits {

inline constexpr std::size_t card_file_bytes = std::size_t{16} << 20;
inline constexpr std::size_t card_file_problems = 100;
inline constexpr std::size_t deck_file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t json_depth = 16;
inline constexpr std::size_t json_fields = 200;
inline constexpr std::size_t json_values = 1'000'000;
inline constexpr std::size_t deck_lines = 1000;
inline constexpr std::size_t line_bytes = 500;
inline constexpr int copies = 999;
inline constexpr int printed_number = 9999;

}  // namespace creatures::limits
