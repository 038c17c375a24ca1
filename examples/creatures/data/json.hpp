#pragma once

#include "creatures/data/problem.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// A JSON value that remembers its line, which nlohmann's own tree does not.
struct Json {
    /// What a value is.
    enum class Kind { null, boolean, number, string, array, object };

    Kind kind = Kind::null;
    int line = 0;
    std::string key{};          ///< Its name in the enclosing object.
    std::string text{};         ///< A string's content, or how any other scalar is written.
    std::vector<Json> items{};  ///< An array's elements or an object's members.

    /// The member with this key, whatever its case and underscores, or null.
    [[nodiscard]] const Json* find(std::string_view name) const;

    /// The records of a file: an array's elements or a lone object, either of which may be under `data`.
    [[nodiscard]] std::span<const Json> records() const;

    /// The value in a few words, for a message.
    [[nodiscard]] std::string describe() const;
};

/// Parses UTF-8 JSON within the limits on size and nesting. Comments pass; a repeated key does not.
[[nodiscard]] std::optional<Json> parse_json(std::string source, const std::string& file, Problems& problems);

}  // namespace creatures
