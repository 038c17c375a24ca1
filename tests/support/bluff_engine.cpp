// [engine]
#define RIFFLE_COMPILE_ENGINE
#include "support/bluff.hpp"
// [/engine]
