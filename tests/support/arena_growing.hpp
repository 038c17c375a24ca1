#pragma once

// The same game as arena.hpp, on growing storage.

#include <riffle/riffle.hpp>

#include <optional>

namespace arena_growing {

using Storage = riffle::Growing<3>;

#include "arena_rules.inc"

#include "arena_cards.inc"

}  // namespace arena_growing
