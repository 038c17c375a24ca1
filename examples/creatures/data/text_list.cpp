#include "creatures/data/deck_list.hpp"

#include "creatures/data/card_lookup.hpp"
#include "creatures/data/limits.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <initializer_list>
#include <span>

namespace creatures {
namespace {

using LineWords = std::span<const std::string>;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool has_digit(std::string_view word) {
    return std::any_of(word.begin(), word.end(), text::is_digit);
}

// A tidy line less its comment and its bullet; banners and rules come out empty.
std::string_view content_of(std::string_view line) {
    for (const std::string_view opener : {"#", "//", "***", "===", "---", "```"}) {
        if (line.starts_with(opener)) return {};
    }
    line = line.substr(0, line.find("//"));
    // `#58` is a card's number.
    for (std::size_t at = line.find('#'); at != std::string_view::npos; at = line.find('#', at + 1)) {
        if (at + 1 == line.size() || !text::is_digit(line[at + 1])) line = line.substr(0, at);
    }
    for (const std::string_view bullet : {"*", "- ", "+ ", "\xE2\x80\xA2"}) {
        if (line.starts_with(bullet)) return line.substr(bullet.size());
    }
    return line;
}

std::string letters_of(std::string_view line) {
    std::string key = name_key(line);
    std::erase_if(key, text::is_digit);
    return key;
}

bool is_total(std::string_view line) {
    return is_one_of(letters_of(line),
                     {"total", "cards", "totalcards", "cardstotal", "cardcount", "decksize"});
}

// The number in a heading is not read: dialects disagree on what it counts.
bool is_heading(std::string_view line) {
    std::string key = letters_of(line);
    for (const std::string_view filler : {"total", "cards", "card"}) {
        if (key.starts_with(filler)) key.erase(0, filler.size());
        if (key.ends_with(filler)) key.erase(key.size() - filler.size());
    }
    return is_one_of(key, {"pokemon",     "pokemons",      "pokmon",     "creature", "creatures", "trainer",
                           "trainers",    "supporter",     "supporters", "item",     "items",     "tool",
                           "tools",       "pokemontools",  "stadium",    "stadiums", "energy",    "energies",
                           "basicenergy", "specialenergy", "deck",       "decklist", "maindeck"});
}

// The word without the `x` or multiplication sign at its start or end, if it has one.
std::optional<std::string_view> without_times(std::string_view word) {
    for (const std::string_view sign : {"x", "X", "\xC3\x97"}) {
        if (word.starts_with(sign)) return word.substr(sign.size());
        if (word.ends_with(sign)) return word.substr(0, word.size() - sign.size());
    }
    return std::nullopt;
}

// Whether a word is meant as a count, be it a good one or not.
bool looks_like_count(std::string_view word) {
    const std::string_view number = without_times(word).value_or(word);
    return has_digit(number) && std::none_of(number.begin(), number.end(), text::is_letter);
}

class TextListReader {
public:
    TextListReader(const std::string& file, const CardPool& pool, Problems& problems)
        : file_(file), pool_(pool), problems_(problems) {}

    void read(int number, std::string_view raw) {
        line_ = number;
        const std::string tidied = text::tidy(raw);
        const std::string_view line = content_of(tidied);
        if (line.size() > limits::line_bytes) {
            refuse(Cause::too_large,
                   fmt::format("the line is past the limit of {} bytes", limits::line_bytes));
            return;
        }
        if (name_key(line).empty() || is_total(line) || read_setting(line)) return;

        const std::vector<std::string> words = text::split(line, " ,;|\"");
        if (looks_like_count(words.front())) {
            read_count_first(words);
        } else if (is_heading(line)) {
            started_ = started_ || has_digit(line);
        } else if (!read_count_last(words)) {
            read_uncounted(words);
        }
    }

    DeckList take_list() {
        for (std::size_t i = list_.cards.size(); i-- > 0;) {
            if (heads_a_section(i)) list_.cards.erase(list_.cards.begin() + static_cast<std::ptrdiff_t>(i));
        }
        return std::move(list_);
    }

private:
    // `18 Energy` has the shape of a card line, so it is a heading only above cards that add up to 18.
    [[nodiscard]] bool heads_a_section(std::size_t index) const {
        const ListedCard& first = list_.cards[index];
        if (!is_heading(first.reference) || !cards_meant(first.reference, pool_).empty()) return false;
        int missing = first.count;
        while (missing > 0 && ++index < list_.cards.size()) missing -= list_.cards[index].count;
        return missing == 0;
    }

