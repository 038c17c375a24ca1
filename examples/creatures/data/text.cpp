#include "creatures/data/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <fstream>

namespace creatures::text {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;

// What Windows puts in the 32 codes that Latin-1 leaves to control characters.
constexpr std::u32string_view windows_1252 =
    U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D\uFFFD"
    U"\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD\u017E\u0178";

bool within(char32_t c, char32_t first, char32_t last) {
    return c >= first && c <= last;
}

bool is_character(char32_t c) {
    return c <= 0x10FFFF && !within(c, 0xD800, 0xDFFF);
}

struct Encoding {
    std::size_t width = 1;
    bool big_endian = false;
};

Encoding detect_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
    if (bytes.starts_with("\xFF\xFE")) return {2, false};
    if (bytes.starts_with("\xFE\xFF")) return {2, true};

    // Without a mark, UTF-16 shows in the zero half of each ASCII character.
    const std::size_t sample = std::min<std::size_t>(bytes.size(), 512);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample; ++i) {
        if (bytes[i] == '\0') ++zeros[i % 2];
    }
    if (std::max(zeros[0], zeros[1]) > sample / 4) return {2, zeros[0] > zeros[1]};
    return {};
}

std::optional<char32_t> take_unit(std::string_view& bytes, Encoding encoding) {
    if (bytes.size() < encoding.width) return std::nullopt;
    char32_t unit = 0;
    for (std::size_t i = 0; i < encoding.width; ++i) {
        const std::size_t at = encoding.big_endian ? i : encoding.width - 1 - i;
        unit = unit << 8 | static_cast<unsigned char>(bytes[at]);
    }
    bytes.remove_prefix(encoding.width);
    return unit;
}

std::optional<char32_t> take_encoded(std::string_view& bytes, Encoding encoding) {
    if (encoding.width == 1) return take_character(bytes);
    const auto unit = take_unit(bytes, encoding);
    if (!unit || is_character(*unit)) return unit;
    if (encoding.width != 2 || *unit >= 0xDC00) return std::nullopt;
    const auto low = take_unit(bytes, encoding);
    if (!low || !within(*low, 0xDC00, 0xDFFF)) return std::nullopt;
    return 0x10000 + ((*unit - 0xD800) << 10) + (*low - 0xDC00);
}

// How many leading bytes need no decoding, which in most files is nearly all of a line.
std::size_t printable_ascii(std::string_view bytes) {
    std::size_t run = 0;
    for (const char c : bytes) {
        if (c < ' ' || c > '~') break;
        ++run;
    }
    return run;
}

bool is_invisible(char32_t c) {
    return c == 0xAD || c == 0xFEFF || c == 0x2060 || within(c, 0x200B, 0x200F) ||
           within(c, 0x202A, 0x202E) || within(c, 0x2066, 0x2069) || within(c, 0xFE00, 0xFE0F);
}

char32_t plain_form(char32_t c) {
    if (within(c, '\t', '\r') || c == 0xA0 || within(c, 0x2000, 0x200A) || within(c, 0x2028, 0x202F) ||
        c == 0x205F || c == 0x3000) {
        return ' ';
    }
    if (c < ' ' || within(c, 0x7F, 0x9F)) return replacement;
    if (within(c, 0x2010, 0x2015) || c == 0x2212) return '-';
    if (c == 0x2018 || c == 0x2019 || c == 0x2BC || c == 0x2032 || c == 0xB4) return '\'';
    if (within(c, 0x201C, 0x201E)) return '"';
    if (within(c, 0xFF01, 0xFF5E)) return c - 0xFF01 + '!';
    return c;
}

}  // namespace

