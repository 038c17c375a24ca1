// [playable]
#include "rules.hpp"

#include <riffle/terminal.hpp>

riffle::Program riffle::program() {
    return Playable<caravan::Game>{.name = "caravan", .cards = caravan::make_cards};
}
// [/playable]

// [bot]
int main(int argc, char** argv) {
    if (argc > 1) return riffle::run_command_line(riffle::program(), argc, argv);

    using namespace caravan;
    const auto pool = make_cards();
    riffle::Match match{opening(pool), 7};
    std::array<riffle::AnyBot<Game>, 2> bots{riffle::MctsBot<Game>{1, {.playouts = 100}},
                                             riffle::RandomBot{2}};

    while (!match.over()) {
        const PlayerID player = match.to_move();
        const auto move = riffle::suggest(match, bots[player.index()], player);
        fmt::print("{}: {}\n", player, riffle::describe(match.game(), move.action));
        match.apply(move).value();
    }
    fmt::print("{} wins on turn {}.\n", match.outcome().winner, match.game().players.turn());
}
// [/bot]
