#pragma once

#include <riffle/cards/integrity.hpp>
#include <riffle/json/save.hpp>
#include <riffle/json/text.hpp>
#include <riffle/match/history.hpp>
#include <riffle/match/knowledge.hpp>
#include <riffle/testing/conformance_options.hpp>
#include <riffle/testing/detail/difference.hpp>
#include <riffle/testing/detail/follower.hpp>
#include <riffle/testing/detail/leak_hunt.hpp>
#include <riffle/testing/detail/stale_traits.hpp>
#include <riffle/testing/detail/stray_moves.hpp>
#include <riffle/testing/detail/twin.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail {

// Plays one random game, and makes the checks. Each returns what is wrong, if anything is.
template <class Game>
class Examiner {
public:
    using Check = testing::Check;
    using Fault = std::optional<std::string>;

    Examiner(const testing::ConformanceOptions& options, testing::Coverage& coverage, std::uint64_t index)
        : options_{options}, coverage_{coverage}, index_{index}, seed_{derive_seed(options.seed, index)},
          player_{derive_seed(seed_, 0)}, random_{derive_seed(seed_, 1)} {}

    std::optional<testing::Violation<Game>> play(const Game& opening) {
        Fault fault;
        if (auto failure = failure_of([&] { fault = play_on(opening); })) fault = doing_ + *failure;
        if (!fault) return std::nullopt;
        return testing::Violation<Game>{check_, std::move(*fault), options_.seed, index_,
                                        history_ ? history_->record() : Record<Game>{opening, seed_}};
    }

private:
    using Examine = Fault (Examiner::*)();

    const Match<Game>& match() const { return history_->match(); }
    const Game& game() const { return history_->game(); }

    Fault play_on(const Game& opening) {
        history_.emplace(opening, seed_);
        for (;;) {
            legal_ = all_moves(match());
            if (Fault fault = examine()) return fault;
            if (legal_.empty() || history_->size() >= options_.most_decisions) return std::nullopt;
            const Move<Game> move = legal_[player_.below(legal_.size())];
            earlier_.push_back(move);
            hashes_.push_back(riffle::hash(game()));
            doing_ = words(move) + ": ";
            if (const Verdict<> verdict = history_->apply(move); !verdict) {
                check_ = Check::listed_moves;
                return is_refused(move, verdict);
            }
            doing_.clear();
            ++coverage_.decisions;
        }
    }

    Fault examine() {
        const bool closely = random_.below(options_.every) == 0;
        coverage_.examined += closely ? 1 : 0;
        for (const auto& [check, make] :
             {std::pair<Check, Examine>{Check::card_places, &Examiner::card_places},
              {Check::has_a_move, &Examiner::has_a_move},
              {Check::listed_moves, &Examiner::listed_moves},
              {Check::unlisted_moves, &Examiner::unlisted_moves},
              {Check::copy, &Examiner::copy},
              {Check::save_and_load, &Examiner::save_and_load},
              {Check::undo_and_redo, &Examiner::undo_and_redo},
              {Check::hidden_information, &Examiner::hidden_information},
              {Check::samples, &Examiner::samples},
              {Check::reports, &Examiner::reports},
              {Check::leaks, &Examiner::leaks},
              {Check::card_ids, &Examiner::card_ids},
              {Check::kept_traits, &Examiner::kept_traits}}) {
            if (!options_.checks.contains(check) || (check >= Check::listed_moves && !closely)) continue;
            check_ = check;
            if (Fault fault = (this->*make)()) return fault;
            doing_.clear();
        }
        check_ = Check::no_failure;
        return std::nullopt;
    }

    Fault card_places() { return riffle::misplaced_card(game()); }

    Fault has_a_move() { return stuck_player(match()); }

    Fault listed_moves() {
        for (const Move<Game>& move : legal_) {
            ++coverage_.applied;
            doing_ = words(move) + ": ";
            Match<Game> tried = match();
            if (const Verdict<> verdict = tried.apply(move); !verdict) return is_refused(move, verdict);
        }
        return std::nullopt;
    }

    Fault unlisted_moves() {
        StrayMoves<Game> stray{game(), random_};
        Match<Game> tried = match();
        for (std::size_t i = 0; i < options_.unlisted; ++i) {
            const auto& models = legal_.empty() || (!earlier_.empty() && random_.flip()) ? earlier_ : legal_;
            const Move<Game> move =
                stray.close_to(models.empty() ? Move<Game>{} : models[random_.below(models.size())]);
            if (std::find(legal_.begin(), legal_.end(), move) != legal_.end() ||
                names_number_in_range(riffle::open_question(game(), move.player), move))
                continue;
            ++coverage_.refused;
            doing_ = words(move) + ": ";
            if (tried.apply(move)) return doing_ + "it is not listed, but it is accepted";
            if (!(tried == match())) return doing_ + "it is refused, but " + difference(match(), tried);
        }
        return std::nullopt;
    }

