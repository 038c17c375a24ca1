#pragma once

// Bazaar, a deck-builder: players buy cards from a supply, and whoever owns the most points wins.

#include <riffle/riffle.hpp>

#include <algorithm>

namespace bazaar {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;

// [setup]
struct Game;
using Turn = riffle::Phase<Game, "turn">;
RIFFLE_EVENT_MANAGER(Events, (Turn));

using Storage = riffle::Growing<2>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
struct Played : riffle::InPlay<riffle::Pile<Storage>> {};
struct Discards : riffle::DiscardPile<Storage> {};
struct Supply : riffle::Shared<riffle::Pile<Storage>> {};

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Printed, reshuffles);

    using Zones = TypeList<Deck, Hand, Played, Discards, Supply>;
    using Moves = TypeList<struct Buy, struct EndTurn>;
    using StackMoves = TypeList<struct Play>;
    static constexpr bool reshuffles = true;

    struct Printed {
        int cost = 0, worth = 0, points = 0;
        int in_deck = 0, in_supply = 0;  // How many copies a game begins with.
        bool ends_game = false;          // When the supply has none left.
        RIFFLE_FIELDS(Printed, cost, worth, points, in_deck, in_supply, ends_game);
    };
};
// [/setup]

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> points{0};
    RIFFLE_FIELDS(Game, points);
    RIFFLE_DECLARES(start);

    // [start]
    void start() {
        for (const riffle::DefinitionID kind : catalog().all()) {
            const Printed& card = catalog()[kind].printed;
            for (int copy = 0; copy < card.in_supply; ++copy) create<Supply>(kind);
            for (const PlayerID player : players.all())
                for (int copy = 0; copy < card.in_deck; ++copy) create<Deck>(kind, player);
        }
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 5);
        }
        count_points();
        begin_turn(PlayerID{0});
    }
    // [/start]

    // [turn]
    int money(PlayerID player) const {
        int sum = 0;
        for (const CardID card : zone<Hand>(player)) sum += printed(card).worth;
        for (const CardID card : zone<Played>(player)) sum += printed(card).worth;
        return sum;
    }

    void count_points() {
        for (const PlayerID player : players.all()) {
            points[player] = 0;
            for (const CardID card : owned_by(player)) points[player] += printed(card).points;
        }
    }

    void clean_up(PlayerID player) {
        move_all<Played, Discards>(player);
        move_all<Hand, Discards>(player);
        draw(player, 5);
        count_points();

        const Supply& supply = zone<Supply>();
        if (std::any_of(supply.begin(), supply.end(), [&](CardID card) { return printed(card).ends_game; }))
            next_turn();
        else score(player);
    }

    // The most points win, and then the fewest turns.
    void score(PlayerID last_to_play) {
        const PlayerID first{0};
        const PlayerID second{1};
        const int lead = points[first] - points[second];
        if (lead == 0 && last_to_play == second) declare_winners(players.all());
        else declare_winner(lead > 0 ? first : second);
    }
    // [/turn]
};

// [moves]
struct FirstAction {
    static constexpr auto text = "you have played an action this turn";
    static bool filter(const Game& game, PlayerID player) { return game.zone<Played>(player).empty(); }
};

struct Play : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<CardIn<Hand>, riffle::Usable<>, FirstAction>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) { game.move<Played>(card); }
    using Filter = All<>;
};

struct Buy {
    CardID card;
    RIFFLE_FIELDS(Buy, card);

    using Filter = All<riffle::TopOfPileIn<Supply>, riffle::CanAfford<&Game::Printed::cost, &Game::money>>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.gain<Discards>(card, player);
        game.clean_up(player);
    }
};
// [/moves]

struct EndTurn {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) { game.clean_up(player); }
};

}  // namespace bazaar

RIFFLE_ENGINE(bazaar::Game);
