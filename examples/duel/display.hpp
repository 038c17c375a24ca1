#pragma once

#include "common/program.hpp"

namespace duel {

/// The program, for `front::run`.
[[nodiscard]] front::Program program();

}  // namespace duel
