#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/move.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace riffle {

namespace detail {

// A move or a concession, with the `checksum` of the position that it led to.
template <class Game>
struct RecordedMove {
    Move<Game> move{};                        // Who did what.
    bool concedes = false;                    // The move's player gave up; it has no action.
    std::optional<std::uint32_t> checksum{};  // None if there is nothing to check.
    bool timed_out = false;  // The host made the move, or the concession, as the player's time ran out.
    RIFFLE_FIELDS(RecordedMove, move, concedes, checksum, timed_out);
};

}  // namespace detail

/// All that it takes to play a match again.
template <class Game>
struct Record {
    Game opening{};                                   ///< The table before `start()`, or a resumed position.
    std::optional<std::uint64_t> seed{};              ///< None if the opening is a position that was resumed.
    std::uint32_t decisions = 0;                      ///< How many moves came before a resumed position.
    std::optional<std::uint32_t> checksum{};          ///< The checksum of the position at the first decision.
    std::vector<detail::RecordedMove<Game>> moves{};  ///< The moves, in order.
    detail::Tally tally{};                            // What else a resumed match knew of its past.
    RIFFLE_FIELDS(Record, opening, seed, decisions, checksum, moves, tally);

    /// The match at its first decision.
    Match<Game> start() const {
        return seed ? Match<Game>{opening, *seed} : Match<Game>::riffle_resume(opening, decisions, tally);
    }
};

namespace detail {

// The first point at which a record and today's rules disagree.
struct Divergence {
    std::size_t move = 0;  // Counted from 1; 0 is the set-up.
    std::string what;      // The move in words.
    std::string cause;     // What went wrong.

    // All of it in one line.
    std::string message() const {
        if (move == 0) return detail::formatted("the set-up diverges: {}", cause);
        return detail::formatted("move {} ({}) diverges: {}", move, what, cause);
    }
};

}  // namespace detail

}  // namespace riffle

template <>
struct fmt::formatter<riffle::detail::Divergence>
    : riffle::detail::TextFormatter<riffle::detail::Divergence> {
    static std::string text(const riffle::detail::Divergence& divergence) { return divergence.message(); }
};