    Fault copy() {
        const std::uint64_t before = riffle::hash(game());
        if (Fault fault = continues_alike(match(), match())) return fault;
        if (riffle::hash(game()) != before) return "playing a copy has changed the original";
        return std::nullopt;
    }

    Fault save_and_load() {
        const auto loaded = json::load_match(json::parse(json::save(match()).dump()), game().catalog());
        if (!loaded) return fmt::format("its own save does not load: {}", loaded.error());
        return continues_alike(match(), *loaded);
    }

    Fault undo_and_redo() {
        constexpr std::size_t furthest = 20;
        const std::size_t now = history_->size();
        if (now == 0) return std::nullopt;
        History<Game> undone = *history_;
        const std::size_t back = now - 1 - random_.below((std::min)(now, furthest));
        undone.seek(back);
        if (riffle::hash(undone.game()) != hashes_[back])
            return fmt::format("undoing to decision {} gives another position than it had", back);
        undone.seek(now);
        return continues_alike(match(), undone.match());
    }

    Fault hidden_information() {
        for (std::size_t seat = 0; seat <= game().players.count(); ++seat) {
            const PlayerID viewer = seat < game().players.count() ? PlayerID{seat} : spectator;
            const std::optional<Game> twin = Twin<Game>::of(game(), viewer, random_);
            if (!twin) continue;
            ++coverage_.twins;
            const View<Game> real = riffle::view_of(match(), viewer);
            const View<Game> other = riffle::view_of(Match<Game>::resume(*twin, match().decisions()), viewer);
            if (real == other) continue;
            return fmt::format("two games that {} cannot tell apart look different: {}",
                               viewer ? fmt::format("{}", viewer) : "a spectator",
                               first_difference(json::encode(real, game().catalog()),
                                                json::encode(other, game().catalog())));
        }
        return std::nullopt;
    }

    Fault samples() {
        for (const PlayerID player : match().deciders()) {
            const Knowledge<Game> knowledge{match(), player};
            std::vector<Move<Game>> seen;
            for (const Move<Game>& move : knowledge.view().moves) seen.push_back(knowledge.actual(move));
            const MoveList<Game> real = match().legal_moves(player);
            if (!std::is_permutation(seen.begin(), seen.end(), real.begin(), real.end()))
                return fmt::format("the moves of {} depend on the cards' ids or on another hand's order",
                                   player);
            doing_ = fmt::format("in a sample for {}: ", player);
            Match<Game> sample = knowledge.sample(random_);
            for (std::size_t made = 0; made <= options_.follow && !sample.over(); ++made) {
                if (Fault fault = riffle::misplaced_card(sample.game())) return doing_ + *fault;
                if (Fault fault = stuck_player(sample)) return doing_ + *fault;
                const std::vector<Move<Game>> moves = all_moves(sample);
                sample.apply(moves[random_.below(moves.size())]).value();
            }
        }
        return std::nullopt;
    }

    std::vector<PlayerID> viewers() const {
        std::vector<PlayerID> all;
        for (const PlayerID player : game().players.all()) all.push_back(player);
        all.push_back(spectator);
        return all;
    }

    const Move<Game>& any_move() {
        const Move<Game>& move = legal_[random_.below(legal_.size())];
        doing_ = words(move) + ": ";
        return move;
    }

    Fault reports() {
        if (legal_.empty()) return std::nullopt;
        const Move<Game>& move = any_move();
        for (const PlayerID viewer : viewers()) {
            const auto showing = Showing<Game>::of(match(), move, viewer);
            if (!showing || showing->report.cut_short) continue;
            Follower<Game> client{riffle::view_of(match(), viewer)};
            client.follow(showing->report);
            if (Fault fault = client.differs_from(Follower<Game>{showing->view}))
                return doing_ +
                       "a client that follows the report does not arrive at the next view: " + *fault;
        }
        return std::nullopt;
    }

    Fault leaks() {
        if (legal_.empty()) return std::nullopt;
        const Move<Game>& move = any_move();
        for (const PlayerID viewer : viewers()) {
            const auto showing = Showing<Game>::of(match(), move, viewer);
            if (!showing) continue;
            const LeakHunt<Game> hunt{match(), move, *showing, options_.telling};
            if (Fault fault = hunt.in_twin(random_)) return doing_ + *fault;
            if (Fault fault = hunt.in_other_move(legal_, random_)) return doing_ + *fault;
        }
        return std::nullopt;
    }

