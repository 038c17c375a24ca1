#pragma once

#include "duel/library.hpp"

#include <riffle/runtime.hpp>

#include <string>
#include <vector>

namespace duel {

namespace text = riffle::text;
using text::Style;
using Display = riffle::Display<Game>;
using Sight = riffle::Sight<Game>;

/// How a game of Duel looks, and how it is told.
[[nodiscard]] Display display();

[[nodiscard]] std::string board(const Sight& sight);
[[nodiscard]] std::string score(const Sight& sight);
[[nodiscard]] std::string card_text(const riffle::Catalog<Game>& catalog, DefinitionID card);
void face(const Sight& sight, CardID card, riffle::CardFace& face);
[[nodiscard]] std::vector<riffle::Figure> figures(const Sight& sight, PlayerID player);

}  // namespace duel
