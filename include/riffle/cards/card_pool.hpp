#pragma once

#include <riffle/core/ids.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace riffle {

/// Some of a catalog's definitions, to make cards from. `CardManager::pool` gives one; the default has all.
struct CardPool {
    std::uint8_t number = 1;             ///< Its number in the catalog, counted from 1.
    std::string_view name = "any_card";  ///< Its stable id in saves.
};

/// What a bot assumes about an opponent's deck; with an empty guess it knows the real deck list.
struct DeckGuess {
    /// Likely lists. A sample takes one of those that agree best with the cards seen.
    std::vector<std::vector<DefinitionID>> decks{};
    /// What any further card may be. List one twice to make it twice as likely.
    std::vector<DefinitionID> pool{};

    /// Whether it guesses nothing.
    bool empty() const { return decks.empty() && pool.empty(); }
};

}  // namespace riffle
