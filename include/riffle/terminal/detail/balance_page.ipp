#pragma once

// A balance report as one page. It has no script, and loads nothing.

#include <riffle/terminal/detail/balance_charts.ipp>
#include <riffle/terminal/detail/balance_style.ipp>

#include <algorithm>
#include <cmath>
#include <map>

namespace riffle::detail::terminal {

namespace {

std::string escaped(std::string_view plain) {
    std::string out;
    for (const char c : plain)
        if (std::string_view{"<>&\"'"}.find(c) == std::string_view::npos) out += c;
        else out += fmt::format("&#{};", int{c});
    return out;
}

// An element with a text in it. `tag` may have attributes.
std::string element(std::string_view tag, std::string_view plain) {
    return fmt::format("<{}>{}</{}>", tag, escaped(plain), tag.substr(0, tag.find(' ')));
}

std::string element_if_any(std::string_view tag, std::string_view plain) {
    return plain.empty() ? "" : element(tag, plain);
}

std::string section(std::string_view title, std::string_view caption, std::string_view markup) {
    return fmt::format("<section>{}{}\n{}</section>\n", element("h2", title), element_if_any("p", caption),
                       markup);
}

const char* tone_of(int verdict) {
    return verdict == 0 ? "even" : verdict > 0 ? "up" : "down";
}

// The scale of a chart's plot, with ticks at round numbers.
class Axis {
public:
    explicit Axis(const Chart& chart) : chart_{chart}, range_{chart.range()} {
        constexpr double most_steps = 5;
        int step = 1;
        for (const int next : {2, 5, 10, 20, 25, 50})
            if (100 * (range_.second - range_.first) / step > most_steps) step = next;
        for (int tick = -200; tick <= 200; tick += step)
            if (const double value = tick / 100.0; value >= range_.first && value <= range_.second)
                ticks_.push_back(tick);
    }

    std::string labels() const {
        std::string out = R"(<svg aria-hidden="true">)";
        for (const int tick : ticks_)
            out += element(fmt::format(R"(text x="{}" y="65%")", at(tick / 100.0)),
                           chart_.unit == percent ? fmt::format("{}%", tick) : with_sign(tick, 0));
        return out + "</svg>";
    }

    std::string plot(const Chart::Row& row) const {
        const Estimate& estimate = row.estimate;
        const auto rule = [&](const char* kind, double value) {
            return fmt::format(R"(<line class="{0}" x1="{1}" x2="{1}" y2="100%"/>)", kind, at(value));
        };
        std::string out = R"(<svg aria-hidden="true">)";
        for (const int tick : ticks_) out += rule("grid", tick / 100.0);
        if (row.even) out += rule("zero", *row.even);
        return out + fmt::format(R"(<line class="reach" x1="{}" x2="{}" y1="50%" y2="50%"/>)"
                                 R"(<circle cx="{}" cy="50%" r="4.5"/></svg>)",
                                 at(estimate.low), at(estimate.high), at(estimate.value));
    }

private:
    std::string at(double value) const {
        return percent((value - range_.first) / (range_.second - range_.first));
    }

