#pragma once

#include <riffle/fwd.hpp>
#include <riffle/match/detail/rollback.hpp>
#include <riffle/match/knowledge.hpp>
#include <riffle/match/reporter.hpp>
#include <riffle/match/view.hpp>
#include <riffle/stack/reasons.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle {

/// What a client sends: an action in the ids of the view of one decision.
template <class Game>
struct ClientMove {
    std::uint32_t decision = 0;       ///< The decision's number, from the view that the move answers.
    detail::ActionOf<Game> action{};  ///< The move's action.
    bool concede = false;  ///< The sender gives up, whatever the decision. There is then no action.
    RIFFLE_FIELDS(ClientMove, decision, action, concede);
    RIFFLE_DECLARES(why_invalid);

    /// For `json::decode`: what is wrong with a message that was received, if anything is.
    std::string why_invalid() const {
        return action.empty() == concede ? "" : R"(a move has either an "action" or "concede": true)";
    }
};

/// A reason: the move answers a decision that has passed, or has not come.
struct WrongDecision {
    std::uint32_t current = 0;  ///< The decision that is open.
    RIFFLE_FIELDS(WrongDecision, current);
    static constexpr auto text = "that move is not for decision {current}";
};

/// A reason: the move is not legal, and the real reason would give a hidden card away.
struct NotAllowed {
    static constexpr auto text = "that is not a legal move";
};

/// Runs a match for clients that are not trusted. `Played` is a `Match` by default, or a type that wraps one,
/// such as its history.
template <class Game, class Played>
class Host {
public:
    explicit Host(Played played) : played_{std::move(played)}, decision_{match().riffle_shown_decisions()} {}

    /// The match or history that is being hosted, which hides nothing and must not reach a client.
    const Played& played() const { return played_; }
    /// The match, which hides nothing.
    const Match<Game>& match() const {
        if constexpr (requires { played_.match(); }) return played_.match();
        else return played_;
    }

    /// What to send a player or the `spectator`. Its decision's number grows with every change.
    View<Game> view(PlayerID viewer) const {
        View<Game> seen = riffle::view_of(match(), viewer);
        seen.decision = decision_;
        return seen;
    }

    /// From now on, keeps a report of each move for this viewer.
    void subscribe(PlayerID viewer) { reporter_.subscribe(viewer); }
    /// Hands over a viewer's reports since the last call.
    std::vector<Report<Game>> take_reports(PlayerID viewer) { return reporter_.take_reports(viewer); }

    /// Checks and applies a move. The caller vouches for the sender. A refusal changes nothing, and may be
    /// sent back: its cards are in the ids of the sender's current view. Nothing changes if the rules throw.
    Verdict<> submit(PlayerID sender, const ClientMove<Game>& sent);

    /// A player gives up, whoever is to move.
    Verdict<> concede(PlayerID player) {
        return leave(player, [&] { return played_.concede(player); });
    }

    /// A player loses for running out of time.
    Verdict<> time_out(PlayerID player) {
        return leave(player, [&] { return played_.time_out(player); });
    }

    /// Moves for a player whose time has run out: passes, finishes, declines or cancels if they may, and else
    /// makes the last of their moves.
    Verdict<> move_on_timeout(PlayerID player);

    /// Calls `change(played)`, to undo or to load. Earlier views no longer count, and nothing is reported.
    decltype(auto) edit(auto&& change) {
        open_.clear();
        ++decision_;
        return change(played_);
    }

private:
    // An earlier view of a decision that its player still has to make, while others have made theirs.
    struct OpenView {
        PlayerID player;
        std::uint32_t decision;
        std::vector<CardRef> cards;
    };

    Verdict<> leave(PlayerID player, detail::FunctionRef<Verdict<>()> make);

    Verdict<> may_decide(PlayerID player) const {
        if (match().over()) return Refusal{GameOver{}};
        if (!match().game().contains(player)) return Refusal{NoSuchPlayer{}};
        if (!match().deciders().contains(player)) return Refusal{NotYourDecision{}};
        return {};
    }

    // Makes a move in the match's ids, and goes on to the next decision if others can tell that it was made.
    Verdict<> decide(const Move<Game>& move, detail::FunctionRef<Verdict<>()> make) {
        std::vector<OpenView> open = open_views_without(move.player);
        const std::uint32_t before = match().riffle_shown_decisions();
        if (!play(move, make)) return Refusal{NotAllowed{}};
        if (match().riffle_shown_decisions() == before) return {};
        const PlayerSet deciding = match().game().may_act() | match().deciders();
        std::erase_if(open, [&](const OpenView& old) { return !deciding.contains(old.player); });
        open_ = std::move(open);
        ++decision_;
        return {};
    }

