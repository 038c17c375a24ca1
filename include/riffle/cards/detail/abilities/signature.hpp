#pragma once

// A word's signature is its name, what it takes and what it gives: "controller_of(cards): players".

#include <riffle/cards/detail/abilities/node.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace riffle::detail {

// What a word gives, or what another wants of it, as bits.
using Kinds = std::uint32_t;

namespace kind {

inline constexpr Kinds cards = 1U << 0U, players = 1U << 1U, items = 1U << 2U, abilities = 1U << 3U;
inline constexpr Kinds numbers = 1U << 4U, truths = 1U << 5U, definitions = 1U << 17U;
inline constexpr Kinds number = 1U << 6U, condition = 1U << 7U, predicate = 1U << 8U, duration = 1U << 9U;
inline constexpr Kinds open_duration = 1U << 10U, text = 1U << 11U, other_value = 1U << 12U;
inline constexpr Kinds steps = 1U << 13U, mode = 1U << 14U, change = 1U << 15U, scope = 1U << 16U;

inline constexpr Kinds things = cards | players | items | abilities | numbers | truths | definitions;
inline constexpr Kinds value = numbers | number | condition | duration | text | other_value;
inline constexpr Kinds anything = UINT32_MAX;

}  // namespace kind

struct KindName {
    std::string_view name;
    Kinds kinds;
    std::string_view in_words;
    std::string_view example;
};

inline constexpr std::array<KindName, 27> kind_names{{
    {"cards", kind::cards, "cards", "itself or cards<Filters...>(whose)"},
    {"players", kind::players, "players", "you or controller_of(cards)"},
    {"items", kind::items, "stack items", "stack_items or items_of(cards)"},
    {"abilities", kind::abilities, "abilities", "this_ability"},
    {"numbers", kind::numbers, "numbers", "number_from(1, 3)"},
    {"truths", kind::truths, "yes or no", "a Slot<bool>"},
    {"definitions", kind::definitions, "card definitions", "in_pool(pool)"},
    {"number", kind::number, "a number", "2 or count(cards)"},
    {"condition", kind::condition, "a condition", "any(cards)"},
    {"predicate", kind::predicate, "a predicate", "is<Filters...>"},
    {"duration", kind::duration, "a duration", "until_end_of_turn"},
    {"open_duration", kind::open_duration, "a duration with a condition", "as_long_as(condition)"},
    {"text", kind::text, "text", "\"Draw a card?\""},
    {"constant", kind::other_value, "a constant", "an enumerator"},
    {"steps", kind::steps, "steps", "draw(1)"},
    {"mode", kind::mode, "a mode", "mode(\"text\", steps...)"},
    {"change", kind::change, "a change of traits", "in_layer(layer, function)"},
    {"scope", kind::scope, "the cards of a layered effect", "cards_whose(layers, predicate)"},
    {"card", kind::cards, "a card", "itself or targeted"},
    {"object", kind::cards, "a card", "itself or that_card"},  // It may be gone.
    {"player", kind::players, "one player", "you or opponent"},
    {"all_players", kind::players, "players", "each_player"},  // As a result: surely more than one.
    {"things", kind::things, "a selector", "cards<Filters...>(whose) or each_player"},
    {"slot", kind::things, "a slot", "chosen or a Slot of your own"},  // The word fills it.
    {"value", kind::value, "a value", "2 or count(cards)"},
    {"function", kind::anything, "a function", "a lambda"},
    {"argument", kind::anything, "an argument", "2"},  // A card file has checked it already.
}};

// Takes the text before the first `separator` off the front of `text`.
constexpr std::string_view take_until(std::string_view& text, char separator) {
    const std::size_t end = (std::min)(text.find(separator), text.size());
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix((std::min)(end + 1, text.size()));
    while (text.starts_with(' ')) text.remove_prefix(1);
    return taken;
}

constexpr const KindName* find_kind(std::string_view name) {
    for (const KindName& known : kind_names)
        if (known.name == name) return &known;
    return nullptr;
}

// The kinds of a name such as "cards|players", or none if one of them is unknown.
constexpr Kinds kinds_named(std::string_view names) {
    Kinds all = 0;
    while (!names.empty()) {
        const KindName* known = find_kind(take_until(names, '|'));
        if (known == nullptr) return 0;
        all |= known->kinds;
    }
    return all;
}

struct Signature {
    std::string_view call;        // All but the result.
    std::string_view name;        // With a dot in front for a word that is written after its first part.
    std::string_view parameters;  // The last may end in "...".
    std::string_view result;      // "steps" if it names none; "same" is whatever its selectors give.

    constexpr explicit Signature(std::string_view text) : call{take_until(text, ':')}, result{text} {
        if (result.empty()) result = "steps";
        parameters = call;
        name = take_until(parameters, '(');
        parameters = parameters.substr(0, parameters.find(')'));
    }

    constexpr bool is_call() const { return name.size() < call.size(); }

    // What the part at `index` must be, or nothing if there can be no such part.
    constexpr std::string_view parameter(std::size_t index) const {
        for (std::string_view rest = parameters; !rest.empty(); --index) {
            const std::string_view next = take_until(rest, ',');
            if (next.ends_with("...")) return next.substr(0, next.size() - 3);
            if (index == 0) return next;
        }
        return {};
    }
};

}  // namespace riffle::detail
