#pragma once

#include <riffle/decks/problem.hpp>
#include <riffle/sheets/detail/sheet.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace riffle::detail::sheets {

inline constexpr std::size_t most_findings = 1000;

// The line of a cell on which a span begins, or some of it, with marks under the span.
inline std::string pointing_at(std::string_view cell, Span where) {
    constexpr std::size_t reach = 60;
    const auto on_letter = [&](std::size_t at) {
        while (at < cell.size() && (static_cast<unsigned char>(cell[at]) & 0xC0U) == 0x80U) ++at;
        return at;
    };
    const std::size_t begin = std::min<std::size_t>(where.begin, cell.size());
    const std::size_t line_begin = cell.substr(0, begin).rfind('\n') + 1;
    const std::size_t line_end = (std::min)(cell.find('\n', begin), cell.size());
    const std::size_t first = on_letter((std::max)(line_begin, begin - (std::min)(begin, reach)));
    const std::size_t last = on_letter((std::min)(line_end, begin + reach));
    const std::size_t end = std::clamp<std::size_t>(where.end, begin, last);
    const std::string before =
        (first > line_begin ? "..." : "") + std::string{cell.substr(first, begin - first)};
    return fmt::format("\n    {}{}{}\n    {}{}", before, cell.substr(begin, last - begin),
                       last < line_end ? "..." : "", std::string(width_of(before), ' '),
                       std::string(std::max<std::size_t>(1, width_of(cell.substr(begin, end - begin))), '^'));
}

void Findings::add(const CardFile& file, std::size_t row, std::string_view column, std::string_view text) {
    std::string place = file.name;
    if (row > 0) place += fmt::format(":{}", row);
    if (!column.empty()) place += fmt::format(":{}", column);
    found_.push_back({&file, row, render(fmt::format("{}: {}", place, text), false)});
    if (found_.size() == most_findings) refuse_if_any();
}

void Findings::add(const Listed& card, std::string_view column, const Slip& slip, std::string_view cell) {
    const bool ended = slip.text.ends_with('.') || slip.text.ends_with('?');
    const bool placed = slip.where.end > 0 || slip.where.begin > 0 || !cell.empty();
    add(*card.file, card.row, column,
        fmt::format("{}{}{}{}{}", card.name, card.name.empty() ? "" : ": ", slip.text, ended ? "" : ".",
                    placed ? pointing_at(cell, slip.where) : ""));
}

void Findings::refuse_if_any() {
    if (found_.empty()) return;
    std::stable_sort(found_.begin(), found_.end(), [](const Finding& a, const Finding& b) {
        return std::tie(a.file->name, a.row) < std::tie(b.file->name, b.row);
    });
    std::vector<std::string> lines;
    for (Finding& finding : found_) lines.push_back(std::move(finding.text));
    if (found_.size() == most_findings)
        lines.push_back(fmt::format("These are the first {}.", most_findings));
    throw BadInput{text::joined(lines, "\n")};
}

std::string as_in_cell(std::string message, std::string_view printed, std::string_view typed) {
    for (std::size_t open = message.find('<'); open != std::string::npos;
         open = message.find('<', open + 1)) {
        const std::size_t close = message.find('>', open);
        if (open == 0 || message[open - 1] == ' ' || close == std::string::npos) continue;
        message[open] = '(';
        const bool called = message.compare(close, 2, ">(") == 0;
        message.replace(close, called ? 2 : 1, called ? ", " : ")");
    }
    if (const std::size_t at = message.find(fmt::format("`{}`", printed));
        at != std::string::npos && !typed.empty())
        message.replace(at + 1, printed.size(), text::tidy(typed));
    return message;
}

std::string suggestion(std::string_view typed, std::span<const std::string> known) {
    constexpr std::size_t most = 3;
    std::vector<std::string> folded;
    for (const std::string& name : known) folded.push_back(text::fold(name));
    std::vector<std::string> near;
    for (const std::size_t i : text::nearest(text::fold(typed), folded))
        if (near.size() < most && std::find(near.begin(), near.end(), text::quote(known[i])) == near.end())
            near.push_back(text::quote(known[i]));
    return near.empty() ? "" : fmt::format(" Did you mean {}?", text::joined(near, " or "));
}

}  // namespace riffle::detail::sheets
