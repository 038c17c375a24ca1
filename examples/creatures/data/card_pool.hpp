#pragma once

#include "creatures/data/card_facts.hpp"
#include "creatures/data/card_file.hpp"
#include "creatures/data/problem.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// Every card that a deck may name. A call that returns problems has changed nothing.
class CardPool {
public:
    /// Some of the pool's cards, sorted by id; the pointers last until the pool changes.
    using Cards = std::vector<const CardFacts*>;

    /// A pool with no cards, which knows the codes of the first sets.
    CardPool();

    /// Adds the cards of a pokemontcg.io JSON file, or of every `.json` file in a folder.
    [[nodiscard]] Problems load_cards(const std::string& path);

    /// Adds the cards in JSON text, which messages call `file`.
    [[nodiscard]] Problems read_cards(std::string_view bytes, const std::string& file);

    /// Adds cards written by hand, which messages call `origin`.
    [[nodiscard]] Problems add(std::vector<CardFacts> cards, const std::string& origin = "built-in cards");

    /// Adds the set codes of a pokemontcg.io `sets.json`.
    [[nodiscard]] Problems load_sets(const std::string& path);

    /// Adds the set codes in JSON text, which messages call `file`.
    [[nodiscard]] Problems read_sets(std::string_view bytes, const std::string& file);

    /// Lets deck lists write `code` for `set`.
    void add_set_code(std::string_view code, std::string_view set);

    /// Lets a printing mean the card with the id `original`, which is in the pool, whatever else is loaded.
    void add_reprint(std::string_view set, std::string_view number, std::string_view original);

    /// How many cards there are.
    [[nodiscard]] std::size_t size() const { return cards_.size(); }

    /// All the cards.
    [[nodiscard]] Cards cards() const;

    /// The card with this id, in any letter case, or null.
    [[nodiscard]] const CardFacts* find(std::string_view id) const;

    /// The cards of this name; failing that, those that only add a subtitle or a gender sign to it.
    [[nodiscard]] Cards named(std::string_view name) const;

    /// The cards with this number in the sets that a code or a set id stands for.
    [[nodiscard]] Cards printed_as(std::string_view code, std::string_view number) const;

    /// The ids of the sets that a code or a set id stands for, loaded or not.
    [[nodiscard]] std::vector<std::string> sets_called(std::string_view code) const;

    /// Whether any card of the set with this id is loaded.
    [[nodiscard]] bool has_cards_of(std::string_view set) const;

    /// The names nearest to a misspelt one: none if all are far, several if they tie.
    [[nodiscard]] std::vector<std::string> names_near(std::string_view name) const;

private:
    using Index = std::map<std::string, std::vector<std::string>, std::less<>>;

    Problems commit(std::vector<CardRecord> records, Problems problems);
    void insert(const std::string& key, CardRecord record);
    void collect(const Index& index, std::string_view key, Cards& found) const;

    std::map<std::string, CardRecord, std::less<>> cards_;
    Index by_name_;
    Index by_short_name_;
    Index by_printing_;
    Index by_set_;
    Index sets_by_code_;
};

}  // namespace creatures
