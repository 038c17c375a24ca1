// error: riffle: an ordinary action cannot be taken while a stack is open. Respond with stack

#include "tiny_game.hpp"

using namespace tiny;

#ifdef MISUSE
using State = riffle::PriorityStack<MainPhase, riffle::EventAction<Bell>>;
#else
using State = MainPhase;
#endif

void use(State state) {
    riffle::validate(std::move(state), alice, Rest{}).value().execute();
}
