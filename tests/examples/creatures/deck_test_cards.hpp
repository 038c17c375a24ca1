#pragma once

#include "creatures/data/deck.hpp"

#include <stdexcept>
#include <utility>

/// An invented set with every kind of name that makes deck lists hard to read.
namespace deck_test_cards {

using namespace creatures;

inline CardFacts basic(std::string id, std::string name, int hp, Type type = Type::grass) {
    return {.id = std::move(id), .name = std::move(name), .stage = Stage::basic, .hp = hp, .types = {type}};
}

inline CardFacts trainer(std::string id, std::string name) {
    return {.id = std::move(id), .name = std::move(name), .supertype = Supertype::trainer};
}

inline CardPool pool() {
    CardPool cards;
    cards.add_set_code("WD", "wood1");
    cards.add_set_code("CV", "cave2");
    cards.add_set_code("SEA", "sea3");
    const Problems problems = cards.add({
        basic("wood1-2", "Mossling", 40),
        {.id = "wood1-3", .name = "Mossback", .stage = Stage::stage1, .evolves_from = "Mossling", .hp = 80},
        basic("wood1-4", "Newt ♂", 50, Type::water),
        basic("wood1-5", "Newt ♀", 60, Type::water),
        basic("wood1-6", "Will-o'-Wisp", 30, Type::fire),
        basic("wood1-7", "Stag ♂", 70, Type::colorless),
        trainer("wood1-10", "Café Map"),
        trainer("wood1-11", "X Ray"),
        trainer("wood1-12", "Ray"),
        trainer("wood1-13", "Compass 2.0"),
        trainer("wood1-14", "Riddle"),
        trainer("wood1-15", "Field Notes (Dr. Fern)"),
        trainer("wood1-16", "Field Notes (Dr. Reed)"),
        {.id = "wood1-99", .name = "Twin Energy", .supertype = Supertype::energy},
        {.id = "wood1-100",
         .name = "Grass Energy",
         .supertype = Supertype::energy,
         .basic_energy = true,
         .provides = {Type::grass}},
        basic("cave2-1", "Will-o'-Wisp", 90, Type::fire),
        trainer("cave2-9", "Lantern"),
        trainer("cave2-10", "Lantern"),
        trainer("cave2-GG6", "Rope"),
        trainer("P-X-1", "Whistle"),
    });
    if (!problems.empty()) throw std::logic_error(format_problems(problems));
    return cards;
}

/// Ten cards, two of a name, and no Riddle.
inline DeckRules rules() {
    return {.size = 10,
            .max_copies = 2,
            .why_unplayable = [](const CardFacts& card) -> std::optional<std::string> {
                if (card.name == "Riddle") return "its effect is not written";
                return std::nullopt;
            }};
}

/// What `check` would print for a list: the deck, or its problems.
inline std::string checked(std::string_view list, std::string_view name = {}) {
    const auto deck = read_deck(list, "list", pool(), rules(), name);
    return deck ? format_deck(*deck) : format_problems(deck.error());
}

/// Each problem of a list as `LINE cause`, between commas.
inline std::string causes(std::string_view list, std::string_view name = {}) {
    const auto deck = read_deck(list, "list", pool(), rules(), name);
    std::string found;
    if (deck) return found;
    for (const Problem& problem : deck.error()) {
        found += fmt::format("{}{} {}", found.empty() ? "" : ", ", problem.line, problem.cause);
    }
    return found;
}

}  // namespace deck_test_cards
