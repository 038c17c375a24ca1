#pragma once

#include <riffle/text/layout.hpp>
#include <riffle/text/spelling.hpp>

#include <edlib.h>
#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>

namespace riffle::detail {

inline constexpr int plain_forms = UTF8PROC_COMPAT | UTF8PROC_IGNORE | UTF8PROC_LUMP | UTF8PROC_STRIPCC;

// Nothing if the text is not UTF-8.
inline std::optional<std::string> mapped(std::string_view text, int options,
                                         utf8proc_custom_func replace = nullptr) {
    utf8proc_uint8_t* result = nullptr;
    const utf8proc_ssize_t size = utf8proc_map_custom(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
        &result, static_cast<utf8proc_option_t>(options), replace, nullptr);
    const std::unique_ptr<void, void (*)(void*)> owned{result, [](void* bytes) { std::free(bytes); }};
    if (size < 0) return std::nullopt;
    return std::string(reinterpret_cast<const char*>(result), static_cast<std::size_t>(size));
}

// An apostrophe joins the parts of a word. Other punctuation parts words.
inline utf8proc_int32_t without_punctuation(utf8proc_int32_t c, void* /*data*/) {
    constexpr utf8proc_int32_t ignored = 0xAD;
    if (std::u32string_view{U"'`\u00B4\u02BC\u2018\u2019\u2032"}.find(static_cast<char32_t>(c)) !=
        std::u32string_view::npos)
        return ignored;
    const utf8proc_category_t kind = utf8proc_category(c);
    return kind >= UTF8PROC_CATEGORY_PC && kind <= UTF8PROC_CATEGORY_SK ? ' ' : c;
}

// How many slips of the hand turn one name into another, if few enough to suggest it.
inline std::optional<std::size_t> slips_between(std::string_view typed, std::string_view known) {
    const bool shortened = typed.size() < known.size();
    const std::string_view shorter = shortened ? typed : known;
    const std::string_view longer = shortened ? known : typed;
    const std::size_t allowed = std::min<std::size_t>((longer.size() + 1) / 3, 3);
    const std::size_t extra = longer.size() - shorter.size();
    if (extra <= allowed && !shorter.empty()) {
        const EdlibAlignResult result = edlibAlign(
            typed.data(), static_cast<int>(typed.size()), known.data(), static_cast<int>(known.size()),
            edlibNewAlignConfig(static_cast<int>(allowed), EDLIB_MODE_NW, EDLIB_TASK_DISTANCE, nullptr, 0));
        edlibFreeAlignResult(result);
        if (result.editDistance >= 0) return static_cast<std::size_t>(result.editDistance);
    }
    // A word left off or added at either end ranks behind every misspelling.
    if (shorter.size() >= 3 && (longer.starts_with(shorter) || longer.ends_with(shorter))) return 3 + extra;
    return std::nullopt;
}

std::optional<std::string> decoded_utf8(std::string_view bytes) {
    return mapped(bytes, UTF8PROC_NLF2LF | UTF8PROC_IGNORE);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix((std::min)(text.find_first_not_of(space), text.size()));
    return text.substr(0, text.find_last_not_of(space) + 1);
}

std::optional<std::uint64_t> decimal_value(std::string_view text) {
    std::uint64_t value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, value);
    if (read.ec != std::errc{} || read.ptr != end) return std::nullopt;
    return value;
}

}  // namespace riffle::detail

namespace riffle::text {

std::string tidy(std::string_view text) {
    const auto plain = detail::mapped(text, detail::plain_forms | UTF8PROC_COMPOSE);
    return plain ? joined(split(*plain, " "), " ") : detail::render(text, false);
}

std::string fold(std::string_view text, std::string_view separator) {
    constexpr int options = detail::plain_forms | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    return joined(split(detail::mapped(text, options, detail::without_punctuation).value_or(""), " "),
                  separator);
}

std::string quote(std::string_view text) {
    const std::string line = tidy(text);
    std::size_t end = std::min<std::size_t>(line.size(), 80);
    while (end < line.size() && (static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U) ++end;
    return '"' + line.substr(0, end) + (end == line.size() ? "\"" : "...\"");
}

std::vector<std::size_t> nearest(std::string_view typed, std::span<const std::string> known) {
    std::vector<std::size_t> found;
    std::size_t fewest = SIZE_MAX;
    for (std::size_t i = 0; i < known.size(); ++i) {
        const auto slips = detail::slips_between(typed, known[i]);
        if (!slips || *slips > fewest) continue;
        if (*slips < fewest) found.clear();
        fewest = *slips;
        found.push_back(i);
    }
    return found;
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

}  // namespace riffle::text
