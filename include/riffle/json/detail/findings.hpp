#pragma once

#include <riffle/json/value.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>

namespace riffle::detail {

// Keeps the first fault that a series of checks finds.
class Findings {
public:
    std::optional<json::Error> fault;
    std::string path;

    template <class... Args>
    bool require(bool holds, std::string_view field, const char* text, const Args&... args) {
        if (!holds && !fault) report(field, text, fmt::make_format_args(args...));
        return holds;
    }

    bool fits(std::size_t count, std::size_t room, std::string_view field) {
        return require(count <= room, field, "it has {} entries, and there is room for {}", count, room);
    }

private:
    void report(std::string_view field, const char* text, fmt::format_args args) {
        fault = json::Error{fmt::format("{}{}", path, field), fmt::vformat(text, args)};
    }
};

}  // namespace riffle::detail
