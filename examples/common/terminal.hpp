#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace front {

/// Whether a person is reading standard error.
[[nodiscard]] bool errors_go_to_terminal();

/// Whether a person is typing standard input and reading standard output.
[[nodiscard]] bool is_interactive();

/// Writes styled text to standard output, in colour if that is a terminal and `NO_COLOR` is not set.
void show(std::string_view text);

/// Writes a message to standard error.
void complain(std::string_view text);

/// Wipes a terminal and what has scrolled off it, so that the next player sees nothing of the last.
void clear_screen();

/// Shows a prompt and reads a line. There is none at the end of the input, or after Ctrl-C.
[[nodiscard]] std::optional<std::string> ask(std::string_view prompt);

/// From now on Ctrl-C sets `interrupted`, and only a second one ends the program.
void catch_interrupt();

/// Whether Ctrl-C has been pressed.
[[nodiscard]] bool interrupted();

}  // namespace front
