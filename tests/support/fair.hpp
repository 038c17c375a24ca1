#pragma once

// Fair, the game that the tests of mechanics share. Its rules are in fair_rules.inc. In `fair` a chain
// resolves whole and knowledge is tracked; in `bazaar` triggers wait in a bag, and nobody responds.

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>

#include <algorithm>
#include <vector>

namespace fair {

using ResponseRule = riffle::WholeChain;
using OrderRule = riffle::ActivePlayerFirst;
inline constexpr bool remembers = true;

#include "fair_rules.inc"

}  // namespace fair

namespace bazaar {

using ResponseRule = riffle::NoResponses;
using OrderRule = riffle::TriggerBag;
inline constexpr bool remembers = false;

#include "fair_rules.inc"

}  // namespace bazaar

RIFFLE_ENGINE(fair::Game);
RIFFLE_JSON_ENGINE(fair::Game);
RIFFLE_TESTING_ENGINE(fair::Game);
RIFFLE_ENGINE(bazaar::Game);
RIFFLE_JSON_ENGINE(bazaar::Game);
RIFFLE_TESTING_ENGINE(bazaar::Game);
