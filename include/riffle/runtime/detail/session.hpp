#pragma once

#include <riffle/ai.hpp>
#include <riffle/json.hpp>
#include <riffle/match.hpp>
#include <riffle/runtime/detail/batches.hpp>
#include <riffle/runtime/detail/menu.hpp>
#include <riffle/runtime/detail/narrator.hpp>
#include <riffle/runtime/detail/stepper.hpp>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

template <class Game>
std::string edition_of(const Definition<Game>& card) {
    return fmt::format("{:016x}", card.riffle_fingerprint);
}

template <class Game>
class ClientFor;

template <class Game>
class SessionFor final : public Session {
public:
    SessionFor(const Display<Game>& display, History<Game> history, std::span<const std::string> deck_names)
        : display_{display}, history_{std::move(history)},
          names_{player_names(deck_names, history_.game().players.count())} {}

    const std::vector<std::string>& names() const override { return names_; }

    Standing standing() const override {
        return {match().outcome(), match().to_move(), history_.game().players.turn(), history_.size()};
    }

    std::string board(PlayerID viewer) const override {
        return display_.board ? display_.board(sight_of(viewer))
                              : runtime::plain_board(display_, sight_of(viewer));
    }

    std::string piles(PlayerID viewer) const override {
        const Sight<Game> sight = sight_of(viewer);
        std::string out;
        for (const PlayerID player : sight.seating())
            Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
                const auto place = Game::Place::template in<Z>(player);
                const Z& zone = sight.game().template zone<Z>(player);
                if (Z::seen != Seen::by_everyone || place.in_play || !place.player || zone.size() == 0)
                    return;
                out += fmt::format("{}'s {}:\n", sight.words.player(player),
                                   text::spelled_out(place.zone.name()));
                out += text::wrapped_list("  ", sight.known_in(zone));
            });
        return out.empty() ? "The piles are empty.\n" : out;
    }

    Menu menu(PlayerID viewer) const override { return runtime::menu_of(display_, sight_of(viewer)); }

    // Moves are tried on a sample, so that a reason depends on nothing hidden.
    std::vector<Obstacle> obstacles(PlayerID viewer) const override {
        const Knowledge<Game> knowledge{match(), viewer};
        const Sight<Game> sight{knowledge.view(), names_};
        Random random{0};
        const Match<Game> sample = knowledge.sample(random);
        std::vector<Obstacle> found;
        const auto name_of = [&](CardID card) { return sight.words.card(card); };
        const auto attempt = [&](const ActionOf<Game>& action) {
            const Verdict<> verdict = Match<Game>{sample}.apply({viewer, action});
            if (verdict) return;
            Obstacle obstacle{runtime::offer_text(display_, sight, action), verdict.error().text(name_of)};
            // The default tries every card with every move, and most are simply elsewhere.
            if (!display_.attempts && obstacle.reason == CardIn<>::text) return;
            const auto alike = [&](const Obstacle& other) { return other.move == obstacle.move; };
            const auto known = std::find_if(found.begin(), found.end(), alike);
            Obstacle& kept = known != found.end() ? *known : found.emplace_back(std::move(obstacle));
            if (const std::vector<CardID> named = runtime::cards_named(action); !named.empty())
                kept.cards.push_back(named.front());
        };
        if (display_.attempts) display_.attempts(sight, attempt);
        else runtime::plain_attempts<Game>(sight, attempt);
        return found;
    }

    std::vector<CardText> cards(PlayerID viewer) const override {
        const Sight<Game> sight = sight_of(viewer);
        const Catalog<Game>& catalog = *sight.words.catalog;
        std::vector<CardText> texts;
        for (std::size_t i = 0; i < catalog.size(); ++i)
            texts.push_back(
                {catalog[DefinitionID{i}].name, runtime::card_text(display_, catalog, DefinitionID{i})});
        for (const auto& card : sight.game().cards()) {
            if (!card.definition) continue;
            CardText& text = texts[card.definition.index()];
            const bool on_table =
                card.place.in_play || (card.place.where == Where::in_zone && !card.place.player);
            text.seen = true;
            text.in_sight = text.in_sight || on_table || card.place.role() == Role::hand;
        }
        return texts;
    }

    std::string hint(PlayerID viewer) const override {
        AnyBot<Game> adviser = Batches<Game>::bot({Player::Kind::mcts, default_playouts}, 0);
        const Move<Game> best = riffle::suggest(match(), adviser, viewer);
        const Knowledge<Game> knowledge{match(), viewer};
        std::size_t position = 0;
        while (knowledge.actual(knowledge.view().moves.at(position)) != best) ++position;
        return runtime::offer_text(display_, Sight<Game>{knowledge.view(), names_}, position);
    }

    void subscribe(PlayerID viewer) override {
        const Sight<Game> sight = sight_of(viewer);
        const PlayerManager& players = sight.game().players;
        Audience listener{Narrator<Game>{display_, sight}, {}};
        if (players.turn() > 0)
            listener.news.push_back(listener.narrator.heading(sight, players.turn(), players.active()));
        listeners_.insert_or_assign(viewer, std::move(listener));
        reporter_.subscribe(viewer);
    }

    Story news(PlayerID viewer) override { return std::exchange(listeners_.at(viewer).news, {}); }

    void seat(std::span<const Player> players, std::uint64_t match_seed) override {
        bots_.clear();
        for (const Player& player : players)
            bots_.push_back(Batches<Game>::bot(player, bot_seed(match_seed, PlayerID{bots_.size()})));
    }

    void play_bot() override {
        const PlayerID player = match().to_move();
        apply(riffle::suggest(match(), bots_.at(player.index()), player));
    }

    void play(PlayerID player, const Offer& offer) override {
        const Knowledge<Game> knowledge{match(), player};
        bots_before_.insert_or_assign(history_.size(), bots_);
        apply(knowledge.actual(knowledge.view().moves.at(offer.move)));
    }

    bool play_number(PlayerID player, int number) override {
        const Move<Game> move{player, Choose{number}};
        if (!Match<Game>{match()}.apply(move)) return false;
        bots_before_.insert_or_assign(history_.size(), bots_);
        apply(move);
        return true;
    }

    void concede(PlayerID player) override {
        report({player}, [&] { return history_.concede(player); });
    }

    std::optional<std::string> why_not_undo(std::size_t decision, PlayerID player) const override {
        const Verdict<> verdict = history_.may_undo_to(decision, player, {.others = true});
        return verdict ? std::nullopt : std::optional{verdict.error().text()};
    }

    void rewind(std::size_t decision) override {
        history_.seek(decision);
        if (const auto earlier = bots_before_.find(decision); earlier != bots_before_.end())
            bots_ = earlier->second;
        for (auto& listener : listeners_)
            listener.second = {Narrator<Game>{display_, sight_of(listener.first)}, {}};
    }

    bool redo() override {
        const auto next = history_.next_redo();
        if (!next) return false;
        report(next->move, [&] {
            history_.redo();
            return Verdict<>{};
        });
        return true;
    }

    void trace() override { stepper_.emplace(history_.game(), names_); }

    Editions cards_played() const override {
        std::vector<DefinitionID> due;
        for (const Game* game : {&history_.game(), &history_.record().opening})
            for (const auto& card : game->cards())
                if (card.definition) due.push_back(card.definition);
        Editions found;
        while (!due.empty()) {
            const Definition<Game>& card = history_.game().catalog()[due.back()];
            due.pop_back();
            if (card.riffle_fingerprint != 0 && found.emplace(card.key, edition_of(card)).second)
                due.insert(due.end(), card.riffle_named.begin(), card.riffle_named.end());
        }
        return found;
    }

    Editions under_way() const override {
        const Game& game = history_.game();
        Editions found;
        const auto add = [&](const auto& items) {
            for (const auto& item : items)
                if (item.ability)
                    found.emplace(game.ability(item.ability).key, game.ability(item.ability).words);
        };
        add(game.stack().items);
        add(game.stack().waiting);
        add(game.stack().running);
        return found;
    }

    nlohmann::json save() const override { return json::save(match()); }
    nlohmann::json record() const override { return json::save(history_.record()); }

