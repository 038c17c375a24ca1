#pragma once

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/decks/reader.hpp>
#include <riffle/runtime/detail/deck_rules.hpp>

#include <climits>
#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::detail::runtime {

// Finds the cards of a `Playable`'s deck lists, and holds them to its rules. It throws `BadInput`.
class Shelf {
public:
    static constexpr int any_number = INT_MAX;

    struct Card {
        std::string key;
        std::string name;
        int most_copies = any_number;
        bool banned = false;
    };
    struct BuiltIn {
        std::string name;
        std::string list;
    };
    struct Deck {
        std::string name;
        std::vector<DefinitionID> cards;  // Each copy.
        DefinitionID leader{};
        std::vector<DefinitionID> sideboard{};
    };

    Shelf(std::vector<Card> cards, std::vector<BuiltIn> built_in, DeckRules rules);

    // What a DECK is, for `--help`.
    static std::string about(std::vector<std::string> built_in);

    std::vector<std::string> built_in_names() const;
    bool is_token(std::size_t card) const { return cards_[card].most_copies <= 0; }

    // `COUNT CARD-ID NAME` lines, which are a deck list too.
    std::string check(const std::string& argument) const;

    // A named deck is in the order of its ids, so that the same cards give the same games however they were
    // listed. With no arguments, the first built-in decks play as they are written.
    std::vector<Deck> decks(std::span<const std::string> arguments, std::size_t least_players) const;

private:
    std::string sampler() const;
    std::vector<std::size_t> cards_called(std::string_view reference) const;
    std::string why_no_card(const std::string& reference) const;
    Deck sorted(const std::string& argument) const;
    Deck read(const std::string& argument, const BuiltIn* built_in) const;
    using Objection = FunctionRef<void(decks::Cause, const std::string&)>;

    DefinitionID card_called(const std::string& reference, Objection object) const;
    DefinitionID leader_of(const decks::List& list, std::vector<decks::Problem>& problems) const;
    bool is_allowed(DefinitionID card, DefinitionID leader) const;
    std::string lines_of(const std::vector<DefinitionID>& cards) const;
    Deck resolve(const decks::List& list, std::vector<decks::Problem>& problems) const;

    std::vector<Card> cards_;
    std::vector<std::string> ids_;
    std::multimap<std::string, std::size_t> exactly_;
    std::multimap<std::string, std::size_t> folded_;
    std::vector<BuiltIn> built_in_;
    DeckRules rules_;
};

}  // namespace riffle::detail::runtime
