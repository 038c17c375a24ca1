#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/runtime/detail/batches.hpp>
#include <riffle/runtime/detail/learning/encoder.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace riffle::detail::runtime {

template <class Game>
class EnvironmentsFor final : public Environments {
public:
    EnvironmentsFor(const Encoding<Game>& encoding, const Game& opening, Options options)
        : opening_{opening}, options_{std::move(options)}, encoder_{encoding, opening},
          shape_{encoder_.shape()}, tables_(options_.count) {
        begin_batch();
    }

    Shape shape() const override { return shape_; }
    Legend legend() const override { return encoder_.legend(); }
    std::uint64_t left_out() const override { return left_out_; }

    void reset(std::optional<std::uint64_t> seed, const Step& out) override {
        if (seed) {
            options_.seed = seed;
            begin_batch();
        }
        begin_step(out);
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            deal(tables_[i]);
            show(i, out);
        }
        ready_ = true;
    }

    void step(std::span<const std::int32_t> actions, const Step& out) override {
        expect_ready();
        for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i].chosen = &legal_move(i, actions[i]);
        begin_step(out);
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            Seating& table = tables_[i];
            if (i + 1 < tables_.size()) fetch_ahead(tables_[i + 1]);
            table.match->apply(*table.chosen).value();
            let_bots_play(table);
            if (table.match->over()) {
                score(i, out);
                deal(table);
            }
            show(i, out);
        }
        ready_ = true;
    }

    void sample(std::span<std::int32_t> actions) override {
        expect_ready();
        for (std::size_t i = 0; i < tables_.size(); ++i) {
            const auto& moves = tables_[i].moves;
            actions[i] = static_cast<std::int32_t>(moves[dice_.below(moves.size())].number);
        }
    }

private:
    struct Seating {
        std::uint64_t next_game = 0;
        std::vector<Numbered<Game>> moves{};
        const Move<Game>* chosen = nullptr;
        std::vector<AnyBot<Game>> bots{};
        std::optional<Match<Game>> match{};
    };

    // The games of a seed are dealt round the tables, so that each table's games depend on no other's moves.
    void begin_batch() {
        for (std::size_t i = 0; i < tables_.size(); ++i) tables_[i].next_game = i;
        dice_ = Random{options_.seed ? derive_seed(*options_.seed, UINT64_MAX) : secret_generator().next()};
    }

    void expect_ready() const {
        if (!ready_) refuse("the games have not been dealt, or their last step failed. Call reset first.");
    }

    const Move<Game>& legal_move(std::size_t table, std::int32_t action) const {
        for (const Numbered<Game>& legal : tables_[table].moves)
            if (std::cmp_equal(legal.number, action)) return legal.move;
        refuse(fmt::format("action {} is not legal in game {}: its mask says which are. No game has moved.",
                           action, table));
    }

    // If the rules fail from here on, a game may be left in the middle of a move.
    void begin_step(const Step& out) {
        ready_ = false;
        std::fill(out.rewards.begin(), out.rewards.end(), 0.0F);
        std::fill(out.terminated.begin(), out.terminated.end(), std::uint8_t{0});
        std::fill(out.truncated.begin(), out.truncated.end(), std::uint8_t{0});
    }

    // A thousand games do not fit in the nearest caches, so the next is fetched while this one is stepped.
    void fetch_ahead([[maybe_unused]] const Seating& table) const {
#if defined(__GNUC__)
        constexpr std::size_t line = 64;
        const auto fetch = [](const auto* first, std::size_t count, std::size_t from = 0) {
            const auto bytes = std::as_bytes(std::span{first, count}).subspan(from);
            for (std::size_t at = 0; at < (std::min)(bytes.size(), 64 * line); at += line) {
                __builtin_prefetch(&bytes[at]);
                asm volatile("");  // Or g++ drops the loop, as having no effect.
            }
        };
        const auto& state = state_of(table.match->game());
        fetch(&table.moves, 1);
        fetch(&state.players, 1);
        fetch(&state.zones, 1);
        if constexpr (!Game::Storage::grows) fetch(state.cards.data(), opening_.cards().size());
        fetch(&table, 1, sizeof table - (std::min)(sizeof table, 4 * line));  // The game's own fields.
#endif
    }

    static bool is_bot(const Player& player) { return player.kind != Player::Kind::human; }

    RIFFLE_DETAIL_NOINLINE void deal(Seating& table) {
        constexpr int most_deals = 1000;
        const bool has_bots = std::any_of(options_.seats.begin(), options_.seats.end(), is_bot);
        for (int dealt = 0; dealt < most_deals; ++dealt) {
            const std::uint64_t index = std::exchange(table.next_game, table.next_game + tables_.size());
            const std::uint64_t seed = options_.seed ? game_seed(*options_.seed, index) : dice_.next();
            if (options_.seed) table.match.emplace(opening_, seed);
            else table.match.emplace(opening_);
            table.bots.clear();
            for (std::size_t seat = 0; has_bots && seat < shape_.seats; ++seat)
                table.bots.push_back(
                    Batches<Game>::bot(options_.seats[seat], bot_seed(seed, PlayerID{seat})));
            let_bots_play(table);
            if (!table.match->over()) return;
        }
        refuse(fmt::format("{} games in a row ended before the learner had a move", most_deals));
    }

    void let_bots_play(Seating& table) {
        Match<Game>& match = *table.match;
        while (!table.bots.empty() && !match.over() && is_bot(options_.seats[match.to_move().index()]))
            riffle::play_move(match, table.bots[match.to_move().index()], scratch_);
    }

    void score(std::size_t table, const Step& out) const {
        const Match<Game>& match = *tables_[table].match;
        for (std::size_t seat = 0; seat < shape_.seats; ++seat)
            out.rewards[table * shape_.seats + seat] =
                static_cast<float>(learner_reward(match, PlayerID{seat}));
        (is_cut_short(match.outcome().ending) ? out.truncated : out.terminated)[table] = 1;
    }

    void show(std::size_t index, const Step& out) {
        Seating& table = tables_[index];
        const PlayerID player = table.match->to_move();
        expects(static_cast<bool>(player), "nobody may move, but the game is not over");
        out.players[index] = static_cast<std::int32_t>(player.index());
        left_out_ += encoder_.encode(*table.match, player,
                                     out.observations.subspan(index * shape_.features, shape_.features),
                                     out.masks.subspan(index * shape_.actions, shape_.actions), table.moves);
        expects(!table.moves.empty(), "{} has no legal move", player);
    }

    Game opening_;
    Options options_;
    EncoderFor<Game> encoder_;
    Shape shape_;
    std::vector<Seating> tables_;
    Random dice_;
    MoveList<Game> scratch_;
    std::uint64_t left_out_ = 0;
    bool ready_ = false;
};

template <class Game>
std::unique_ptr<Encoder<Game>> Learning<Game>::encoder(const Encoding<Game>& encoding, const Game& game) {
    return std::make_unique<EncoderFor<Game>>(encoding, game);
}

template <class Game>
std::unique_ptr<Environments> Learning<Game>::environments(const Encoding<Game>& encoding,
                                                           const Game& opening,
                                                           Environments::Options options) {
    return std::make_unique<EnvironmentsFor<Game>>(encoding, opening, std::move(options));
}

}  // namespace riffle::detail::runtime
