#define RIFFLE_COMPILE_ENGINE
#include "support/fair.hpp"
