#pragma once

#include "creatures/data/card_facts.hpp"

#include <string_view>
#include <vector>

namespace creatures::classic {

/// The cards of the set `riffle`, which are there with no file loaded.
[[nodiscard]] std::vector<CardFacts> builtin_cards();

/// The list of the built-in deck with this name, or nothing.
[[nodiscard]] std::string_view builtin_list(std::string_view name);

}  // namespace creatures::classic
