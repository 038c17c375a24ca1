#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/match/checksum.hpp>
#include <riffle/match/detail/guarded.hpp>
#include <riffle/match/detail/rollback.hpp>
#include <riffle/match/detail/unveiled.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/record.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace riffle {

namespace detail {

// What a move brought to light.
struct Disclosure {
    bool chance = false;   // It used the generator: a flip, a shuffle or a random pick.
    PlayerSet learners{};  // The players who came to know a card or a `Secret`.
    RIFFLE_FIELDS(Disclosure, chance, learners);

    explicit operator bool() const { return chance || !learners.empty(); }
};

// What a player may take back, besides moves of their own that revealed nothing.
struct UndoOptions {
    bool revealing = false;  // Moves that revealed something.
    bool others = false;     // Other players' moves, such as a bot's replies.
};

}  // namespace detail

/// What a replay checks: that every move is legal, or also that it leads to the recorded position.
enum class Verify { moves, positions };

/// A reason: the player has no move to take back.
struct NothingToUndo {
    static constexpr auto text = "there is no move to take back";
};
/// A reason: undoing would take back a move that revealed something.
struct AlreadyRevealed {
    static constexpr auto text = "that move revealed something, so it cannot be taken back";
};
/// A reason: undoing would take back another player's move.
struct NotYourMove {
    static constexpr auto text = "another player has moved since";
};

/// A recorded match, with undo and redo. Decision `n` is the one reached after `n` recorded moves.
template <class Game>
class History {
public:
    /// Begins a match, as `Match{opening}` does. Its record begins after the deal.
    explicit History(const Game& opening) : History{Match<Game>{opening}} {}
    /// Begins a match, as `Match{opening, seed}` does.
    History(const Game& opening, std::uint64_t seed)
        : History{Record<Game>{.opening = opening, .seed = seed}} {}
    /// Records a match from where it stands, such as one that was loaded.
    explicit History(const Match<Game>& match)
        : History{Record<Game>{
              .opening = match.game(), .decisions = match.decisions(), .tally = match.riffle_tally()}} {}

    /// Plays a record again, or names the first move that diverges.
    static Result<History, detail::Divergence> replay(const Record<Game>& record,
                                                      Verify verify = Verify::positions);

    /// The match at the present decision.
    const Match<Game>& match() const { return match_; }
    /// Its game.
    const Game& game() const { return match_.game(); }
    /// The opening, and the moves that lead to the present decision.
    const Record<Game>& record() const { return record_; }
    /// The number of the present decision: how many moves and concessions are recorded.
    std::size_t size() const { return record_.moves.size(); }
    /// How many moves have been undone and can be redone.
    std::size_t undone() const { return undone_.size(); }

    /// Takes and records a move. If it is refused, or the failure hook throws, nothing changes.
    Verdict<> apply(const Move<Game>& move) { return play({.move = move}); }
    Verdict<> apply(detail::UnlistedMove<Game> /*move*/) { return {}; }
    /// A player gives up, at any moment.
    Verdict<> concede(PlayerID player) { return play({.move = {.player = player}, .concedes = true}); }

    /// A player loses for running out of time.
    Verdict<> time_out(PlayerID player) {
        return play({.move = {.player = player}, .concedes = true, .timed_out = true});
    }
    /// Takes a move for a player whose time has run out, and records that it was not their own.
    Verdict<> apply_on_timeout(const Move<Game>& move) { return play({.move = move, .timed_out = true}); }

    /// What the move made at an earlier decision revealed.
    detail::Disclosure revealed(std::size_t decision) const {
        expects(decision < size(), "no move has been made at decision {} of {}", decision, size());
        return disclosures_[decision];
    }

    /// Whether a player may go back to an earlier decision.
    Verdict<> may_undo_to(std::size_t decision, PlayerID player, detail::UndoOptions allowed = {}) const {
        if (decision >= size()) return Refusal{NothingToUndo{}};
        for (std::size_t i = size(); i-- > decision;) {
            if (!allowed.others && record_.moves[i].move.player != player) return Refusal{NotYourMove{}};
            if (!allowed.revealing && disclosures_[i]) return Refusal{AlreadyRevealed{}};
        }
        return {};
    }

