#pragma once

// Include this in one source file for each game: it compiles the game's batches, bots, views and saves.

#include "common/session_for.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace front {

/// A `Matchup` of the game that a display shows.
template <Display D>
class MatchupFor final : public Matchup {
public:
    using Game = typename D::Game;

    MatchupFor(const Game& opening, std::vector<std::string> deck_names)
        : opening_{opening}, deck_names_{std::move(deck_names)} {}

    const std::vector<std::string>& deck_names() const override { return deck_names_; }

    riffle::Totals simulate(const riffle::Batch& batch, std::span<const Player> bots) const override {
        const auto is_random = [](const Player& bot) { return bot.kind == Player::Kind::random; };
        // Random play is so fast that a call through `AnyBot` would show.
        if (std::all_of(bots.begin(), bots.end(), is_random))
            return riffle::simulate(opening_, batch, riffle::RandomBots{});
        return riffle::simulate(opening_, batch, [&](PlayerID seat, std::uint64_t seed) {
            return make_bot<Game>(bots[seat.index()], seed);
        });
    }

    std::unique_ptr<Session> start(std::uint64_t match_seed) const override {
        return std::make_unique<SessionFor<D>>(riffle::History<Game>{opening_, match_seed}, deck_names_);
    }

private:
    Game opening_;
    std::vector<std::string> deck_names_;
};

/// The part of `Rules` that is the same for every game. A game adds its cards and its decks.
template <Display D>
class RulesFor : public Rules {
public:
    using Game = typename D::Game;

    [[nodiscard]] virtual const riffle::Catalog<Game>& catalog() const = 0;

    std::unique_ptr<Session> resume(const nlohmann::json& save,
                                    std::span<const std::string> deck_names) const final {
        return std::make_unique<SessionFor<D>>(
            riffle::History<Game>{accepted(riffle::json::load_match(save, catalog()))}, deck_names);
    }

    std::unique_ptr<Session> replay(const nlohmann::json& record,
                                    std::span<const std::string> deck_names) const final {
        const riffle::Record<Game> loaded = accepted(riffle::json::load_record(record, catalog()));
        return std::make_unique<SessionFor<D>>(accepted(riffle::History<Game>::replay(loaded)), deck_names);
    }

private:
    template <class T, class Error>
    static T accepted(riffle::Result<T, Error> result) {
        if (!result) throw BadInput{result.error().message()};
        return std::move(result).value();
    }
};

}  // namespace front