    // Views renumber the cards, so what the game keeps must follow them.
    Fault card_ids() {
        if (legal_.empty()) return std::nullopt;
        Move<Game> move = any_move();
        Match<Game> real = match();
        Game renumbered = game();
        const std::vector<CardID> former = Renumbering<Game>::apply(renumbered, std::nullopt);
        Match<Game> other = Match<Game>::resume(renumbered, match().decisions());
        if (!real.apply(move)) return std::nullopt;
        const auto translate = [&](CardID& id, Timestamp*) {
            id = CardID{std::find(former.begin(), former.end(), id) - former.begin()};
        };
        Rewrite{translate}(move);
        const std::string fault = doing_ +
                                  "the game depends on its cards' ids, which views change. Keep what it "
                                  "knows of a card in its Marks. With other ids, ";
        if (!other.apply(move)) return fault + "the move is refused";
        const auto own_fields = [](Game played) {
            Renumbering<Game>::apply(played, std::nullopt);
            const JsonWriter writer{CatalogKeys::of(played.catalog())};
            json::Value fields;
            for_each_own_member<Game>([&](std::string_view name, auto member) {
                writer.write_field(fields, name, played.*member);
            });
            return fields;
        };
        const json::Value expected = own_fields(real.game());
        const json::Value found = own_fields(other.game());
        if (expected != found) return fault + first_difference(expected, found);
        return std::nullopt;
    }

    Fault kept_traits() {
        if constexpr (HasLayers<Game>) {
            if (Fault fault = stale_traits(match())) return fault;
            if (legal_.empty()) return std::nullopt;
            const Move<Game>& move = any_move();
            Match<Game> kept = match();
            if (Fault fault = stale_traits(kept)) return fault;  // Now it knows them.
            Game fresh = game();
            if (!kept.apply(move) || !Entry<Game>::apply(fresh, move) || kept.over()) return std::nullopt;
            Entry<Game>::proceed(fresh);
            if (!Entry<Game>::same(kept.game(), fresh))
                return doing_ + "with traits that are kept and with fresh ones, " +
                       difference(kept, Match<Game>::resume(fresh));
            if (Fault fault = stale_traits(kept)) return "after " + doing_ + *fault;
        }
        return std::nullopt;
    }

    Fault continues_alike(Match<Game> a, Match<Game> b) {
        std::string after;
        for (std::size_t made = 0;; ++made) {
            if (!(a == b)) return after + difference(a, b);
            const std::vector<Move<Game>> moves = all_moves(a);
            if (moves != all_moves(b)) return after + "the legal moves differ";
            if (moves.empty() || made == options_.follow) return std::nullopt;
            const Move<Game> move = moves[random_.below(moves.size())];
            doing_ = after += fmt::format("after {}: {}, ", move.player, describe(a.game(), move.action));
            if (a.apply(move).has_value() != b.apply(move).has_value()) return after + "only one refuses it";
        }
    }

    static std::vector<Move<Game>> all_moves(const Match<Game>& played) {
        std::vector<Move<Game>> moves;
        for (const PlayerID player : played.deciders())
            for (const Move<Game>& move : played.legal_moves(player)) moves.push_back(move);
        return moves;
    }

    static Fault stuck_player(const Match<Game>& played) {
        if (!played.over() && played.deciders().empty()) return "the game is not over, but nobody may act";
        for (const PlayerID player : played.deciders())
            if (played.legal_moves(player).empty())
                return fmt::format("{} must decide, but has no legal move", player);
        return std::nullopt;
    }

    static std::string difference(const Match<Game>& a, const Match<Game>& b) {
        const auto& catalog = a.game().catalog();
        return first_difference(json::encode(a.game(), catalog), json::encode(b.game(), catalog));
    }

    std::string words(const Move<Game>& move) const {
        return fmt::format("{}: {}", move.player, describe(game(), move.action));
    }

    std::string is_refused(const Move<Game>& move, const Verdict<>& verdict) const {
        return fmt::format("{}: it is listed, but refused: {}", words(move), verdict.error());
    }

    const testing::ConformanceOptions& options_;
    testing::Coverage& coverage_;
    std::uint64_t index_;
    std::uint64_t seed_;
    Random player_;  // Apart from that of the checks, so that the game is the same whichever are made.
    Random random_;
    std::optional<History<Game>> history_;
    std::vector<Move<Game>> legal_;
    std::vector<Move<Game>> earlier_;
    std::vector<std::uint64_t> hashes_;  // Of each earlier decision.
    Check check_ = Check::no_failure;
    std::string doing_;  // Goes before the message of a failure.
};

}  // namespace riffle::detail
