// It is linked from a library, and so only into a game that has no `main` of its own.

#include <riffle/terminal/command_line.hpp>

int main(int argc, char** argv) {
    return riffle::run_command_line(riffle::program(), argc, argv);
}
