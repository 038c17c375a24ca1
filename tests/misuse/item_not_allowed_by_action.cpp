// error: riffle: this item cannot go on a stack that began with this action. Add its type

#include "tiny_game.hpp"

using namespace tiny;

void use(riffle::PriorityStack<CombatPhase, Attack>& stack) {
#ifdef MISUSE
    stack.stack(alice, Shout{}).value();
#else
    stack.stack(alice, Block{}).value();
#endif
}
