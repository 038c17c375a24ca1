#include "creatures/data/text.hpp"

#include <algorithm>
#include <charconv>

namespace creatures::text {

std::string lower(std::string_view text) {
    std::string lowered(text);
    for (char& c : lowered) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lowered;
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