    // Makes and reports a move, whole or not at all.
    Verdict<> play(const Move<Game>& move, detail::FunctionRef<Verdict<>()> make) {
        // A history rolls itself back, and is costly to copy.
        if constexpr (requires { played_.undone(); }) {
            return reporter_.report(match(), move, make, decision_);
        } else {
            Played before = played_;
            detail::Rollback<Played> rollback{&played_, before};
            const Verdict<> verdict = reporter_.report(match(), move, make, decision_);
            rollback.changing = nullptr;
            return verdict;
        }
    }

    std::vector<OpenView> open_views_without(PlayerID mover) const {
        std::vector<OpenView> open = open_;
        std::erase_if(open, [&](const OpenView& old) { return old.player == mover; });
        if (!match().game().stack().idle() && match().deciders().size() < 2) return open;
        for (const PlayerID player : match().deciders() - mover) {
            const detail::Viewing<Game> viewing{match(), player};
            std::vector<CardRef> cards;
            // What the player cannot follow may have been shuffled since, so it must be asked for afresh.
            for (const CardID id : viewing.actual_ids)
                cards.push_back(detail::can_follow(match().game(), player, match().game().place(id))
                                    ? match().game().ref(id)
                                    : CardRef{});
            open.push_back({player, decision_, std::move(cards)});
        }
        return open;
    }

    bool bring_up_to_date(Move<Game>& move, std::uint32_t decision, const Knowledge<Game>& knowledge) const {
        const auto old = std::find_if(open_.begin(), open_.end(), [&](const OpenView& open) {
            return open.player == move.player && open.decision == decision;
        });
        if (old == open_.end()) return false;
        bool current = true;
        const auto translate = [&](CardID& id, Timestamp*) {
            const CardRef meant = id.index() < old->cards.size() ? old->cards[id.index()] : CardRef{};
            current = current && match().game().contains(meant);
            id = knowledge.in_view(meant.card);
        };
        detail::Rewrite{translate}(move);
        return current;
    }

    // The reason comes from a sample, so it can depend on nothing that the sender does not know.
    static Refusal why_not(Move<Game> move, const Knowledge<Game>& knowledge) {
        const View<Game>& seen = knowledge.view();
        std::optional<Refusal> reason;
        const auto check = [&](CardID& id, Timestamp*) {
            if (!seen.game.contains(id)) reason = NoSuchCard{};
            else if (!seen.knows(id) && !reason) reason = NotAllowed{};
        };
        detail::Rewrite{check}(move);
        Random random{0};
        for (int tried = 0; !reason && tried < 100; ++tried)
            if (auto sample = knowledge.try_sample(random)) {
                const Verdict<> verdict = sample->apply(move);
                reason = verdict ? Refusal{NotAllowed{}} : verdict.error();
            }
        return reason.value_or(NotAllowed{});
    }

    Played played_;
    std::uint32_t decision_;
    Reporter<Game> reporter_;
    std::vector<OpenView> open_;
};

template <class Game>
Host(Match<Game>) -> Host<Game>;

template <class Game, class Played>
Verdict<> Host<Game, Played>::submit(PlayerID sender, const ClientMove<Game>& sent) {
    if (sent.concede && sent.action.empty()) return concede(sender);
    if (const Verdict<> verdict = may_decide(sender); !verdict) return verdict;
    const Knowledge<Game> knowledge{match(), sender};
    Move<Game> move{sender, sent.action};
    if (sent.decision != decision_ && !bring_up_to_date(move, sent.decision, knowledge))
        return Refusal{WrongDecision{decision_}};
    const auto& legal = knowledge.view().moves;
    if (std::find(legal.begin(), legal.end(), move) == legal.end() &&
        !detail::names_number_in_range(knowledge.view().question, move))
        return why_not(move, knowledge);
    const Move<Game> actual = knowledge.actual(move);
    return decide(actual, [&] { return played_.apply(actual); });
}

template <class Game, class Played>
Verdict<> Host<Game, Played>::move_on_timeout(PlayerID player) {
    if (const Verdict<> verdict = may_decide(player); !verdict) return verdict;
    const Knowledge<Game> knowledge{match(), player};
    const auto& legal = knowledge.view().moves;
    expects(!legal.empty(), "{} has no legal move", player);
    const auto idle = std::find_if(legal.begin(), legal.end(), [](const Move<Game>& move) {
        return move.action.template is<Pass>() || move.action.template is<Done>();
    });
    // Declining and cancelling are listed last.
    const Move<Game> move = knowledge.actual(idle != legal.end() ? *idle : legal.back());
    return decide(move, [&] {
        if constexpr (requires { played_.apply_on_timeout(move); }) return played_.apply_on_timeout(move);
        else return played_.apply(move);
    });
}

template <class Game, class Played>
Verdict<> Host<Game, Played>::leave(PlayerID player, detail::FunctionRef<Verdict<>()> make) {
    std::vector<OpenView> open = open_views_without(player);
    const Verdict<> verdict = play({player}, make);
    if (!verdict) return verdict;
    open_ = std::move(open);
    ++decision_;
    return verdict;
}

}  // namespace riffle
