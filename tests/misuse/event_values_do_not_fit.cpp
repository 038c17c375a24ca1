// error: riffle: these values do not make this event. Select its first field

#include "tiny_game.hpp"
#include <riffle/effects.hpp>

using namespace tiny;
using namespace riffle::effects;

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.ability(raise<Toll>(you, 1.5));
#else
    card.ability(raise<Toll>(you, 1));
#endif
}
