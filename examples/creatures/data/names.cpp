#include "creatures/data/names.hpp"

#include "creatures/data/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

namespace creatures {
namespace {

// The letter under each of U+00C0 to U+017F.
constexpr std::string_view unaccented = "aaaaaaaceeeeiiiidnoooooxouuuuyts"
                                        "aaaaaaaceeeeiiiidnooooo ouuuuyty"
                                        "aaaaaaccccccccddddeeeeeeeeeegggg"
                                        "gggghhhhiiiiiiiiiiiijjkkklllllll"
                                        "lllnnnnnnnnnoooooooorrrrrrssssss"
                                        "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(unaccented.size() == 0x180 - 0xC0);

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

// Lower-case words without accents, in which every punctuation mark has become a space.
std::string fold_name(std::string_view name) {
    const std::string lowered = text::lower(text::tidy(name));
    std::string folded;
    for (std::string_view rest = lowered; !rest.empty();) {
        if (const std::string_view word = leading_symbol(rest); !word.empty()) {
            folded += word;
            rest.remove_prefix(3);
            continue;
        }
        const char32_t c = text::take_character(rest);
        if (c < 0x80) {
            const auto ascii = static_cast<char>(c);
            folded += text::is_letter(ascii) || text::is_digit(ascii) ? ascii : ' ';
        } else if (c >= 0xC0 && c < 0x180) {
            folded += unaccented[c - 0xC0];
        } else if (c == 0x2642 || c == 0x2640) {
            folded += c == 0x2642 ? " m" : " f";
        } else if (c < 0x300 || c >= 0x370) {  // Combining accents are dropped.
            text::append(folded, c);
        }
    }
    return folded;
}

// Removes a run of digits, or else one character, and gives it without leading zeros.
std::string_view take_sort_unit(std::string_view& id) {
    const std::size_t digits = std::min(id.find_first_not_of("0123456789"), id.size());
    std::string_view unit = id.substr(0, std::max<std::size_t>(digits, 1));
    id.remove_prefix(unit.size());
    while (unit.size() > 1 && unit.front() == '0') unit.remove_prefix(1);
    return unit;
}

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0U : 1U)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string name_key(std::string_view name) {
    std::vector<std::string> words = text::split(fold_name(name), " ");
    if (words.size() > 1 && (words.back() == "male" || words.back() == "female")) words.back().resize(1);
    std::string key = text::join(words, "");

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

std::optional<std::size_t> slips_between(std::string_view typed, std::string_view known) {
    const bool shortened = typed.size() < known.size();
    const std::string_view shorter = shortened ? typed : known;
    const std::string_view longer = shortened ? known : typed;
    const std::size_t allowed = std::min<std::size_t>((longer.size() + 1) / 3, 3);
    const std::size_t extra = longer.size() - shorter.size();
    if (extra <= allowed) {
        if (const std::size_t slips = edit_distance(typed, known); slips <= allowed) return slips;
    }
    // A word left off or added at either end ranks behind every misspelling.
    if (shorter.size() >= 3 && (longer.starts_with(shorter) || longer.ends_with(shorter))) return 3 + extra;
    return std::nullopt;
}

std::optional<Type> type_named(std::string_view word) {
    return type_with_word(name_key(word));
}

}  // namespace creatures
