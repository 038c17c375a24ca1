#pragma once

// The names and numbers of the Pocket cards, and the five decks.

#include "creatures/data/card_facts.hpp"

#include <array>
#include <string_view>

namespace creatures::pocket::table {

struct AttackRow {
    std::string_view name;
    int typed = 0;  ///< Energy of the creature's own type,
    int any = 0;    ///< and of any type.
    int damage = 0;
};

struct CreatureRow {
    std::string_view id, name, evolves_from;
    Stage stage;
    Type type, weakness;
    int hit_points, retreat_cost;
    AttackRow first, second{};
    std::string_view power{};
};

struct TrainerRow {
    std::string_view id, name;
    bool supporter;
};

/// Another printing in the set A1, with other art.
struct ReprintRow {
    std::string_view number, original;
};

using enum Stage;
using enum Type;

// clang-format off
inline constexpr std::array<CreatureRow, 23> creatures{{
    {"A1-1", "Bulbasaur", "", basic, grass, fire, 70, 1, {"Vine Whip", 1, 1, 40}},
    {"A1-2", "Ivysaur", "Bulbasaur", stage1, grass, fire, 90, 2, {"Razor Leaf", 1, 2, 60}},
    {"A1-4", "Venusaur ex", "Ivysaur", stage2, grass, fire, 190, 3,
     {"Razor Leaf", 1, 2, 60}, {"Giant Bloom", 2, 2, 100}},
    {"A1-21", "Exeggcute", "", basic, grass, fire, 50, 1, {"Seed Bomb", 1, 0, 20}},
    {"A1-23", "Exeggutor ex", "Exeggcute", stage1, grass, fire, 160, 3, {"Tropical Swing", 1, 0, 40}},
    {"A1-42", "Ponyta", "", basic, fire, water, 60, 1, {"Flare", 1, 0, 20}},
    {"A1-43", "Rapidash", "Ponyta", stage1, fire, water, 100, 1, {"Fire Mane", 1, 0, 40}},
    {"A1-44", "Magmar", "", basic, fire, water, 80, 2, {"Magma Punch", 2, 0, 50}},
    {"A1-49", "Salandit", "", basic, fire, water, 60, 1, {"Scratch", 1, 0, 20}},
    {"A1-50", "Salazzle", "Salandit", stage1, fire, water, 90, 1, {"Fire Claws", 1, 1, 60}},
    {"A1-53", "Squirtle", "", basic, water, lightning, 60, 1, {"Water Gun", 1, 0, 20}},
    {"A1-54", "Wartortle", "Squirtle", stage1, water, lightning, 80, 1, {"Wave Splash", 1, 1, 40}},
    {"A1-56", "Blastoise ex", "Wartortle", stage2, water, lightning, 180, 3,
     {"Surf", 1, 1, 40}, {"Hydro Bazooka", 2, 1, 100}},
    {"A1-143", "Machop", "", basic, fighting, psychic, 70, 2, {"Knuckle Punch", 1, 0, 20}},
    {"A1-144", "Machoke", "Machop", stage1, fighting, psychic, 100, 2, {"Strength", 2, 0, 50}},
    {"A1-146", "Machamp ex", "Machoke", stage2, fighting, psychic, 180, 3, {"Mega Punch", 3, 0, 120}},
    {"A1-154", "Hitmonlee", "", basic, fighting, psychic, 80, 1, {"Stretch Kick", 1, 0, 0}},
    {"A1-155", "Hitmonchan", "", basic, fighting, psychic, 80, 1, {"Jab", 1, 0, 30}},
    {"A1-164", "Ekans", "", basic, darkness, fighting, 60, 1, {"Bite", 1, 0, 20}},
    {"A1-165", "Arbok", "Ekans", stage1, darkness, fighting, 100, 2, {"Corner", 1, 1, 60}},
    {"A1-176", "Koffing", "", basic, darkness, fighting, 70, 1, {"Suffocating Gas", 1, 0, 20}},
    {"A1-177", "Weezing", "Koffing", stage1, darkness, fighting, 110, 3,
     {"Tackle", 1, 0, 30}, {}, "Gas Leak"},
    {"A1-246", "Meowth", "", basic, colorless, fighting, 60, 1, {"Pay Day", 0, 1, 10}},
}};

inline constexpr std::array<TrainerRow, 11> trainers{{
    {"A1-219", "Erika", true},
    {"A1-222", "Koga", true},
    {"A1-223", "Giovanni", true},
    {"A1-225", "Sabrina", true},
    {"A1-270", "Giovanni", true},
    {"A1-272", "Sabrina", true},
    {"P-A-1", "Potion", false},
    {"P-A-2", "X Speed", false},
    {"P-A-5", "Poké Ball", false},
    {"P-A-6", "Red Card", false},
    {"P-A-7", "Professor's Research", true},
}};

inline constexpr std::array<ReprintRow, 12> reprints{{
    {"196", "A1-246"}, {"227", "A1-1"}, {"231", "A1-43"}, {"232", "A1-53"}, {"243", "A1-177"}, {"251", "A1-4"},
    {"252", "A1-23"}, {"256", "A1-56"}, {"263", "A1-146"}, {"266", "A1-219"}, {"269", "A1-222"}, {"278", "A1-146"},
}};

/// Each deck's cards, with how many of each, in the order of `Library::deck_names`.
inline constexpr std::array<std::string_view, 5> decks{
    "2 A1-1\n2 A1-2\n2 A1-4\n2 A1-21\n2 A1-23\n2 A1-219\n"
    "1 A1-225\n2 P-A-2\n2 P-A-5\n1 P-A-6\n2 P-A-7",
    "2 A1-164\n2 A1-165\n2 A1-176\n2 A1-177\n2 A1-222\n1 A1-223\n"
    "2 A1-225\n2 P-A-1\n1 P-A-2\n2 P-A-5\n2 P-A-7",
    "2 A1-53\n2 A1-54\n2 A1-56\n1 A1-223\n2 A1-225\n2 A1-246\n"
    "1 A1-270\n2 P-A-1\n2 P-A-2\n2 P-A-5\n2 P-A-7",
    "2 A1-143\n2 A1-144\n2 A1-146\n2 A1-154\n2 A1-155\n2 A1-270\n"
    "2 A1-272\n2 P-A-2\n2 P-A-5\n2 P-A-7",
    "2 A1-42\n2 A1-43\n2 A1-44\n2 A1-49\n2 A1-50\n2 A1-223\n"
    "2 A1-225\n2 P-A-1\n2 P-A-5\n2 P-A-7",
};
// clang-format on

}  // namespace creatures::pocket::table
