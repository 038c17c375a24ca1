#include "common/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace front {
namespace {

// A style opens with a byte that UTF-8 never uses and a letter, and closes with another such byte.
constexpr char opens = '\xFE';
constexpr char closes = '\xFF';
constexpr std::array<std::string_view, 9> ansi{"0", "1", "2", "31", "32", "33", "94", "35", "36"};

bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}

bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

char lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

std::vector<std::string> split_at_spaces(std::string_view text) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(' '), text.size());
        pieces.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string flowed(std::string_view lead, std::span<const std::string> pieces) {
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

}  // namespace

std::string styled(Style style, std::string_view text) {
    if (style == Style::plain || text.empty()) return std::string{text};
    return std::string{opens, static_cast<char>('a' + static_cast<int>(style))}.append(text) + closes;
}

std::string render(std::string_view text, bool colour) {
    std::string out;
    std::vector<std::string_view> open;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == opens && i + 1 < text.size()) {
            open.push_back(ansi[static_cast<unsigned char>(text[++i] - 'a') % ansi.size()]);
            if (colour) out += fmt::format("\x1B[{}m", open.back());
        } else if (c == closes) {
            if (!open.empty()) open.pop_back();
            if (!colour) continue;
            out += "\x1B[0m";
            for (const std::string_view code : open) out += fmt::format("\x1B[{}m", code);
        } else if (c == '\n' || (static_cast<unsigned char>(c) >= ' ' && c != '\x7F')) {
            out += c;
        }
    }
    return out;
}

std::size_t width_of(std::string_view line) {
    const std::string bare = render(line, false);
    const auto begins_character = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return static_cast<std::size_t>(std::count_if(bare.begin(), bare.end(), begins_character));
}

std::string padded(std::string_view line, std::size_t width) {
    return std::string{line}.append(width - std::min(width, width_of(line)), ' ');
}

std::string wrapped(std::string_view lead, std::string_view text) {
    return flowed(lead, split_at_spaces(text));
}

std::string wrapped_list(std::string_view lead, std::span<const std::string> items) {
    std::vector<std::string> pieces;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::string item = items[i] + (i + 1 < items.size() ? "," : "");
        if (width_of(lead) + width_of(item) < screen_width) pieces.push_back(item);
        else
            for (std::string& word : split_at_spaces(item)) pieces.push_back(std::move(word));
    }
    return flowed(lead, pieces);
}

std::string ruled(std::string_view heading) {
    const std::size_t used = width_of(heading) + 4;
    if (used + 1 >= screen_width) return wrapped(styled(Style::faint, "-- "), heading);
    return fmt::format("{} {} {}\n", styled(Style::faint, "--"), heading,
                       styled(Style::faint, std::string(screen_width - 1 - used, '-')));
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

std::string capitalised(std::string_view text) {
    std::string out{text};
    std::size_t first = 0;
    while (first < out.size() && out[first] == opens) first += 2;
    if (first < out.size() && is_lower(out[first])) out[first] = static_cast<char>(out[first] - 'a' + 'A');
    return out;
}

std::string spelled_out(std::string_view name) {
    std::string out;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (i > 0 && is_upper(name[i]) && is_lower(name[i - 1])) out += ' ';
        out += name[i] == '_' ? ' ' : lower(name[i]);
    }
    return out;
}

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words{""};
    for (const char c : render(text, false)) {
        if (is_lower(lower(c)) || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) >= 0x80U)
            words.back() += lower(c);
        else if (c != '\'' && !words.back().empty()) words.emplace_back();
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

bool matches(std::string_view typed, std::string_view text) {
    const std::vector<std::string> wanted = words_of(typed);
    std::size_t found = 0;
    for (const std::string& word : words_of(text))
        if (found < wanted.size() && word.starts_with(wanted[found])) ++found;
    return found > 0 && found == wanted.size();
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<unsigned long long> whole_number(std::string_view text) {
    unsigned long long value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, value);
    if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
    return value;
}

}  // namespace front
