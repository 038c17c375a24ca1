#pragma once

#include "support/catch.hpp"

#include <riffle/core/ids.hpp>

#include <algorithm>

namespace support {

/// Checks that the printer has given text for each ability of a game's catalog.
void check_every_ability_prints(const auto& game) {
    REQUIRE(game.catalog().ability_count() > 0);
    for (std::size_t i = 0; i < game.catalog().ability_count(); ++i) {
        const auto& ability = game.ability(riffle::AbilityID{i});
        const std::string& words = ability.words;
        INFO(ability.key << ": " << words);
        CHECK_FALSE(words.empty());
        CHECK(std::count(words.begin(), words.end(), '(') == std::count(words.begin(), words.end(), ')'));
        CHECK(words.find("lambda") == std::string::npos);
    }
}

}  // namespace support