    // `Energy: Water`, or a labelled remark such as `Name: Haymaker`.
    bool read_setting(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos) return false;
        const std::string label = name_key(line.substr(0, colon));
        if (is_one_of(label, {"name", "deck", "deckname", "title", "author", "player", "format", "date"}))
            return true;

        const std::string_view value = line.substr(colon + 1);
        if (label != "energy" || is_heading(line)) return false;
        for (const std::string& word : text::split(value, " ,;/&+\"")) {
            const auto type = type_named(word);
            if (!type) {
                problems_.push_back(
                    {file_, line_, Cause::syntax, text::quote(word) + " is not a type of energy"});
            } else if (std::find(list_.energy.begin(), list_.energy.end(), *type) == list_.energy.end()) {
                list_.energy.push_back(*type);
            }
        }
        return true;
    }

    void read_count_first(LineWords words) {
        LineWords rest = words.subspan(1);
        // `4 x Potion`, but not `2 X Speed`.
        if (rest.size() > 1 && without_times(rest.front()) == "" && !names_card(rest) &&
            (rest.front() != "X" || names_card(rest.subspan(1)))) {
            rest = rest.subspan(1);
        }
        const bool is_year = words[0].size() >= 4 && text::whole_number(words[0].substr(0, 4), 9999);
        if (is_year && !started_ && !names_card(rest)) {
            list_.title_lines.push_back(line_);
        } else if (rest.empty()) {
            refuse(Cause::syntax, fmt::format("expected a card after the count {}", text::quote(words[0])));
        } else {
            add(words[0], rest);
        }
    }

    // `Potion x4` or `Potion x 4`.
    bool read_count_last(LineWords words) {
        const std::size_t size = words.size();
        if (size < 2 || !looks_like_count(words.back())) return false;
        if (without_times(words.back())) {
            add(words.back(), words.first(size - 1));
        } else if (size > 2 && without_times(words[size - 2]) == "") {
            add(words.back(), words.first(size - 2));
        } else {
            return false;
        }
        return true;
    }

    // A title, if it comes before the cards. Decks are often named for a card, but not for its number.
    void read_uncounted(LineWords words) {
        const std::string line = text::join(words);
        const bool is_name = !pool_.named(line).empty();
        const bool is_card = is_name || names_card(words);
        const bool follows_word = words.size() > 1 && names_card(words.subspan(1));
        const bool is_printing =
            is_card ? !is_name : follows_word && pool_.named(text::join(words.subspan(1))).empty();
        if (!started_ && !is_printing && (!is_card || list_.title_lines.empty())) {
            list_.title_lines.push_back(line_);
        } else if (!is_card && follows_word) {
            add(words[0], words.subspan(1));
        } else if (is_card) {
            refuse(Cause::bad_count,
                   fmt::format("{} has no count; put the number of copies first", text::quote(line)));
        } else {
            refuse(Cause::syntax, fmt::format("expected a count and a card, found {}; start a comment with #",
                                              text::quote(line)));
        }
    }

    void add(std::string_view count, LineWords reference) {
        started_ = true;
        const int copies =
            text::whole_number(without_times(count).value_or(count), limits::copies).value_or(0);
        if (copies == 0) {
            refuse(Cause::bad_count, fmt::format("{} is not a count: write a whole number from 1 to {}",
                                                 text::quote(count), limits::copies));
        }
        list_.cards.push_back({line_, copies, text::join(reference)});
    }

    void refuse(Cause cause, std::string why) {
        list_.counted = false;
        problems_.push_back({file_, line_, cause, std::move(why)});
    }

    [[nodiscard]] bool names_card(LineWords words) const {
        return !cards_meant(text::join(words), pool_).empty();
    }

    const std::string& file_;
    const CardPool& pool_;
    Problems& problems_;
    DeckList list_;
    int line_ = 0;
    bool started_ = false;
};

}  // namespace

std::optional<DeckList> parse_text_list(std::string_view source, const std::string& file,
                                        const CardPool& pool, Problems& problems) {
    const auto ends = static_cast<std::size_t>(std::count(source.begin(), source.end(), '\n'));
    if (ends + (source.ends_with('\n') ? 0 : 1) > limits::deck_lines) {
        problems.push_back({file, 0, Cause::too_large,
                            fmt::format("the list is past the limit of {} lines", limits::deck_lines)});
        return std::nullopt;
    }
    TextListReader reader(file, pool, problems);
    for (int number = 1; !source.empty(); ++number) {
        const std::size_t end = std::min(source.find('\n'), source.size() - 1);
        reader.read(number, source.substr(0, end + 1));
        source.remove_prefix(end + 1);
    }
    return reader.take_list();
}

}  // namespace creatures
