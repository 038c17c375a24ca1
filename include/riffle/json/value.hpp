#pragma once

#include <riffle/core/result.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace riffle::json {

/// A JSON value.
using Value = nlohmann::json;

/// Why input was refused, or a file could not be read or written.
struct Error {
    std::string path;  ///< Where: `state.cards[3].owner`, `line 4, column 2`, a file, or nothing.
    std::string cause;

    std::string message() const { return path.empty() ? cause : path + ": " + cause; }
};

/// How much input is accepted.
struct Limits {
    std::size_t bytes = std::size_t{32} << 20U;  ///< The size of a text or a file.
    std::size_t values = 4'000'000;              ///< Numbers, strings, lists and objects in it.
    std::size_t depth = 64;                      ///< Lists and objects inside one another.
    int count = 1'000'000;  ///< The size of a number that an effect remembers, such as its rounds to go.
};

}  // namespace riffle::json

namespace riffle::detail {

// Input is quoted short and in plain ASCII, since messages go to terminals and logs.
inline std::string printable(std::string_view text, std::size_t most = 80) {
    std::string shown;
    for (const char letter : text.substr(0, most)) {
        const auto byte = static_cast<unsigned char>(letter);
        shown += byte >= 0x20 && byte < 0x7F ? std::string(1, letter) : fmt::format("\\x{:02X}", byte);
    }
    return text.size() > most ? shown + "..." : shown;
}

}  // namespace riffle::detail

template <>
struct fmt::formatter<riffle::json::Error> : fmt::formatter<std::string_view> {
    auto format(const riffle::json::Error& error, fmt::format_context& context) const {
        return fmt::formatter<std::string_view>::format(error.message(), context);
    }
};
