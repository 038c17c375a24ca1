#include "creatures/data/card_lookup.hpp"

#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace creatures {
namespace {

using ReferenceWords = std::span<const std::string>;

// One way to take a line as a printing and, beside it, a name, which may be empty.
struct Reading {
    std::string name;
    std::string set;
    std::string number;
    std::string written;
};

std::string unbracketed(std::string word) {
    std::erase_if(word, [](char c) { return std::string_view("()[]#").find(c) != std::string_view::npos; });
    return word;
}

// `58` for `58/102`, as cards print it.
std::string card_number(const std::string& word) {
    const std::size_t slash = word.find('/');
    const bool has_total = slash != std::string::npos && text::whole_number(word.substr(slash + 1), 9999);
    return has_total ? word.substr(0, slash) : word;
}

// `NAME SET NUMBER`, `NAME ID` and `ID NAME`, as far as the words allow.
std::vector<Reading> readings_of(ReferenceWords words) {
    std::vector<Reading> readings;
    const auto add_id = [&](const std::string& word, ReferenceWords name) {
        const std::string id = unbracketed(word);
        const std::size_t dash = id.rfind('-');
        if (dash == std::string::npos || dash == 0 || dash + 1 == id.size()) return;
        readings.push_back(
            {text::joined(name, " "), id.substr(0, dash), card_number(id.substr(dash + 1)), id});
    };
    const std::size_t size = words.size();
    if (size >= 1) add_id(words.back(), words.first(size - 1));
    if (size >= 2) {
        const std::string set = unbracketed(words[size - 2]);
        const std::string number = card_number(unbracketed(words.back()));
        readings.push_back({text::joined(words.first(size - 2), " "), set, number, set + ' ' + number});
        add_id(words.front(), words.subspan(1));
    }
    return readings;
}

std::vector<std::string> words_of(std::string_view reference) {
    std::vector<std::string> words = text::split(reference, " ");
    // Live marks a foil with PH, after its number.
    if (words.size() > 2 && text::lower(words.back()) == "ph") words.pop_back();
    return words;
}

CardPool::Cards cards_printed(const Reading& reading, const CardPool& pool) {
    const CardPool::Cards cards = pool.printed_as(reading.set, reading.number);
    const CardFacts* card = pool.find(reading.written);
    const bool reprinted = card != nullptr && cards.size() == 1 && same_name(cards[0]->name, card->name);
    return card != nullptr && !reprinted ? CardPool::Cards{card} : cards;
}

bool goes_by(const CardFacts& card, std::string_view name) {
    return name.empty() || same_name(name, card.name) || same_name(name, short_name(card.name));
}

CardPool::Cards cards_fitting(ReferenceWords words, const CardPool& pool) {
    for (const Reading& reading : readings_of(words)) {
        CardPool::Cards cards = cards_printed(reading, pool);
        std::erase_if(cards, [&](const CardFacts* card) { return !goes_by(*card, reading.name); });
        if (!cards.empty()) return cards;
    }
    return pool.named(text::joined(words, " "));
}

// Whether words that match no loaded card still have the shape of a set and a number.
bool looks_printed(const Reading& reading, const CardPool& pool) {
    const std::string& number = reading.number;
    const auto is_plain = [](char c) { return text::is_letter(c) || text::is_digit(c) || c == '-'; };
    const bool has_digits = std::any_of(number.begin(), number.end(), text::is_digit);
    if (number.empty() || !std::all_of(number.begin(), number.end(), is_plain)) return false;
    if (!pool.sets_called(reading.set).empty()) return has_digits || number.size() == 1;
    if (std::none_of(reading.set.begin(), reading.set.end(), text::is_letter)) return false;
    if (!std::all_of(reading.set.begin(), reading.set.end(), is_plain)) return false;
    // Some Energy cards have a letter for a number, which only a code in capitals tells from a name's end.
    const bool is_capitals =
        std::none_of(reading.set.begin(), reading.set.end(), [](char c) { return c >= 'a'; });
    if (!has_digits) return number.size() == 1 && is_capitals && !reading.name.empty();
    return is_capitals || !reading.name.empty() || reading.written.find(' ') == std::string::npos;
}

std::string ids_of(const CardPool::Cards& cards) {
    constexpr std::size_t most = 8;
    std::vector<std::string> ids;
    for (const CardFacts* card : cards) {
        if (ids.size() < most) ids.push_back(card->id);
    }
    return text::joined(ids, ", ") + (cards.size() > most ? " and more" : "");
}

// Where a name is to be found, as the tail of a message.
std::string whereabouts(const std::string& name, const CardPool& pool) {
    const CardPool::Cards cards = pool.named(name);
    return cards.empty() ? "" : fmt::format("; {} is loaded as {}", text::quote(name), ids_of(cards));
}

std::string suggestion(std::string_view name, const CardPool& pool) {
    std::vector<std::string> names = pool.names_near(name);
    if (names.empty()) return {};
    names.resize(std::min<std::size_t>(names.size(), 3));
    for (std::string& near_name : names) near_name = text::quote(near_name);
    return fmt::format("; did you mean {}?", text::joined(names, " or "));
}

Problem lookup_problem(Cause cause, std::string message) {
    return {.cause = cause, .message = std::move(message)};
}

Problem why_not_loaded(const Reading& reading, const CardPool& pool) {
    const std::string card = text::quote(reading.name + ' ' + reading.written);
    const std::string hint = whereabouts(reading.name, pool);
    const std::vector<std::string> sets = pool.sets_called(reading.set);
    if (sets.empty()) {
        return lookup_problem(
            Cause::not_loaded,
            fmt::format("{} is not loaded: the set {} is unknown (add its code with --sets and "
                        "its cards with --cards){}",
                        card, text::quote(reading.set), hint));
    }
    const auto absent = std::find_if(sets.begin(), sets.end(),
                                     [&](const std::string& set) { return !pool.has_cards_of(set); });
    if (absent != sets.end()) {
        return lookup_problem(
            Cause::not_loaded,
            fmt::format("{} is not loaded: add the cards of set {} with --cards{}", card, *absent, hint));
    }
    return lookup_problem(Cause::unknown_card,
                          fmt::format("unknown card {}: set {} has no number {}{}", card, sets.front(),
                                      reading.number, hint.empty() ? suggestion(reading.name, pool) : hint));
}

// A printing that is right, with words after it that mean nothing here.
std::optional<Problem> why_trailing(ReferenceWords words, const CardPool& pool) {
    constexpr std::size_t longest_reference = 12;
    for (std::size_t size = std::min(words.size(), longest_reference); size-- > 1;) {
        if (!pool.named(text::joined(words.first(size), " ")).empty()) break;
        if (cards_fitting(words.first(size), pool).empty()) continue;
        return lookup_problem(Cause::syntax,
                              fmt::format("unknown marker {} after {}; remove it, or put # before it",
                                          text::quote(text::joined(words.subspan(size), " ")),
                                          text::quote(text::joined(words.first(size), " "))));
    }
    return std::nullopt;
}

}  // namespace

