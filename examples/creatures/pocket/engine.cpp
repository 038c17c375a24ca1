#define RIFFLE_COMPILE_ENGINE
#include "creatures/pocket/game.hpp"
