// error: riffle: this resolution is not in the event.*s variant. Return the state

#include "tiny_game.hpp"

using namespace tiny;

struct Muffled {};

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.on_bell(riffle::effects::itself, [](riffle::Context<Game>&) { return Muffled{}; });
#else
    card.on_bell(riffle::effects::itself, [](riffle::Context<Game>&) { return Silenced{}; });
#endif
}
