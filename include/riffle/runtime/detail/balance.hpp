#pragma once

// The balance report, for any front end. docs/balance.md says what its figures mean.

#include <riffle/runtime/detail/intervals.hpp>
#include <riffle/runtime/program.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

inline constexpr std::uint64_t most_balance_games = 1'000'000'000;

struct BalanceRequest {
    Program::Source source{};
    std::vector<std::string> against{};  // Card files that take the place of the source's in a second run.
    std::vector<std::string> decks{};
    std::size_t players = 0;          // In each game. Zero for the fewest that the game allows.
    std::vector<std::string> bots{};  // One plays every seat: by default `random`. Several are compared.
    std::uint64_t games = 10'000;
    std::uint64_t seed = 1;
    unsigned threads = 0;  // Zero for all cores.
    // Hears how many games are done, from one thread at a time. Returning false stops early.
    std::function<bool(std::uint64_t)> progress{};
};

// What was measured and, if there was a second run, what that gave and by how much more.
struct Finding {
    Estimate measured{};
    std::optional<Estimate> against{};
    std::optional<Estimate> difference{};
};

// Names and texts are single lines with no control characters.
struct BalanceReport {
    // How a deck did, against some others or in all.
    struct Record {
        std::string deck;
        std::vector<std::string> opponents{};
        std::uint64_t games = 0;
        std::uint64_t wins = 0;
        std::uint64_t draws = 0;
        Finding rate{};
        std::optional<Estimate> going_first{};
        std::optional<Estimate> going_later{};
        Finding turns{};
    };

    struct FirstPlayer {
        Finding rate;
        Finding others;  // The win rate of each other player.
        Finding edge;
    };

    struct Lengths {
        Finding mean{};
        std::map<int, std::uint64_t> games{};  // By their number of turns.

        // The fewest turns within which this share of the games were over.
        [[nodiscard]] int quantile(double share) const;
    };

    struct Card {
        std::string name;
        std::string key;
        std::string deck;
        std::string text{};
        std::uint64_t games_drawn = 0;
        std::uint64_t wins_drawn = 0;
        std::uint64_t games_not_drawn = 0;
        std::uint64_t wins_not_drawn = 0;
        bool rated = false;  // There were enough like games of both kinds.
        double rate_drawn = 0;
        double rate_not_drawn = 0;
        Finding gain{{0, -1, 1}};
        bool changed = false;
        bool gained =
            false;  // It is from a supply, and counts as drawn for whoever took more than the others.
    };

    // A text is empty where the card does not exist.
    struct Change {
        std::string name;
        std::string before;
        std::string after;
    };

    struct Comparison {
        std::vector<std::string> files;
        std::vector<Change> changes{};
        std::uint64_t changed_games = 0;  // They had other winners, or another length.
        std::uint64_t changed_results = 0;

        [[nodiscard]] bool same() const { return changes.empty() && changed_games == 0; }
    };

    std::string game;
    std::string rules{};  // If the game has several sets.
    std::vector<std::string> card_files{};
    std::vector<std::string> bots{};  // If there are several, they stand where decks would.
    std::uint64_t seed = 0;
    std::size_t players = 0;
    std::uint64_t games = 0;
    std::uint64_t draws = 0;
    std::uint64_t shared = 0;  // Games with several winners.
    std::uint64_t cut_short = 0;
    std::vector<Record> decks{};
    std::vector<Record> pairings{};  // One for each deck of each pairing, in the decks' order.
    std::optional<FirstPlayer> first_player{};
    Lengths lengths{};
    std::vector<Card> cards{};  // The highest gain first, and those that are not rated last.
    std::optional<Comparison> against{};
};

// Plays the games, with the `rules` of the request's source. Stopped early, it reports on the first ones. It
// throws `BadInput`.
[[nodiscard]] BalanceReport measure_balance(const Program& program, std::unique_ptr<Rules> rules,
                                            const BalanceRequest& request);

// One object, in ASCII.
[[nodiscard]] std::string to_json_text(const BalanceReport& report);

}  // namespace riffle::detail::runtime
