#include "duel/display.hpp"

#include <set>

riffle::Program riffle::program() {
    using namespace duel;
    constexpr int smallest_deck = 40;
    constexpr int largest_deck = 250;
    constexpr int most_copies = 4;

    // The cards that no built-in deck holds are its tokens.
    const Library library;
    std::vector<Playable<Game>::Deck> decks;
    std::set<std::string> in_decks;
    for (const DeckList& deck : library.decks()) {
        decks.push_back({deck.name, ""});
        for (const DeckEntry& entry : deck.cards) {
            const std::string& name = library.catalog()[entry.card].name;
            decks.back().list += std::to_string(entry.count) + ' ' + name + '\n';
            in_decks.insert(name);
        }
    }
    const auto copies = [=](const Definition<Game>& card) {
        if (!in_decks.contains(card.name)) return 0;
        return card.printed.types.contains(Type::land) ? largest_deck : most_copies;
    };

    return Playable<Game>{.name = "duel",
                          .summary = "A game of lands, creatures and spells for two to four players.",
                          .cards = [] { return Library{}; },
                          .decks = decks,
                          .deck_size = {smallest_deck, largest_deck},
                          .most_copies = copies,
                          .most_players = most_players,
                          .display = display()};
}
