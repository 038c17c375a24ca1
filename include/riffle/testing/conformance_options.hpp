#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/match/record.hpp>

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace riffle::testing {

/// What `check_conformance` checks. `no_failure` is that the moves played never reach the failure hook.
RIFFLE_ENUM(Check, no_failure, card_places, has_a_move, listed_moves, unlisted_moves, copy, save_and_load,
            undo_and_redo, hidden_information, samples, reports, leaks, card_ids, kept_traits);

/// Which games `check_conformance` plays, and how closely it looks.
struct ConformanceOptions {
    std::uint64_t games = 10;  ///< How many games to play.
    std::uint64_t seed = 0;    ///< Each game's seed is derived from it.
    std::uint64_t first = 0;   ///< The index of the first game.
    /// The checks from `listed_moves` on are made at one decision in this many, on average.
    std::size_t every = 1;
    std::size_t follow = 4;     ///< How many moves a copy, a load, a redo or a sample is played on.
    std::size_t unlisted = 16;  ///< How many other moves are tried at a decision.
    std::size_t most_decisions = SIZE_MAX;      ///< Where a game is left unfinished.
    Flags<Check> checks = Flags<Check>::all();  ///< Which checks to make.
    /// The names of actions, cards and abilities whose rules tell something of hidden cards without showing
    /// them.
    std::vector<std::string> telling{};
};

/// How much a passing run has looked at.
struct Coverage {
    std::uint64_t games = 0;      ///< Games played.
    std::uint64_t decisions = 0;  ///< Moves made in them.
    std::uint64_t examined = 0;   ///< Decisions at which the costly checks were made.
    std::uint64_t applied = 0;    ///< Listed moves that were tried.
    std::uint64_t refused = 0;    ///< Unlisted moves that were tried.
    std::uint64_t twins = 0;  ///< Games that differed from the real one only in what a viewer cannot know.
    RIFFLE_FIELDS(Coverage, games, decisions, examined, applied, refused, twins);
};

/// A check that failed, and the way back to it.
template <class Game>
struct Violation {
    Check check{};           ///< Which failed.
    std::string cause;       ///< What went wrong.
    std::uint64_t seed = 0;  ///< The run's seed.
    std::uint64_t game = 0;  ///< The game's index in the run.
    Record<Game> record;     ///< The game's record, up to the decision at which it failed.

    /// The check, what went wrong, how to repeat it, and the moves that lead there.
    std::string message() const {
        std::string text =
            fmt::format("riffle: the check {} fails after {} moves: {}\n"
                        "Repeat it with {{.games = 1, .seed = {}, .first = {}}} and the same "
                        "other options. The match's seed is {}, and its moves are:",
                        check, record.moves.size(), cause, seed, game, record.seed.value_or(0));
        for (std::size_t i = 0; i < record.moves.size(); ++i) {
            const auto& move = record.moves[i].move;
            text += fmt::format("\n{:>4}. {}: {}", i + 1, move.player, describe(record.opening, move.action));
        }
        return text;
    }
};

}  // namespace riffle::testing
