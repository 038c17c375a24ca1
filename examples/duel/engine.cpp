#define RIFFLE_COMPILE_ENGINE
#include "duel/actions.hpp"
