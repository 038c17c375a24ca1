#pragma once

// Opening a match and its files, for any front end. It throws `BadInput`.

#include <riffle/runtime/program.hpp>

#include <memory>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// The rules that are asked for, or else the program's default.
[[nodiscard]] std::unique_ptr<Rules> load_rules(const Program& program, Program::Source source);

// A match, with what it takes to open its files again.
struct Sitting {
    const Program* program = nullptr;
    Program::Source source{};
    std::vector<std::string> deck_names{};
    std::unique_ptr<Rules> rules{};
    std::unique_ptr<Session> session{};
    std::vector<std::string>
        earlier{};                     // The records, as JSON, of the match before each change of its cards.
    std::vector<std::string> notes{};  // What whoever opened its file must be told.

    void write_save(const std::string& path) const;
    void write_record(const std::string& path) const;

    // Reads the card files again, and goes on in a new session. It gives the names of the match's cards that
    // have changed. If it throws, all is as it was.
    std::vector<std::string> reload();
};

// What a file has to be.
enum class Wanted { record, save_or_record };

// Opens a file under the rules that it was made with.
[[nodiscard]] Sitting open_sitting(const Program& program, const Program::Source& source,
                                   const std::string& path, Wanted wanted);

// How a match has ended, or that it has not, as a sentence.
[[nodiscard]] std::string verdict_of(const Session& session);

}  // namespace riffle::detail::runtime
