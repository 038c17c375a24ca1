#pragma once

#include "common/menu.hpp"
#include "common/narrator.hpp"
#include "common/rules.hpp"

#include <riffle/ai.hpp>
#include <riffle/json.hpp>
#include <riffle/match.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace front {

/// The bot that `--bots` names. A human's seat gets one that never plays.
template <class Game>
riffle::AnyBot<Game> make_bot(const Player& player, std::uint64_t seed) {
    if (player.kind != Player::Kind::mcts) return riffle::RandomBot{seed};
    return riffle::MctsBot<Game>{seed, {.playouts = player.playouts}};
}

/// A `Session` of the game that a display shows.
template <Display D>
class SessionFor final : public Session {
public:
    using Game = typename D::Game;

    SessionFor(riffle::History<Game> history, std::span<const std::string> deck_names)
        : history_{std::move(history)}, names_{player_names(deck_names, history_.game().players.count())} {}

    const std::vector<std::string>& names() const override { return names_; }

    Standing standing() const override {
        return {match().outcome(), match().to_move(), history_.game().players.turn(), history_.size()};
    }

    std::string board(PlayerID viewer) const override { return D::board(sight_of(viewer)); }

    std::string piles(PlayerID viewer) const override {
        const Sight<Game> sight = sight_of(viewer);
        std::string out;
        for (const PlayerID player : sight.seating())
            Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
                const auto place = Game::Place::template in<Z>(player);
                const Z& zone = sight.game().template zone<Z>(player);
                if (Z::seen != riffle::Seen::by_everyone || place.in_play || !place.player ||
                    zone.size() == 0)
                    return;
                out += fmt::format("{}'s {}:\n", sight.words.player(player), spelled_out(place.zone.name()));
                out += wrapped_list("  ", sight.known_in(zone));
            });
        return out.empty() ? "The piles are empty.\n" : out;
    }

    Menu menu(PlayerID viewer) const override { return menu_of<D>(sight_of(viewer)); }

    // Moves are tried on a sample, so that a reason depends on nothing hidden.
    std::vector<Obstacle> obstacles(PlayerID viewer) const override {
        const riffle::Knowledge<Game> knowledge{match(), viewer};
        const Sight<Game> sight{knowledge.view(), names_};
        riffle::Random random{0};
        const riffle::Match<Game> sample = knowledge.sample(random);
        std::vector<Obstacle> found;
        const auto name_of = [&](CardID card) { return sight.words.card(card); };
        const auto attempt = [&](const riffle::ActionOf<Game>& action) {
            const riffle::Verdict<> verdict = riffle::Match<Game>{sample}.apply({viewer, action});
            if (verdict) return;
            Obstacle obstacle{offer_text<D>(sight, action), verdict.error().text(name_of)};
            const auto alike = [&](const Obstacle& other) { return other.move == obstacle.move; };
            if (std::none_of(found.begin(), found.end(), alike)) found.push_back(std::move(obstacle));
        };
        D::attempts(sight, attempt);
        return found;
    }

    std::vector<CardText> cards(PlayerID viewer) const override {
        const Sight<Game> sight = sight_of(viewer);
        const riffle::Catalog<Game>& catalog = *sight.words.catalog;
        std::vector<CardText> texts;
        for (std::size_t i = 0; i < catalog.size(); ++i)
            texts.push_back(
                {catalog[riffle::DefinitionID{i}].name, D::card_text(catalog, riffle::DefinitionID{i})});
        for (const auto& card : sight.game().cards()) {
            if (!card.definition) continue;
            CardText& text = texts[card.definition.index()];
            const bool on_table =
                card.place.in_play || (card.place.where == riffle::Where::in_zone && !card.place.player);
            text.seen = true;
            text.in_sight = text.in_sight || on_table || card.place.role() == riffle::Role::hand;
        }
        return texts;
    }

    std::string hint(PlayerID viewer) const override {
        riffle::MctsBot<Game> adviser;
        const riffle::Move<Game> best = riffle::suggest(match(), adviser, viewer);
        const riffle::Knowledge<Game> knowledge{match(), viewer};
        std::size_t position = 0;
        while (knowledge.actual(knowledge.view().moves.at(position)) != best) ++position;
        return offer_text<D>(Sight<Game>{knowledge.view(), names_}, position);
    }

    void subscribe(PlayerID viewer) override {
        const Sight<Game> sight = sight_of(viewer);
        const riffle::PlayerManager& players = sight.game().players;
        Listener listener{Narrator<D>{sight}, {}};
        if (players.turn() > 0)
            listener.news.push_back(Narrator<D>::heading(sight, players.turn(), players.active()));
        listeners_.insert_or_assign(viewer, std::move(listener));
        reporter_.subscribe(viewer);
    }

    Story news(PlayerID viewer) override { return std::exchange(listeners_.at(viewer).news, {}); }

    void seat(std::span<const Player> players, std::uint64_t match_seed) override {
        bots_.clear();
        for (const Player& player : players)
            bots_.push_back(make_bot<Game>(player, riffle::bot_seed(match_seed, PlayerID{bots_.size()})));
    }

    void play_bot() override {
        const PlayerID player = match().to_move();
        apply(riffle::suggest(match(), bots_.at(player.index()), player));
    }

    void play(PlayerID player, const Offer& offer) override {
        const riffle::Knowledge<Game> knowledge{match(), player};
        bots_before_.insert_or_assign(history_.size(), bots_);
        apply(knowledge.actual(knowledge.view().moves.at(offer.move)));
    }

    void concede(PlayerID player) override {
        report({player}, [&] { return history_.concede(player); });
    }

    std::optional<std::string> why_not_undo(std::size_t decision, PlayerID player) const override {
        const riffle::Verdict<> verdict = history_.may_undo_to(decision, player, {.others = true});
        return verdict ? std::nullopt : std::optional{verdict.error().text()};
    }

    void rewind(std::size_t decision) override {
        history_.seek(decision);
        if (const auto earlier = bots_before_.find(decision); earlier != bots_before_.end())
            bots_ = earlier->second;
        for (auto& listener : listeners_) listener.second = {Narrator<D>{sight_of(listener.first)}, {}};
    }

    bool redo() override {
        const auto next = history_.next_redo();
        if (!next) return false;
        if (next->concedes) concede(next->move.player);
        else apply(next->move);
        return true;
    }

    nlohmann::json save() const override { return riffle::json::save(match()); }
    nlohmann::json record() const override { return riffle::json::save(history_.record()); }

