#include "creatures/data/deck.hpp"

#include "creatures/data/card_lookup.hpp"
#include "creatures/data/deck_list.hpp"
#include "creatures/data/limits.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

namespace creatures {
namespace {

// Text lists have `[Energy]` headings, so a bracket alone does not make JSON.
bool is_json_list(std::string_view source, const std::string& file) {
    if (text::lower(file).ends_with(".json")) return true;
    const std::size_t first = source.find_first_not_of(" \t\n");
    const std::size_t inside = source.find_first_not_of(" \t\n[");
    if (inside == std::string_view::npos) return first != inside;
    return source[inside] == '{' || (first != inside && source[inside] == ']');
}

// Enough to tell a card from its namesakes.
std::string describe_choice(const CardFacts& card) {
    std::vector<std::string> marks{card.name};
    if (card.hp > 0) marks.push_back(fmt::format("{} HP", card.hp));
    for (const AttackFacts& attack : card.attacks) marks.push_back(attack.name);
    return fmt::format("{} ({})", card.id, text::join(marks, ", "));
}

std::string line_numbers(const std::vector<int>& lines) {
    std::vector<std::string> numbers;
    numbers.reserve(lines.size());
    for (const int line : lines) numbers.push_back(std::to_string(line));
    return fmt::format("line{} {}", lines.size() == 1 ? "" : "s", text::join(numbers, ", "));
}

std::vector<Type> colours_of(const std::vector<DeckEntry>& entries) {
    std::vector<Type> colours;
    for (const DeckEntry& entry : entries) {
        if (entry.card.supertype != Supertype::creature) continue;
        for (const Type type : entry.card.types) {
            const bool is_new = std::find(colours.begin(), colours.end(), type) == colours.end();
            if (type != Type::colorless && is_new) colours.push_back(type);
        }
    }
    return colours;
}

// Finds a list's cards and holds them to the rules. It says nothing that an unread line could make untrue.
class DeckResolver {
public:
    DeckResolver(const std::string& file, const CardPool& pool, const DeckRules& rules, Problems& problems)
        : file_(file), pool_(pool), rules_(rules), problems_(problems) {}

    Deck resolve(const DeckList& list) {
        bool all_known = list.counted;
        for (const ListedCard& listed : list.cards) {
            const CardFacts* card = choose(listed);
            if (card != nullptr) add(listed, *card);
            all_known = all_known && card != nullptr;
        }
        check_copies();
        if (list.counted) check_size(list);
        if (all_known && !list.cards.empty()) check_basic(list.cards.front().line);

        std::sort(entries_.begin(), entries_.end(),
                  [](const DeckEntry& a, const DeckEntry& b) { return natural_less(a.card.id, b.card.id); });
        std::vector<Type> energy = list.energy.empty() ? colours_of(entries_) : list.energy;
        return {list.name.empty() ? std::filesystem::path(file_).stem().string() : list.name,
                std::move(entries_), std::move(energy)};
    }

private:
    struct Copies {
        std::string name;
        int count = 0;
        std::vector<int> lines;
        int first_too_many = 0;
    };

    const CardFacts* choose(const ListedCard& listed) {
        const CardPool::Cards cards = cards_meant(listed.reference, pool_);
        if (cards.empty()) {
            Problem problem = why_no_card(listed.reference, pool_);
            refuse(listed.line, problem.cause, std::move(problem.message));
            return nullptr;
        }
        if (!std::all_of(cards.begin(), cards.end(),
                         [&](const CardFacts* card) { return is_reprint(*cards.front(), *card); })) {
            std::vector<std::string> choices;
            for (const CardFacts* card : cards) choices.push_back(describe_choice(*card));
            refuse(listed.line, Cause::ambiguous,
                   fmt::format("{} fits different cards; add the id of one: {}",
                               text::quote(listed.reference), text::join(choices, ", ")));
            return nullptr;
        }
        const auto playable = std::find_if(cards.begin(), cards.end(),
                                           [&](const CardFacts* card) { return !why_unplayable(*card); });
        return playable != cards.end() ? *playable : cards.front();
    }

    void add(const ListedCard& listed, const CardFacts& card) {
        if (const auto why = why_unplayable(card)) {
            refuse(listed.line, Cause::unplayable,
                   fmt::format("{} ({}) is not playable: {}", text::quote(card.name), card.id, *why));
        }
        const auto same = std::find_if(entries_.begin(), entries_.end(),
                                       [&](const DeckEntry& entry) { return entry.card.id == card.id; });
        if (same == entries_.end()) {
            entries_.push_back({listed.count, card});
        } else {
            same->count += listed.count;
        }

        if (card.basic_energy) return;
        const std::string_view name = without_subtitle(card.name);
        Copies& copies = copies_[name_key(name)];
        copies.name = name;
        copies.count += listed.count;
        copies.lines.push_back(listed.line);
        if (copies.count > rules_.max_copies && copies.first_too_many == 0)
            copies.first_too_many = listed.line;
    }

