// error: riffle: these values do not make this event. Select its first field, such as cards for

#include "tiny_game.hpp"

#include <riffle/cards/selectors.hpp>
#include <riffle/events/steps.hpp>

using namespace tiny;
using namespace riffle::effects;

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.ability(raise<Toll>(itself, 1));
#else
    card.ability(raise<Toll>(controller_of(itself), 1));
#endif
}
