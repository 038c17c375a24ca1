#include "rules.hpp"

#include <riffle/sheets.hpp>
#include <riffle/terminal.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace bazaar {
namespace {

// [bots]
std::size_t buy_money(const riffle::Seat<Game>& seat) {
    for (const char* card : {"Castle", "Chest", "Purse"})
        if (const auto move = seat.find<Buy>(card)) return *move;
    return seat.find<EndTurn>().value_or(0);
}

std::size_t buy_forges(const riffle::Seat<Game>& seat) {
    if (const auto move = seat.find<Play>("Forge")) return *move;
    const auto move = seat.find<Buy>("Forge");
    return move && seat.view().game.money(seat.player()) == 4 ? *move : buy_money(seat);
}
// [/bots]

// [figures]
std::vector<riffle::Figure> figures(const riffle::Sight<Game>& sight, PlayerID player) {
    if (!player) return {};
    std::vector<riffle::Figure> shown{{"points", std::to_string(sight.game().points[player])}};
    if (player == sight.view.viewer) shown.push_back({"money", std::to_string(sight.game().money(player))});
    return shown;
}
// [/figures]

}  // namespace
}  // namespace bazaar

// [playable]
riffle::Program riffle::program() {
    return Playable<bazaar::Game>{
        .name = "bazaar",
        .cards = Sheets<bazaar::Game>{},
        .brings_decks = false,
        .bots = {{"money", bazaar::buy_money}, {"forge", bazaar::buy_forges}},
        .display = {.figures = bazaar::figures, .unshown = {"in_deck", "in_supply", "ends_game"}}};
}
// [/playable]
