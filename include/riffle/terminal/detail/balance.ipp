#pragma once

#include <riffle/terminal/detail/balance_csv.ipp>
#include <riffle/terminal/detail/balance_page.ipp>
#include <riffle/terminal/detail/balance_screen.ipp>
#include <riffle/terminal/detail/commands.hpp>
#include <riffle/terminal/detail/output_file.ipp>
#include <riffle/terminal/detail/progress.ipp>

#include <algorithm>
#include <optional>

namespace riffle::detail::terminal {

namespace {

// With both, a seat's wins would be neither its bot's nor its deck's.
std::vector<std::string> bots_of(const Rules& rules, const Options& options) {
    std::vector<std::string> bots;
    for (const Player& bot : named_players(rules, options, false))
        if (std::find(bots.begin(), bots.end(), to_text(bot)) == bots.end()) bots.push_back(to_text(bot));
    if (bots.size() > 1 && options.decks.size() > 1)
        throw BadUsage{"several decks are compared with one bot, and several bots with one deck or none"};
    return bots;
}

std::optional<OutputFile> output_file(const std::string& name, const Options& options) {
    if (name.empty()) return std::nullopt;
    const OutputFile file{name};
    for (const auto* inputs : {&options.decks, &options.source.cards, &options.source.sets, &options.against})
        for (const std::string& input : *inputs) {
            if (file.is(input)) file.refuse_for("this command reads it");
            if (&name == &options.csv && file.is_in(input))
                file.refuse_for("it would be read as one of that folder's card files");
        }
    return file;
}

// There is none if a signal has come too early for one.
std::optional<BalanceReport> measure_here(const Program& program, std::unique_ptr<Rules> rules,
                                          BalanceRequest request) {
    catch_interrupt();
    try {
        Progress progress{request.games};
        request.progress = [&](std::uint64_t done) {
            progress.update(done);
            return !interrupted();
        };
        return measure_balance(program, std::move(rules), request);
    } catch (const BadInput& error) {
        if (!interrupted()) throw;
        complain(error.what());
        return std::nullopt;
    }
}

}  // namespace

void report_balance(const Program& program, const Options& options) {
    std::unique_ptr<Rules> rules = load_rules(program, options.source);
    BalanceRequest request{.source = options.source,
                           .against = options.against,
                           .decks = options.decks,
                           .players = options.players,
                           .bots = bots_of(*rules, options),
                           .threads = options.threads};
    request.games = options.games.value_or(request.games);
    request.seed = options.seed.value_or(request.seed);
    const std::optional<OutputFile> csv = output_file(options.csv, options);
    const std::optional<OutputFile> html = output_file(options.html, options);
    if (csv && html && csv->is(options.html)) throw BadUsage{"--csv and --html name the same file"};

    const std::optional<BalanceReport> measured = measure_here(program, std::move(rules), request);
    if (!measured) return;
    const BalanceReport& report = *measured;
    if (report.games < request.games)
        complain(fmt::format("Stopped after {} of {} games.", grouped(report.games), grouped(request.games)));
    show(options.json ? to_json_text(report) : on_screen(report));

    // One file's failure does not cost the other.
    std::string problems;
    const auto write = [&](const std::optional<OutputFile>& file, std::string (*make)(const BalanceReport&)) {
        try {
            if (file) file->write(make(report));
        } catch (const BadInput& error) {
            problems += std::string{error.what()} + '\n';
        }
    };
    write(csv, as_csv);
    write(html, as_page);
    if (!problems.empty()) throw BadInput{problems};
}

}  // namespace riffle::detail::terminal
