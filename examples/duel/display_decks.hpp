#pragma once

// Deck files: a count and a name on each line.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace duel {

inline constexpr int smallest_deck = 40;
inline constexpr int largest_deck = 250;
inline constexpr int most_copies = 4;  ///< Of any card but a land.

/// A card that a deck file may name.
struct KnownCard {
    std::string name;
    bool land = false;
    bool token = false;
};

/// A card's name in lower case, with hyphens: `cinder-field`.
[[nodiscard]] std::string card_id(std::string_view name);

/// How many copies of each known card a file lists. It throws `front::BadInput` with all that is wrong.
[[nodiscard]] std::vector<int> read_deck_file(const std::string& path, std::span<const KnownCard> cards);

}  // namespace duel
