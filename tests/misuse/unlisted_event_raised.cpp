// error: riffle: this event is not listed. Add an entry for it to RIFFLE_EVENT_MANAGER

#include "tiny_game.hpp"

using namespace tiny;

struct Gong {};

auto use(MainPhase main) {
#ifdef MISUSE
    return riffle::TriggeredEvent{std::move(main), Gong{}};
#else
    return riffle::TriggeredEvent{std::move(main), Bell{}};
#endif
}
