#pragma once

#include "creatures/data/card_pool.hpp"
#include "creatures/data/problem.hpp"

#include <string>
#include <string_view>

namespace creatures {

/// The cards that fit all of what a line says after its count, sorted by id.
[[nodiscard]] CardPool::Cards cards_meant(std::string_view reference, const CardPool& pool);

/// Why no card fits, and the way out; the caller fills in the file and the line.
[[nodiscard]] Problem why_no_card(std::string_view reference, const CardPool& pool);

}  // namespace creatures
