#pragma once

// The same game as arena.hpp, on growing storage. Only one source file of a program may include it.

#include <riffle/riffle.hpp>

#include <optional>

namespace arena_growing {

using Storage = riffle::Growing<3>;

#include "arena_rules.inc"

#include "arena_pool.inc"

#include "arena_cards.inc"

}  // namespace arena_growing
