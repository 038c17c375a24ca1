#pragma once

#include "support/arena.hpp"
#include "support/bluff.hpp"

#include <riffle/riffle.hpp>

#include <string>
#include <string_view>

namespace view_support {

using riffle::CardID, riffle::Match, riffle::PlayerID;

inline constexpr PlayerID alice{0};
inline constexpr PlayerID bob{1};
inline constexpr PlayerID carol{2};

// A match of Bluff on Alice's first turn.
inline Match<bluff::Game> bluff_at(const std::string& hand, const std::string& deck,
                                   const std::string& other_hand, const std::string& other_deck) {
    return Match<bluff::Game>::resume(bluff::position(hand, deck, other_hand, other_deck));
}

// The move of the player to move with their card of this worth in a zone.
template <class Action, class Z>
riffle::Move<bluff::Game> with(const Match<bluff::Game>& match, int worth) {
    return {match.to_move(), Action{bluff::find<Z>(match.game(), match.to_move(), worth)}};
}

// The names of a zone's cards, with a question mark for each unknown one.
template <class Z, class Game>
std::string faces(const Game& game, PlayerID player) {
    std::string text;
    for (const CardID card : game.template zone<Z>(player))
        text += game.card(card).definition ? game.name_of(card) : "?";
    return text;
}

// An empty table of Arena on Alice's first turn.
struct ArenaTable {
    arena::Game game;

    explicit ArenaTable(std::size_t players = 2) : game{arena::pool().new_game(players)} {
        game.begin_turn(alice);
    }

    template <class Z>
    CardID put(PlayerID player, std::string_view name) {
        const auto made = game.create<Z>(game.catalog().find(name), player);
        if constexpr (riffle::FiniteZone<Z>) return made.value();
        else return made;
    }

    arena::Cast cast(CardID card) const { return {{card, game.definition(card).abilities.front()}}; }
    Match<arena::Game> match() const { return Match<arena::Game>::resume(game); }
};

}  // namespace view_support
