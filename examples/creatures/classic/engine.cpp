#define RIFFLE_COMPILE_ENGINE
#include "creatures/classic/game.hpp"
