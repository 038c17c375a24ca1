#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/terminal/command_line.hpp>
#include <riffle/terminal/detail/balance.ipp>
#include <riffle/terminal/detail/commands.hpp>
#include <riffle/terminal/detail/screen.hpp>
#include <riffle/text.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <limits>

namespace riffle::detail::terminal {

namespace {

std::string decks_wanted(const Program& program) {
    const std::string most = text::counted(static_cast<long long>(program.most_players), "deck");
    return program.least_players == program.most_players
               ? most
               : fmt::format("{} to {}", program.least_players, most);
}

constexpr std::uint64_t any_seed = std::numeric_limits<std::uint64_t>::max();

// CLI11's own conversion would read 010 as eight, and -1 as a huge number.
std::uint64_t number_in(const std::string& what, std::string_view text, std::uint64_t least,
                        std::uint64_t most) {
    const auto number = decimal_value(text);
    if (number && *number >= least && *number <= most) return *number;
    throw BadUsage{fmt::format("{} takes a whole number from {} to {}, not \"{}\"", what, least, most, text)};
}

// Adds the options of one command.
struct Command {
    CLI::App& app;
    const Program& program;
    Options& options;

    CLI::Option* text(const std::string& name, const std::string& type, const std::string& help,
                      const std::function<void(const std::string&)>& set) const {
        return app.add_option_function<std::string>(name, set, help)->type_name(type);
    }

    CLI::Option* number(const std::string& name, const std::string& help, std::uint64_t least,
                        std::uint64_t most, const std::function<void(std::uint64_t)>& set) const {
        return text(name, "N", help,
                    [=](const std::string& typed) { set(number_in(name, typed, least, most)); });
    }

    CLI::Option* file(const std::string& name, const std::string& help, std::string& path) const {
        return text(name, name.starts_with('-') ? "FILE" : "", help, [name, &path](const std::string& typed) {
            if (typed.empty() || typed.starts_with("--")) throw BadUsage{name + " needs the name of a file"};
            path = typed;
        });
    }

    CLI::Option* decks(const std::string& help) const {
        app.footer(program.about_decks);
        return app.add_option("DECK", options.decks, help)->type_name("");
    }

    void seats() const { decks(fmt::format("{} (default: the first built-in ones)", decks_wanted(program))); }

    CLI::Option* bots(std::string_view lead) const {
        std::string help{lead};
        for (const std::string& own : program.riffle_bots) help += own + ", ";
        help += "random, mcts or mcts:PLAYOUTS";
        return text("--bots", "A,B", help, [&named = options.bots](std::string_view list) {
            for (std::size_t begin = 0; begin <= list.size();) {
                const std::size_t end = (std::min)(list.find(',', begin), list.size());
                named.emplace_back(trimmed(list.substr(begin, end - begin)));
                begin = end + 1;
            }
        });
    }

    void source() const {
        if (program.rule_sets.size() > 1) {
            const std::string known = text::joined(program.rule_sets, " or ");
            text("--rules", "NAME", fmt::format("{} (default: {})", known, program.rule_sets.front()),
                 [known, &sets = program.rule_sets, &rules = options.source.rules](const std::string& name) {
                     if (std::find(sets.begin(), sets.end(), name) == sets.end())
                         throw BadUsage{fmt::format("--rules takes {}, not \"{}\"", known, name)};
                     rules = name;
                 });
        }
        if (!program.reads_cards && !program.words) return;
        app.add_option("--cards", options.source.cards,
                       program.words ? "A card file, or a folder of them; may repeat"
                                     : "A JSON file of cards, or a folder; may repeat")
            ->type_name("PATH")
            ->allow_extra_args(false);
        if (!program.reads_cards) return;
        app.add_option("--sets", options.source.sets, "A JSON file of set codes, for deck lists")
            ->type_name("FILE")
            ->allow_extra_args(false);
    }

    void seed_and_threads() const {
        Options& set = options;
        number("--seed", "The batch's seed (default: 1)", 0, any_seed, [&set](auto n) { set.seed = n; });
        number("--threads", "How many threads to use (default: 0, all cores)", 0, most_batch_threads,
               [&set](auto n) { set.threads = static_cast<unsigned>(n); });
    }

