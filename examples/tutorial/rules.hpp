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

// [hired]
struct Hired {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Hired, player, card);
};

RIFFLE_EVENT_MANAGER(Events, (Day), (on_hired, Hired), (on_earn, Earn));
// [/hired]

using Storage = riffle::Growing<2>;
struct Camp : riffle::InPlay<riffle::Row<4>> {};

// [zones]
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;

struct Income : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Income income;
// [/zones]

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, Stats, Printed);

    using Zones = TypeList<Deck, Hand, Camp, riffle::DiscardPile<Storage>>;
    // [moves]
    using Moves = TypeList<struct EndDay, struct Hire>;
    // [/moves]
    using Stats = TypeList<Income>;

    struct Printed {
        int wage = 0;
        RIFFLE_FIELDS(Printed, wage);
    };
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> coins{3};
    RIFFLE_FIELDS(Game, coins);
    RIFFLE_DECLARES(start, check_state);

    // [start]
    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 3);
        }
        begin_turn(PlayerID{0});
    }
    // [/start]

    bool check_state() {
        return eliminate_if([&](PlayerID player) { return coins[players.after(player)] >= 20; });
    }
};

// [end-day]
struct EndDay {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) {
        int earned = 1;
        for (const CardID trader : game.zone<Camp>(player)) earned += game.stat(income, trader);
        game.propose(Earn{player, earned});
        game.next_turn();
        game.draw(game.players.active());
    }
};
// [/end-day]

// [hire]
struct TooDear {
    int wage = 0, coins = 0;
    RIFFLE_FIELDS(TooDear, wage, coins);
    static constexpr auto text = "the wage is {wage} and you have {coins}";
};

struct CanPay {
    static riffle::Verdict<TooDear> filter(const Game& game, PlayerID player, CardID card) {
        if (game.printed(card).wage <= game.coins[player]) return {};
        return TooDear{game.printed(card).wage, game.coins[player]};
    }
};

struct Hire {
    CardID card;
    RIFFLE_FIELDS(Hire, card);

    using Filter = All<riffle::HasRoom<Camp>, CardIn<Hand>, CanPay>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.coins[player] -= game.printed(card).wage;
        game.move<Camp>(card).value();
        game.raise(Hired{player, card});
    }
};
// [/hire]

// [cards]
inline riffle::CardManager<Events> make_cards() {
    using namespace riffle::effects;
    riffle::CardManager<Events> pool;
    pool.builder("Pedlar").printed({.wage = 1}).stat(income, 1);
    pool.builder("Jeweller").printed({.wage = 5}).stat(income, 3);
    pool.builder("Scout")
        .printed({.wage = 1})
        .on_hired(itself, says("When hired, draw two cards and discard one."), draw(2),
                  choose<CardIn<Hand>>(), discard(chosen));
    pool.builder("Cook")
        .printed({.wage = 3})
        .ability(says("Your other traders have +1 income."),
                 modifies(about_another<CardIn<Camp>>, income, +1));
    pool.builder("Bandit")
        .printed({.wage = 2})
        .ability(says("Your opponent loses a third of what they earn."),
                 before<Earn>(opponent, change<Earn>([](Earn& earn) { earn.coins -= earn.coins / 3; })));
    return pool;
}
// [/cards]

// [opening]
inline Game opening(const riffle::CardManager<Events>& pool) {
    Game game = pool.new_game(2);
    for (const PlayerID player : game.players.all())
        for (const char* key : {"Pedlar", "Jeweller", "Scout", "Cook", "Bandit"})
            for (int copy = 0; copy < 4; ++copy) game.create<Deck>(game.catalog().at(key), player);
    return game;
}
// [/opening]

}  // namespace caravan
