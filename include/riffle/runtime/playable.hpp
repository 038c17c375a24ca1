#pragma once

#include <riffle/runtime/detail/card_source.hpp>
#include <riffle/runtime/display.hpp>
#include <riffle/runtime/encoding.hpp>
#include <riffle/runtime/named_bot.hpp>
#include <riffle/runtime/program.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace riffle {

/// All that Riffle needs to be told to make a game playable. Only `name` and `cards` are required.
template <class Game>
struct Playable {
    /// A built-in deck.
    struct Deck {
        std::string name;  ///< What the command line calls it.
        std::string list;  ///< Its deck list, such as `"4 Pedlar\n2 Cook"`.
    };

    /// A rule that a whole deck must keep.
    struct DeckRule {
        std::string text;  ///< What `check` says of a deck that breaks it.
        std::function<bool(std::span<const Definition<Game>* const>)> holds;  ///< Tests a deck's cards.
    };

    detail::runtime::ProgramName name;  ///< For messages. Saves and records hold it too.
    std::string summary{};              ///< For `--help`.
    /// The game's `Sheets`, or a function that returns the `CardManager` or anything else with its `catalog`
    /// and `new_game`.
    detail::runtime::CardSource<Game> cards;
    /// The first two play by default. With none, there is a `sampler` of up to four of each card.
    std::vector<Deck> decks{};
    /// How many cards a deck may have. By default, as many as the game's storage holds for each player.
    Bounds deck_size{1, 0};
    /// How many copies of a card a deck may hold: none of a token. By default, any number.
    std::function<int(const Definition<Game>&)> most_copies{};
    std::vector<std::string> banned{};  ///< The names or ids of cards that no deck may hold.
    /// How many cards a sideboard may have. Its cards then keep the rules too. By default it is not read.
    std::optional<int> most_in_sideboard{};
    /// With this, each deck has a line `Leader: NAME`, and `deal` gets that card first.
    std::function<bool(const Definition<Game>&)> may_lead{};
    /// Whether a leader allows a card, as by its colours. By default, any.
    std::function<bool(const Definition<Game>& leader, const Definition<Game>& card)> leader_allows{};
    std::vector<DeckRule> deck_rules{};  ///< Any other rules that a deck must keep.
    std::size_t least_players = 2;       ///< How many decks must play.
    std::size_t most_players = 2;        ///< How many decks may play.
    bool brings_decks = true;            ///< Whether players come with decks. In a draft they do not.
    /// Puts one player's cards on the table. By default they go to the zone whose role is the deck.
    std::function<void(Game&, PlayerID, std::span<const DefinitionID>)> deal{};
    std::vector<NamedBot<Game>> bots{};  ///< The game's own, beside `random` and `mcts`.
    Display<Game> display{};             ///< What differs from the default look.
    Encoding<Game> encoding{};           ///< What differs from the default observations and numbers of moves.

    /// The program that plays it.
    operator Program() const;
};

}  // namespace riffle
