#pragma once

#include <riffle/core/result.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace riffle::json {

/// The format of saves and records that this version writes, and the newest that it reads.
inline constexpr int format_version = 2;

/// A JSON value.
using Value = nlohmann::json;

/// Why input was refused, or a file could not be read or written.
struct Error {
    std::string path;   ///< Where: `state.cards[3].owner`, `line 4, column 2`, a file, or nothing.
    std::string cause;  ///< What is wrong.

    /// The path and the cause in one line.
    std::string message() const { return path.empty() ? cause : path + ": " + cause; }
};

/// How much input is accepted.
struct Limits {
    std::size_t bytes = std::size_t{32} << 20U;  ///< The size of a text or a file.
    std::size_t values = 4'000'000;              ///< Numbers, strings, lists and objects in it.
    std::size_t depth = 64;                      ///< Lists and objects inside one another.
    /// The size of a number that an effect remembers, such as its rounds to go; none for any.
    std::optional<int> count{};
    bool comments = false;  ///< Whether a text may have comments.
};

}  // namespace riffle::json

namespace riffle::detail {

// The length of the UTF-8 character that `text` begins with, or 0 if it is malformed or from one of the
// blocks that hold control and invisible characters.
constexpr std::size_t visible_length(std::string_view text) {
    const auto byte = [&](std::size_t i) {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    };
    const auto follows = [&](std::size_t i) { return (byte(i) & 0xC0U) == 0x80U; };
    if (byte(0) >= 0x20 && byte(0) < 0x7F) return 1;
    if (byte(0) >= 0xC3 && byte(0) <= 0xDF) return follows(1) ? 2 : 0;
    return byte(0) >= 0xE3 && byte(0) <= 0xEC && follows(1) && follows(2) ? 3 : 0;
}

// Input is quoted short and with its oddities spelled out, since messages go to terminals and logs.
inline std::string printable(std::string_view text, std::size_t most = 80) {
    std::string shown;
    while (!text.empty() && shown.size() < most) {
        const std::size_t length = visible_length(text);
        shown += length > 0 ? std::string{text.substr(0, length)}
                            : fmt::format("\\x{:02X}", static_cast<unsigned char>(text[0]));
        text.remove_prefix(length > 0 ? length : 1);
    }
    return text.empty() ? shown : shown + "...";
}

}  // namespace riffle::detail

template <>
struct fmt::formatter<riffle::json::Error> : fmt::formatter<std::string_view> {
    auto format(const riffle::json::Error& error, fmt::format_context& context) const {
        return fmt::formatter<std::string_view>::format(error.message(), context);
    }
};