    /// A player takes back their latest move, and all that came after it.
    Verdict<> undo(PlayerID player, detail::UndoOptions allowed = {}) {
        std::size_t after = size();
        while (after > 0 && record_.moves[after - 1].move.player != player) --after;
        if (after == 0) return Refusal{NothingToUndo{}};
        const Verdict<> verdict = may_undo_to(after - 1, player, allowed);
        if (verdict) seek(after - 1);
        return verdict;
    }

    /// The move that `redo` would make, if there is one.
    std::optional<detail::RecordedMove<Game>> next_redo() const {
        return undone_.empty() ? std::nullopt : std::optional{undone_.back()};
    }

    /// Makes the last undone move again, and says whether there was one.
    bool redo() {
        if (undone_.empty()) return false;
        play(undone_.back()).value();
        return true;
    }

    /// For the host: undoes or redoes up to any decision, whoever moved and whatever was revealed.
    void seek(std::size_t decision);

private:
    // Past this many, every second snapshot is dropped, so a long game costs little more than its moves.
    static constexpr std::size_t most_snapshots = 32;

    // A position that an undo has passed through, from which the next undo has less to replay.
    struct Waypoint {
        std::size_t decision;
        Match<Game> match;
    };

    explicit History(Record<Game>&& start);

    static Verdict<> take(Match<Game>& match, const detail::RecordedMove<Game>& entry) {
        if (!entry.concedes) return match.apply(entry.move);
        return entry.timed_out ? match.time_out(entry.move.player) : match.concede(entry.move.player);
    }

    Verdict<> play(detail::RecordedMove<Game> entry);

    bool can_only_finish() const {
        const MoveList<Game> moves = match_.legal_moves();
        return moves.size() == 1 && moves[0].action.template is<Done>();
    }

    Verdict<> take_watched(const detail::RecordedMove<Game>& entry, const Game& before,
                           detail::Disclosure& disclosure) {
        const auto look_at = [&](CardID card) {
            if (before.contains(card))
                disclosure.learners |= game().card(card).known_to - before.card(card).known_to;
        };
        // A card may be seen and lost track of again within one move.
        auto observer = [&](const Game& /*game*/, const typename Game::Notice& notice) {
            if (const auto shown = notice.template get_if<Revealed>()) look_at(shown->card);
            if (const auto picked = notice.template get_if<Picked>())
                disclosure.learners |= PlayerSet::everyone() - picked->player;
            if (const auto moved = notice.template get_if<Moved<typename Game::Place>>())
                look_at(moved->card);
        };
        const Watch<Game> watch{game(), observer};
        const Verdict<> verdict = take(match_, entry);
        for (std::size_t i = 0; i < before.cards().size(); ++i) look_at(CardID{i});
        disclosure.learners |= detail::secrets_unveiled_to(before, game());
        disclosure.learners = disclosure.learners & before.players.all();
        disclosure.chance = game().random != before.random;
        return verdict;
    }

    void take_snapshot() {
        if (snapshots_.size() == most_snapshots) {
            for (std::size_t i = 1; i < most_snapshots / 2; ++i) snapshots_[i] = std::move(snapshots_[2 * i]);
            drop_snapshots_from(most_snapshots / 2);
            interval_ *= 2;
        }
        snapshots_.push_back(match_);
    }

    void drop_snapshots_from(std::size_t first) {
        while (snapshots_.size() > first) snapshots_.pop_back();
    }

    // Plays forward on a copy, so that whoever watches the match does not hear old moves again.
    Match<Game> match_at(std::size_t decision) {
        constexpr std::size_t least_stride = 8;
        constexpr std::size_t most_strides = 16;
        std::size_t from = decision - decision % interval_;
        if (!waypoints_.empty() && waypoints_.back().decision <= from) waypoints_.clear();
        if (!waypoints_.empty()) from = waypoints_.back().decision;
        Match<Game> match = waypoints_.empty() ? snapshots_[decision / interval_] : waypoints_.back().match;
        const std::size_t stride = (std::max)(least_stride, (decision - from) / most_strides);
        for (std::size_t i = from; i < decision; ++i) {
            if (i > from && (i - from) % stride == 0) waypoints_.push_back({i, match});
            take(match, record_.moves[i]).value();
        }
        return match;
    }

