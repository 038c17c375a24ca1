#define RIFFLE_COMPILE_ENGINE
#include "support/arena.hpp"

namespace arena {

#include "support/arena_cards.inc"

}  // namespace arena