private:
    struct Listener {
        Narrator<D> narrator;
        Story news;
    };

    const riffle::Match<Game>& match() const { return history_.match(); }
    Sight<Game> sight_of(PlayerID viewer) const { return {riffle::view_of(match(), viewer), names_}; }

    void apply(const riffle::Move<Game>& move) {
        report(move, [&] { return history_.apply(move); });
    }

    void report(const riffle::Move<Game>& move, riffle::FunctionRef<riffle::Verdict<>()> make) {
        reporter_.report(match(), move, make).value();
        for (auto& listener : listeners_)
            for (const riffle::Report<Game>& report : reporter_.take_reports(listener.first)) {
                if (report.events.empty() && report.action.template is<riffle::Pass>()) continue;
                Story told = listener.second.narrator.tell(report, sight_of(listener.first));
                std::move(told.begin(), told.end(), std::back_inserter(listener.second.news));
            }
    }

    riffle::History<Game> history_;
    std::vector<std::string> names_;
    std::vector<riffle::AnyBot<Game>> bots_;
    // As they were at each human move, so that they answer it alike after an undo.
    std::map<std::size_t, std::vector<riffle::AnyBot<Game>>> bots_before_;
    riffle::Reporter<Game> reporter_;
    std::map<PlayerID, Listener> listeners_;
};

}  // namespace front
