// A game's own `main` may call these. In a build with no terminal it never runs, but must still link.

#include <riffle/core/failure.hpp>
#include <riffle/terminal/command_line.hpp>

int riffle::run_command_line(const Program& game, int /*argc*/, const char* const* /*argv*/) {
    fail("{} was not built FOR terminal", game.name);
}

int riffle::run_command_line(const Program& game, int argc, const char* const* argv,
                             const Program::Spread& /*spread*/) {
    return run_command_line(game, argc, argv);
}
