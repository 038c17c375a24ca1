#pragma once

// The commands, and what they share. They throw `BadInput` and `BadUsage`.

#include "common/program.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace front {

inline constexpr std::uint32_t default_playouts = 1000;

void simulate(const Program& program, const Options& options, const Spread& spread = {});
void play(const Program& program, const Options& options);
void replay(const Program& program, const Options& options);

/// The rules that a command line asks for, or else the program's default.
[[nodiscard]] std::unique_ptr<Rules> load_rules(const Program& program, Source source);

/// A player for each seat. The last one named takes the seats that remain.
[[nodiscard]] std::vector<Player> fill_seats(std::vector<Player> named, std::size_t seats);

/// A player as `--bots` spells it.
[[nodiscard]] std::string to_text(const Player& player);

/// A match, with what it takes to open its files again.
struct Sitting {
    const Program* program = nullptr;
    Source source{};
    std::vector<std::string> deck_names{};
    std::unique_ptr<Rules> rules{};
    std::unique_ptr<Session> session{};

    void write_save(const std::string& path) const;
    void write_record(const std::string& path) const;
};

/// What a file has to be.
enum class Wanted { record, save_or_record };

/// Opens a file under the rules that it was made with.
[[nodiscard]] Sitting open_sitting(const Program& program, const Source& source, const std::string& path,
                                   Wanted wanted);

/// How a match has ended, or that it has not, as a sentence.
[[nodiscard]] std::string verdict_of(const Session& session);

}  // namespace front