std::optional<std::string> read_file(const std::string& path, std::size_t limit, Problems& problems) {
    const auto refuse = [&](const char* why) {
        problems.push_back({path, 0, Cause::unreadable, why});
        return std::nullopt;
    };
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) return refuse("this is a folder, not a file");
    std::ifstream in(path, std::ios::binary);
    if (!in) {
        const bool missing = !std::filesystem::exists(path, error) && !error;
        return refuse(missing ? "there is no such file" : "the file cannot be opened");
    }

    // A pipe has no size to ask for.
    std::string bytes;
    std::array<char, 16384> block{};
    while (in && bytes.size() <= limit) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (in.bad()) return refuse("the file cannot be read");
    return bytes;
}

std::optional<std::string> decode(std::string_view bytes, std::size_t limit, const std::string& file,
                                  Problems& problems) {
    if (bytes.size() > limit) {
        problems.push_back(
            {file, 0, Cause::too_large, fmt::format("the file is past the limit of {} MiB", limit >> 20)});
        return std::nullopt;
    }
    const Encoding encoding = detect_encoding(bytes);
    std::string text;
    text.reserve(bytes.size());
    char32_t previous = 0;
    while (!bytes.empty()) {
        if (const std::size_t run = encoding.width == 1 ? printable_ascii(bytes) : 0; run > 0) {
            text.append(bytes.substr(0, run));
            bytes.remove_prefix(run);
            previous = 0;
            continue;
        }
        const auto c = take_encoded(bytes, encoding);
        if (!c || *c == 0) {
            const int line = 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
            problems.push_back(
                {file, line, Cause::unreadable,
                 c ? "this is not a text file; save it as plain text"
                   : fmt::format("the UTF-{} text is damaged or cut short", encoding.width * 8)});
            return std::nullopt;
        }
        const bool is_mark = (*c == 0xFEFF && text.empty()) || (*c == 0x1A && bytes.empty());
        if (!is_mark && !(*c == '\n' && previous == '\r')) append(text, *c == '\r' ? U'\n' : *c);
        previous = *c;
    }
    return text;
}

char32_t take_character(std::string_view& text) {
    const auto byte = [&](std::size_t i) -> char32_t { return static_cast<unsigned char>(text[i]); };
    const char32_t first = byte(0);
    if (within(first, 0xC2, 0xF4)) {
        constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
        const std::size_t length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        char32_t c = first & (0x7FU >> length);
        std::size_t i = 1;
        for (; i < length && i < text.size() && within(byte(i), 0x80, 0xBF); ++i)
            c = c << 6 | (byte(i) & 0x3F);
        if (i == length && c >= least[length] && is_character(c)) {
            text.remove_prefix(length);
            return c;
        }
    }
    text.remove_prefix(1);
    return within(first, 0x80, 0x9F) ? windows_1252[first - 0x80] : first;
}

void append(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    int rest = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> rest & 0xFFU) | character >> 6 * rest);
    while (rest-- > 0) text += static_cast<char>(0x80U | (character >> 6 * rest & 0x3FU));
}

std::string tidy(std::string_view text) {
    std::string line;
    while (!text.empty()) {
        const char32_t read = take_character(text);
        if (is_invisible(read)) continue;
        const char32_t c = plain_form(read);
        if (c != ' ' || (!line.empty() && line.back() != ' ')) append(line, c);
    }
    if (line.ends_with(' ')) line.pop_back();
    return line;
}

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lowered;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    const std::string line = tidy(text);
    std::string_view rest = line;
    std::string shown = "\"";
    while (!rest.empty() && shown.size() <= longest) append(shown, take_character(rest));
    return shown + (rest.empty() ? "\"" : "...\"");
}

std::vector<std::string> split(std::string_view text, std::string_view separators) {
    std::vector<std::string> words;
    std::size_t start = text.find_first_not_of(separators);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(separators, start);
        words.emplace_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

std::string join(std::span<const std::string> words, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) text += separator;
        text += words[i];
    }
    return text;
}

std::optional<int> whole_number(std::string_view text, int most) {
    if (text.ends_with(".0")) text.remove_suffix(2);
    if (text.empty() || !std::all_of(text.begin(), text.end(), is_digit)) return std::nullopt;
    int value = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc{} || value > most) return std::nullopt;
    return value;
}

}  // namespace creatures::text
