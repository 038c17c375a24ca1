#pragma once

// Seats the decks of a balance report, and plays its games.

#include <riffle/ai/batch.hpp>
#include <riffle/runtime/detail/balance.hpp>
#include <riffle/runtime/detail/balance_counts.ipp>
#include <riffle/runtime/detail/sitting.hpp>
#include <riffle/text.hpp>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <set>
#include <thread>

namespace riffle::detail::runtime::balance {

namespace {

// A name or a text from anywhere, fit for any page.
std::string one_line(std::string_view text) {
    return text::joined(text::split(render(text, false), " \n"), " ");
}

struct Entrants {
    std::vector<std::string> arguments;  // None, in a game that is played without decks.
    std::vector<std::string> names;
};

// The players of a game without decks all have one name, which is no deck's.
bool takes_decks(const Rules& rules, const std::vector<std::string>& usual_names) {
    if (usual_names.front() != usual_names.back()) return true;
    try {
        return rules.matchup(usual_names) != nullptr;
    } catch (const BadInput&) {
        return false;
    }
}

Entrants entrants_of(const Rules& rules, std::vector<std::string> arguments, std::size_t players) {
    if (arguments.empty()) {
        arguments = rules.matchup({})->deck_names();
        if (!takes_decks(rules, arguments)) {
            if (players != arguments.size())
                refuse(fmt::format("without decks, this game is played by {}", arguments.size()));
            return {{}, {one_line(arguments.front())}};
        }
    }
    Entrants entrants;
    std::set<std::string> seen;
    for (const std::string& argument : arguments)
        if (seen.insert(argument).second) entrants.arguments.push_back(argument);
    entrants.names.resize(entrants.arguments.size());
    return entrants;
}

// Reads each deck alone, so that all their mistakes are named at once.
void read_names(const Rules& rules, Entrants& entrants, std::size_t players) {
    std::vector<std::string> problems;
    std::set<std::string> taken;
    for (std::size_t deck = 0; deck < entrants.arguments.size(); ++deck) {
        try {
            const std::vector<std::string> table(players, entrants.arguments[deck]);
            const std::string name = one_line(rules.matchup(table)->deck_names().front());
            entrants.names[deck] = name;
            for (int copy = 2; !taken.insert(entrants.names[deck]).second; ++copy)
                entrants.names[deck] = fmt::format("{} ({})", name, copy);
        } catch (const BadInput& error) {
            const std::string problem{trimmed(error.what())};
            if (std::find(problems.begin(), problems.end(), problem) == problems.end())
                problems.push_back(problem);
        }
    }
    if (!problems.empty()) refuse(text::joined(problems, "\n"));
}

// The games of one set of cards.
struct Run {
    std::unique_ptr<Rules> rules;
    std::vector<std::unique_ptr<Matchup>> tables{};  // By seating.
    std::vector<Counts> groups{};

    void seat(const Entrants& entrants, const Schedule& schedule) {
        for (const std::vector<std::size_t>& seating : schedule.seatings) {
            std::vector<std::string> decks;
            for (const std::size_t side : seating)
                if (!entrants.arguments.empty())
                    decks.push_back(entrants.arguments[schedule.sides[side].deck]);
            tables.push_back(rules->matchup(decks));
        }
        groups.resize(Jackknife::most_groups);
        for (Counts& group : groups) group.sides.resize(schedule.sides.size());
    }
};

// Each set of cards plays the same games.
class Tournament {
public:
    Tournament(const Program& program, std::unique_ptr<Rules> rules, const BalanceRequest& request)
        : players{request.players != 0 ? request.players : program.least_players}, request_{request} {
        if (players < program.least_players || players > program.most_players)
            refuse(fmt::format("this game is not played by {}", players));

        runs.push_back({std::move(rules)});
        entrants = entrants_of(*runs[0].rules, request.decks, players);
        for (const std::string& name : request.bots) bots.push_back(runs[0].rules->bot_called(name));
        if (bots.empty()) bots.emplace_back();
        schedule = schedule_for(bots.size() > 1 ? bots.size() : entrants.names.size(), players);
        if (request.games < fewest_games() || request.games > most_balance_games)
            refuse(fmt::format("these decks need from {} to {} games, so that each seating is played, not {}",
                               fewest_games(), most_balance_games, request.games));
        read_names(*runs[0].rules, entrants, players);
        if (bots.size() > 1) enter_bots();
        runs[0].seat(entrants, schedule);
        if (!request.against.empty()) add_second_run(program);
    }