    void simulate() const {
        Options& set = options;
        seats();
        number("--games", "How many games to play (default: 1000)", 1, most_batch_games,
               [&set](auto n) { set.games = n; });
        seed_and_threads();
        number("--first", "The first game's index, to split a batch (default: 0)", 0, most_batch_games,
               [&set](auto n) { set.first = n; });
        bots("For each seat (default: random):\n");
        app.add_flag("--json", set.json, "Print the totals as one JSON object");
        source();
    }

    void balance() const {
        Options& set = options;
        decks("The decks to compare (default: the first built-in ones)");
        number("--games", "How many games to play in all (default: 10000)", 2, most_balance_games,
               [&set](auto n) { set.games = n; });
        seed_and_threads();
        bots("One for all seats (default: random), or several\nto compare:\n");
        if (program.least_players < program.most_players)
            number("--players", fmt::format("How many play each game (default: {})", program.least_players),
                   program.least_players, program.most_players,
                   [&set](auto n) { set.players = static_cast<std::size_t>(n); });
        app.add_flag("--json", set.json, "Print the report as one JSON object");
        file("--csv", "Write the table of cards, for a spreadsheet", set.csv);
        file("--html", "Write the report as one page, with plots", set.html);
        source();
        if (!program.reads_cards && !program.words) return;
        app.add_option("--against", set.against,
                       "Play the same seeds again with this in place of\n--cards, and report the "
                       "differences; may repeat")
            ->type_name("PATH")
            ->allow_extra_args(false);
    }

    void play() const {
        Options& set = options;
        seats();
        bots("For each seat (default: human,mcts):\nhuman, ");
        number("--seed", "The seed (default: a new one each time)", 0, any_seed,
               [&set](auto n) { set.seed = n; });
        number("--game", "Play this game of the seed's batch (default: 0)", 0, 2 * most_batch_games,
               [&set](auto n) { set.first = n; });
        file("--record", "Write the moves to a file, for replay", set.record);
        file("--load", "Go on from a save, or from the end of a record", set.load);
        app.add_flag("--trace", set.trace, "Show each step of each effect, hidden cards too");
        source();
    }

    void replay() const {
        file("FILE", "A record that play --record wrote", options.load)->required();
        app.add_flag("--narrate", options.narrate, "Tell the game as a spectator saw it");
        source();
    }

