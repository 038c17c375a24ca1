#pragma once

#include <riffle/match/host.hpp>
#include <riffle/runtime/detail/embedding/description.hpp>
#include <riffle/runtime/detail/embedding/interface.hpp>
#include <riffle/runtime/detail/embedding/layout.hpp>
#include <riffle/runtime/detail/embedding/story_json.hpp>
#include <riffle/runtime/detail/session.hpp>
#include <riffle/runtime/detail/sitting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

template <class Game>
class ClientFor final : public Client {
public:
    ClientFor(SessionFor<Game>& session, const Encoding<Game>& encoding)
        : session_{session}, encoding_{encoding} {
        session.on_report_ = [this](PlayerID viewer, const Report<Game>& report) {
            reports_[viewer].push_back(report);
        };
    }
    ClientFor(const ClientFor&) = delete;
    ClientFor& operator=(const ClientFor&) = delete;
    ~ClientFor() override = default;

    nlohmann::json standing() const override {
        const Outcome outcome = match().outcome();
        Value out;
        out["names"] = session_.names();
        out["over"] = match().over();
        out["to_move"] = json::encode(match().to_move());
        out["deciders"] = json::encode(match().deciders());
        out["turn"] = match().game().players.turn();
        out["ending"] = enum_name(outcome.ending);
        out["cut_short"] = is_cut_short(outcome.ending);
        out["winners"] = json::encode(outcome.winners);
        out["verdict"] = render(verdict_of(session_), false);
        for (const PlayerID player : match().game().players.all())
            out["rewards"].push_back(match().over() ? runtime::learner_reward(match(), player) : 0);
        return out;
    }

    std::size_t undone() const override { return history().undone(); }

    // A client has no rules, so it is also told what they make of each card and player.
    nlohmann::json view(PlayerID viewer) const override {
        const Sight<Game> sight = session_.sight_of(viewer);
        const Game& game = sight.game();
        Value out = json::encode(sight.view, catalog());
        out["prompt"] = render(runtime::question_text(sight), false);
        Value& faces = out["faces"] = Value::array();
        for (std::size_t i = 0; i < game.cards().size(); ++i) {
            const CardID card{i};
            faces.push_back(nullptr);
            if (!sight.view.knows(card) || !game.contains(card)) continue;
            faces.back()["name"] = sight.words.bare(card);
            faces.back()["controller"] = json::encode(sight.words.holder(card));
            faces.back()["stats"] = runtime::stats_json<Game, CardID>(
                catalog(), [&](auto stat) { return game.stat(stat, card); });
        }
        for (const PlayerID player : game.players.all()) {
            Value& seat = out["seats"][player.index()];
            seat["name"] = session_.names()[player.index()];
            seat["stats"] = runtime::stats_json<Game, PlayerID>(
                catalog(), [&](auto stat) { return game.stat(stat, player); });
        }
        return out;
    }

    nlohmann::json table(Onlooker onlooker) const override {
        return Layout<Game>::of(session_.display_, sight_of(onlooker));
    }

    nlohmann::json explain_card(Onlooker onlooker, std::uint64_t card) const override {
        const Sight<Game> sight = sight_of(onlooker);
        const bool exists = card < sight.game().cards().size() && sight.game().contains(CardID{card});
        if (!exists || !sight.view.knows(CardID{card}))
            refuse(fmt::format("this viewer knows no card {}", card));
        return runtime::explained(sight.game(), CardID{card});
    }

    nlohmann::json explain_player(Onlooker onlooker, PlayerID player) const override {
        return runtime::explained(sight_of(onlooker).game(), player);
    }

    nlohmann::json moves(PlayerID player) const override {
        const Sight<Game> sight = session_.sight_of(player);
        Value all = Value::array();
        for (std::size_t i = 0; i < sight.view.moves.size(); ++i) {
            const ActionOf<Game>& action = sight.view.moves[i].action;
            Value& move = all[i];
            move["text"] = render(runtime::offer_text(session_.display_, sight, i), false);
            move["action"] = json::encode(action, catalog());
            move["cards"] = Value::array();
            for (const CardID card : runtime::cards_named(action)) move["cards"].push_back(card.index());
        }
        return all;
    }

    std::size_t move_count(PlayerID player) const override { return match().legal_moves(player).size(); }

    std::size_t suggest(PlayerID player, const Player& bot, std::uint64_t seed) const override {
        expect_to_decide(player);
        AnyBot<Game> adviser = Batches<Game>::bot(bot, seed);
        MoveList<Game> legal = match().legal_moves(player);
        const Seat<Game> seat{match(), player, legal};
        static_cast<void>(seat.moves());  // Making the view puts the moves in its order.
        return detail::choice_of(adviser, seat);
    }

