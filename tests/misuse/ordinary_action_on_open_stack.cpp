// error: riffle: an ordinary action cannot be taken while a stack is open. Respond with stack

#include "tiny_game.hpp"

using namespace tiny;

void use(riffle::PriorityStack<MainPhase, riffle::EventAction<Bell>>& stack) {
#ifdef MISUSE
    stack.act(alice, Rest{}).value();
#else
    stack.act(alice, riffle::Pass{}).value();
#endif
}
