#include "creatures/data/names.hpp"

#include "creatures/data/text.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace creatures {
namespace {

struct TypeSpelling {
    Type type;
    char symbol;
    std::string_view word;
};

constexpr std::array<TypeSpelling, 11> type_spellings{{
    {Type::grass, 'g', "grass"},
    {Type::fire, 'r', "fire"},
    {Type::water, 'w', "water"},
    {Type::lightning, 'l', "lightning"},
    {Type::psychic, 'p', "psychic"},
    {Type::fighting, 'f', "fighting"},
    {Type::darkness, 'd', "darkness"},
    {Type::metal, 'm', "metal"},
    {Type::fairy, 'y', "fairy"},
    {Type::dragon, 'n', "dragon"},
    {Type::colorless, 'c', "colorless"},
}};

std::optional<Type> type_with_word(std::string_view word) {
    for (const TypeSpelling& spelling : type_spellings) {
        if (spelling.word == word) return spelling.type;
    }
    return std::nullopt;
}

// The word for the `{w}` or `[w]` that a text starts with, if it does.
std::string_view leading_symbol(std::string_view rest) {
    if (rest.size() < 3 || !((rest[0] == '{' && rest[2] == '}') || (rest[0] == '[' && rest[2] == ']')))
        return {};
    for (const TypeSpelling& spelling : type_spellings) {
        if (spelling.symbol == rest[1]) return spelling.word;
    }
    return {};
}

// The name with words for its energy symbols, and letters for its gender signs.
std::string without_symbols(std::string_view name) {
    std::string spelled;
    while (!name.empty()) {
        std::string_view word = leading_symbol(name);
        if (name.starts_with("\xE2\x99\x82")) word = " m";
        if (name.starts_with("\xE2\x99\x80")) word = " f";
        spelled += word.empty() ? name.substr(0, 1) : word;
        name.remove_prefix(word.empty() ? 1 : 3);
    }
    return spelled;
}

// Removes a run of digits, or else one character, and gives it without leading zeros.
std::string_view take_sort_unit(std::string_view& id) {
    const std::size_t digits = std::min(id.find_first_not_of("0123456789"), id.size());
    std::string_view unit = id.substr(0, std::max<std::size_t>(digits, 1));
    id.remove_prefix(unit.size());
    while (unit.size() > 1 && unit.front() == '0') unit.remove_prefix(1);
    return unit;
}

}  // namespace

std::string name_key(std::string_view name) {
    std::vector<std::string> words = text::split(text::fold(without_symbols(text::lower(name)), " "), " ");
    if (words.size() > 1 && (words.back() == "male" || words.back() == "female")) words.back().resize(1);
    std::string key = text::joined(words, "");

    // Newer cards and exports say "Basic Water Energy" for what older ones call "Water Energy".
    constexpr std::string_view basic = "basic";
    constexpr std::string_view energy = "energy";
    if (key.starts_with(basic) && key.ends_with(energy) &&
        type_with_word(key.substr(basic.size(), key.size() - basic.size() - energy.size()))) {
        key.erase(0, basic.size());
    }
    return key;
}

bool same_name(std::string_view a, std::string_view b) {
    return a == b || name_key(a) == name_key(b);
}

std::string_view without_subtitle(std::string_view name) {
    const std::size_t open = name.rfind(" (");
    if (!name.ends_with(')') || open == std::string_view::npos || open == 0) return name;
    const std::string inside = name_key(name.substr(open));
    const bool is_gender = inside == "m" || inside == "f" || inside == "male" || inside == "female";
    return is_gender ? name : name.substr(0, open);
}

std::string_view short_name(std::string_view name) {
    name = without_subtitle(name);
    for (const std::string_view sign : {"\xE2\x99\x82", "\xE2\x99\x80"}) {
        if (name.size() > sign.size() && name.ends_with(sign)) name.remove_suffix(sign.size());
    }
    return name;
}

bool natural_less(std::string_view a, std::string_view b) {
    std::string_view left = a;
    std::string_view right = b;
    while (!left.empty() && !right.empty()) {
        const std::string_view x = take_sort_unit(left);
        const std::string_view y = take_sort_unit(right);
        if (text::is_digit(x[0]) && text::is_digit(y[0]) && x.size() != y.size()) return x.size() < y.size();
        if (x != y) return x < y;
    }
    return left.empty() && right.empty() ? a < b : left.empty();
}

std::optional<Type> type_named(std::string_view word) {
    return type_with_word(name_key(word));
}

}  // namespace creatures
