#pragma once

// The cards of a balance report, for a spreadsheet.

#include <riffle/terminal/detail/commands.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace riffle::detail::terminal {

namespace {

// An apostrophe keeps a spreadsheet from running a formula. Some begin a new cell at each semicolon.
std::string text_cell(std::string_view name) {
    const auto looks_like_formula = [](std::string_view rest) {
        const std::string plain = text::tidy(rest.substr(0, rest.find(';')));
        const std::size_t start = plain.find_first_not_of("\" ");
        return start != std::string::npos &&
               std::string_view{"=+-@"}.find(plain[start]) != std::string_view::npos;
    };
    std::string cell = "\"";
    for (std::size_t i = 0; i < name.size(); ++i) {
        if ((i == 0 || name[i - 1] == ';') && looks_like_formula(name.substr(i))) cell += '\'';
        cell.append(name[i] == '"' ? 2 : 1, name[i]);
    }
    return cell + '"';
}

std::string estimate_cells(const std::optional<Estimate>& estimate) {
    return estimate ? fmt::format(",{:.5f},{:.5f},{:.5f}", estimate->value, estimate->low, estimate->high)
                    : ",,,";
}

std::string as_csv(const BalanceReport& report) {
    std::string out =
        "name,deck,gain,low,high,rate_drawn,rate_not_drawn,games_drawn,wins_drawn,games_not_drawn,"
        "wins_not_drawn,key,bot";
    if (report.against)
        out += ",against_gain,against_low,against_high,difference,difference_low,difference_high";
    out += "\r\n";
    for (const BalanceReport::Card& card : report.cards) {
        out += text_cell(card.name) + ',' + text_cell(card.deck);
        out += card.rated ? estimate_cells(card.gain.measured) +
                                fmt::format(",{:.5f},{:.5f}", card.rate_drawn, card.rate_not_drawn)
                          : ",,,,,";
        out += fmt::format(",{},{},{},{},{},{}", card.games_drawn, card.wins_drawn, card.games_not_drawn,
                           card.wins_not_drawn, text_cell(card.key),
                           text_cell(report.bots.size() > 1 ? card.deck : report.bots.front()));
        if (report.against) out += estimate_cells(card.gain.against) + estimate_cells(card.gain.difference);
        out += "\r\n";
    }
    // Excel reads a file as UTF-8 only if it is marked so.
    const bool is_ascii = std::all_of(out.begin(), out.end(), [](unsigned char c) { return c < 0x80; });
    return is_ascii ? out : "\xEF\xBB\xBF" + out;
}

}  // namespace

}  // namespace riffle::detail::terminal