    void check() const {
        decks("The deck to check")->required();
        source();
    }
};

void check_deck_count(const Program& program, const Options& options) {
    const std::size_t given = options.decks.size();
    if ((given != 0 && given < program.least_players) || given > program.most_players)
        throw BadUsage{fmt::format("give {} or none, not {}", decks_wanted(program), given)};
}

// The same game may be built under any name.
std::string called(const Program& program, const std::vector<std::string>& typed) {
    return typed.empty() ? program.name : render(name_of_path(path_named(typed[0]).stem()), false);
}

int parse_and_run(CLI::App& app, const std::vector<std::string>& typed,
                  const std::function<void()>& command) {
    const auto misused = [&](std::string_view cause) {
        const auto chosen = app.get_subcommands();
        complain(fmt::format("{0}: {1}\nTry \"{0}{2} --help\".", app.get_name(), cause,
                             chosen.empty() ? "" : ' ' + chosen.front()->get_name()));
        return 2;
    };
    app.get_formatter()->column_width(24);
    try {
        // CLI11 takes its arguments last first, and would read the file `[old] deck [v2]` as a list.
        std::vector<std::string> arguments;
        for (std::size_t i = typed.size(); i-- > 1;) {
            const std::string& argument = typed[i];
            arguments.push_back(argument.starts_with('[') && argument.ends_with(']') ? "./" + argument
                                                                                     : argument);
        }
        app.parse(arguments);
        command();
        if (interrupted()) return 128 + interruption();
        if (std::ferror(stdout) != 0) throw BadInput{"the output could not be written"};
        return 0;
    } catch (const CLI::ParseError& error) {
        return error.get_exit_code() == 0 ? app.exit(error) : misused(error.what());
    } catch (const BadUsage& error) {
        return misused(error.what());
    } catch (const std::exception& error) {
        complain(error.what());
        return 1;
    }
}

}  // namespace

int run_commands(const Program& program, int argc, const char* const* argv) {
    Options options;
    const std::vector<std::string> typed = begin_in_utf8(argc, argv);
    CLI::App app{program.summary, called(program, typed)};
    app.require_subcommand(0, 1);
    app.footer(fmt::format("\"{} COMMAND --help\" lists a command's options.\n"
                           "Exit status: 0 for success, 1 for refused input, 2 for wrong usage.",
                           app.get_name()));
    const auto add = [&](const char* name, const char* summary) {
        CLI::App& command = *app.add_subcommand(name, summary);
        command.footer(std::string{});
        return Command{command, program, options};
    };
    add("simulate", "Play a batch of games and print the win rates").simulate();
    add("balance", "Rate the decks, the seats and each card").balance();
    add("play", "Play one game, or watch bots play it").play();
    add("replay", "Play a record again and check how it ends").replay();
    add("check", "Print a deck as it was read, or what is wrong with it").check();
    add("cards", "List the cards, and why any cannot be played").source();
    if (program.words) add("words", "List the columns and the words of card files");
    for (const Program::Command& own : program.commands) {
        const Command command = add(own.name.c_str(), own.summary.c_str());
        command.file(own.argument, "The file to read", options.load)->required();
        command.source();
    }

    return parse_and_run(app, typed, [&] {
        if (app.get_subcommands().empty())
            throw BadUsage{"give a command: simulate, balance, play, replay, check or cards"};
        const std::string command = app.get_subcommands().front()->get_name();
        if (command == "words") return show(program.words());
        for (const Program::Command& own : program.commands)
            if (command == own.name) return show(own.run(options.load, options.source));
        if (command == "check") {
            if (options.decks.size() != 1) throw BadUsage{"check takes one deck"};
            return show(load_rules(program, options.source)->check(options.decks.front()));
        }
        if (command == "balance") return report_balance(program, options);
        check_deck_count(program, options);
        if (command == "simulate") return simulate(program, options, {});
        if (command == "play") return play(program, options);
        if (command == "replay") return replay(program, options);
        show(load_rules(program, options.source)->list_cards());
    });
}

int run_spread(const Program& program, const Program::Spread& spread, int argc, const char* const* argv) {
    Options options{.threads = 1};
    const std::vector<std::string> typed = begin_in_utf8(argc, argv);
    CLI::App app{program.summary, called(program, typed)};
    Command{app, program, options}.simulate();
    app.get_option("--threads")->description("Threads for each process (default: 1; 0 is all cores)");
    return parse_and_run(app, typed, [&] {
        check_deck_count(program, options);
        simulate(program, options, spread);
    });
}

std::vector<Player> named_players(const Rules& rules, const Options& options, bool humans) {
    std::vector<Player> players;
    try {
        for (const std::string& name : options.bots)
            players.push_back(humans && name == "human" ? Player{Player::Kind::human}
                                                        : rules.bot_called(name));
    } catch (const BadInput& error) {
        throw BadUsage{
            fmt::format("--bots: {}{}", trimmed(error.what()), humans ? ". A person is human." : "")};
    }
    return players;
}

std::vector<Player> seated_players(const Rules& rules, const Options& options, bool humans,
                                   std::size_t seats) {
    if (options.bots.size() > seats)
        throw BadUsage{fmt::format("--bots names {} players for {} seats", options.bots.size(), seats)};
    return fill_seats(named_players(rules, options, humans), seats);
}

}  // namespace riffle::detail::terminal

int riffle::run_command_line(const Program& game, int argc, const char* const* argv,
                             const Program::Spread& spread) {
    return detail::terminal::run_spread(game, spread, argc, argv);
}

int riffle::run_command_line(const Program& game, int argc, const char* const* argv) {
    return detail::terminal::run_commands(game, argc, argv);
}