    const Chart& chart_;
    std::pair<double, double> range_;
    std::vector<int> ticks_;  // In points.
};

// Buttons that show one deck's cards.
std::string deck_filter(const BalanceReport& report) {
    std::string out = R"(<input type="radio" name="deck" id="all" checked>)" +
                      element(R"(label for="all")", "All " + entrant(report) + 's');
    for (std::size_t deck = 0; deck < report.decks.size(); ++deck)
        out += fmt::format(R"(<input type="radio" name="deck" id="d{}">)", deck) +
               element(fmt::format(R"(label for="d{}")", deck), report.decks[deck].deck);
    return out;
}

std::string deck_filter_style(const BalanceReport& report) {
    std::string out;
    for (std::size_t deck = 0; deck < report.decks.size(); ++deck)
        out += fmt::format("#d{0}:checked ~ table tbody tr:not(.d{0}) {{ display: none }}\n", deck);
    return out;
}

std::string label_of(const Chart::Row& row) {
    std::string label = element("bdi", row.label) + (row.changed ? " <mark>changed</mark>" : "");
    if (row.details.empty()) return label;
    std::string out =
        fmt::format(R"(<details><summary title="{}">{}</summary>)", escaped(row.details.front()), label);
    for (const std::string& detail : row.details) out += element("small", detail);
    return out + "</details>";
}

std::string table_of(const Chart& chart, const BalanceReport& report) {
    constexpr std::string_view number_heading = R"(th class="number")";
    constexpr std::string_view number = R"(td class="number soft")";
    std::map<std::string, std::string> deck_classes;
    for (std::size_t deck = 0; deck < report.decks.size(); ++deck)
        deck_classes[report.decks[deck].deck] = fmt::format(" d{}", deck);

    const Axis axis{chart};
    std::string out =
        "<table><thead><tr>" + element("th", chart.label_heading) + element_if_any("th", chart.group_heading);
    for (const std::string& heading : chart.headings) out += element(number_heading, heading);
    out += element(number_heading, chart.estimate_heading) + element(number_heading, "95% interval") +
           R"(<td class="plot">)" + axis.labels() + "</td></tr></thead><tbody>\n";
    for (const Chart::Row& row : chart.rows) {
        out += fmt::format(R"(<tr class="{}{}"><th>{}</th>)", tone_of(row.verdict()), deck_classes[row.group],
                           label_of(row));
        if (!chart.group_heading.empty()) out += element("td", row.group);
        for (const std::string& cell : row.cells) out += element(number, cell);
        out += fmt::format(R"(<td class="number">{}</td>{}<td class="plot">{}</td></tr>)"
                           "\n",
                           element("b", chart.unit(row.estimate.value)),
                           element(number, interval(row.estimate, chart.unit)), axis.plot(row));
    }
    return out + "</tbody></table>";
}

std::string on_page(const Chart& chart, const BalanceReport& report, const std::string& buttons = "") {
    return section(
        chart.title, chart.caption,
        chart.rows.empty() ? "" : buttons + table_of(chart, report) + element_if_any("p", chart.footnote));
}

// Each deck against each other, in a game of two.
std::string matrix_of(const BalanceReport& report) {
    std::string out = R"(<table class="matrix"><thead><tr><td></td>)";
    for (const DeckRecord& deck : report.decks) out += element("th", deck.deck);
    out += "</tr></thead><tbody>\n";
    auto side = report.pairings.begin();
    for (const DeckRecord& deck : report.decks) {
        out += "<tr>" + element("th", deck.deck);
        for (const DeckRecord& other : report.decks) {
            if (&other == &deck) {
                out += "<td></td>";
                continue;
            }
            const Estimate& won = side->rate.measured;
            const double even = even_share(report, *side);
            out += fmt::format(R"(<td class="{}" style="--depth: {:.0f}%">{}{}</td>)",
                               tone_of(side_of(won, even)), 10 + 90 * std::abs(won.value - even),
                               element("b", percent(won.value)), element("small", interval(won, percent)));
            ++side;
        }
        out += "</tr>\n";
    }
    return section("Who beats whom",
                   "The win rate of the row's " + entrant(report) + " against the column's.",
                   out + "</tbody></table>");
}

std::string lengths_on_page(const BalanceReport& report) {
    constexpr int most_bars = 40;
    constexpr std::size_t most_labels = 12;
    const std::vector<Bar> bars = length_bars(report, most_bars);
    const std::size_t labelled = (bars.size() - 1) / most_labels + 1;
    std::string out =
        R"(<div class="bars" role="img" aria-label="The share of the games that had each number of turns">)";
    for (std::size_t i = 0; i < bars.size(); ++i)
        out += fmt::format(R"(<div style="height: {}" title="{} turns: {}">{}{}</div>)",
                           percent(bars[i].height), bars[i].label, percent(bars[i].share),
                           bars[i].height == 1 ? element("i", percent(bars[i].share)) : "",
                           (bars.size() - 1 - i) % labelled == 0 ? element("span", bars[i].label) : "");
    return section("Length", about_lengths(report.lengths), out + "</div>");
}

std::string tiles_of(const BalanceReport& report) {
    std::string out;
    const auto tile = [&](std::string_view what, std::string_view headline, std::string_view rest) {
        out += R"(<div class="tile">)" + element("span", what) + element("b", headline) +
               element("span", rest) + "</div>";
    };
    const auto in_full = [](const Estimate& estimate, Unit unit) {
        return unit(estimate.value) + " (" + interval(estimate, unit) + ')';
    };
    if (has_rivals(report)) {
        const DeckRecord& best =
            *std::max_element(report.decks.begin(), report.decks.end(), [](const auto& a, const auto& b) {
                return a.rate.measured.value < b.rate.measured.value;
            });
        tile("Highest win rate", best.deck, in_full(best.rate.measured, percent));
    }
    if (report.first_player) {
        const Estimate& edge = report.first_player->edge.measured;
        tile("First player's edge", points(edge.value) + " points", interval(edge, points) + if_chance(edge));
    }
    const Estimate& length = report.lengths.mean.measured;
    tile("Mean length", turns(length.value) + " turns", interval(length, turns));
    if (!report.cards.empty() && report.cards.front().rated && !report.cards.front().gained) {
        const Estimate& gain = report.cards.front().gain.measured;
        tile("Highest gain", report.cards.front().name, in_full(gain, points) + if_chance(gain));
    }
    return R"(<div class="tiles">)" + out + "</div>\n";
}

std::string changes_on_page(const BalanceReport& report) {
    const BalanceReport::Comparison& against = *report.against;
    const auto cell = [](const Edited& card) {
        return "<td>" + escaped(card.head) + element_if_any("mark", card.edit) + escaped(card.tail) + "</td>";
    };
    std::string cards;
    for (const BalanceReport::Change& change : against.changes)
        cards += "<tr>" + element("th", change.name) + cell(edited(change.before, change.after)) +
                 cell(edited(change.after, change.before)) + "</tr>\n";
    if (!cards.empty())
        cards = "<table><thead><tr><th>Card</th><th>Before</th><th>After</th></tr></thead><tbody>\n" + cards +
                "</tbody></table>";
    std::string out = section("Against " + text::joined(against.files), about_second_run(report), cards);
    if (against.changed_games == 0) return out;
    out += section("Changes to the game", about_changes_to_the_game(report), "");
    for (const Chart& chart : change_charts(report)) out += on_page(chart, report);
    return out + element(R"(h2 class="part")", "Before the change");
}

std::string as_page(const BalanceReport& report) {
    std::string body = element("h1", title_of(report)) + element("p", about_games(report)) +
                       element(R"(p class="note")", about_bot(report)) + '\n';
    if (report.against) body += changes_on_page(report);
    body += tiles_of(report);
    for (const Chart& chart : deck_charts(report, deck_chart)) body += on_page(chart, report);
    if (report.players == 2 && has_several_pairings(report)) body += matrix_of(report);
    if (report.first_player) body += on_page(seat_chart(report), report);
    body += lengths_on_page(report);
    body += on_page(card_chart(report), report, has_rivals(report) ? deck_filter(report) : "");
    body += element("p", "A dot is an estimate, and its bar the 95% interval. Blue is above even and orange "
                         "below; grey may be chance.");
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
{}
<style>{}{}</style>
</head>
<body>
{}
</body>
</html>
)",
                       element("title", title_of(report)), balance_style, deck_filter_style(report), body);
}

}  // namespace

}  // namespace riffle::detail::terminal
