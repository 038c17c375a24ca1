#pragma once

// The tables and plots of a balance report, which the terminal and the page each draw in their own way.

#include <riffle/terminal/detail/balance_words.ipp>

#include <algorithm>
#include <map>
#include <set>

namespace riffle::detail::terminal {

namespace {

// 1 or -1 where chance does not explain an estimate, and otherwise 0.
int side_of(const Estimate& estimate, double even) {
    if (estimate.holds(even)) return 0;
    return estimate.value > even ? 1 : -1;
}

// A table with an estimate in each row, and its plot.
struct Chart {
    struct Row {
        std::string label;
        std::string group;  // Its deck, or its opponents.
        std::vector<std::string> cells;
        Estimate estimate;
        std::optional<double> even = 0.0;    // What would mean "nothing to see".
        std::vector<std::string> details{};  // For a reader who asks.
        bool changed = false;

        int verdict() const { return even ? side_of(estimate, *even) : 0; }
    };

    std::string title;
    std::string caption;
    std::string label_heading;
    std::string group_heading{};  // With none, that column is left out.
    std::vector<std::string> headings{};
    std::string estimate_heading{};
    Unit unit = points;
    std::vector<Row> rows{};
    std::string footnote{};

    // From the least to the most that it plots.
    std::pair<double, double> range() const {
        constexpr double room = 0.01;
        std::pair range{unbounded, -unbounded};
        for (const Row& row : rows) {
            const double even = row.even.value_or(row.estimate.value);
            range = {(std::min)({range.first, row.estimate.low, even - room}),
                     (std::max)({range.second, row.estimate.high, even + room})};
        }
        return range;
    }
};

using DeckRecord = BalanceReport::Record;

bool has_rivals(const BalanceReport& report) {
    return report.decks.size() > 1;
}

bool has_several_pairings(const BalanceReport& report) {
    return report.pairings.size() > report.decks.size();
}

// What each player would win if all were alike.
double even_share(const BalanceReport& report) {
    const auto players = static_cast<double>(report.players);
    return (report.first_player->rate.measured.value +
            (players - 1) * report.first_player->others.measured.value) /
           players;
}

// The same within a pairing, which has its own share of draws.
double even_share(const BalanceReport& report, const DeckRecord& side) {
    const auto decided = [](const auto& some) {
        return static_cast<double>(some.games - some.draws) / static_cast<double>(some.games);
    };
    return report.draws == report.games ? 0 : even_share(report) * decided(side) / decided(report);
}

// With no draws, one side of a pairing of two says it all.
std::vector<const DeckRecord*> records_of(const BalanceReport& report, bool pairings) {
    std::vector<const DeckRecord*> shown;
    std::set<std::string> passed;
    for (const DeckRecord& record : pairings ? report.pairings : report.decks) {
        passed.insert(record.deck);
        if (record.opponents.size() != 1 || report.draws > 0 || !passed.contains(record.opponents.front()))
            shown.push_back(&record);
    }
    return shown;
}

Chart deck_chart(const BalanceReport& report, bool pairings) {
    const bool alone = report.players == 1;
    const bool has_draws = !alone && report.draws > 0;
    const bool has_seats = !alone && !(pairings && has_draws);  // A screen has no room for it all.
    Chart chart{pairings ? "Pairings" : capitalised(entrant(report)) + 's',
                "",
                capitalised(entrant(report)),
                pairings ? "Against" : "",
                {"Games"},
                "Wins",
                percent};
    if (has_draws) chart.headings.emplace_back("Draws");
    if (has_seats) chart.headings.insert(chart.headings.end(), {"First", "Later"});
    if (has_seats && !pairings)
        chart.caption =
            "First and Later: a " + entrant(report) + "'s win rate with the first turn, and without.";

    const auto rate = [](const std::optional<Estimate>& won) { return won ? percent(won->value) : "-"; };
    for (const DeckRecord* record : records_of(report, pairings)) {
        Chart::Row row{record->deck,
                       text::joined(record->opponents),
                       {grouped(record->games)},
                       record->rate.measured,
                       std::nullopt};
        if (has_draws) row.cells.push_back(grouped(record->draws));
        if (has_seats)
            row.cells.insert(row.cells.end(), {rate(record->going_first), rate(record->going_later)});
        if (!alone) row.even = pairings ? even_share(report, *record) : even_share(report);
        chart.rows.push_back(std::move(row));
    }
    return chart;
}

Chart deck_change_chart(const BalanceReport& report, bool pairings) {
    Chart chart{"Changes to the " + (pairings ? "pairing" : entrant(report)) + "s' win rates",
                "",
                capitalised(entrant(report)),
                pairings ? "Against" : "",
                {"Before", "After"},
                "Change"};
    for (const DeckRecord* record : records_of(report, pairings))
        chart.rows.push_back({record->deck,
                              text::joined(record->opponents),
                              {percent(record->rate.measured.value), percent(record->rate.against->value)},
                              *record->rate.difference});
    return chart;
}

// The decks, and then their pairings if those say more. A deck that only plays itself has nothing to show.
std::vector<Chart> deck_charts(const BalanceReport& report, Chart (*make)(const BalanceReport&, bool)) {
    std::vector<Chart> charts;
    if (has_rivals(report) || report.players == 1) charts.push_back(make(report, false));
    if (has_several_pairings(report)) charts.push_back(make(report, true));
    return charts;
}

Chart seat_chart(const BalanceReport& report) {
    Chart chart{"Going first", about_first_player(report), "Player", "", {}, "Wins", percent};
    chart.rows.push_back({"First", "", {}, report.first_player->rate.measured, even_share(report)});
    chart.rows.push_back({report.players == 2 ? "Second" : "Each other",
                          "",
                          {},
                          report.first_player->others.measured,
                          even_share(report)});
    return chart;
}

// Each card's name, with its key where its deck has another card of that name.
std::vector<std::string> card_labels(const BalanceReport& report) {
    std::map<std::string, int> uses;
    for (const BalanceReport::Card& card : report.cards) ++uses[card.deck + '\n' + card.name];
    std::vector<std::string> labels;
    for (const BalanceReport::Card& card : report.cards)
        labels.push_back(uses[card.deck + '\n' + card.name] > 1 ? card.name + " (" + card.key + ')'
                                                                : card.name);
    return labels;
}

std::vector<std::string> details_of(const BalanceReport::Card& card) {
    return {card.text,
            fmt::format("{} in {} of {}.", card.gained ? "Taken more often than by the others" : "Drawn",
                        grouped(card.games_drawn), games_counted(card.games_drawn + card.games_not_drawn))};
}

Chart card_chart(const BalanceReport& report) {
    Chart chart{"Cards",
                "Gain is the win rate when a card was drawn minus that when it was not, in points. Only "
                "games in which the deck drew as many cards are compared, so the two rates may be far from "
                "the deck's own. One interval in 20 misses by chance.",
                "Card",
                has_rivals(report) ? capitalised(entrant(report)) : "",
                {"Drawn", "Undrawn"},
                "Gain"};
    const std::vector<std::string> labels = card_labels(report);
    std::vector<std::string> unrated;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const BalanceReport::Card& card = report.cards[i];
        if (card.rated)
            chart.rows.push_back({labels[i],
                                  card.deck,
                                  {percent(card.rate_drawn), percent(card.rate_not_drawn)},
                                  card.gain.measured,
                                  0.0,
                                  details_of(card),
                                  card.changed});
        else unrated.push_back(has_rivals(report) ? labels[i] + " (" + card.deck + ')' : labels[i]);
    }
    const auto count_rated = [&](bool gained) {
        return std::count_if(report.cards.begin(), report.cards.end(), [&](const BalanceReport::Card& card) {
            return card.rated && card.gained == gained;
        });
    };
    if (count_rated(true) > 0) {
        if (count_rated(false) == 0) chart.headings = {"More", "No more"};
        const std::string of_supply = "For a card of the supply, gain is the win rate of players who took "
                                      "more of it than the others did, "
                                      "minus that of those who did not, in points. Only players who took as "
                                      "many cards in all are compared.";
        const std::string no_cause =
            " That shows what winners took, and not what made them win: a good hand buys a dear card. To "
            "test a card, use --against, or compare a bot that takes it with one that does not.";
        chart.caption = (count_rated(false) > 0 ? chart.caption + ' ' : "") + of_supply + no_cause;
    }
    if (chart.rows.empty())
        chart.caption = "No card can be rated. That takes enough games in which it was drawn, and enough in "
                        "which it stayed in the deck or the supply. More games may do it, or a bot that ends "
                        "them sooner.";
    else if (!unrated.empty()) chart.footnote = about_unrated(unrated);
    return chart;
}

// The cards that were changed come first.
Chart card_change_chart(const BalanceReport& report) {
    Chart chart{"Changes to the cards' gains",
                "",
                "Card",
                has_rivals(report) ? capitalised(entrant(report)) : "",
                {"Before", "After"},
                "Change"};
    const std::vector<std::string> labels = card_labels(report);
    std::multimap<std::pair<bool, double>, std::size_t> order;
    std::vector<std::string> unrated;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const BalanceReport::Card& card = report.cards[i];
        const std::string label = has_rivals(report) ? labels[i] + " (" + card.deck + ')' : labels[i];
        if (card.gain.difference) order.emplace(std::pair{!card.changed, -card.gain.difference->value}, i);
        else unrated.insert(card.changed ? unrated.begin() : unrated.end(), label);
    }
    if (!unrated.empty()) chart.footnote = about_unrated(unrated);
    for (const auto& [rank, i] : order) {
        const BalanceReport::Card& card = report.cards[i];
        chart.rows.push_back({labels[i],
                              card.deck,
                              {points(card.gain.measured.value), points(card.gain.against->value)},
                              *card.gain.difference,
                              0.0,
                              details_of(card),
                              card.changed});
    }
    return chart;
}

