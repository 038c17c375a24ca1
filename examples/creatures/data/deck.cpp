#include "creatures/data/deck.hpp"

#include "creatures/data/card_lookup.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"

#include <riffle/decks.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace creatures {
namespace {

using riffle::decks::List;

// Enough to tell a card from its namesakes.
std::string describe_choice(const CardFacts& card) {
    std::vector<std::string> marks{card.name};
    if (card.hp > 0) marks.push_back(fmt::format("{} HP", card.hp));
    for (const AttackFacts& attack : card.attacks) marks.push_back(attack.name);
    return fmt::format("{} ({})", card.id, text::joined(marks, ", "));
}

std::string line_numbers(const std::vector<int>& lines) {
    std::vector<std::string> numbers;
    numbers.reserve(lines.size());
    for (const int line : lines) numbers.push_back(std::to_string(line));
    return fmt::format("line{} {}", lines.size() == 1 ? "" : "s", text::joined(numbers, ", "));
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

    Deck resolve(const List& list) {
        bool all_known = list.counted;
        for (const List::Card& listed : list.cards) {
            const CardFacts* card = choose(listed);
            if (card != nullptr) add(listed, *card);
            all_known = all_known && card != nullptr;
        }
        check_copies();
        if (all_known && !list.cards.empty()) check_basic(list.cards.front().line);

        std::sort(entries_.begin(), entries_.end(),
                  [](const DeckEntry& a, const DeckEntry& b) { return natural_less(a.card.id, b.card.id); });
        std::vector<Type> energy = energy_of(list);
        return {list.name, std::move(entries_), std::move(energy)};
    }

private:
    struct Copies {
        std::string name;
        int count = 0;
        std::vector<int> lines;
        int first_too_many = 0;
    };

    const CardFacts* choose(const List::Card& listed) {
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
                               text::quote(listed.reference), text::joined(choices, ", ")));
            return nullptr;
        }
        // A printing that cannot be played stands for one with the same rules that can.
        for (const CardPool::Cards& candidates : {cards, pool_.named(cards.front()->name)})
            for (const CardFacts* card : candidates)
                if (is_reprint(*cards.front(), *card) && !why_unplayable(*card)) return card;
        return cards.front();
    }

    void add(const List::Card& listed, const CardFacts& card) {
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
        if (listed.line > 0) copies.lines.push_back(listed.line);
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

    std::vector<Type> energy_of(const List& list) {
        std::vector<Type> energy;
        for (const List::Setting& setting : list.settings) {
            for (const std::string& word : text::split(setting.value, " ,;/&+\"")) {
                const auto type = type_named(word);
                if (!type)
                    refuse(setting.line, Cause::syntax, text::quote(word) + " is not a type of energy");
                else if (std::find(energy.begin(), energy.end(), *type) == energy.end())
                    energy.push_back(*type);
            }
        }
        return energy.empty() ? colours_of(entries_) : energy;
    }

    void check_basic(int line) {
        const auto is_basic = [](const DeckEntry& entry) { return entry.card.is_basic_creature(); };
        if (rules_.needs_basic && std::none_of(entries_.begin(), entries_.end(), is_basic)) {
            refuse(line, Cause::against_rules, "the deck has no Basic creature, and needs at least one");
        }
    }

    [[nodiscard]] std::optional<std::string> why_unplayable(const CardFacts& card) const {
        if (!card.flaw.empty()) return card.flaw;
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

// [reader]
riffle::decks::Reader reader_for(const CardPool& pool, const DeckRules& rules) {
    return {.least = rules.size,
            .most = rules.size,
            .is_name = [&pool](std::string_view name) { return !pool.named(name).empty(); },
            .is_printing = [&pool](std::string_view line) { return !cards_meant(line, pool).empty(); },
            .headings = {"Pokemon", "Pokmon", "Trainer", "Supporter", "Tool", "Pokemon Tool", "Stadium",
                         "Energy", "Energies", "Basic Energy", "Special Energy"},
            .settings = {"Energy"}};
}
// [/reader]

riffle::Result<Deck, Problems> resolved(const std::optional<List>& list, const CardPool& pool,
                                        const DeckRules& rules, Problems& problems) {
    if (list) {
        Deck deck = DeckResolver(list->file, pool, rules, problems).resolve(*list);
        if (problems.empty()) return deck;
    }
    std::stable_sort(problems.begin(), problems.end());
    return problems;
}

}  // namespace

int Deck::size() const {
    int cards = 0;
    for (const DeckEntry& entry : entries) cards += entry.count;
    return cards;
}

riffle::Result<Deck, Problems> load_deck(const std::string& argument, const CardPool& pool,
                                         const DeckRules& rules) {
    Problems problems;
    return resolved(reader_for(pool, rules).load(argument, problems), pool, rules, problems);
}

riffle::Result<Deck, Problems> read_deck(std::string_view bytes, const std::string& file,
                                         const CardPool& pool, const DeckRules& rules,
                                         std::string_view name) {
    Problems problems;
    return resolved(reader_for(pool, rules).read(bytes, file, problems, name), pool, rules, problems);
}

std::string format_deck(const Deck& deck) {
    std::string lines;
    for (const DeckEntry& entry : deck.entries)
        lines += fmt::format("{} {} {}\n", entry.count, entry.card.id, entry.card.name);
    return lines;
}

}  // namespace creatures
