#pragma once

#include "support/arena.hpp"
#include "support/catch.hpp"
#include "support/failure.hpp"

#include <riffle/testing/scenario.hpp>

namespace arena {

using riffle::testing::alice, riffle::testing::bob, riffle::testing::carol;
using riffle::testing::Names, riffle::testing::Pick;
using support::failure_of;

// [verbs]
struct Arena : riffle::testing::Scenario<Game, Arena> {
    explicit Arena(const Pool& cards = pool(), std::size_t players = 2) : Scenario{cards.new_game(players)} {}

    Arena& board(PlayerID player, const std::vector<Pick>& keys) { return put<Board>(player, keys); }
    Arena& cast(PlayerID player, const Pick& spell) { return play<Cast>(player, spell); }
    Arena& summon(PlayerID player, const Pick& card) { return play<PlayCreature>(player, card); }

    Arena& end_turn() { return play(to_move(), BeginCombat{}).play(to_move(), EndTurn{}); }

    int life(PlayerID player) const { return game().life[player]; }
    int damage(const Pick& creature) const { return game().marks(card(creature)).damage; }
};
// [/verbs]

using Effect = riffle::Effect<Game>;

// Arena's cards and a free spell called "Test".
inline Pool with_spell(const Effect& effect) {
    Pool own = make_pool();
    spell(own, "Test", 0, effect);
    return own;
}

// Arena's cards and a free 1/4 creature called "Test".
inline Pool with_ability(const Effect& ability) {
    Pool own = make_pool();
    creature(own, "Test", 1, 4, 0).ability(ability);
    return own;
}

}  // namespace arena
