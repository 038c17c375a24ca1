#pragma once

// The command line of creatures: what both rule sets share, apart from the board.

#include "creatures/data/card_pool.hpp"
#include "creatures/data/deck.hpp"

#include <riffle/runtime/program.hpp>

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// The program, with both rule sets.
[[nodiscard]] riffle::Program program();

/// Each rule set, with these cards besides its own.
[[nodiscard]] riffle::Program::Loaded classic_rules(CardPool loaded);
[[nodiscard]] riffle::Program::Loaded pocket_rules(CardPool loaded);

/// Where a rule set's decks come from.
struct DeckShelf {
    const CardPool& pool;
    DeckRules rules;
    std::span<const std::string_view> builtin_names;
    std::function<std::optional<Deck>(std::string_view)> builtin;
    /// Why a legal list still cannot be played, if the rules have such reasons.
    std::function<std::optional<std::string>(const Deck&)> why_unplayable{};

    /// The deck that an argument names: a file, or else a built-in one. It throws `riffle::BadInput`.
    [[nodiscard]] Deck deck(const std::string& argument) const;
    /// Two decks, or all that is wrong with both. With no arguments, they are the first built-in ones.
    [[nodiscard]] std::array<Deck, 2> pair(std::span<const std::string> arguments) const;
    /// One line for each card of the pool, with the reason if it cannot be played.
    [[nodiscard]] std::string list_cards() const;
};

/// A card's supertype, stage and types.
[[nodiscard]] std::string kind_of(const CardFacts& card);

/// A line for each of a card's rules, powers and attacks.
[[nodiscard]] std::vector<std::string> rules_lines(const CardFacts& card);

/// All that is printed on a card, for the screen.
[[nodiscard]] std::string card_text(const CardFacts& card);

/// An attack's damage as printed, such as `30+`, or nothing.
[[nodiscard]] std::string damage_text(const AttackFacts& attack);

}  // namespace creatures
