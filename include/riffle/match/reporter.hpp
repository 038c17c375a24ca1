#pragma once

#include <riffle/events/watch.hpp>
#include <riffle/match/detail/witness.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/report.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace riffle {

/// The event stream of one match: a `Report` of each move for each viewer who subscribes.
template <class Game>
class Reporter {
public:
    /// From now on, keeps reports for a player or the `spectator`.
    void subscribe(PlayerID viewer) {
        if (find(viewer) == subscribers_.end()) subscribers_.push_back({viewer, {}});
    }

    /// Hands over a viewer's reports since the last call, oldest first.
    std::vector<Report<Game>> take_reports(PlayerID viewer) {
        const auto subscriber = find(viewer);
        expects(subscriber != subscribers_.end(),
                "nothing is reported to this viewer. Call subscribe first.");
        return std::exchange(subscriber->reports, {});
    }

    /// Applies a move and reports it, unless it is refused.
    Verdict<> apply(Match<Game>& match, const Move<Game>& move) {
        return report(match, move, [&] { return match.apply(move); });
    }

    /// Lets a player concede, and reports it.
    Verdict<> concede(Match<Game>& match, PlayerID player) {
        return report(match, {player}, [&] { return match.concede(player); });
    }

    /// Reports a move that `make` applies to `match` in some other way, such as through its history.
    Verdict<> report(const Match<Game>& match, const Move<Game>& move, detail::FunctionRef<Verdict<>()> make,
                     std::optional<std::uint32_t> decision = {});

private:
    struct Subscriber {
        PlayerID viewer;
        std::vector<Report<Game>> reports;
    };

    auto find(PlayerID viewer) {
        return std::find_if(subscribers_.begin(), subscribers_.end(),
                            [&](const Subscriber& subscriber) { return subscriber.viewer == viewer; });
    }

    // In a game with more cards than this, a run of new or shown cards is not searched for changes in
    // between.
    static constexpr std::size_t few_cards = 128;

    static bool adds_or_shows(const typename Game::Notice& notice) {
        const auto moved = notice.template get_if<Moved<typename Game::Place>>();
        return moved ? moved->from.where == Where::nowhere : notice.template is<Revealed>();
    }

    Verdict<> witness_move(const Match<Game>& match, const Move<Game>& move,
                           detail::FunctionRef<Verdict<>()> make, std::uint32_t decision) {
        const Game& game = match.game();
        std::vector<detail::Witness<Game>> witnesses;
        for (const Subscriber& subscriber : subscribers_)
            witnesses.emplace_back(game, subscriber.viewer, move, is_secret(match, move), decision);

        const std::uint32_t secret_picks = detail::state_of(game).secret_picks;
        Game before = game;
        bool in_run = false;
        const auto catch_up = [&](const Game&) {
            in_run = false;
            bool listening = false;
            for (auto& witness : witnesses) {
                if (witness.full()) continue;
                listening = true;
                witness.compare(before);
                witness.note_cause();
            }
            if (!listening) return;
            detail::state_of(before).cards = game.cards();
            detail::state_of(before).definitions = detail::state_of(game).definitions;
            detail::for_each_own_member<Game>(
                [&](std::string_view, auto member) { before.*member = game.*member; });
        };
        const auto hear = [&](const Game&, const typename Game::Notice& notice) {
            const bool of_run = game.cards().size() > few_cards && adds_or_shows(notice);
            if (!in_run || !of_run) catch_up(game);
            in_run = of_run;
            for (auto& witness : witnesses)
                if (!witness.full()) witness.hear(notice);
        };
        const Watch<Game> watch{game, hear, catch_up};
        const Verdict<> verdict = make();
        if (!verdict) return verdict;
        catch_up(game);
        const bool is_staged = detail::state_of(game).secret_picks != secret_picks;
        for (std::size_t i = 0; i < subscribers_.size(); ++i)
            if (!is_staged || subscribers_[i].viewer == move.player)
                subscribers_[i].reports.push_back(witnesses[i].finish());
        return verdict;
    }

    static bool is_secret(const Match<Game>& match, const Move<Game>& move) {
        bool secret = match.riffle_tally().sealed.contains(move.player) ||
                      detail::Questions<Game>::is_personal(match.game());
        move.action.visit([&]<class Action>(const Action&) {
            if constexpr (requires { Action::secret; }) secret = Action::secret;
        });
        return secret;
    }

    std::vector<Subscriber> subscribers_;
};

template <class Game>
Verdict<> Reporter<Game>::report(const Match<Game>& match, const Move<Game>& move,
                                 detail::FunctionRef<Verdict<>()> make,
                                 std::optional<std::uint32_t> decision) {
    return subscribers_.empty()
               ? make()
               : witness_move(match, move, make, decision.value_or(match.riffle_shown_decisions()));
}

}  // namespace riffle
