// error: riffle: this item cannot go on a stack .* the event.*s stackable list

#include "tiny_game.hpp"

using namespace tiny;

void use(riffle::PriorityStack<MainPhase, riffle::EventAction<Bell>>& stack) {
#ifdef MISUSE
    stack.stack(alice, Block{}).value();
#else
    stack.stack(alice, Hush{}).value();
#endif
}
