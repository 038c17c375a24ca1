#pragma once

// What can be wrong with a user's file, and getting at its text.

#include <riffle/core/enum.hpp>

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

/// Thrown when a deck, card file, save or record cannot be used; a command prints it and exits with 1.
struct BadInput : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace riffle

namespace riffle::decks {

/// The kind of thing that is wrong with a file.
RIFFLE_ENUM(Cause, unreadable, too_large, syntax, bad_field, conflict, unknown_deck, bad_count, unknown_card,
            not_loaded, ambiguous, wrong_name, unplayable, too_many_copies, wrong_size, against_rules);

/// One reason to refuse a file, and where it is. The problems of one file sort by their lines.
struct Problem {
    std::string file{};           ///< The file, as the user named it.
    int line = 0;                 ///< The line, counted from 1; 0 stands for the whole file.
    Cause cause = Cause::syntax;  ///< Its kind.
    std::string message{};        ///< What is wrong, and the way out.

    bool operator==(const Problem&) const = default;
    bool operator<(const Problem& other) const {
        return line != other.line ? line < other.line : cause < other.cause;
    }
};

/// One `FILE:LINE: MESSAGE` line for each problem.
[[nodiscard]] std::string format_problems(const std::vector<Problem>& problems);

/// Whether something other than a folder has this name. All names of files are UTF-8, on Windows too.
[[nodiscard]] bool is_file(const std::string& path);

/// The path itself or, for a folder, its files with one of these `extensions`, such as `"csv"`, in order.
/// Hidden files and a spreadsheet's lock files are left out.
[[nodiscard]] std::vector<std::string>
files_at(const std::string& path, const std::vector<std::string>& extensions, std::vector<Problem>& problems);

/// A file's bytes, though never many more than `limit`: enough for `decode` to refuse it.
[[nodiscard]] std::optional<std::string> read_file(const std::string& path, std::size_t limit,
                                                   std::vector<Problem>& problems);

/// Checks that a file is UTF-8 of at most `limit` bytes, and gives its text with LF line ends and no byte-
/// order mark.
[[nodiscard]] std::optional<std::string> decode(std::string_view bytes, std::size_t limit,
                                                const std::string& file, std::vector<Problem>& problems);

}  // namespace riffle::decks