    // Each game that is begun is finished, so stopping leaves the first ones.
    void play() {
        const std::uint64_t wanted =
            request_.threads != 0 ? request_.threads : std::thread::hardware_concurrency();
        std::atomic<std::uint64_t> next{0};
        std::atomic<bool> stopped{false};
        std::mutex telling;
        const auto work = [&] {
            std::vector<Survey> games(runs.size());
            while (!stopped) {
                const std::uint64_t index = next++;
                if (index >= request_.games) return;
                play_game(index, games);
                ++done;
                const std::unique_lock lock{telling, std::try_to_lock};
                if (lock && request_.progress && !request_.progress(done)) stopped = true;
            }
        };
        run_on_threads((std::min)({wanted, request_.games, most_batch_threads}), work,
                       [&] { stopped = true; });
        if (done < fewest_games()) refuse("stopped before each seating had been played");
    }

    std::size_t players;
    std::vector<Player> bots;
    Entrants entrants;
    Schedule schedule;
    std::vector<Run> runs;
    std::atomic<std::uint64_t> done{0};
    std::atomic<std::uint64_t> changed_games{0};
    std::atomic<std::uint64_t> changed_results{0};

private:
    // One game shows no spread.
    std::uint64_t fewest_games() const { return (std::max)(schedule.seatings.size(), std::size_t{2}); }

    // They all play the first deck, if there is any.
    void enter_bots() {
        if (!entrants.arguments.empty())
            entrants.arguments = std::vector(bots.size(), entrants.arguments.front());
        entrants.names.clear();
        for (const Player& bot : bots) entrants.names.push_back(to_text(bot));
    }

    void add_second_run(const Program& program) {
        Program::Source source = request_.source;
        source.cards = request_.against;
        runs.push_back({load_rules(program, source)});
        try {
            runs[1].seat(entrants, schedule);
        } catch (const BadInput& error) {
            refuse(fmt::format(
                "{}\nThat is with the cards of --against{}.", trimmed(error.what()),
                request_.source.cards.empty() ? "" : ", which take the place of all those of --cards"));
        }
    }

    void play_game(std::uint64_t index, std::vector<Survey>& games) {
        const auto seating = static_cast<std::size_t>(index % schedule.seatings.size());
        const auto group = static_cast<std::size_t>(index % locks_.size());
        for (std::size_t run = 0; run < runs.size(); ++run) {
            games[run].bots.clear();
            for (const std::size_t side : schedule.seatings[seating])
                games[run].bots.push_back(bots[schedule.sides[side].deck % bots.size()]);
            games[run].match_seed = game_seed(request_.seed, index);
            runs[run].tables[seating]->survey(games[run]);
            const std::lock_guard lock{locks_[group]};
            runs[run].groups[group].add(games[run], schedule, schedule.seatings[seating]);
        }
        const Survey& before = games.front();
        const Survey& after = games.back();
        const bool other_result = before.outcome.winners != after.outcome.winners;
        if (other_result) ++changed_results;
        if (other_result || before.turns != after.turns || before.decisions != after.decisions)
            ++changed_games;
    }

    const BalanceRequest& request_;
    std::array<std::mutex, Jackknife::most_groups> locks_;
};

}  // namespace

}  // namespace riffle::detail::runtime::balance
