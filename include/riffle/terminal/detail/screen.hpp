#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::terminal {

// Has the console take UTF-8, and gives the arguments of `main` in it.
[[nodiscard]] std::vector<std::string> begin_in_utf8(int argc, const char* const* argv);

// Whether a person is reading standard error.
[[nodiscard]] bool errors_go_to_terminal();

// Whether a person is typing standard input and reading standard output.
[[nodiscard]] bool is_interactive();

// Writes styled text to standard output, in colour if that is a terminal and `NO_COLOR` is not set.
void show(std::string_view text);

// Writes a message to standard error.
void complain(std::string_view text);

// Wipes a terminal and what has scrolled off it, so that the next player sees nothing of the last.
void clear_screen();

// Shows a prompt and reads a line. There is none at the end of the input, or after Ctrl-C.
[[nodiscard]] std::optional<std::string> ask(std::string_view prompt);

// From now on Ctrl-C, a request to end, a closed terminal and a closed pipe only set `interrupted`. A second
// Ctrl-C or request ends the program.
void catch_interrupt();

// The number of the signal that has come, or 0.
[[nodiscard]] int interruption();

[[nodiscard]] inline bool interrupted() {
    return interruption() != 0;
}

}  // namespace riffle::detail::terminal
