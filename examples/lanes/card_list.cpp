// The competition's own format. A line has, between semicolons: id, name, type, cost, attack, defense,
// keywords, the change to your health, that to the opponent's, extra draws, and text.

#include "lanes/cards.hpp"

#include <riffle/decks.hpp>
#include <riffle/text.hpp>

#include <charconv>
#include <map>
#include <sstream>
#include <vector>

namespace lanes {

namespace {

namespace text = riffle::text;

enum Field : std::uint8_t {
    id,
    name,
    type,
    cost,
    attack,
    defense,
    keywords,
    own_health,
    other_health,
    draws,
    fields
};

std::vector<std::string> fields_of(const std::string& line) {
    std::vector<std::string> all;
    std::istringstream in{line};
    for (std::string field; std::getline(in, field, ';');) all.push_back(text::tidy(field));
    return all;
}

int number_in(const std::string& field) {
    std::int16_t number = 0;
    const auto read = std::from_chars(field.data(), field.data() + field.size(), number);
    riffle::expects(read.ec == std::errc{} && read.ptr == field.data() + field.size(),
                    "{} is not a whole number that fits", text::quote(field));
    return number;
}

// "B--G--" becomes "breakthrough, guard".
std::string keywords_in(const std::string& field) {
    constexpr std::string_view letters = "BCDGLW";
    std::vector<std::string> names;
    for (const char letter : field) {
        const std::size_t keyword = letters.find(letter);
        riffle::expects(letter == '-' || keyword < letters.size(), "keywords are written with {} and -",
                        letters);
        if (letter != '-') names.emplace_back(riffle::enum_name(static_cast<Keyword>(keyword)));
    }
    return text::joined(names);
}

std::string in_quotes(std::string_view cell) {
    std::string out = "\"";
    for (const char letter : cell) out.append(letter == '"' ? 2 : 1, letter);
    return out + '"';
}

std::string row_of(const std::vector<std::string>& card) {
    const std::map<std::string, Type> types{{"creature", Type::creature},
                                            {"itemGreen", Type::green},
                                            {"itemRed", Type::red},
                                            {"itemBlue", Type::blue}};
    riffle::expects(card.size() >= fields, "a card has at least {} fields, with semicolons between them",
                    int{fields});
    riffle::expects(types.contains(card[type]), "{} is not creature, itemGreen, itemRed or itemBlue",
                    text::quote(card[type]));
    const Type kind = types.at(card[type]);
    const std::string listed = keywords_in(card[keywords]);
    const int size[]{number_in(card[attack]), number_in(card[defense])};  // NOLINT(*-c-arrays)

    std::vector<std::string> steps;
    if (kind != Type::creature) {
        if (!listed.empty())
            steps.push_back(fmt::format("{}(target, {})", kind == Type::green ? "give" : "strip", listed));
        if (size[0] < 0) steps.push_back(fmt::format("weaken(target, {})", -size[0]));
        if (size[0] > 0 || size[1] > 0)
            steps.push_back(fmt::format("boost(target, {}, {})", std::max(0, size[0]), std::max(0, size[1])));
        if (size[1] < 0) steps.push_back(fmt::format("damage(target, {})", -size[1]));
    }
    for (const auto& [field, who] : {std::pair{own_health, "you"}, std::pair{other_health, "opponent"}})
        if (const int change = number_in(card[field]); change != 0)
            steps.push_back(fmt::format("{}({}, {})", change > 0 ? "heal" : "damage", who, std::abs(change)));
    if (const int more = number_in(card[draws]); more != 0)
        steps.push_back(fmt::format("draw_next_turn({})", more));

    const bool creature = kind == Type::creature;
    return fmt::format(
        "{},{},{},{},{},{}\n", number_in(card[id]), in_quotes(card[name]), kind, number_in(card[cost]),
        creature ? fmt::format("{},{},{}", size[0], size[1], in_quotes(listed)) : ",,",
        in_quotes((creature && !steps.empty() ? "on_summon(itself): " : "") + text::joined(steps)));
}

}  // namespace

void convert_card_list(riffle::CardFile& file) {
    constexpr std::size_t largest = std::size_t{1} << 22U;
    std::vector<riffle::decks::Problem> problems;
    const auto decoded = riffle::decks::decode(file.bytes, largest, file.name, problems);
    if (!decoded) return;

    std::string sheet = "key,name,type,cost,attack,defense,keywords,abilities\n";
    bool any = false;
    std::istringstream lines{*decoded};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (text::fold(line).empty()) continue;
        const std::vector<std::string> card = fields_of(line);
        // A sheet begins with a header or a title, and this list with a card's number.
        if (!any && (card.size() < fields || card[id].empty() ||
                     card[id].find_first_not_of("0123456789") != std::string::npos))
            return;
        any = true;
        try {
            sheet += row_of(card);
        } catch (const riffle::Failure& failure) {
            problems.push_back(
                {file.name, number, riffle::decks::Cause::bad_field, std::string{failure.reason()}});
        }
    }
    if (!problems.empty())
        throw riffle::BadInput{
            text::joined(text::split(riffle::decks::format_problems(problems), "\n"), "\n")};
    if (any) file.bytes = sheet;
}

}  // namespace lanes
