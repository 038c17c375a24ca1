#pragma once

#include "creatures/data/card_pool.hpp"
#include "creatures/data/deck.hpp"
#include "creatures/pocket/game.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace creatures::pocket {

/// The Pocket cards, which are all built in. It must outlive its games; moving it is safe.
/// A definition's key is its card's id, and `game.printed(card).facts` is all that is printed on it.
class Library {
public:
    /// The names of the built-in decks.
    static constexpr std::array<std::string_view, 5> deck_names{"venusaur-exeggutor", "weezing-arbok",
                                                                "blastoiseex", "hitmonlee", "fire"};

    /// Adds the built-in cards to the loaded ones, of which none is playable.
    explicit Library(CardPool loaded = {});

    /// Every card, playable or not.
    [[nodiscard]] const CardPool& pool() const { return pool_; }

    /// The playable cards' definitions.
    [[nodiscard]] const riffle::Catalog<Game>& catalog() const { return cards_.catalog(); }

    /// Why a card cannot be played, or nothing if it can.
    [[nodiscard]] static std::optional<std::string> why_unplayable(const CardFacts& card);

    /// What `load_deck` must hold a deck to.
    [[nodiscard]] static DeckRules deck_rules();

    /// Why a deck that passed `deck_rules` still cannot be played: its one energy type must pay all its
    /// costs.
    [[nodiscard]] static std::optional<std::string> why_unplayable(const Deck& deck);

    /// The built-in deck of this name, in any letter case, if there is one.
    [[nodiscard]] std::optional<Deck> builtin_deck(std::string_view name) const;

    /// A table with no cards on it.
    [[nodiscard]] Game empty_table() const { return cards_.new_game(2); }

    /// The game before the shuffle, for a `Match`. Both decks must be playable.
    [[nodiscard]] Game opening(const Deck& first, const Deck& second) const;

private:
    CardPool pool_;
    riffle::CardManager<EventManager> cards_;
};

}  // namespace creatures::pocket
