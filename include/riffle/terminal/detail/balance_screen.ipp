#pragma once

// A balance report on a terminal.

#include <riffle/terminal/detail/balance_charts.ipp>

#include <algorithm>
#include <cmath>

namespace riffle::detail::terminal {

namespace {

// Lays a chart out in columns, with a plot in the room that is left.
class ChartOnScreen {
public:
    explicit ChartOnScreen(const Chart& chart) : chart_{chart}, range_{chart.range()} {
        Line headings{chart.label_heading, chart.group_heading, chart.headings};
        headings.numbers.insert(headings.numbers.end(), {chart.estimate_heading, "95% interval"});
        lines_.push_back(std::move(headings));
        for (const Chart::Row& row : chart.rows) {
            Line line{row.label, chart.group_heading.empty() ? "" : row.group, row.cells};
            line.numbers.insert(line.numbers.end(),
                                {chart.unit(row.estimate.value), interval(row.estimate, chart.unit)});
            lines_.push_back(std::move(line));
        }
        measure();
    }

    std::string drawn() const {
        std::string out = text::styled(text::Style::strong, laid_out(lines_.front())) + '\n';
        for (std::size_t i = 0; i < chart_.rows.size(); ++i) {
            const Chart::Row& row = chart_.rows[i];
            const int verdict = row.verdict();
            out += text::styled(verdict == 0  ? text::Style::plain
                                : verdict > 0 ? text::Style::blue
                                              : text::Style::yellow,
                                laid_out(lines_[i + 1]) + plot(row)) +
                   '\n';
        }
        return out;
    }

private:
    static constexpr std::size_t gap = 2;
    static constexpr std::size_t narrowest_plot = 9;

    struct Line {
        std::string label;
        std::string group;
        std::vector<std::string> numbers;
    };

    // Names too long for the screen get a line to themselves, so they do not count.
    void measure() {
        widths_.resize(lines_.front().numbers.size());
        for (const Line& line : lines_)
            for (std::size_t i = 0; i < widths_.size(); ++i)
                widths_[i] = (std::max)(widths_[i], line.numbers[i].size() + gap);
        room_ = screen_width - 1;
        for (const std::size_t width : widths_) room_ -= (std::min)(room_, width);
        for (const Line& line : lines_) {
            const std::size_t label = (std::max)(label_width_, width_of(line.label));
            const std::size_t group =
                (std::max)(group_width_, line.group.empty() ? 0 : width_of(line.group) + gap);
            if (label + group > room_) continue;
            label_width_ = label;
            group_width_ = group;
        }
        room_ -= label_width_ + group_width_;
    }

    std::string laid_out(const Line& line) const {
        const std::size_t width = label_width_ + group_width_;
        std::string out = text::padded(line.label, label_width_);
        if (!line.group.empty()) out += std::string(gap, ' ') + line.group;
        out = width_of(out) <= width ? text::padded(out, width)
                                     : text::wrapped("", out) + std::string(width, ' ');
        for (std::size_t i = 0; i < widths_.size(); ++i)
            out += fmt::format("{:>{}}", line.numbers[i], widths_[i]);
        return out;
    }

    std::string plot(const Chart::Row& row) const {
        const Estimate& estimate = row.estimate;
        if (room_ < narrowest_plot + gap) return "";
        const auto column = [&](double value) {
            const double along = (value - range_.first) / (range_.second - range_.first);
            return gap + static_cast<std::size_t>(std::lround(along * static_cast<double>(room_ - gap - 1)));
        };
        std::string out(room_, ' ');
        for (std::size_t i = column(estimate.low); i <= column(estimate.high); ++i) out[i] = '-';
        if (row.even) out[column(*row.even)] = '|';
        out[column(estimate.value)] = 'o';
        return out.substr(0, out.find_last_not_of(' ') + 1);
    }

    const Chart& chart_;
    std::pair<double, double> range_;
    std::vector<Line> lines_;
    std::vector<std::size_t> widths_;
    std::size_t label_width_ = 0;
    std::size_t group_width_ = 0;
    std::size_t room_ = 0;
};

std::string aside(std::string_view sentence) {
    return sentence.empty() ? "" : text::styled(text::Style::faint, text::wrapped("", sentence));
}

std::string on_screen(const Chart& chart) {
    return '\n' + text::ruled(chart.title) + (chart.rows.empty() ? "" : ChartOnScreen{chart}.drawn()) +
           aside(chart.caption) + aside(chart.footnote);
}

std::string lengths_on_screen(const BalanceReport& report) {
    constexpr int most_bars = 12;
    constexpr double longest_bar = 50;
    std::string out = '\n' + text::ruled("Length") + text::wrapped("", about_lengths(report.lengths));
    for (const Bar& bar : length_bars(report, most_bars)) {
        const std::string marks(static_cast<std::size_t>(std::lround(bar.height * longest_bar)), '#');
        out += fmt::format("{:>9} {:>7}{}\n", bar.label, percent(bar.share),
                           marks.empty() ? "" : "  " + text::styled(text::Style::cyan, marks));
    }
    return out;
}

std::string changes_on_screen(const BalanceReport& report) {
    constexpr std::size_t most_listed = 10;
    const auto marked = [](const Edited& card) {
        return card.head + text::styled(text::Style::cyan, card.edit) + card.tail;
    };
    const BalanceReport::Comparison& against = *report.against;
    std::string out = '\n' + text::ruled("Against " + text::joined(against.files)) +
                      text::wrapped("", about_second_run(report));
    for (std::size_t i = 0; i < (std::min)(against.changes.size(), most_listed); ++i) {
        const BalanceReport::Change& change = against.changes[i];
        out += text::wrapped("", text::styled(text::Style::strong, change.name)) +
               text::wrapped("  Before  ", marked(edited(change.before, change.after))) +
               text::wrapped("  After   ", marked(edited(change.after, change.before)));
    }
    if (against.changes.size() > most_listed)
        out +=
            fmt::format("And {} more, which --html and --json list.\n", against.changes.size() - most_listed);
    if (against.changed_games == 0) return out;
    out += '\n' + text::wrapped("", about_changes_to_the_game(report));
    for (const Chart& chart : change_charts(report)) out += on_screen(chart);
    return out;
}

std::string on_screen(const BalanceReport& report) {
    std::string out = text::styled(text::Style::strong, title_of(report)) + '\n' +
                      text::wrapped("", about_games(report)) + text::wrapped("", about_bot(report));
    for (const Chart& chart : deck_charts(report, deck_chart)) out += on_screen(chart);
    if (report.first_player)
        out += '\n' + text::ruled("Going first") + text::wrapped("", about_first_player(report));
    out += lengths_on_screen(report) + on_screen(card_chart(report));
    return report.against ? out + changes_on_screen(report) : out;
}

}  // namespace

}  // namespace riffle::detail::terminal