    void apply(PlayerID player, std::int64_t position) override {
        expect_to_decide(player);
        const Knowledge<Game> knowledge{match(), player};
        const auto& legal = knowledge.view().moves;
        if (position < 0 || std::cmp_greater_equal(position, legal.size()))
            refuse(fmt::format("there is no move {}: the legal moves go from 0 to {}", position,
                               legal.size() - 1));
        session_.apply(knowledge.actual(legal[static_cast<std::size_t>(position)]));
    }

    // A host tries the move first, since its refusals give nothing away.
    void submit(PlayerID player, const nlohmann::json& action) override {
        const auto sent = json::decode<ActionOf<Game>>(action, catalog());
        if (!sent) refuse(sent.error().message());
        if (sent->empty()) refuse("an action is an object whose one key is its type");
        expect_to_decide(player);
        Host<Game> trial{match()};
        const Verdict<> verdict = trial.submit(player, {match().riffle_shown_decisions(), *sent});
        if (!verdict) {
            const Sight<Game> sight = session_.sight_of(player);
            refuse(verdict.error().text([&](CardID card) { return sight.words.card(card); }));
        }
        session_.apply(Knowledge<Game>{match(), player}.actual(Move<Game>{player, *sent}));
    }

    void concede(PlayerID player) override {
        if (const Verdict<> verdict = Match<Game>{match()}.concede(player); !verdict)
            refuse(verdict.error().text());
        session_.concede(player);
    }

    void undo(PlayerID player, bool anyway) override {
        const auto& made = history().record().moves;
        std::size_t after = made.size();
        while (after > 0 && made[after - 1].move.player != player) --after;
        if (after == 0) refuse(NothingToUndo::text);
        if (const auto objection = session_.why_not_undo(after - 1, player); objection && !anyway)
            refuse(*objection);
        seek(static_cast<std::int64_t>(after - 1));
    }

    void seek(std::int64_t decision) override {
        const std::size_t last = history().size() + history().undone();
        if (decision < 0 || std::cmp_greater(decision, last))
            refuse(fmt::format("there is no decision {}: they go from 0 to {}", decision, last));
        session_.rewind(static_cast<std::size_t>(decision));
        for (auto& unread : reports_) unread.second.clear();
    }

    void subscribe(PlayerID viewer) override {
        if (reports_.try_emplace(viewer).second) session_.subscribe(viewer);
    }

    nlohmann::json news(PlayerID viewer) override {
        const auto unread = reports_.find(viewer);
        if (unread == reports_.end()) refuse("nothing is reported to this viewer. Subscribe first.");
        Value out;
        out["reports"] = json::encode(std::exchange(unread->second, {}), catalog());
        out["story"] = story_json(session_.news(viewer));
        return out;
    }

    Shape shape() override { return encoder().shape(); }
    Legend legend() override { return encoder().legend(); }

    void observe(PlayerID player, std::span<float> observation, std::span<std::uint8_t> mask) override {
        encoder().encode(match(), player, observation, mask, numbered_);
    }

    void act(PlayerID player, std::int64_t number) override {
        expect_to_decide(player);
        std::vector<float> observation(shape().features);
        std::vector<std::uint8_t> mask(shape().actions);
        observe(player, observation, mask);
        for (const Numbered<Game>& legal : numbered_)
            if (std::cmp_equal(legal.number, number)) return session_.apply(legal.move);
        refuse(fmt::format("action {} is not legal: the mask says which are", number));
    }

private:
    using Value = json::Value;

    const History<Game>& history() const { return session_.history_; }
    const Match<Game>& match() const { return history().match(); }
    const Catalog<Game>& catalog() const { return match().game().catalog(); }

    Sight<Game> sight_of(Onlooker onlooker) const {
        if (!onlooker.sees_all) return session_.sight_of(onlooker.viewer);
        Sight<Game> sight{{.deciders = match().deciders(), .game = match().game()}, session_.names()};
        sight.words.riffle_sees_all = true;
        return sight;
    }

    void expect_to_decide(PlayerID player) const {
        if (match().over()) refuse(GameOver::text);
        if (!match().deciders().contains(player))
            refuse(fmt::format("seat {} has no decision to make: seat {} is to move", player.index(),
                               match().to_move().index()));
    }

    Encoder<Game>& encoder() {
        if (!encoder_) encoder_ = Learning<Game>::encoder(encoding_, match().game());
        return *encoder_;
    }

    SessionFor<Game>& session_;
    const Encoding<Game>& encoding_;
    std::map<PlayerID, std::vector<Report<Game>>> reports_;
    std::unique_ptr<Encoder<Game>> encoder_;
    std::vector<Numbered<Game>> numbered_;
};

}  // namespace riffle::detail::runtime
