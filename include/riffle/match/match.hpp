#pragma once

#include <riffle/cards/players.hpp>
#include <riffle/core/random.hpp>
#include <riffle/core/revision.hpp>
#include <riffle/match/detail/copying.hpp>
#include <riffle/match/detail/entry.hpp>
#include <riffle/match/detail/referee.hpp>
#include <riffle/match/detail/reward.hpp>
#include <riffle/match/detail/secret_key.hpp>
#include <riffle/match/detail/tally.hpp>
#include <riffle/match/move.hpp>
#include <riffle/stats/detail/known_traits.hpp>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace riffle {

/// Drives a game at run time, from one decision to the next. Copying a match copies all of it.
template <class Game>
class Match {
public:
    /// Runs `start()` on a copy of `opening`, and plays up to the first decision. Its chance comes from a
    /// secret key, so no player can work out the deal.
    explicit Match(const Game& opening) : Match{opening, detail::secret_generator()} {}
    /// The same from a seed, for tests and batches. A player can find a seed from the cards that they see.
    Match(const Game& opening, std::uint64_t seed) : Match{opening, Random{seed}} {}

    /// Goes on from a position as it is, with its own generator.
    static Match resume(const Game& position, std::uint32_t decisions = 0) {
        return riffle_resume(position, decisions, {});
    }

    static Match riffle_resume(const Game& position, std::uint32_t decisions, const detail::Tally& tally) {
        return Match{position, Resumed{decisions, tally}};
    }

    /// The game, which hides nothing.
    const Game& game() const { return game_.get(); }
    /// The game with its revision stamp, for a `StatCache`.
    const Revised<Game>& revised() const { return game_; }

    /// Whether it has ended.
    bool over() const { return game().over(); }
    /// How it ended, and who won.
    Outcome outcome() const { return game().outcome(); }
    /// What the finished match is worth to a player, from 0 to 1: the game's own `reward`, or else 1 for a
    /// win and a share of that for a draw.
    double reward(PlayerID player) const { return detail::reward_of(game(), player); }
    /// How many moves have been applied. At the setup's `decision_limit` the match ends.
    std::uint32_t decisions() const { return decisions_; }

    /// Who may move now: one player, unless the game lets several choose in secret.
    PlayerSet deciders() const { return Referee::deciders(game()); }

    // All of one player's secret picks for one question count as one decision, or others could count them.
    std::uint32_t riffle_shown_decisions() const {
        return decisions_ - detail::state_of(game()).secret_picks;
    }

    const detail::Tally& riffle_tally() const { return tally_; }

    /// The first of the deciders; nobody once the game is over.
    PlayerID to_move() const { return Referee::to_move(game()); }

    /// Replaces the contents of `moves` with a player's legal moves, in a fixed order.
    void list_moves(PlayerID player, MoveList<Game>& moves) const;

    /// A player's legal moves: none unless they are among the deciders.
    MoveList<Game> legal_moves(PlayerID player) const {
        MoveList<Game> moves;
        list_moves(player, moves);
        return moves;
    }

    /// The legal moves of the player to move.
    MoveList<Game> legal_moves() const { return legal_moves(to_move()); }

    /// Takes a move and plays on to the next decision. A refused move changes nothing.
    Verdict<> apply(const Move<Game>& move);
    Verdict<> apply(detail::UnlistedMove<Game> /*move*/) { return {}; }

    // `list_moves` for the player to move, in a game that is not over.
    void riffle_list(PlayerID player, MoveList<Game>& moves) const;

    // Takes a move that this match has listed since its last. Its filters have passed, and do not run again.
    void riffle_apply_listed(const Move<Game>& move);

    // Calls `reader` with what the match knows of its cards' traits.
    void riffle_as_in_a_move(const std::invocable auto& reader) const {
        const typename Keeper::Loan loan{traits_, game(), false};
        reader();
    }

    // Plays to the end. `pick(player, count)` gives the position of each move among the legal ones.
    template <std::invocable<PlayerID, std::size_t> Picker>
    RIFFLE_DETAIL_FLATTEN void riffle_play_blind(Picker pick) {
        MoveList<Game> moves;
        while (!over()) {
            const PlayerID player = to_move();
            expects(player.index() < Game::Storage::capacity.players, "nobody is to move");
            Referee::template list<true>(game(), player, moves);
            expects(!moves.empty(), "{} has no legal move", player);
            take(moves[pick(player, moves.size())], nullptr);
        }
    }

    /// A player gives up, at any moment.
    Verdict<> concede(PlayerID player) { return leave(player, Ending::conceded); }
    /// A player loses for running out of time.
    Verdict<> time_out(PlayerID player) { return leave(player, Ending::timeout); }

    friend bool operator==(const Match& a, const Match& b) {
        return a.decisions_ == b.decisions_ && a.tally_ == b.tally_ &&
               detail::Entry<Game>::same(a.game(), b.game());
    }

private:
    using Referee = detail::Referee<Game>;
    using Keeper = detail::TraitsKeeper<Game>;
    struct Resumed {
        std::uint32_t decisions;
        detail::Tally tally;
    };

