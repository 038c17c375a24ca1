#include "duel/display.hpp"

riffle::Program riffle::program() {
    using namespace duel;
    constexpr int smallest_deck = 40;
    constexpr int largest_deck = 250;
    constexpr int most_copies = 4;

    const Library library;
    std::vector<Playable<Game>::Deck> decks;
    for (const DeckList& deck : library.decks()) {
        decks.push_back({deck.name, ""});
        for (const DeckEntry& entry : deck.cards) {
            const std::string& name = library.catalog()[entry.card].name;
            decks.back().list += std::to_string(entry.count) + ' ' + name + '\n';
        }
    }
    const auto copies = [](const Definition<Game>& card) {
        if (card.printed.token) return 0;
        return card.printed.types.contains(Type::land) ? largest_deck : most_copies;
    };

    return Playable<Game>{.name = "duel",
                          .summary = "A game of lands, creatures and spells for two to four players.",
                          .cards = sheets(),
                          .decks = decks,
                          .deck_size = {smallest_deck, largest_deck},
                          .most_copies = copies,
                          .most_players = most_players,
                          .display = display()};
}
