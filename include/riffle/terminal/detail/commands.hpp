#pragma once

// The commands, and what they share. They throw `BadInput` and `BadUsage`.

#include <riffle/runtime/detail/balance.hpp>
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
    std::vector<std::string> bots{};
    std::optional<std::uint64_t> seed{};
    std::optional<std::uint64_t> games{};
    std::uint64_t first = 0;
    unsigned threads = 0;
    bool json = false;
    bool narrate = false;
    bool trace = false;
    std::string load{};
    std::string record{};
    std::size_t players = 0;
    std::vector<std::string> against{};
    std::string csv{};
    std::string html{};
};

void simulate(const Program& program, const Options& options, const Program::Spread& spread);
void report_balance(const Program& program, const Options& options);
void play(const Program& program, const Options& options);
void replay(const Program& program, const Options& options);

// Those that --bots names.
[[nodiscard]] std::vector<Player> named_players(const Rules& rules, const Options& options, bool humans);
// The same, one for each seat.
[[nodiscard]] std::vector<Player> seated_players(const Rules& rules, const Options& options, bool humans,
                                                 std::size_t seats);

}  // namespace riffle::detail::terminal
