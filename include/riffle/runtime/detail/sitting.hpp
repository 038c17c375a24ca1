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
    std::shared_ptr<const Rules> rules{};
    std::unique_ptr<Session> session{};
    std::vector<std::string>
        earlier{};                     // The records, as JSON, of the match before each change of its cards.
    std::vector<std::string> notes{};  // What whoever opened its file must be told.

    [[nodiscard]] nlohmann::json save() const;
    [[nodiscard]] nlohmann::json record() const;
    void write_save(const std::string& path) const;
    void write_record(const std::string& path) const;

    // Reads the card files again, and goes on in a new session. It gives the names of the match's cards that
    // have changed. If it throws, all is as it was.
    std::vector<std::string> reload();
    // The same with cards that have been loaded from another source.
    std::vector<std::string> reload(Program::Source from, std::shared_ptr<const Rules> fresh);
};

// What a file has to be.
enum class Wanted { record, save_or_record };

// Opens a file under the rules that it was made with.
[[nodiscard]] Sitting open_sitting(const Program& program, const Program::Source& source,
                                   const std::string& path, Wanted wanted);

// The same for a file's contents, which messages call `name`. If it is not null, `loaded` is the source's
// rule set.
[[nodiscard]] Sitting open_sitting(const Program& program, const Program::Source& source,
                                   const std::string& name, const nlohmann::json& document, Wanted wanted,
                                   std::shared_ptr<const Rules> loaded);

// The rule set that a source asks for, or else the program's default.
[[nodiscard]] std::string rule_set_of(const Program& program, const Program::Source& source);

// How a match has ended, or that it has not, as a sentence.
[[nodiscard]] std::string verdict_of(const Session& session);

}  // namespace riffle::detail::runtime
