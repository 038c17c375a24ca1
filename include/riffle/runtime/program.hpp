#pragma once

#include <riffle/decks/problem.hpp>
#include <riffle/runtime/detail/interface.hpp>
#include <riffle/sheets/card_file.hpp>

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace riffle {

/// A game as its front ends see it. A `Playable` converts to one; fill it in by hand only for several rule
/// sets, or for cards that the game loads itself.
struct Program {
    /// Which rules to play by, and where their cards come from.
    struct Source {
        std::string rules{};                 ///< One of the `rule_sets`.
        std::vector<std::string> cards{};    ///< What `--cards` named.
        std::vector<std::string> sets{};     ///< What `--sets` named.
        std::vector<CardFile> card_files{};  ///< More cards, which a host has given as text.
        std::vector<CardFile> set_files{};   ///< More sets, likewise.
    };
    /// Owns a `RuleSet` of any game.
    using Loaded = std::unique_ptr<detail::runtime::Rules>;
    /// Plays a batch, or a part of one, on this process's threads.
    using PlayBatch = std::function<Totals(const Batch&)>;
    /// Spreads a batch over several processes, of which one returns the totals.
    using Spread = std::function<std::optional<Totals>(const Batch&, const PlayBatch&)>;

    /// A command of the game's own, which takes one file and `--cards`.
    struct Command {
        std::string name;      ///< What is typed.
        std::string summary;   ///< For `--help`.
        std::string argument;  ///< What `--help` calls the file.
        /// Gives what to print, or throws `BadInput`.
        std::function<std::string(const std::string& file, const Source&)> run;
    };

    std::string name;                      ///< For messages. Saves and records hold it too.
    std::string summary{};                 ///< For `--help`.
    std::string about_decks{};             ///< What a DECK is, for `--help`.
    std::size_t least_players = 2;         ///< How many decks must play.
    std::size_t most_players = 2;          ///< How many decks may play.
    std::vector<std::string> rule_sets{};  ///< The default comes first. With several, there is `--rules`.
    bool reads_cards = false;              ///< Whether there are `--cards` and `--sets`, for JSON.
    std::function<Loaded(const Source&)> load;  ///< Makes a rule set, or throws `BadInput`.
    std::function<std::string()> words{};       ///< For a game with card files: what `words` prints.
    std::vector<Command> commands{};            ///< Its further commands.
    // For a game with `Sheets`: the cells of a card file, or else of the built-in ones.
    std::function<std::vector<detail::sheets::Grid>(std::optional<CardFile>)> riffle_grids{};
    std::vector<std::string> riffle_bots{};  // The names of its own, for `--help`.
};

/// One way to play a game, such as with a draft.
struct NamedRules {
    std::string name;  ///< What `--rules` takes.
    Program program;   ///< Usually a `Playable`.
};

/// The first of these programs, with each of them as one of its rule sets.
[[nodiscard]] Program with_rule_sets(const std::vector<NamedRules>& rule_sets);

/// The game that `riffle_add_game` builds. One of the game's sources defines this function.
Program program();

}  // namespace riffle
