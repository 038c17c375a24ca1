// Built against 0.1.0, not today's headers. It plays whole games of that version's examples, and writes into
// the given folder each game's record, NAME.json, and a save at each of its decisions, one to a line of
// NAME.jsonl.

#include "creatures/classic/library.hpp"
#include "creatures/pocket/library.hpp"
#include "duel/library.hpp"

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace {

template <class Game>
void write_game(const std::filesystem::path& folder, const Game& opening, std::uint64_t seed) {
    std::filesystem::create_directories(folder);
    std::ofstream saves{folder / fmt::format("{}.jsonl", seed)};
    saves.exceptions(std::ios::failbit | std::ios::badbit);
    riffle::History<Game> history{opening, seed};
    for (riffle::Random dice{seed};;) {
        saves << riffle::json::save(history.match()).dump() << '\n';
        if (history.match().over()) break;
        const auto moves = history.match().legal_moves();
        history.apply(moves[dice.below(moves.size())]).value();
    }
    std::ofstream{folder / fmt::format("{}.json", seed)} << riffle::json::save(history.record()).dump()
                                                         << '\n';
}

template <class Library>
void write_creatures(const std::filesystem::path& folder, std::size_t games) {
    const Library library;
    const auto deck = [&](std::size_t index) {
        return *library.builtin_deck(Library::deck_names[index % Library::deck_names.size()]);
    };
    for (std::size_t i = 0; i < games; ++i)
        write_game(folder, library.opening(deck(i), deck(i + 1 + i / Library::deck_names.size())), i);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const std::filesystem::path folder = argv[1];
    write_creatures<creatures::classic::Library>(folder / "classic", 12);
    write_creatures<creatures::pocket::Library>(folder / "pocket", 25);

    const duel::Library library;
    for (std::size_t i = 0; i < 8; ++i) {
        std::vector<duel::DeckList> decks;
        const std::size_t players = i < 6 ? 2 : i - 3;
        for (std::size_t seat = 0; seat < players; ++seat) decks.push_back(library.decks()[(i + seat) % 3]);
        write_game(folder / "duel", library.opening(decks), i);
    }
}
