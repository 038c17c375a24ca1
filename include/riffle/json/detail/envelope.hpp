#pragma once

#include <riffle/json/detail/reader.hpp>
#include <riffle/json/value.hpp>
#include <riffle/match/checksum.hpp>

#include <bit>
#include <optional>
#include <string>
#include <string_view>

// What saves and records have around their content.

namespace riffle {

namespace detail {

// Depends on neither layout, nor the order of fields, nor how a number is spelled.
inline std::uint64_t digest(const json::Value& value, int depth = 0) {
    if (depth > 1000) return 0;  // Some parts of an old file are never read, so no limit has bounded them.
    if (value.is_string()) return hash_text(value.get_ref<const std::string&>());
    if (value.is_number()) return chained(1, std::bit_cast<std::uint64_t>(value.get<double>() + 0.0));
    if (value.is_boolean()) return value.get<bool>() ? 2 : 3;
    std::uint64_t state = value.is_object() ? 4 : value.is_array() ? 5 : 6;
    for (auto part = value.begin(); part != value.end(); ++part)
        state = value.is_object() ? state + chained(hash_text(part.key()), digest(*part, depth + 1))
                                  : chained(state, digest(*part, depth + 1));
    return state;
}

inline std::string seal_of(const json::Value& document) {
    std::uint64_t sum = 0;
    for (auto part = document.begin(); part != document.end(); ++part)
        if (part.key() != "seal" && part.key() != "about")
            sum += chained(hash_text(part.key()), digest(*part));
    return fmt::format("x{:016x}", sum);
}

struct Envelope {
    std::string_view kind;
    std::string_view game;  // Empty for a game without a `riffle_name`.

    template <class Game>
    static Envelope of(std::string_view kind) {
        if constexpr (requires { Game::riffle_name; }) return {kind, Game::riffle_name};
        else return {kind, {}};
    }

    void close(json::Value& document) const {
        document["riffle"] = std::string{kind};
        document["format"] = json::format_version;
        if (!game.empty()) document["game"] = std::string{game};
        document["seal"] = seal_of(document);
    }

    // Comes before all else, since a foreign or newer file would fail later for a less helpful reason.
    // Returns the format.
    int open(JsonReader& reader, const json::Value& document, std::string_view content) const {
        if (!document.is_object() || !document.contains("riffle")) {
            reader.refuse(fmt::format("this is not a Riffle {}: it has no field 'riffle'", kind));
            return 0;
        }
        std::string found_kind;
        std::string found_game{game};
        std::int64_t format = 0;
        reader.read_field(document, "riffle", found_kind);
        if (found_kind != kind)
            reader.refuse(fmt::format("this is a Riffle {}, not a {}", printable(found_kind), kind));
        reader.read_field(document, "format", format);
        if (format < 1) reader.refuse("the field 'format' must be a number from 1");
        if (format > json::format_version)
            reader.refuse(
                fmt::format("this is format {}, from a newer version. This one reads up to format {}", format,
                            json::format_version));
        reader.read_field(document, "game", found_game);
        if (found_game != game)
            reader.refuse(fmt::format("this {} is of another game, '{}'", kind, printable(found_game)));
        if (!document.contains(std::string{content}))
            reader.refuse(fmt::format("the field '{}' is missing", content));
        reader.allow("about");
        reader.allow("seal");
        return reader.error() ? 0 : static_cast<int>(format);
    }
};

// Comes after all else, which can say more about an edit.
inline std::optional<json::Error> broken_seal(const json::Value& document) {
    const auto seal = document.find("seal");
    if (seal == document.end() ||
        (seal->is_string() && seal->get_ref<const std::string&>() == seal_of(document)))
        return std::nullopt;
    return json::Error{"seal", "the content has been edited or damaged. To load an edit, remove this field"};
}

}  // namespace detail

}  // namespace riffle