CardPool::Cards cards_meant(std::string_view reference, const CardPool& pool) {
    const CardPool::Cards cards = cards_fitting(words_of(reference), pool);
    return cards.empty() ? pool.named(reference) : cards;
}

Problem why_no_card(std::string_view reference, const CardPool& pool) {
    const std::vector<std::string> words = words_of(reference);
    const std::vector<Reading> readings = readings_of(words);
    for (const Reading& reading : readings) {
        const CardPool::Cards cards = cards_printed(reading, pool);
        if (cards.empty()) continue;
        return lookup_problem(Cause::wrong_name,
                              fmt::format("{} is {}, not {}{}", reading.written,
                                          text::quote(cards.front()->name), text::quote(reading.name),
                                          whereabouts(reading.name, pool)));
    }
    if (const auto trailing = why_trailing(words, pool)) return *trailing;

    if (words.size() > 1 && text::whole_number(card_number(unbracketed(words.back())), 9999)) {
        const std::string name = text::joined(ReferenceWords(words).first(words.size() - 1), " ");
        const std::string& last = words[words.size() - 2];
        const bool ends_in_word =
            last.size() > 1 && pool.sets_called(last).empty() &&
            std::all_of(last.begin() + 1, last.end(), [](char c) { return c >= 'a'; }) &&
            pool.named(readings.back().name).empty();
        if (const std::string hint = whereabouts(name, pool); !hint.empty() || ends_in_word) {
            return lookup_problem(Cause::unknown_card,
                                  fmt::format("{} has a number but no set{}", text::quote(reference), hint));
        }
    }
    for (const Reading& reading : readings) {
        if (looks_printed(reading, pool)) return why_not_loaded(reading, pool);
    }
    std::string advice = suggestion(reference, pool);
    if (advice.empty()) advice = "; check the spelling, or add its set with --cards";
    return lookup_problem(Cause::unknown_card, "unknown card " + text::quote(reference) + advice);
}

}  // namespace creatures
