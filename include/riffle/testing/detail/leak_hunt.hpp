#pragma once

#include <riffle/json/convert.hpp>
#include <riffle/match/detail/guarded.hpp>
#include <riffle/match/detail/unveiled.hpp>
#include <riffle/match/reporter.hpp>
#include <riffle/match/view.hpp>
#include <riffle/testing/detail/difference.hpp>
#include <riffle/testing/detail/twin.hpp>

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace riffle::detail {

// One move as one viewer gets it, and what it has shown them on purpose.
template <class Game>
struct Showing {
    Report<Game> report;
    View<Game> view;
    std::vector<bool> shown;      // By card id.
    std::set<std::string> names;  // Of the action, and of the cards and abilities that ran.
    bool unveils = false;         // They have been shown a `Secret`.

    // None if the move is refused.
    static std::optional<Showing> of(const Match<Game>& before, const Move<Game>& move, PlayerID viewer) {
        Match<Game> match = before;
        const Game& game = match.game();
        Showing out;
        out.shown.resize(game.cards().size());
        out.names.emplace(move.action.which().name());
        const auto show = [&](CardID id) {
            if (id.index() < out.shown.size() && !sees(viewer, before.game().card(id).known_to))
                out.shown[id.index()] = true;
        };
        const auto look_at = [&](CardID id) {
            if (sees(viewer, game.card(id).known_to)) show(id);
        };
        std::vector<Origin> ran;
        const auto between = [&](const Game&) {
            if (game.stack().running.empty() || !game.stack().running.back().ability) return;
            const auto& item = game.stack().running.back();
            ran.push_back({item.controller, item.source.card, item.ability});
            out.names.insert(game.ability(item.ability).name);
            if (const DefinitionID card = game.ability(item.ability).printed_on)
                out.names.insert(game.catalog()[card].name);
        };
        const auto hear = [&](const Game&, const typename Game::Notice& notice) {
            if (const auto revealed = notice.template get_if<Revealed>()) look_at(revealed->card);
            if (const auto moved = notice.template get_if<Moved<typename Game::Place>>())
                look_at(moved->card);
        };
        const Watch<Game> watch{game, hear, between};
        Reporter<Game> reporter;
        reporter.subscribe(viewer);
        if (!reporter.apply(match, move)) return std::nullopt;
        // A secret pick is reported to nobody else.
        for (Report<Game>& report : reporter.take_reports(viewer)) out.report = std::move(report);
        out.view = riffle::view_of(match, viewer);

        // A card also shows by an ability that is in flight, or that has done something.
        Game after = game;
        Redaction<Game>::show_sources(after, viewer);
        for (std::size_t i = 0; i < out.shown.size(); ++i)
            if (sees(viewer, after.cards()[i].known_to)) show(CardID{i});
        for (const Origin& origin : ran)
            for (const SeenEvent<Game>& event : out.report.events)
                if (event.cause.ability == origin.ability) show(origin.card);
        const PlayerSet learners = detail::secrets_unveiled_to(before.game(), game);
        out.unveils = viewer ? learners.contains(viewer) : !learners.empty();
        return out;
    }
};

// Makes a move again where only something hidden differs, and says what a viewer then gets differently.
template <class Game>
class LeakHunt {
public:
    using Fault = std::optional<std::string>;

    LeakHunt(const Match<Game>& match, const Move<Game>& move, const Showing<Game>& real,
             std::span<const std::string> telling)
        : match_{match}, move_{move}, real_{real}, telling_{telling}, viewer_{real.view.viewer} {}

    Fault in_twin(Random& random) const {
        std::vector<CardID> named;
        const auto note = [&](CardID& id, Timestamp*) { named.push_back(id); };
        Move<Game> move = move_;
        Rewrite{note}(move);
        const auto twin =
            Twin<Game>::for_move(match_.game(), viewer_, random, real_.shown, named, real_.unveils);
        if (!twin) return std::nullopt;
        return compare("a hidden card or secret",
                       Match<Game>::riffle_resume(*twin, match_.decisions(), match_.riffle_tally()), move);
    }

    // A secret move and another of its kind. One that names a card may be seen to do something with it.
    Fault in_other_move(std::span<const Move<Game>> legal, Random& random) const {
        if (viewer_ == move_.player || !real_.report.action.empty() || real_.unveils) return std::nullopt;
        std::vector<Move<Game>> others;
        for (Move<Game> other : legal) {
            bool names_card = false;
            const auto note = [&](CardID&, Timestamp*) { names_card = true; };
            Rewrite{note}(other);
            if (!names_card && other.player == move_.player && other.action.which() == move_.action.which() &&
                other != move_ && !match_.game().stack().asked)
                others.push_back(other);
        }
        if (others.empty()) return std::nullopt;
        return compare("a secret move", match_, others[random.below(others.size())]);
    }

private:
    // The end of a game may be a showdown.
    bool may_tell(const Showing<Game>& showing) const {
        return showing.view.game.over() ||
               std::any_of(telling_.begin(), telling_.end(),
                           [&](const std::string& name) { return showing.names.contains(name); });
    }

    Fault compare(const char* hidden, const Match<Game>& match, const Move<Game>& move) const {
        std::optional<Showing<Game>> other;
        // A twin may be a position that the rules cannot reach, and need not be able to play.
        if (failure_of([&] { other = Showing<Game>::of(match, move, viewer_); }) || !other)
            return std::nullopt;
        if (other->shown != real_.shown || other->unveils != real_.unveils || may_tell(real_) ||
            may_tell(*other))
            return std::nullopt;
        const auto& catalog = match.game().catalog();
        const auto leak = [&](const char* through, const auto& a, const auto& b) {
            return fmt::format(
                "{} leaks to {} through {}: {}. Reveal it, wrap the field in Secret or, if the rules "
                "mean to tell this, add one of these to the option `telling`: {}",
                hidden, viewer_ ? fmt::format("{}", viewer_) : "a spectator", through,
                first_difference(json::encode(a, catalog), json::encode(b, catalog)), names());
        };
        if (real_.view.deciders != other->view.deciders ||
            real_.view.game.stack().asked != other->view.game.stack().asked)
            return leak("who is asked", real_.view, other->view);
        if (real_.view != other->view) return leak("the view", real_.view, other->view);
        if (real_.report != other->report) return leak("the report", real_.report, other->report);
        return std::nullopt;
    }

    std::string names() const {
        std::string all;
        for (const std::string& name : real_.names)
            all += fmt::format("{}\"{}\"", all.empty() ? "" : ", ", name);
        return all;
    }

    const Match<Game>& match_;
    const Move<Game>& move_;
    const Showing<Game>& real_;
    std::span<const std::string> telling_;
    PlayerID viewer_;
};

}  // namespace riffle::detail
