#include "tiny_game.hpp"

using namespace tiny;

void use(Game& game) {
    auto proved = riffle::validate(CombatPhase{game}, alice, Attack{}).value();
#if MISUSE == 1  // error 1: riffle: only the engine can make a PriorityStack. Open one with riffle::stack
    riffle::PriorityStack<MainPhase, Attack> stack{MainPhase{game}};
#elif MISUSE == 2  // error 2: (private|no matching|could not convert|cannot convert)
    riffle::PriorityStack<MainPhase, Attack>::riffle_reopen({}, MainPhase{game});
#elif MISUSE == 3  // error 3: (private|no matching)
    riffle::Validator<CombatPhase, Attack> forged{CombatPhase{game}, alice, Attack{}};
#elif MISUSE == 4  // error 4: riffle: this action goes on the stack. Write riffle::stack
    std::move(proved).execute();
#elif MISUSE == 5  // error 5: riffle: this action cannot go on the stack. List it in the setup.s StackMoves
    riffle::stack(riffle::validate(MainPhase{game}, alice, Rest{}).value());
#else
    riffle::PriorityStack<CombatPhase, Attack> stack = riffle::stack(std::move(proved));
    stack.resolve();
#endif
}

// clang-format off
#if MISUSE == 6  // error 6: riffle: an event has two entries in RIFFLE_EVENT_MANAGER
RIFFLE_EVENT_MANAGER(Others, (MainPhase), (on_bell, Bell), (on_ring, Bell));
#elif MISUSE == 7  // error 7: riffle: an entry of RIFFLE_EVENT_MANAGER lists a type twice
RIFFLE_EVENT_MANAGER(Others, (MainPhase), (on_bell, Bell, Stackable, (Hush, Hush), Resolution, ()));
#elif MISUSE == 8  // error 8: riffle: an event is among the extra types of an entry
RIFFLE_EVENT_MANAGER(Others, (MainPhase), (on_bell, Bell, Stackable, (Toll), Resolution, ()), (on_toll, Toll));
#endif
// clang-format on
