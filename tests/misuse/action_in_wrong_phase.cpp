// error: riffle: this action cannot be taken in this phase. Its with_valid_input must take this phase

#include "tiny_game.hpp"

using namespace tiny;

void use(Game& game) {
#ifdef MISUSE
    riffle::validate(CombatPhase{game}, alice, Rest{}).value().execute();
#else
    riffle::validate(MainPhase{game}, alice, Rest{}).value().execute();
#endif
}
