#pragma once

#include <riffle/ai/bot.hpp>
#include <riffle/ai/detail/threads.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/match/match.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace riffle {

/// Which games to play. Game `i` of a seed is the same whatever else is played, and on however many threads.
struct Batch {
    std::uint64_t games = 1000;  ///< How many games to play.
    std::uint64_t seed = 0;      ///< Each game's seed is derived from it.
    std::uint64_t first = 0;     ///< The index of the first game, to split a batch into ranges.
    unsigned threads = 0;        ///< How many threads play; zero for all cores.
    /// Hears how many games are done, from one thread at a time. Returning false stops the batch early.
    std::function<bool(std::uint64_t)> progress{};
};

/// Totals over games. Those of separate ranges add up to exactly those of the whole.
struct Totals {
    std::uint64_t games = 0;                                ///< How many were played.
    std::array<std::uint64_t, PlayerSet::capacity> wins{};  ///< The games won, by seat.
    std::uint64_t draws = 0;                                ///< Games with no winner.
    std::uint64_t cut_short = 0;                            ///< Games that reached the decision limit.
    std::uint64_t decisions = 0;                            ///< In all games.
    std::uint64_t turns = 0;                                ///< In all games.
    std::uint64_t signature = 0;  ///< A hash of every game's index, outcome and length.
    std::uint64_t shared = 0;     ///< Games with several winners, each of whom has it among their wins.

    /// The sum of each seat's rewards, in millionths.
    std::array<std::uint64_t, PlayerSet::capacity> rewards{};
    RIFFLE_FIELDS(Totals, games, wins, draws, cut_short, decisions, turns, signature, shared, rewards);

    /// A seat's mean reward, from 0 to 1.
    double mean_reward(PlayerID seat) const {
        return games == 0 ? 0
                          : static_cast<double>(rewards.at(seat.index())) / 1e6 / static_cast<double>(games);
    }

    /// Counts the finished game with this index.
    template <class Game>
    void add(std::uint64_t index, const Match<Game>& match) {
        const Outcome outcome = match.outcome();
        const auto turn = static_cast<std::uint64_t>(match.game().players.turn());
        ++games;
        for (const PlayerID winner : outcome.winners) ++wins[winner.index()];
        for (const PlayerID player : match.game().players.all())
            rewards[player.index()] += static_cast<std::uint32_t>(match.reward(player) * 1e6);
        const bool is_shared = outcome.winners != outcome.winner;
        draws += outcome.winner ? 0U : 1U;
        shared += is_shared ? 1U : 0U;
        cut_short += outcome.ending == Ending::decision_limit ? 1 : 0;
        decisions += match.decisions();
        turns += turn;
        signature += riffle::hash(std::array<std::uint64_t, 4>{
            index, is_shared ? riffle::hash(outcome.winners) : outcome.winner.index(), match.decisions(),
            turn});
    }

    Totals& operator+=(const Totals& other) {
        games += other.games;
        for (std::size_t seat = 0; seat < wins.size(); ++seat) {
            wins[seat] += other.wins[seat];
            rewards[seat] += other.rewards[seat];
        }
        shared += other.shared;
        draws += other.draws;
        cut_short += other.cut_short;
        decisions += other.decisions;
        turns += other.turns;
        signature += other.signature;
        return *this;
    }
};

namespace detail {

// Makes the bot for one seat of one game, from a seed of its own. Several threads may call it at once.
template <class Factory, class Game>
concept BotFactory = requires(const Factory& make, PlayerID seat, std::uint64_t seed) {
    { make(seat, seed) } -> Bot<Game>;
};

// A `BotFactory` of random bots.
struct RandomBots {
    using RiffleOwnBots = void;

    RandomBot operator()(PlayerID /*seat*/, std::uint64_t seed) const { return RandomBot{seed}; }
};

// The seed of the match of game `index` of a batch.
constexpr std::uint64_t game_seed(std::uint64_t batch_seed, std::uint64_t index) {
    return derive_seed(batch_seed, index);
}

// The seed of one of the library's own bots in the game with this seed. It leads back to the match's.
constexpr std::uint64_t bot_seed(std::uint64_t match_seed, PlayerID seat) {
    return derive_seed(match_seed, seat.index());
}

// Any other bot gets a seed that does not.
template <class Factory>
constexpr std::uint64_t seed_for(std::uint64_t match_seed, PlayerID seat) {
    if constexpr (requires { typename Factory::RiffleOwnBots; }) return detail::bot_seed(match_seed, seat);
    else
        return detail::chacha20_word(
            {static_cast<std::uint32_t>(match_seed), static_cast<std::uint32_t>(match_seed >> 32U)},
            seat.index());
}

}  // namespace detail

/// Plays game `index` of a batch alone, and returns the finished match.
template <class Game, detail::BotFactory<Game> Factory = detail::RandomBots>
Match<Game> play_game(const Game& opening, std::uint64_t batch_seed, std::uint64_t index,
                      const Factory& make_bot = {}) {
    const std::uint64_t seed = detail::game_seed(batch_seed, index);
    auto bots = [&]<std::size_t... Seats>(std::index_sequence<Seats...>) {
        // Empty seats get the last player's kind of bot, which never plays.
        return std::array{make_bot(PlayerID{(std::min)(Seats, opening.players.count() - 1)},
                                   detail::seed_for<Factory>(seed, PlayerID{Seats}))...};
    }(std::make_index_sequence<Game::Storage::capacity.players>{});
    Match<Game> match{opening, seed};
    riffle::play(match, bots);
    return match;
}

/// Plays a batch of games from one opening. A stopped batch returns the totals of its first `games` games.
template <class Game, detail::BotFactory<Game> Factory = detail::RandomBots>
Totals simulate(const Game& opening, const Batch& batch, const Factory& make_bot = {}) {
    constexpr std::uint64_t most_threads = 256;
    const std::uint64_t wanted = batch.threads != 0 ? batch.threads : std::thread::hardware_concurrency();
    const std::uint64_t threads =
        (std::max)(std::uint64_t{1}, (std::min)({wanted, batch.games, most_threads}));
    const std::uint64_t chunk = std::clamp<std::uint64_t>(batch.games / (threads * 64), 1, 256);
    std::atomic<std::uint64_t> next{0};
    std::atomic<bool> stopped{false};
    std::mutex mutex;
    Totals totals;
    const auto work = [&] {
        while (!stopped) {
            const std::uint64_t begin = next.fetch_add(chunk);
            if (begin >= batch.games) return;
            Totals part;
            for (std::uint64_t i = begin; i < (std::min)(batch.games, begin + chunk); ++i)
                part.add(batch.first + i, riffle::play_game(opening, batch.seed, batch.first + i, make_bot));
            const std::lock_guard lock{mutex};
            totals += part;
            if (batch.progress && !batch.progress(totals.games)) stopped = true;
        }
    };
    detail::run_on_threads(threads, work, [&] { stopped = true; });
    return totals;
}

}  // namespace riffle
