#pragma once

#include <riffle/text/layout.hpp>
#include <riffle/text/spelling.hpp>

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace riffle::detail {

// A style opens with a byte that UTF-8 never uses and a letter, and closes with another such byte.
inline constexpr char style_opens = '\xFE';
inline constexpr char style_closes = '\xFF';

inline bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

inline bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

// Removes the first character of a text. A byte that is not UTF-8 becomes U+FFFD.
inline utf8proc_int32_t take_character(std::string_view& text) {
    utf8proc_int32_t c = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                   static_cast<utf8proc_ssize_t>(text.size()), &c);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? c : 0xFFFD;
}

inline std::vector<std::string> split_at_spaces(std::string_view text) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::size_t end = (std::min)(text.find(' '), text.size());
        pieces.emplace_back(text.substr(0, end));
        text.remove_prefix((std::min)(end + 1, text.size()));
    }
    return pieces;
}

inline std::string flowed(std::string_view lead, std::span<const std::string> pieces) {
    const std::size_t indent = width_of(lead);
    std::string out{lead};
    std::size_t column = indent;
    for (const std::string& piece : pieces) {
        const std::size_t width = width_of(piece);
        if (column > indent && column + 1 + width >= screen_width) {
            out += '\n' + std::string(indent, ' ');
            column = indent;
        } else if (column > indent) {
            out += ' ';
            ++column;
        }
        out += piece;
        column += width;
    }
    return out + '\n';
}

std::string render(std::string_view text, bool colour) {
    constexpr std::array<std::string_view, 9> ansi{"0", "1", "2", "31", "32", "33", "94", "35", "36"};
    std::string out;
    std::vector<std::string_view> open;
    while (!text.empty()) {
        const std::string_view from = text;
        const utf8proc_int32_t c = take_character(text);
        const utf8proc_category_t kind = utf8proc_category(c);
        if (from[0] == style_opens && !text.empty()) {
            open.push_back(ansi[static_cast<unsigned char>(text[0] - 'a') % ansi.size()]);
            text.remove_prefix(1);
            if (colour) out += fmt::format("\x1B[{}m", open.back());
        } else if (from[0] == style_closes) {
            if (!open.empty()) open.pop_back();
            if (!colour) continue;
            out += "\x1B[0m";
            for (const std::string_view code : open) out += fmt::format("\x1B[{}m", code);
        } else if (c == 0xFFFD) {
            out += "\xEF\xBF\xBD";
        } else if (c == '\n' || kind < UTF8PROC_CATEGORY_ZL || kind > UTF8PROC_CATEGORY_CF) {
            out += from.substr(0, from.size() - text.size());
        }
    }
    return out;
}

std::size_t width_of(std::string_view line) {
    const std::string bare = render(line, false);
    std::size_t width = 0;
    for (std::string_view rest = bare; !rest.empty();) {
        const utf8proc_int32_t c = take_character(rest);
        width += c < 0x80 ? 1 : static_cast<std::size_t>(utf8proc_charwidth(c));
    }
    return width;
}

std::string capitalised(std::string_view text) {
    std::string out{text};
    std::size_t first = 0;
    while (first < out.size() && out[first] == style_opens) first += 2;
    if (first < out.size() && is_lower(out[first])) out[first] = static_cast<char>(out[first] - 'a' + 'A');
    return out;
}

std::vector<std::string> words_of(std::string_view text) {
    return text::split(text::fold(render(text, false), " "), " ");
}

bool words_match(std::string_view typed, std::string_view text) {
    const std::vector<std::string> wanted = words_of(typed);
    std::size_t found = 0;
    for (const std::string& word : words_of(text))
        if (found < wanted.size() && word.starts_with(wanted[found])) ++found;
    return found > 0 && found == wanted.size();
}

}  // namespace riffle::detail

namespace riffle::text {

std::string styled(Style style, std::string_view text) {
    if (style == Style::plain || text.empty()) return std::string{text};
    return std::string{detail::style_opens, static_cast<char>('a' + static_cast<int>(style))}.append(text) +
           detail::style_closes;
}

std::string padded(std::string_view line, std::size_t width) {
    return std::string{line}.append(width - (std::min)(width, detail::width_of(line)), ' ');
}

std::string wrapped(std::string_view lead, std::string_view text) {
    return detail::flowed(lead, detail::split_at_spaces(text));
}

std::string wrapped_list(std::string_view lead, std::span<const std::string> items) {
    std::vector<std::string> pieces;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string item = items[i] + (i + 1 < items.size() ? "," : "");
        if (detail::width_of(lead) + detail::width_of(item) < detail::screen_width) pieces.push_back(item);
        else
            for (std::string& word : detail::split_at_spaces(item)) pieces.push_back(std::move(word));
    }
    return detail::flowed(lead, pieces);
}

std::string ruled(std::string_view heading) {
    const std::size_t used = detail::width_of(heading) + 4;
    if (used + 1 >= detail::screen_width) return wrapped(styled(Style::faint, "-- "), heading);
    return fmt::format("{} {} {}\n", styled(Style::faint, "--"), heading,
                       styled(Style::faint, std::string(detail::screen_width - 1 - used, '-')));
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
    std::string out;
    for (const std::string& item : items)
        if (!item.empty()) out.append(out.empty() ? "" : separator).append(item);
    return out;
}

std::vector<std::string> tallied(std::span<const std::string> items) {
    std::vector<std::string> tally;
    for (auto item = items.begin(); item != items.end(); ++item) {
        if (std::find(items.begin(), item, *item) != item) continue;
        const auto copies = std::count(item, items.end(), *item);
        tally.push_back(copies == 1 ? *item : fmt::format("{} x{}", *item, copies));
    }
    return tally;
}

std::string counted(long long count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string spelled_out(std::string_view name) {
    std::string out;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (i > 0 && detail::is_upper(name[i]) && detail::is_lower(name[i - 1])) out += ' ';
        out += name[i] == '_'              ? ' '
               : detail::is_upper(name[i]) ? static_cast<char>(name[i] - 'A' + 'a')
                                           : name[i];
    }
    return out;
}

}  // namespace riffle::text
