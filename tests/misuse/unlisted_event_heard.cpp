// error: riffle: this event is not listed. Add an entry for it to RIFFLE_EVENT_MANAGER

#include "tiny_game.hpp"

using namespace tiny;

struct Gong {};

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.ability(riffle::effects::when<Gong>(riffle::effects::itself));
#else
    card.ability(riffle::effects::when<Bell>(riffle::effects::itself));
#endif
}