    void check_copies() {
        for (const auto& [key, copies] : copies_) {
            if (copies.count <= rules_.max_copies) continue;
            refuse(copies.first_too_many, Cause::too_many_copies,
                   fmt::format("too many copies of {}: {}{}, and a deck may hold {}",
                               text::quote(copies.name), copies.count,
                               copies.lines.size() > 1 ? " on " + line_numbers(copies.lines) : "",
                               rules_.max_copies));
        }
    }

    void check_size(const DeckList& list) {
        int size = 0;
        for (const ListedCard& listed : list.cards) size += listed.count;
        if (size == rules_.size) return;
        std::string message = fmt::format("the deck has {} card{}, and needs exactly {}", size,
                                          size == 1 ? "" : "s", rules_.size);
        if (size < rules_.size && !list.title_lines.empty()) {
            message +=
                fmt::format(" (taken as a title, for want of a count: {})", line_numbers(list.title_lines));
        }
        refuse(list.cards.empty() ? 0 : list.cards.back().line, Cause::wrong_size, std::move(message));
    }

    void check_basic(int line) {
        const auto is_basic = [](const DeckEntry& entry) { return entry.card.is_basic_creature(); };
        if (rules_.needs_basic && std::none_of(entries_.begin(), entries_.end(), is_basic)) {
            refuse(line, Cause::no_basic, "the deck has no Basic creature, and needs at least one");
        }
    }

    [[nodiscard]] std::optional<std::string> why_unplayable(const CardFacts& card) const {
        return rules_.why_unplayable ? rules_.why_unplayable(card) : std::nullopt;
    }

    void refuse(int line, Cause cause, std::string message) {
        problems_.push_back({file_, line, cause, std::move(message)});
    }

    const std::string& file_;
    const CardPool& pool_;
    const DeckRules& rules_;
    Problems& problems_;
    std::vector<DeckEntry> entries_;
    std::map<std::string, Copies> copies_;
};

std::optional<DeckList> parse_any_list(std::string_view bytes, const std::string& file, std::string_view name,
                                       const CardPool& pool, Problems& problems) {
    auto source = text::decode(bytes, limits::deck_file_bytes, file, problems);
    if (!source) return std::nullopt;
    if (is_json_list(*source, file)) return parse_json_list(std::move(*source), file, name, problems);
    if (name.empty()) return parse_text_list(*source, file, pool, problems);
    problems.push_back(
        {file, 0, Cause::unknown_deck,
         fmt::format("a text list holds one deck; leave out {}", text::quote(':' + std::string(name)))});
    return std::nullopt;
}

// A colon may also follow a drive letter, or be part of either name: the longest file that exists wins.
std::size_t end_of_file_name(const std::string& argument) {
    std::error_code error;
    std::size_t end = argument.size();
    for (; end != std::string::npos && end > 0; end = argument.rfind(':', end - 1)) {
        if (std::filesystem::exists(argument.substr(0, end), error)) return end;
    }
    return argument.size();
}

}  // namespace

int Deck::size() const {
    int cards = 0;
    for (const DeckEntry& entry : entries) cards += entry.count;
    return cards;
}

riffle::Result<Deck, Problems> load_deck(const std::string& argument, const CardPool& pool,
                                         const DeckRules& rules) {
    const std::size_t end = end_of_file_name(argument);
    const std::string file = argument.substr(0, end);
    Problems problems;
    const auto bytes = text::read_file(file, limits::deck_file_bytes, problems);
    if (!bytes) return problems;
    return read_deck(*bytes, file, pool, rules, argument.substr(std::min(end + 1, argument.size())));
}

riffle::Result<Deck, Problems> read_deck(std::string_view bytes, const std::string& file,
                                         const CardPool& pool, const DeckRules& rules,
                                         std::string_view name) {
    Problems problems;
    if (const auto list = parse_any_list(bytes, file, name, pool, problems)) {
        Deck deck = DeckResolver(file, pool, rules, problems).resolve(*list);
        if (problems.empty()) return deck;
    }
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    return problems;
}

std::string format_deck(const Deck& deck) {
    std::string lines;
    for (const DeckEntry& entry : deck.entries)
        lines += fmt::format("{} {} {}\n", entry.count, entry.card.id, entry.card.name);
    return lines;
}

}  // namespace creatures
