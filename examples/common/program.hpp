#pragma once

#include "common/rules.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace front {

/// Which rules to play by, and where their cards come from.
struct Source {
    std::string rules{};  ///< Empty if the command line does not say.
    std::vector<std::string> cards{};
    std::vector<std::string> sets{};
};

/// What sets one example's command line apart.
struct Program {
    std::string name;
    std::string summary;
    std::string about_decks;  ///< What a DECK is, for `--help`.
    std::size_t most_players = 2;
    std::vector<std::string>
        rule_sets{};           ///< The default comes first. With more than one, there is `--rules`.
    bool reads_cards = false;  ///< Whether there are `--cards` and `--sets`.
    std::function<std::unique_ptr<Rules>(const Source&)> load{};
};

/// The options of all the commands.
struct Options {
    Source source{};
    std::vector<std::string> decks{};
    std::vector<Player> bots{};
    std::optional<std::uint64_t> seed{};
    std::uint64_t games = 1000;
    std::uint64_t first = 0;
    unsigned threads = 0;
    bool json = false;
    bool narrate = false;
    std::string load{};
    std::string record{};
};

/// Runs a command line, and returns the exit status.
[[nodiscard]] int run(const Program& program, int argc, const char* const* argv);

/// Plays a batch, or a part of one, on this process's threads.
using PlayBatch = std::function<riffle::Totals(const riffle::Batch&)>;
/// Spreads a batch over several processes, of which one returns the totals.
using Spread = std::function<std::optional<riffle::Totals>(const riffle::Batch&, const PlayBatch&)>;

/// Runs a command line that has only the arguments of `simulate`, and returns the exit status.
[[nodiscard]] int run_spread(const Program& program, const Spread& spread, int argc, const char* const* argv);

}  // namespace front