    Match(const Game& opening, const Random& random);
    Match(const Game& position, Resumed resumed);

    struct Moment {
        int turn = 0;
        Which<typename Game::Phases> phase{};
    };

    Moment now() const {
        if constexpr (detail::several_may_act<Game>) return {game().players.turn(), game().phase()};
        else return {};
    }

    // A sealed choice lasts until it is made, or the turn or the phase is over.
    void update_sealed([[maybe_unused]] Moment before) {
        if constexpr (detail::several_may_act<Game>) {
            const PlayerSet deciding = deciders();
            if (deciding.size() > 1 && !game().stack().asked) tally_.sealed = deciding;
            else if (tally_.sealed.empty()) return;
            else if (before.turn != now().turn || before.phase != now().phase) tally_.sealed = {};
            else if (game().stack().idle()) tally_.sealed = tally_.sealed & deciding;
        }
    }

    // With no `why`, the move is known to be legal. Says whether it was taken.
    // A template, so that a game that only bots play compiles no refusals.
    template <class Why>
    bool take(const Move<Game>& move, Why why) {
        if (decisions_ >= Game::Setup::decision_limit / 2) [[unlikely]]
            return take_late(move, why);
        return play_on(move, why);
    }

    template <class Why>
    bool play_on(const Move<Game>& move, [[maybe_unused]] Why why) {
        return edit([&](Game& game) {
            if constexpr (std::is_null_pointer_v<Why>) Referee::take_listed(game, move);
            else if (!Referee::apply(game, move, *why)) return false;
            Referee::proceed(game);
            ++decisions_;
            return true;
        });
    }

    bool edit(auto&& change) {
        const Moment before = now();
        const typename Keeper::Loan loan{traits_, game(), false};
        const bool changed = game_.edit(change);
        update_sealed(before);
        return changed;
    }

    Verdict<> leave(PlayerID player, Ending why);
    template <class Why>
    RIFFLE_DETAIL_COLD bool take_late(const Move<Game>& move, Why why);

    void advance_after(auto&& change) {
        edit([&](Game& game) {
            change(game);
            detail::Loop<Game>::settle(game);
            Referee::catch_up(game);
            return true;
        });
    }

    Revised<Game> game_;
    std::uint32_t decisions_ = 0;
    detail::Tally tally_;
    [[no_unique_address]] Keeper traits_;
};

template <class Game>
Match<Game>::Match(const Game& opening, const Random& random) : game_{detail::Unwritten{}} {
    game_.edit([&](Game& game) { detail::copy_in_use(game, opening); });
    advance_after([&](Game& game) {
        game.random = random;
        game.start();
    });
}

template <class Game>
Match<Game>::Match(const Game& position, Resumed resumed)
    : game_{position}, decisions_{resumed.decisions}, tally_{resumed.tally} {
    advance_after([&](Game& game) {
        std::uint32_t& unseen = detail::state_of(game).secret_picks;
        unseen = (std::min)(unseen, decisions_);
    });
}

template <class Game>
void Match<Game>::list_moves(PlayerID player, MoveList<Game>& moves) const {
    if (Referee::decides(game(), player)) riffle_list(player, moves);
    else moves.clear();
}

template <class Game>
Verdict<> Match<Game>::apply(const Move<Game>& move) {
    Verdict<> verdict;
    take(move, &verdict);
    return verdict;
}

template <class Game>
void Match<Game>::riffle_list(PlayerID player, MoveList<Game>& moves) const {
    const typename Keeper::Loan loan{traits_, game(), true};
    Referee::list(game(), player, moves);
}

template <class Game>
void Match<Game>::riffle_apply_listed(const Move<Game>& move) {
    take(move, nullptr);
}

// Passing causes nothing, and an answer is caused by whoever asks.
template <class Game>
template <class Why>
bool Match<Game>::take_late(const Move<Game>& move, Why why) {
    const auto& running = game().stack().running;
    const PlayerID cause =
        running.empty() || !running.back().controller ? move.player : running.back().controller;
    if (!play_on(move, why)) return false;
    if (!move.action.template is<Pass>()) ++tally_.late[cause.index()];
    if (decisions_ >= Game::Setup::decision_limit)
        edit([&](Game& game) {
            game.eliminate(tally_.staller(), Ending::decision_limit);
            game.declare_draw(Ending::decision_limit);
            return true;
        });
    return true;
}

template <class Game>
Verdict<> Match<Game>::leave(PlayerID player, Ending why) {
    if (over()) return Refusal{GameOver{}};
    if (!game().contains(player)) return Refusal{NoSuchPlayer{}};
    advance_after([&](Game& game) { game.eliminate(player, why); });
    return {};
}

}  // namespace riffle
