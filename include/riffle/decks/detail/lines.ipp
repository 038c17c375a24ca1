#pragma once

// What one line of a list looks like, whatever stands around it.

#include <riffle/decks/reader.hpp>
#include <riffle/text.hpp>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <span>
#include <sstream>

namespace riffle::detail::lists {

using decks::Cause, decks::List, decks::Reader;
using Problems = std::vector<decks::Problem>;
using Words = std::span<const std::string>;

// docs/deck-lists.md states these.
inline constexpr std::size_t most_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t most_lines = 1000;
inline constexpr std::size_t longest_line = 500;
inline constexpr std::size_t deepest_json = 16;
inline constexpr int largest_count = 999;
inline constexpr int largest_sideboard = 15;

inline bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

inline bool has_digit(std::string_view word) {
    return std::any_of(word.begin(), word.end(), is_digit);
}

// A line's letters, less the words that any heading may have.
inline std::string heading_key(std::string_view line) {
    std::string key = text::fold(line);
    std::erase_if(key, is_digit);
    for (const std::string_view filler : {"total", "cards", "card"}) {
        if (key.starts_with(filler)) key.erase(0, filler.size());
        if (key.ends_with(filler)) key.erase(key.size() - filler.size());
    }
    return key;
}

inline bool is_total(std::string_view line) {
    std::string key = text::fold(line);
    std::erase_if(key, is_digit);
    return is_one_of(key, {"total", "cards", "totalcards", "cardstotal", "cardcount", "decksize"});
}

inline bool means_deck(std::string_view line) {
    return is_one_of(heading_key(line), {"deck", "decklist", "main", "maindeck", "mainboard"});
}

inline bool means_sideboard(std::string_view line) {
    return is_one_of(heading_key(line), {"sideboard", "side", "sidedeck", "sb", "maybeboard"});
}

// The number in a heading is not read: dialects disagree on what it counts.
inline bool is_heading(std::string_view line, const Reader& reader) {
    const std::string key = heading_key(line);
    const auto spells = [&](const std::string& word) { return key == word || key == word + 's'; };
    for (const char* word : {"creature", "unit", "land", "spell", "instant", "sorcery", "sorceries",
                             "artifact", "enchantment", "item", "other", "otherspell"})
        if (spells(word)) return true;
    return means_deck(line) || std::any_of(reader.headings.begin(), reader.headings.end(),
                                           [&](const std::string& own) { return spells(text::fold(own)); });
}

// The word without the `x` or multiplication sign at its start or end, if it has one.
inline std::optional<std::string_view> without_times(std::string_view word) {
    for (const std::string_view sign : {"x", "X", "\xC3\x97"}) {
        if (word.starts_with(sign)) return word.substr(sign.size());
        if (word.ends_with(sign)) return word.substr(0, word.size() - sign.size());
    }
    return std::nullopt;
}

// Whether a word is meant as a count, be it a good one or not.
inline bool looks_like_count(std::string_view word) {
    const std::string_view number = without_times(word).value_or(word);
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return has_digit(number) && std::none_of(number.begin(), number.end(), is_letter);
}

// The value of `4`, `4x`, or `4.0` and `4E+00` as a spreadsheet writes it. `1.000` could be a thousand, and
// has none.
inline std::optional<int> count_in(std::string_view word) {
    std::string_view number = without_times(word).value_or(word);
    if (number.find("E+") != std::string_view::npos) {
        std::istringstream scientific{std::string{number}};
        scientific.imbue(std::locale::classic());
        double value = -1;
        const bool read = scientific >> value && scientific.eof() && value >= 0 && value <= largest_count;
        return read && std::floor(value) == value ? std::optional{static_cast<int>(value)} : std::nullopt;
    }
    for (const std::string_view zeros : {".0", ".00", ",0", ",00"})
        if (number.ends_with(zeros)) number.remove_suffix(zeros.size());
    const auto value = decimal_value(number);
    return value && *value <= largest_count ? std::optional{static_cast<int>(*value)} : std::nullopt;
}

// A name less the `(SET) 11`, `SET 11`, `[SET]` or `*F*` that a client wrote after it.
inline std::string without_printing(std::string_view reference) {
    std::vector<std::string> words = text::split(reference, " ");
    const auto is_bracketed = [](const std::string& word) {
        return (word.starts_with('(') && word.ends_with(')')) ||
               (word.starts_with('[') && word.ends_with(']'));
    };
    const auto is_code = [](const std::string& word) {
        return std::none_of(word.begin(), word.end(), [](unsigned char c) { return c >= 'a'; }) &&
               !means_sideboard(word) && !looks_like_count(word);
    };
    if (words.size() > 1 && words.back() == "*F*") words.pop_back();
    const std::size_t size = words.size();
    if (size > 2 && has_digit(words.back()) && (is_bracketed(words[size - 2]) || is_code(words[size - 2])))
        words.resize(size - 2);
    else if (size > 1 && is_bracketed(words.back()) && is_code(words.back())) words.pop_back();
    return text::joined(words, " ");
}

// What the game is given to look up.
inline std::string reference_for(std::string_view written, const Reader& reader) {
    return reader.is_printing || reader.is_name(written) ? std::string{written} : without_printing(written);
}

inline bool names_card(std::string_view written, const Reader& reader) {
    return reader.is_printing ? reader.is_printing(written) : reader.is_name(reference_for(written, reader));
}

// Where a tidy line's comment begins. `#58` is a card's number, and `Fire // Ice` is one name.
inline std::size_t comment_in(std::string_view line, const Reader& reader) {
    for (const std::string_view opener : {"#", "//", "***", "===", "---", "```"})
        if (line.starts_with(opener)) return 0;
    std::size_t hash = line.find('#');
    while (hash < line.size() - 1 && is_digit(line[hash + 1])) hash = line.find('#', hash + 1);
    line = line.substr(0, hash);
    const std::size_t slashes = line.find("//");
    if (slashes == std::string_view::npos) return line.size();

    const std::string_view after_count = line.substr(line.find(' ') + 1);
    const std::string_view before_count = line.substr(0, line.rfind(' '));
    const bool is_one_name =
        text::fold(line.substr(slashes)) != "" &&
        (names_card(trimmed(line.substr(slashes + 2)), reader) || names_card(after_count, reader) ||
         (before_count.size() > slashes + 2 && names_card(before_count, reader)));
    return is_one_name ? line.size() : slashes;
}

inline std::string_view without_bullet(std::string_view line) {
    for (const std::string_view bullet : {"*", "- ", "+ ", "\xE2\x80\xA2"})
        if (line.starts_with(bullet)) return line.substr(bullet.size());
    return line;
}

}  // namespace riffle::detail::lists
