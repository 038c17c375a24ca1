#pragma once

// Numbers, truth values and names, as people type them into cells.

#include <riffle/sheets/detail/lexicon.hpp>
#include <riffle/sheets/detail/sheet.hpp>
#include <riffle/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <locale>
#include <optional>
#include <sstream>

namespace riffle::detail::sheets {

std::int64_t whole_number_in(std::string_view cell, std::int64_t least, std::int64_t most) {
    std::string plain = text::tidy(cell);
    if (plain.find("E+") != std::string::npos || plain.find("e+") != std::string::npos)
        plain = fmt::format("{:.9f}", decimal_in(cell));
    std::string_view digits = plain;
    if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
    std::int64_t number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view rest = digits.substr(static_cast<std::size_t>(read.ptr - digits.data()));
    const bool zeros = rest.size() > 1 && (rest[0] == '.' || rest[0] == ',') &&
                       rest.find_first_not_of('0', 1) == std::string_view::npos;
    if (read.ec == std::errc::invalid_argument || !(rest.empty() || zeros))
        throw Slip{text::quote(cell) + " is not a whole number"};
    if (rest.size() == 4 && number != 0)
        throw Slip{text::quote(cell) + " could be in thousands or in ones. Write it with digits alone"};
    if (read.ec != std::errc{} || number < least || number > most)
        throw Slip{
            fmt::format("{} does not fit. Write a number from {} to {}", text::quote(cell), least, most)};
    return number;
}

double decimal_in(std::string_view cell) {
    std::string plain = text::tidy(cell);
    if (const std::size_t comma = plain.find(','); comma != std::string::npos && comma + 4 != plain.size())
        plain[comma] = '.';
    std::istringstream in{plain};
    in.imbue(std::locale::classic());
    double number = 0;
    if (!(in >> number) || !in.eof() || !std::isfinite(number))
        throw Slip{text::quote(cell) + " is not a number. Write one such as 1.5"};
    return number;
}

bool truth_in(std::string_view cell) {
    static constexpr std::array<std::string_view, 11> truths{"false", "no", "n", "0",   "0.0", "true",
                                                             "yes",   "y",  "1", "1.0", "x"};
    constexpr std::size_t first_true = 5;
    const auto found = cell.find_first_of("-.,") == std::string_view::npos || cell.ends_with(".0")
                           ? find_name(cell, truths)
                           : std::nullopt;
    if (!found) throw Slip{text::quote(cell) + " is neither yes nor no. Write one of those"};
    return *found >= first_true;
}

std::size_t choice_in(std::string_view cell, std::span<const std::string_view> names) {
    if (const auto found = find_name(cell, names)) return *found;
    const std::vector<std::string> known(names.begin(), names.end());
    const std::string near = suggestion(cell, known);
    throw Slip{fmt::format("there is no {} here.{}", text::quote(cell),
                           near.empty() ? " Write one of: " + text::joined(known) : near)};
}

std::vector<std::size_t> choices_in(std::string_view cell, std::span<const std::string_view> names) {
    std::vector<std::size_t> found;
    if (cell == "-" || (text::fold(cell) == "none" && !find_name(cell, names))) return found;
    for (const std::string& part : text::split(cell, ",;|/+&\n")) {
        // A name may have spaces of its own, as in "first strike flying": the longest run of words wins.
        const std::vector<std::string> words = text::split(text::tidy(part), " ");
        for (std::span<const std::string> rest = words; !rest.empty();) {
            std::size_t taken = std::min<std::size_t>(rest.size(), 4);
            while (taken > 1 && !find_name(text::joined(rest.first(taken), " "), names)) --taken;
            found.push_back(choice_in(text::joined(rest.first(taken), " "), names));
            rest = rest.subspan(taken);
        }
    }
    return found;
}

}  // namespace riffle::detail::sheets
