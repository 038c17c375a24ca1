// error: riffle: `where` takes a function of the situation or the game

#include "tiny_game.hpp"
#include <riffle/effects.hpp>

using namespace tiny;
using namespace riffle::effects;

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.ability(raise<Toll>(you.where([](PlayerID player) { return player == alice; }), 1));
#else
    card.ability(raise<Toll>(you.where([](const Game&, PlayerID player) { return player == alice; }), 1));
#endif
}
