#pragma once

// Raffle, a game whose odds can be worked out. A random player begins, and each turn draws a card. After 2 to
// 14 turns, each as likely, one ticket wins. A player has 3, times the luck of each card in their hand.

#include <riffle/riffle.hpp>
#include <riffle/runtime.hpp>

namespace raffle {

using riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Turn = riffle::Phase<Game, "turn">;

struct Passed {
    PlayerID player;
    RIFFLE_FIELDS(Passed, player);
};

RIFFLE_EVENT_MANAGER(Events, (Turn), (on_pass, Passed));

using Storage = riffle::Growing<4>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, Printed);

    using Zones = TypeList<Deck, Hand>;
    using Moves = TypeList<struct EndTurn>;

    struct Printed {
        std::uint8_t luck = 1;
        bool patient = false;  // With any in hand, the 3 tickets are 1 up to turn 8, and 9 after it.
        bool truce = false;    // With any in a hand, nobody wins.
        bool eager = false;    // With any in hand, the first player has three times the tickets.
        RIFFLE_FIELDS(Printed, luck, patient, truce, eager);
    };
};

struct Game : riffle::Table<Game, Setup> {
    int last_turn = 0;
    PlayerID starter{};
    RIFFLE_FIELDS(Game, last_turn, starter);
    RIFFLE_DECLARES(start);

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 2);
        }
        last_turn = 2 + static_cast<int>(random.below(13));
        starter = PlayerID{random.below(players.count())};
    }

    bool holds(PlayerID player, bool Printed::*kind) const {
        const Hand& hand = zone<Hand>(player);
        return std::any_of(hand.begin(), hand.end(), [&](CardID card) { return printed(card).*kind; });
    }

    void draw_lots() {
        std::vector<PlayerID> hat;
        for (const PlayerID player : players.all()) {
            if (holds(player, &Printed::truce)) return declare_draw();
            std::size_t tickets = !holds(player, &Printed::patient) ? 3 : last_turn > 8 ? 9 : 1;
            if (player == starter && holds(player, &Printed::eager)) tickets *= 3;
            for (const CardID card : zone<Hand>(player)) tickets *= printed(card).luck;
            hat.insert(hat.end(), tickets, player);
        }
        declare_winner(hat[random.below(hat.size())]);
    }
};

// The first of them, which seat 0 makes, only ends the set-up.
struct EndTurn {
    using Filter = riffle::All<>;
    static void with_valid_input(Game& game, PlayerID /*player*/) {
        if (game.players.turn() == game.last_turn) return game.draw_lots();
        if (game.players.turn() == 0) game.begin_turn(game.starter);
        else game.next_turn();
        game.draw(game.players.active());
    }
};

inline riffle::CardManager<Events> make_cards(std::uint8_t charm_luck) {
    riffle::CardManager<Events> pool;
    for (char letter = 'A'; letter <= 'L'; ++letter) {
        pool.builder(std::string{"Blank "} + letter);
        pool.builder(std::string{"Snail "} + letter).printed({.patient = true});
    }
    pool.builder("Charm").printed({.luck = charm_luck});
    pool.builder("Truce").printed({.truce = true});
    pool.builder("Hare").printed({.eager = true});
    return pool;
}

// 18 cards: two each of six, and one each of six more.
inline std::string twelve_kinds(const std::string& family) {
    std::string list;
    for (char letter = 'A'; letter <= 'L'; ++letter)
        list += fmt::format("{} {} {}\n", letter < 'G' ? 2 : 1, family, letter);
    return list;
}

// Charm's luck is 3, or what a "card file" is called.
inline riffle::Program program() {
    const auto with_luck = [](std::uint8_t luck) -> riffle::Program {
        return riffle::Playable<Game>{.name = "raffle",
                                      .cards = [luck] { return make_cards(luck); },
                                      .decks = {{"blanks", twelve_kinds("Blank")},
                                                {"snails", twelve_kinds("Snail")},
                                                {"charmed", twelve_kinds("Blank") + "1 Charm"},
                                                {"hares", "18 Hare"},
                                                {"truces", "18 Truce"}},
                                      .deck_size = {1, 20},
                                      .least_players = 1,
                                      .most_players = 4};
    };
    riffle::Program made = with_luck(3);
    made.load = [=](const riffle::Program::Source& source) {
        return with_luck(static_cast<std::uint8_t>(source.cards.empty() ? 3 : std::stoi(source.cards[0])))
            .load({});
    };
    return made;
}

}  // namespace raffle
