#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>

#include <cstddef>
#include <cstdint>

namespace riffle {

/// How a game ended, if it has.
RIFFLE_ENUM(Ending, not_yet, by_the_rules, conceded, endless_loop, size_limit, decision_limit, timeout);

/// The result of a game. With no winner it is a draw or, where all play on one side, a loss.
struct Outcome {
    Ending ending = Ending::not_yet;  ///< How it ended.
    PlayerID winner{};                ///< The first of the winners, if there are any.
    PlayerSet winners = winner;       ///< All who have won.
    RIFFLE_FIELDS(Outcome, ending, winner, winners);
};

namespace detail {
struct Seating;
}

/// Who is at the table, who is still playing, and whose turn it is.
class PlayerManager {
public:
    constexpr PlayerManager() = default;
    constexpr explicit PlayerManager(std::size_t count)
        : count_{static_cast<std::uint8_t>(count)}, remaining_{PlayerSet::first(checked(count))} {}

    /// How many players began the game.
    constexpr std::size_t count() const { return count_; }
    /// Those who began the game.
    constexpr PlayerSet all() const { return PlayerSet::first(count_); }
    /// Those who are still in it.
    constexpr PlayerSet remaining() const { return remaining_; }

    /// The number of the turn, counted across all players from 1; 0 during set-up.
    constexpr int turn() const { return turn_; }
    /// Whose turn it is, even if they have left the game during it.
    constexpr PlayerID active() const { return active_; }
    /// The active player or, if they have left, the next who remains.
    constexpr PlayerID acting() const { return remaining_.contains(active_) ? active_ : after(active_); }

    /// The next remaining player in turn order: the opponent, in a game of two.
    RIFFLE_DETAIL_HOT constexpr PlayerID after(PlayerID player) const {
        if (remaining_ == PlayerSet::first(2)) [[likely]]
            return PlayerID{player.value == 0 ? 1 : 0};
        // Those after the player's seat or, failing that, all.
        const PlayerSet later = player.value < PlayerSet::capacity
                                    ? remaining_ - PlayerSet::first(player.index() + 1)
                                    : remaining_;
        return !later.empty() ? *later.begin() : !remaining_.empty() ? *remaining_.begin() : player;
    }

    /// 0 for the active player, 1 for the next seat, and so on.
    constexpr std::size_t seats_from_active(PlayerID player) const {
        return (player.index() + count_ - active_.index()) % count_;
    }

    /// Calls `visitor` for each remaining player, in turn order from the active one.
    constexpr void in_turn_order(auto&& visitor) const {
        PlayerID player = acting();
        for (int left = remaining_.size(); left > 0; --left, player = after(player)) visitor(player);
    }

private:
    friend detail::Seating;

    static constexpr std::size_t checked(std::size_t count) {
        expects(count >= 1 && count <= PlayerSet::capacity, "a game has 1 to 8 players, not {}", count);
        return count;
    }

    std::uint8_t count_ = 2;
    PlayerSet remaining_ = PlayerSet::first(2);
    PlayerID active_{0};
    int turn_ = 0;

public:
    RIFFLE_FIELDS(PlayerManager, count_, remaining_, active_, turn_);
};

namespace detail {

// Each changes one thing only. A game's `set_active`, `begin_turn` and `eliminate` do all that goes with it.
struct Seating {
    static constexpr void set_active(PlayerManager& players, PlayerID player) {
        expects(player.index() < players.count_, "there is no seat for {}", player);
        players.active_ = player;
    }

    static constexpr void set_turn(PlayerManager& players, int turn) { players.turn_ = turn; }
    static constexpr void remove(PlayerManager& players, PlayerSet leaving) { players.remaining_ -= leaving; }
};

}  // namespace detail

}  // namespace riffle
