// error: riffle: this action cannot be taken in this phase. Its with_valid_input must take this phase

#include "tiny_game.hpp"

using namespace tiny;

void use(Game& game) {
#ifdef MISUSE
    riffle::Priority{MainPhase{game}}.stack(alice, Attack{}).value();
#else
    riffle::Priority{CombatPhase{game}}.stack(alice, Attack{}).value();
#endif
}