private:
    friend ClientFor<Game>;

    struct Audience {
        Narrator<Game> narrator;
        Story news;
    };

    const Match<Game>& match() const { return history_.match(); }
    Sight<Game> sight_of(PlayerID viewer) const { return {riffle::view_of(match(), viewer), names_}; }

    void apply(const Move<Game>& move) {
        report(move, [&] { return history_.apply(move); });
    }

    void report(const Move<Game>& move, FunctionRef<Verdict<>()> make) {
        if (stepper_) stepper_->lines();  // Those of an undo's replay.
        reporter_.report(match(), move, make).value();
        const std::vector<std::string> steps = stepper_ ? stepper_->lines() : std::vector<std::string>{};
        for (auto& listener : listeners_) {
            for (const Report<Game>& report : reporter_.take_reports(listener.first)) {
                if (on_report_) on_report_(listener.first, report);
                if (report.events.empty() && report.action.template is<Pass>()) continue;
                Story told = listener.second.narrator.tell(report, sight_of(listener.first));
                std::move(told.begin(), told.end(), std::back_inserter(listener.second.news));
            }
            for (const std::string& step : steps)
                listener.second.news.push_back({Line::Kind::step, text::styled(text::Style::faint, step)});
        }
    }

    const Display<Game>& display_;
    History<Game> history_;
    std::vector<std::string> names_;
    std::vector<AnyBot<Game>> bots_;
    // As they were at each human move, so that they answer it alike after an undo.
    std::map<std::size_t, std::vector<AnyBot<Game>>> bots_before_;
    Reporter<Game> reporter_;
    std::map<PlayerID, Audience> listeners_;
    std::function<void(PlayerID viewer, const Report<Game>&)> on_report_;
    std::optional<Stepper<Game>> stepper_;
};

}  // namespace riffle::detail::runtime
