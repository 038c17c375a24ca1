#pragma once

#include <riffle/runtime/program.hpp>

namespace riffle {

/// Runs a game's commands and returns the exit status, for a game that has a `main` of its own.
[[nodiscard]] int run_command_line(const Program& game, int argc, const char* const* argv);

/// The same for a command line that has only the arguments of `simulate`, whose batch `spread` shares out.
[[nodiscard]] int run_command_line(const Program& game, int argc, const char* const* argv,
                                   const Program::Spread& spread);

}  // namespace riffle
