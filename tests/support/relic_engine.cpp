#define RIFFLE_COMPILE_ENGINE
#include "json/relic.hpp"
