#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/runtime/detail/intervals.hpp>
#include <riffle/terminal/detail/commands.hpp>
#include <riffle/terminal/detail/progress.ipp>
#include <riffle/terminal/detail/screen.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <thread>

namespace riffle::detail::terminal {

namespace {

std::string rate(std::uint64_t count, double seconds) {
    const double each_second = static_cast<double>(count) / (std::max)(seconds, 1e-9);
    return each_second < 100 ? fmt::format("{:.2f}", each_second)
                             : grouped(static_cast<std::uint64_t>(each_second));
}

std::string share(std::uint64_t count, std::uint64_t games) {
    const Estimate won = wilson(count, games);
    return fmt::format("{:>11}  {:5.1f}%  {:5.1f}% to {:.1f}%", grouped(count), 100 * won.value,
                       100 * won.low, 100 * won.high);
}

std::string as_table(const Totals& totals, std::span<const std::string> decks, std::span<const Player> bots,
                     double seconds) {
    std::vector<std::string> labels;
    std::size_t width = 0;
    for (std::size_t seat = 0; seat < decks.size(); ++seat) {
        labels.push_back(fmt::format("{} ({})", in_colour(decks, PlayerID{seat}), to_text(bots[seat])));
        width = (std::max)(width, width_of(labels.back()));
    }
    std::string out =
        text::styled(text::Style::strong, fmt::format("{}{:>11}  {:>6}   95% interval",
                                                      text::padded("Deck", width), "Wins", "Rate")) +
        '\n';
    for (std::size_t seat = 0; seat < decks.size(); ++seat)
        out += text::padded(labels[seat], width) + share(totals.wins[seat], totals.games) + '\n';
    out += text::padded(decks.size() == 1 ? "Lost" : "Draws", width) + share(totals.draws, totals.games) +
           "\n\n";
    if (totals.shared > 0)
        out +=
            fmt::format("{} of the wins were shared, and count for each winner.\n", grouped(totals.shared));
    if (totals.cut_short > 0)
        out += fmt::format("{} of the games reached the limit on decisions.\n", grouped(totals.cut_short));

    const auto mean = [&](std::uint64_t sum) {
        return static_cast<double>(sum) / static_cast<double>(totals.games);
    };
    return out + fmt::format("{} game{} in {:.2f} s: {} games and {} decisions a second.\n"
                             "A game has {:.1f} turns and {:.1f} decisions on average.\nSignature: {:016x}\n",
                             grouped(totals.games), totals.games == 1 ? "" : "s", seconds,
                             rate(totals.games, seconds), rate(totals.decisions, seconds), mean(totals.turns),
                             mean(totals.decisions), totals.signature);
}

Totals play_here(const Matchup& matchup, const Batch& whole, std::span<const Player> bots) {
    // A batch reports after runs of a 64th of each thread's games, so it is played in parts of a few seconds.
    const std::uint64_t threads =
        whole.threads != 0 ? whole.threads : (std::max)(1U, std::thread::hardware_concurrency());
    std::uint64_t stride = 100 * threads;

    catch_interrupt();
    Progress progress{whole.games};
    Totals totals;
    Batch part = whole;
    part.progress = [&](std::uint64_t done) {
        progress.update(totals.games + done);
        return !interrupted();
    };
    do {
        part.first = whole.first + totals.games;
        part.games = (std::min)(stride, whole.games - totals.games);
        const Clock::time_point start = Clock::now();
        totals += matchup.simulate(part, bots);
        if (seconds_since(start) < 2 && stride < whole.games) stride *= 2;
    } while (totals.games < whole.games && !interrupted());
    return totals;
}

}  // namespace

void simulate(const Program& program, const Options& options, const Program::Spread& spread) {
    const std::unique_ptr<Rules> rules = load_rules(program, options.source);
    const std::vector<Player> bots =
        seated_players(*rules, options, false, (std::max)(program.least_players, options.decks.size()));
    const std::unique_ptr<Matchup> matchup = rules->matchup(options.decks);
    const Batch batch{.games = options.games.value_or(Batch{}.games),
                      .seed = options.seed.value_or(1),
                      .first = options.first,
                      .threads = options.threads};

    const Clock::time_point start = Clock::now();
    const auto totals = spread
                            ? spread(batch, [&](const Batch& part) { return matchup->simulate(part, bots); })
                            : play_here(*matchup, batch, bots);
    const double seconds = seconds_since(start);
    if (!totals) return;
    if (totals->games < batch.games)
        complain(fmt::format("Stopped after {} of {} games. For the rest: --first {} --games {}",
                             grouped(totals->games), grouped(batch.games), batch.first + totals->games,
                             batch.games - totals->games));
    show(options.json ? to_json_text(*totals, bots.size(), seconds) + '\n'
                      : as_table(*totals, matchup->deck_names(), bots, seconds));
}

}  // namespace riffle::detail::terminal
