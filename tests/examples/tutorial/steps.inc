// The blocks of docs/tutorial.md that the finished example does not have in this form. Nothing includes this
// file: follow.cmake builds its blocks where the page puts them.

// [first-rules]
#pragma once

// Caravan, the game of Riffle's tutorial. The first player to hold 20 coins wins.

#include <riffle/riffle.hpp>

namespace caravan {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Earn {
    PlayerID player;
    int coins = 0;
    RIFFLE_FIELDS(Earn, player, coins);

    void happen(auto& game) const { game.coins[player] += coins; }
};

RIFFLE_EVENT_MANAGER(Events, (Day), (on_earn, Earn));

using Storage = riffle::Growing<2>;
struct Camp : riffle::InPlay<riffle::Row<4>> {};

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves);

    using Zones = TypeList<Camp>;
    using Moves = TypeList<struct EndDay, struct Gamble>;
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> coins{3};
    RIFFLE_FIELDS(Game, coins);
    RIFFLE_DECLARES(start, check_state);

    void start() { begin_turn(PlayerID{0}); }

    bool check_state() {
        return eliminate_if([&](PlayerID player) { return coins[players.after(player)] >= 20; });
    }
};

struct EndDay {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) {
        game.propose(Earn{player, 1});
        game.next_turn();
    }
};

struct Gamble {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) {
        if (game.flip(player)) game.propose(Earn{player, 2});
        game.next_turn();
    }
};

inline riffle::CardManager<Events> make_cards() {
    return {};
}

}  // namespace caravan
// [/first-rules]

// [setup]
struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, Stats, Printed);

    using Zones = TypeList<Deck, Hand, Camp, riffle::DiscardPile<Storage>>;
    using Moves = TypeList<struct EndDay, struct Gamble>;
    using Stats = TypeList<Income>;

    struct Printed {
        int wage = 0;
        RIFFLE_FIELDS(Printed, wage);
    };
};
// [/setup]

// [first-cards]
inline riffle::CardManager<Events> make_cards() {
    riffle::CardManager<Events> pool;
    pool.builder("Pedlar").printed({.wage = 1}).stat(income, 1);
    pool.builder("Jeweller").printed({.wage = 5}).stat(income, 3);
    return pool;
}
// [/first-cards]

// [test-includes]
#include "rules.hpp"

#include <riffle/json.hpp>
#include <riffle/testing.hpp>

using namespace caravan;
using riffle::expects, riffle::testing::alice, riffle::testing::bob, riffle::testing::Scenario;
// [/test-includes]

// [test-main]
int main() {
    test_wages();
    test_cook_and_bandit();
    test_random_games();
    fmt::print("3 tests passed.\n");
}
// [/test-main]

// [test-main-with-save]
int main() {
    test_wages();
    test_cook_and_bandit();
    test_random_games();
    test_save();
    fmt::print("4 tests passed.\n");
}
// [/test-main-with-save]
