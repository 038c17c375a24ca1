#pragma once

#include "lanes/game.hpp"

#include <riffle/sheets/sheets.hpp>

#include <string>
#include <string_view>

namespace lanes {

/// The words of Lanes, its draft, and how a row becomes a card.
riffle::Sheets<Game> sheets();

/// If a file is in the format of the competition's `cardlist.txt`, makes it a sheet.
void convert_card_list(riffle::CardFile& file);

/// Replays the games that the competition's referee has traced, and says how much agreed. At the first line
/// that differs, it throws `BadInput`.
std::string verify(const std::string& path, const riffle::CardManager<EventManager>& cards);

}  // namespace lanes
