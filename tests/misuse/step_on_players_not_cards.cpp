// error: riffle: this selector gives no cards. Use one such as itself

#include "tiny_game.hpp"

#include <riffle/cards/steps.hpp>

using namespace tiny;
using namespace riffle::effects;

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.ability(reveal(each_opponent));
#else
    card.ability(reveal(cards<riffle::CardIn<Hand>>(each_opponent)));
#endif
}
