#pragma once

#include "creatures/data/card_facts.hpp"
#include "creatures/data/card_pool.hpp"
#include "creatures/data/problem.hpp"

#include <riffle/core/result.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// The game's verdict on a card: why it cannot be played, or nothing if it can.
using WhyUnplayable = std::function<std::optional<std::string>(const CardFacts&)>;

/// What a game asks of a deck.
struct DeckRules {
    int size = 60;
    int max_copies = 4;  ///< Of one name, basic Energy excepted.
    bool needs_basic = true;
    WhyUnplayable why_unplayable{};  ///< Left empty, every card is playable.
};

/// The copies of one card in a deck.
struct DeckEntry {
    int count = 0;
    CardFacts card{};

    bool operator==(const DeckEntry&) const = default;
};

/// A legal deck, which needs no pool to outlive it.
struct Deck {
    std::string name{};  ///< The JSON deck's name, or else the file's, less folder and extension.
    std::vector<DeckEntry> entries{};  ///< One for each id, in natural order.
    std::vector<Type> energy{};        ///< What an `Energy:` line names, or else its creatures' colours.

    /// How many cards it holds.
    [[nodiscard]] int size() const;
};

/// Reads the deck that `FILE` or `FILE:NAME` stands for, or finds all that is wrong with it.
[[nodiscard]] riffle::Result<Deck, Problems> load_deck(const std::string& argument, const CardPool& pool,
                                                       const DeckRules& rules);

/// The same for a list in memory, which messages call `file`; `name` picks one deck out of JSON.
[[nodiscard]] riffle::Result<Deck, Problems> read_deck(std::string_view bytes, const std::string& file,
                                                       const CardPool& pool, const DeckRules& rules,
                                                       std::string_view name = {});

/// What `check` prints, itself a deck list: one `COUNT CARD-ID NAME` line for each card.
[[nodiscard]] std::string format_deck(const Deck& deck);

}  // namespace creatures
