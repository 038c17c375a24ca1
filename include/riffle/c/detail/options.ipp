#pragma once

// The JSON options that several calls share.

#include <riffle/c/detail/handles.ipp>
#include <riffle/decks/reader.hpp>
#include <riffle/json/convert.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace riffle::detail::c {

using json::Value;

// A path or a built-in name, unless it has a text.
struct File {
    std::string name{};
    std::optional<std::string> text{};
    RIFFLE_FIELDS(File, name, text);
    RIFFLE_DECLARES(why_invalid);

    std::string why_invalid() const {
        if (name.empty()) return "it needs a name";
        return name.find('\0') != std::string::npos ? "its name holds a zero byte" : "";
    }
};

inline Value parsed(std::string_view text, std::string_view what) {
    auto value = json::parse(text);
    if (!value) refuse(fmt::format("{}: {}", what, value.error()));
    return std::move(value).value();
}

// A string is short for a `File` of that name.
inline void spell_out_files(Value& options) {
    const auto spell_out = [](Value& file) {
        if (file.is_string()) file = Value::object({{"name", file}});
    };
    for (const char* key : {"cards", "sets", "decks", "deck"}) {
        const auto files = options.find(key);
        if (files == options.end()) continue;
        if (files->is_array()) std::for_each(files->begin(), files->end(), spell_out);
        else spell_out(*files);
    }
}

template <HasFields Options>
Options read_options(const char* text) {
    if (text == nullptr) return {};
    Value value = parsed(text, "the options");
    spell_out_files(value);
    auto options = json::decode<Options>(value);
    if (!options) refuse(options.error().message());
    return std::move(options).value();
}

inline void expect_within(std::string_view what, std::uint64_t number, std::uint64_t least,
                          std::uint64_t most) {
    if (number < least || number > most)
        refuse(fmt::format("{} takes a whole number from {} to {}, not {}", what, least, most, number));
}

inline std::string deck_argument(const File& deck) {
    return deck.text ? lists::carrying(deck.name, *deck.text) : deck.name;
}

inline std::vector<std::string> deck_arguments(const std::vector<File>& decks) {
    const Program& game = library().game;
    if (!decks.empty() && (decks.size() < game.least_players || decks.size() > game.most_players))
        refuse(fmt::format(
            "give {}{} or none, not {}",
            game.least_players == game.most_players ? "" : fmt::format("{} to ", game.least_players),
            text::counted(static_cast<long long>(game.most_players), "deck"), decks.size()));
    std::vector<std::string> arguments;
    for (const File& deck : decks) arguments.push_back(deck_argument(deck));
    return arguments;
}

inline std::size_t seats_for(const std::vector<File>& decks) {
    return (std::max)(decks.size(), library().game.least_players);
}

}  // namespace riffle::detail::c
