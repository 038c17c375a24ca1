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

namespace json {

/// The format that this version writes, and the newest that it reads.
inline constexpr int format_version = 1;

}  // namespace json

namespace detail {

// Depends on neither layout, nor the order of fields, nor how a number is spelled.
inline std::uint64_t digest(const json::Value& value) {
    if (value.is_string()) return hash_text(value.get_ref<const std::string&>());
    if (value.is_number()) return chained(1, std::bit_cast<std::uint64_t>(value.get<double>() + 0.0));
    if (value.is_boolean()) return value.get<bool>() ? 2 : 3;
    std::uint64_t state = value.is_object() ? 4 : value.is_array() ? 5 : 6;
    for (auto part = value.begin(); part != value.end(); ++part)
        state = value.is_object() ? state + chained(hash_text(part.key()), digest(*part))
                                  : chained(state, digest(*part));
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
    void open(JsonReader& reader, const json::Value& document, std::string_view content) const {
        if (!document.is_object() || !document.contains("riffle"))
            return reader.refuse(fmt::format("this is not a Riffle {}: it has no field 'riffle'", kind));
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
        for (const std::string_view name : {"about", "seal", "shapes"})
            if (reader.enter(document, name) != nullptr) reader.leave();
        if (const auto shapes = document.find("shapes"); shapes != document.end())
            if (!shapes->is_object() ||
                !std::all_of(shapes->begin(), shapes->end(),
                             [](const json::Value& shape) { return shape.is_string(); }))
                reader.refuse("the field 'shapes' must be an object of strings");
    }
};

// Comes after all else, which can say more about an edit. By then the document's depth is known to be
// bounded.
inline std::optional<json::Error> broken_seal(const json::Value& document) {
    const auto seal = document.find("seal");
    if (seal == document.end() ||
        (seal->is_string() && seal->get_ref<const std::string&>() == seal_of(document)))
        return std::nullopt;
    return json::Error{"seal", "the content has been edited or damaged. To load an edit, remove this field"};
}

// What gives an item's stage, step and memory their meaning. Amounts and wording are no part of it.
template <class Game>
std::string shape_of(const Ability<Game>& ability) {
    std::string shape{enum_name(ability.kind)};
    for (const auto& rows : ability.stages) {
        shape += '|';
        for (const auto& row : rows) {
            if (const auto* question = row.question)
                shape += fmt::format("{}{}{} ", question->targets ? 't' : 'q', question->slot.number,
                                     question->adds ? "+" : "");
            else if (row.run == nullptr) shape += "r ";
            else shape += row.jump == 0 ? "s " : fmt::format("j{} ", row.jump);
        }
        if (shape.back() == ' ') shape.pop_back();
    }
    return shape;
}

// A waiting trigger has not begun, so its ability may change freely.
template <class Game>
void for_each_begun(const Game& game, FunctionRef<void(const Ability<Game>&)> visitor) {
    for (const auto& item : game.stack().items)
        if (item.ability) visitor(game.ability(item.ability));
    for (const auto& item : game.stack().running)
        if (item.ability) visitor(game.ability(item.ability));
}

template <class Game>
void write_shapes(json::Value& document, const Game& game) {
    json::Value& shapes = document["shapes"] = json::Value::object();
    for_each_begun<Game>(game,
                         [&](const Ability<Game>& ability) { shapes[ability.key] = shape_of(ability); });
}

inline std::optional<json::Error> changed_shape(const json::Value& document, const std::string& key,
                                                const std::string& shape) {
    const auto shapes = document.find("shapes");
    if (shapes == document.end() || !shapes->contains(key))
        return json::Error{"shapes",
                           fmt::format("the ability '{}' is under way, but has no shape here", key)};
    const std::string& saved = shapes->find(key)->get_ref<const std::string&>();
    if (saved == shape) return std::nullopt;
    return json::Error{
        "shapes",
        fmt::format("the ability '{}' is under way, and its steps have changed since (from '{}' to '{}')",
                    key, printable(saved), shape)};
}

}  // namespace detail

}  // namespace riffle