std::vector<Chart> change_charts(const BalanceReport& report) {
    std::vector<Chart> charts = deck_charts(report, deck_change_chart);
    if (Chart cards = card_change_chart(report); !cards.rows.empty()) charts.push_back(std::move(cards));
    return charts;
}

struct Bar {
    std::string label;
    double share = 0;
    double height = 0;  // Of the tallest.
};

// The longest few games share the last bar, or they would squeeze the rest.
std::vector<Bar> length_bars(const BalanceReport& report, int most_bars) {
    const int shortest = report.lengths.games.begin()->first;
    const int longest = report.lengths.games.rbegin()->first;
    const int span = report.lengths.quantile(0.995) - shortest;
    const int width = span / most_bars + 1;
    std::vector<Bar> bars;
    for (int from = shortest; from <= shortest + span; from += width) {
        const int to = from + width - 1;
        bars.push_back({to >= shortest + span && to < longest ? fmt::format("{}+", from)
                        : width == 1                          ? std::to_string(from)
                                                              : fmt::format("{}-{}", from, to)});
    }
    double tallest = 0;
    for (const auto& [length, games] : report.lengths.games) {
        Bar& bar = bars[static_cast<std::size_t>((std::min)(length - shortest, span) / width)];
        bar.share += static_cast<double>(games) / static_cast<double>(report.games);
        tallest = (std::max)(tallest, bar.share);
    }
    for (Bar& bar : bars) bar.height = bar.share / tallest;
    return bars;
}

}  // namespace

}  // namespace riffle::detail::terminal
