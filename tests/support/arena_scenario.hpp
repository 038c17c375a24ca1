#pragma once

#include "support/arena.hpp"
#include "support/catch.hpp"

#include <riffle/testing/scenario.hpp>

namespace arena {

using riffle::testing::alice, riffle::testing::bob, riffle::testing::carol;
using riffle::testing::Names, riffle::testing::Pick;

// [verbs]
struct Arena : riffle::testing::Scenario<Game, Arena> {
    explicit Arena(const Pool& cards = pool(), std::size_t players = 2) : Scenario{cards.new_game(players)} {}

    Arena& board(PlayerID player, const std::vector<Pick>& keys) { return put<Board>(player, keys); }
    Arena& cast(PlayerID player, const Pick& spell) { return play<Cast>(player, spell); }
    Arena& summon(PlayerID player, const Pick& card) { return play<PlayCreature>(player, card); }

    int life(PlayerID player) const { return game().life[player]; }
    int damage(const Pick& creature) const { return game().marks(card(creature)).damage; }
};
// [/verbs]

// The failure hook's message, or nothing if the function returns.
inline std::string failure_of(riffle::FunctionRef<void()> function) {
    try {
        function();
    } catch (const riffle::Failure& failure) {
        return failure.what();
    }
    return {};
}

}  // namespace arena
