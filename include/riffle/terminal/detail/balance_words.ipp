#pragma once

// The sentences of a balance report, which the terminal and the page share.

#include <riffle/terminal/detail/commands.hpp>
#include <riffle/terminal/detail/progress.ipp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace riffle::detail::terminal {

namespace {

std::string percent(double rate) {
    return fmt::format("{:.1f}%", 100 * rate);
}

std::string with_sign(double number, int decimals) {
    const std::string digits = fmt::format("{:.{}f}", std::abs(number), decimals);
    return digits.find_first_not_of("0.") == std::string::npos ? digits : (number < 0 ? '-' : '+') + digits;
}

// A difference of two rates.
std::string points(double difference) {
    return with_sign(100 * difference, 1);
}

std::string turns(double count) {
    return fmt::format("{:.2f}", count);
}

std::string more_turns(double count) {
    return with_sign(count, 2);
}

using Unit = std::string (*)(double);

std::string interval(const Estimate& estimate, Unit unit) {
    return unit(estimate.low) + " to " + unit(estimate.high);
}

const char* if_chance(const Estimate& difference) {
    return difference.holds(0) ? ", which may be chance" : "";
}

std::string games_counted(std::uint64_t games) {
    return grouped(games) + (games == 1 ? " game" : " games");
}

std::string title_of(const BalanceReport& report) {
    return "Balance of " + report.game + (report.rules.empty() ? "" : " (" + report.rules + ')');
}

std::string about_games(const BalanceReport& report) {
    std::string out = fmt::format(
        "{}{}, seed {}, played by the bot{} {}.", games_counted(report.games),
        report.players == 2 ? "" : " of " + text::counted(static_cast<long long>(report.players), "player"),
        report.seed, report.bots.size() > 1 ? "s" : "", text::joined(report.bots));
    if (!report.card_files.empty()) out += " Cards from " + text::joined(report.card_files) + '.';
    if (report.draws > 0)
        out += fmt::format(" {} had no winner{}.", games_counted(report.draws),
                           report.players > 1 ? ", and a draw counts as no win" : "");
    if (report.shared > 0)
        out +=
            fmt::format(" {} had a shared win, which counts for each winner.", games_counted(report.shared));
    if (report.cut_short > 0)
        out += fmt::format(" {} reached the limit on decisions.", games_counted(report.cut_short));
    return out;
}

std::string about_bot(const BalanceReport& report) {
    if (report.bots.size() > 1)
        return "The figures are of these bots' play. People may value cards otherwise.";
    return report.bots.front() == "random"
               ? "Random play undervalues cards that need a plan. Check what matters with --bots mcts."
               : "The figures are of this bot's play. People may value cards otherwise.";
}

// What the report compares.
std::string entrant(const BalanceReport& report) {
    return report.bots.size() > 1 ? "bot" : "deck";
}

std::string about_first_player(const BalanceReport& report) {
    const auto& [first, others, edge] = *report.first_player;
    return fmt::format("The first player wins {} ({}) and {} {}: an edge of {} points ({}){}.",
                       percent(first.measured.value), interval(first.measured, percent),
                       report.players == 2 ? "the second" : "each of the others",
                       percent(others.measured.value), points(edge.measured.value),
                       interval(edge.measured, points), if_chance(edge.measured));
}

std::string about_lengths(const BalanceReport::Lengths& lengths) {
    return fmt::format(
        "A game has {} turns on average ({}). Half are over by turn {}, and nine in ten have {} to {} turns.",
        turns(lengths.mean.measured.value), interval(lengths.mean.measured, turns), lengths.quantile(0.5),
        lengths.quantile(0.05), lengths.quantile(0.95));
}

std::string about_unrated(std::span<const std::string> cards) {
    const std::span named = cards.first((std::min)(cards.size(), std::size_t{10}));
    return fmt::format(
        "Not rated, with too few games either with them or without: {}{}.", text::joined(named),
        named.size() < cards.size() ? fmt::format(" and {} more", cards.size() - named.size()) : "");
}

// A card's text, around the words that its other version lacks.
struct Edited {
    std::string head;
    std::string edit;
    std::string tail;
};

Edited edited(const std::string& version, const std::string& other) {
    if (version.empty()) return {"No such card.", "", ""};
    const auto length = [](auto ends, auto begin) { return static_cast<std::size_t>(ends.first - begin); };
    std::size_t head =
        length(std::mismatch(version.begin(), version.end(), other.begin(), other.end()), version.begin());
    if (head == version.size()) return {version, "", ""};
    while (head > 0 && version[head - 1] != ' ') --head;
    const auto same = static_cast<std::ptrdiff_t>(head);
    const std::size_t tail =
        length(std::mismatch(version.rbegin(), version.rend() - same, other.rbegin(), other.rend() - same),
               version.rbegin());
    const std::size_t end = (std::min)(version.find(' ', version.size() - tail), version.size());
    return {version.substr(0, head), version.substr(head, end - head), version.substr(end)};
}

std::string about_second_run(const BalanceReport& report) {
    const BalanceReport::Comparison& against = *report.against;
    if (against.same())
        return fmt::format("No difference: no card has changed, and all {} went the same way.",
                           games_counted(report.games));
    if (against.changed_games == 0)
        return fmt::format("No difference shows: all {} had the same result and length.",
                           games_counted(report.games));
    return fmt::format("With the same seeds, {} of {} went otherwise, and {} had another result.",
                       grouped(against.changed_games), games_counted(report.games),
                       grouped(against.changed_results));
}

std::string about_change(std::string_view what, const Finding& figure, Unit unit, Unit change_unit) {
    return fmt::format("{} goes from {} to {}: a change of {} ({}){}.", what, unit(figure.measured.value),
                       unit(figure.against->value), change_unit(figure.difference->value),
                       interval(*figure.difference, change_unit), if_chance(*figure.difference));
}

std::string about_changes_to_the_game(const BalanceReport& report) {
    std::string length = about_change("The mean number of turns", report.lengths.mean, turns, more_turns);
    if (!report.first_player) return length;
    return about_change("The first player's edge", report.first_player->edge, points, points) + ' ' + length;
}

}  // namespace

}  // namespace riffle::detail::terminal
