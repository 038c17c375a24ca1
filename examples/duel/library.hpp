#pragma once

#include "duel/actions.hpp"

#include <riffle/sheets/sheets.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace duel {

using riffle::DefinitionID;
using Builder = riffle::CardBuilder<Game>;

/// Some copies of one card.
struct DeckEntry {
    int count;
    DefinitionID card;
};

/// A deck and its name.
struct DeckList {
    std::string name;
    std::vector<DeckEntry> cards;
};

/// Adds the words of effects.hpp, for card files.
void add_words(riffle::Words<Game>& words);

/// Gives the rules' procedures their steps.
void add_procedures(riffle::CardManager<EventManager>& manager);

/// The rules' procedures, the words, and how a row becomes a card. The built-in cards are in cards.csv.
riffle::Sheets<Game> sheets();

/// Owns the rules' procedures, the cards and the built-in decks. It must outlive its games. Cards can be
/// added until the first game is made.
class Library {
public:
    /// The rules, with the built-in cards and decks.
    Library();

    /// Adds a card. Unless it is a land it can be cast, and `spell` says what happens as it resolves, before
    /// a permanent comes into play. The functions below are short ways to call this.
    Builder add(const std::string& name, const Printed& printed, const Effect& spell = {});

    Builder land(const std::string& name, Colour makes);
    Builder creature(const std::string& name, std::string_view cost, int power, int toughness,
                     Flags<Keyword> keywords = {});
    Builder enchantment(const std::string& name, std::string_view cost);
    /// An aura goes on a creature, or on what `fits` accepts.
    Builder aura(const std::string& name, std::string_view cost, decltype(Printed::fits) fits = nullptr);

    template <class... Parts>
    Builder instant(const std::string& name, std::string_view cost, const Parts&... parts) {
        return add(name, {Type::instant, mana(cost)}, Effect{parts...});
    }

    /// The finished catalog. From the first call on, no card can be added.
    const riffle::Catalog<Game>& catalog() const { return cards_.catalog(); }

    /// The card with this name, or none.
    DefinitionID find(std::string_view name) const { return catalog().find(name); }

    /// The built-in decks: flame, tide and grove.
    const std::vector<DeckList>& decks() const { return decks_; }

    /// A table with no cards on it.
    Game new_game(std::size_t players) const { return cards_.new_game(players); }

    /// A game of two to four decks, not yet shuffled or dealt: hand it to a `Match`.
    Game opening(std::span<const DeckList> decks) const;

private:
    void add_built_in_decks();

    riffle::CardManager<EventManager> cards_ = sheets().load();
    std::vector<DeckList> decks_;
};

/// A card's keywords and abilities in words, for people.
std::string rules_text(const riffle::Catalog<Game>& catalog, DefinitionID card);

}  // namespace duel