    void rewind(std::size_t decision) {
        while (!waypoints_.empty() && waypoints_.back().decision > decision) waypoints_.pop_back();
        match_ = previous_ && decision + 1 == size() ? std::move(*previous_) : match_at(decision);
        previous_.reset();
        drop_snapshots_from(decision / interval_ + 1);
        for (; size() > decision; record_.moves.pop_back()) undone_.push_back(record_.moves.back());
    }

    Record<Game> record_;
    Match<Game> match_;
    std::optional<Match<Game>> previous_;  // Before the last move, if that is still known.
    std::vector<Match<Game>> snapshots_;   // At every `interval_`th decision.
    std::size_t interval_ = 16;
    std::vector<Waypoint> waypoints_;  // Since one snapshot, in order.
    std::vector<detail::Disclosure> disclosures_;
    std::vector<detail::RecordedMove<Game>> undone_;  // The next to redo comes last.
};

template <class Game>
Result<History<Game>, detail::Divergence> History<Game>::replay(const Record<Game>& record, Verify verify) {
    std::optional<History> history;
    detail::Divergence found;
    std::size_t agreed = 0;
    const auto compare = [&](std::optional<std::uint32_t> recorded, std::optional<std::uint32_t> reached) {
        // Format 1 has no answer to a pick among hidden cards of which none matched.
        while (recorded && recorded != reached && history->can_only_finish()) {
            history->apply({history->match().to_move(), Done{}}).value();
            reached = history->record_.moves.back().checksum;
        }
        if (verify == Verify::positions && recorded && recorded != reached)
            found.cause = "it leads to another position than the recorded one";
    };
    const auto play_all = [&] {
        history = History{Record<Game>{.opening = record.opening,
                                       .seed = record.seed,
                                       .decisions = record.decisions,
                                       .tally = record.tally}};
        compare(record.checksum, history->record_.checksum);
        while (found.cause.empty() && found.move < record.moves.size()) {
            agreed = history->size();
            const detail::RecordedMove<Game>& next = record.moves[found.move++];
            if (const Verdict<> verdict = history->play(next); !verdict)
                found.cause = "it is refused: " + verdict.error().text();
            else compare(next.checksum, history->record_.moves.back().checksum);
        }
    };
    if (auto failure = detail::failure_of(play_all)) found.cause = std::move(*failure);
    if (found.cause.empty()) return std::move(*history);
    if (found.move > 0) {
        history->seek(agreed);
        const detail::RecordedMove<Game>& last = record.moves[found.move - 1];
        found.what =
            detail::formatted("{}: {}", last.move.player,
                              last.concedes ? "concedes" : describe(history->game(), last.move.action));
    }
    return found;
}

template <class Game>
void History<Game>::seek(std::size_t decision) {
    expects(decision <= size() + undone(), "there is no decision {} in a history of {} moves", decision,
            size() + undone());
    if (decision < size()) rewind(decision);
    while (size() < decision) redo();
}

template <class Game>
History<Game>::History(Record<Game>&& start) : record_{std::move(start)}, match_{record_.start()} {
    record_.checksum = riffle::checksum(game());
    snapshots_.push_back(match_);
}

template <class Game>
Verdict<> History<Game>::play(detail::RecordedMove<Game> entry) {
    if (size() == snapshots_.size() * interval_) take_snapshot();
    Match<Game> before = match_;
    detail::Rollback<Match<Game>> rollback{&match_, before};
    detail::Disclosure disclosure;
    if (const Verdict<> verdict = take_watched(entry, before.game(), disclosure); !verdict) {
        rollback.changing = nullptr;
        return verdict;
    }
    entry.checksum = riffle::checksum(game());
    disclosures_.resize(size());
    disclosures_.push_back(disclosure);
    record_.moves.push_back(entry);
    rollback.changing = nullptr;

    previous_ = std::move(before);
    if (!undone_.empty() && undone_.back() == entry) undone_.pop_back();
    else undone_.clear();
    return {};
}

}  // namespace riffle
