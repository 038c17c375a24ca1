#pragma once

// Arena, the game that the library's tests share, on fixed storage. Its rules are in arena_rules.inc.

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>

#include <optional>

namespace arena {

using Storage =
    riffle::Fixed<riffle::Capacity{.cards = 96, .players = 3, .stack = 24, .memory = 12, .lasting = 24}>;

#include "arena_rules.inc"

#include "arena_pool.inc"

}  // namespace arena

RIFFLE_ENGINE(arena::Game);
RIFFLE_JSON_ENGINE(arena::Game);
RIFFLE_TESTING_ENGINE(arena::Game);
