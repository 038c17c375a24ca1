#pragma once

// The commands, and what they share. They throw `BadInput` and `BadUsage`.

#include <riffle/runtime/detail/sitting.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace riffle::detail::terminal {

using namespace runtime;

// The command line makes no sense: exit status 2.
struct BadUsage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The options of all the commands.
struct Options {
    Program::Source source{};
    std::vector<std::string> decks{};
    std::vector<Player> bots{};
    std::optional<std::uint64_t> seed{};
    std::uint64_t games = 1000;
    std::uint64_t first = 0;
    unsigned threads = 0;
    bool json = false;
    bool narrate = false;
    bool trace = false;
    std::string load{};
    std::string record{};
};

void simulate(const Program& program, const Options& options, const Program::Spread& spread);
void play(const Program& program, const Options& options);
void replay(const Program& program, const Options& options);

// A player for each seat. The last one named takes the seats that remain.
[[nodiscard]] std::vector<Player> fill_seats(std::vector<Player> named, std::size_t seats);

// A player as `--bots` spells it.
[[nodiscard]] std::string to_text(const Player& player);

}  // namespace riffle::detail::terminal
