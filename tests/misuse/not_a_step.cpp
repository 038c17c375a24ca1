// error: riffle: this is not a step. Write a lambda that takes

#include "tiny_game.hpp"

using namespace tiny;

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.ability([](Game& game) { game.end_turn(); });
#else
    card.ability([](riffle::Context<Game>& context) { context.game.end_turn(); });
#endif
}
