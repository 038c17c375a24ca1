// The rules of Tavern: two heroes, minions, spells and secrets, with no responses.
#pragma once

#include <riffle/riffle.hpp>

#include <algorithm>
#include <cstddef>

namespace tavern {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;

inline constexpr int most_mana = 10;
inline constexpr int opening_hand = 3;

struct Game;
using Turn = riffle::Phase<Game, "turn">;

// Events

/// A minion has been played from the hand. Tokens are not played.
struct Played {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Played, player, card);
};

/// A minion has declared an attack, and has not struck yet.
struct Attacking {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Attacking, player, card);
};

struct Damage {
    CardID card;
    int amount = 0;
    RIFFLE_FIELDS(Damage, card, amount);
    RIFFLE_DECLARES(possible);

    bool possible(const auto& game) const { return amount > 0 && game.place(card).in_play; }
    void happen(auto& game) const { game.marks(card).damage += amount; }
};

RIFFLE_EVENT_MANAGER(Events, (Turn), (on_played, Played), (on_attacking, Attacking), (on_damage, Damage),
                     (on_death, riffle::KnockOut));

// The table

using Storage = riffle::Fixed<riffle::Capacity{.cards = 64, .memory = 16}>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::LimitedHand<10>;
using Graveyard = riffle::DiscardPile<Storage>;
struct Hero : riffle::InPlay<riffle::Row<1>> {};
struct Board : riffle::InPlay<riffle::Row<7>> {};
struct Secrets : riffle::InPlay<riffle::Row<3>> {};

struct Power : riffle::StatOf<riffle::StatInt<>> {};
struct Health : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Power power;
inline constexpr Health health;

RIFFLE_ENUM(Kind, hero, minion, spell, secret);

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Stats, Order, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Graveyard, Hero, Board, Secrets>;
    using Moves = TypeList<struct EndTurn, struct Summon, struct SetSecret>;
    using StackMoves = TypeList<struct Cast, struct Attack>;
    using Stats = TypeList<Power, Health>;
    using Order = riffle::OrderOfPlay;

    struct Printed {
        Kind kind = Kind::hero;
        int cost = 0;
    };

    struct Marks {
        int damage = 0;
        int attacked_on_turn = 0;
        RIFFLE_FIELDS(Marks, damage, attacked_on_turn);
    };
};

/// What a deathrattle can still ask about its minion.
struct Remains {
    std::size_t position = 0;
    RIFFLE_FIELDS(Remains, position);
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> crystals{};
    riffle::PerPlayer<int> mana{};
    riffle::PerPlayer<int> fatigue{};
    riffle::LastKnown<Remains, Storage> dead{};
    RIFFLE_FIELDS(Game, crystals, mana, fatigue, dead);
    RIFFLE_DECLARES(start, check_state, on_looking_back, on_empty_deck, on_full_hand, could_be, evaluate);

    CardID hero(PlayerID player) const { return zone<Hero>(player)[0]; }
    int health_left(CardID id) const { return stat(health, id) - marks(id).damage; }
    int life(PlayerID player) const { return health_left(hero(player)); }

    void pay_for(PlayerID player, CardID id) { mana[player] -= printed(id).cost; }

    void refill_and_draw() {
        const PlayerID player = players.active();
        crystals[player] = std::min(crystals[player] + 1, most_mana);
        mana[player] = crystals[player];
        draw(player);
    }

    // Riffle calls the members below.

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, opening_hand);
        }
        begin_turn(PlayerID{0});
        refill_and_draw();
    }

    bool check_state() {
        dead.forget_unused(*this);
        return eliminate_if([&](PlayerID player) { return life(player) <= 0; }) ||
               knock_out_if<Board>([&](CardID minion) { return health_left(minion) <= 0; });
    }

    void on_looking_back(CardID minion) {
        const Board& board = zone<Board>(controller(minion));
        const auto position = std::find(board.begin(), board.end(), minion) - board.begin();
        dead.record(ref(minion), {static_cast<std::size_t>(position)});
    }

    Remains as_last_known(riffle::CardRef minion) const {
        const Remains* remains = dead.find(minion);
        return remains != nullptr ? *remains : Remains{};
    }

    void on_empty_deck(PlayerID player, int missed) {
        for (int i = 0; i < missed; ++i) propose(Damage{hero(player), ++fatigue[player]});
    }

    void on_full_hand(PlayerID /*player*/, CardID id) { discard(id); }

    /// Tells a bot that a face-down card is a secret.
    bool could_be(CardID unknown, riffle::DefinitionID definition) const {
        return !card(unknown).face_down || catalog()[definition].printed.kind == Kind::secret;
    }

    /// A player's chance of winning, for a bot that does not search to the end.
    double evaluate(PlayerID player) const {
        return std::clamp(0.5 + (strength(player) - strength(players.after(player))) / 100.0, 0.0, 1.0);
    }

    int strength(PlayerID player) const {
        int total = life(player);
        for (const CardID minion : zone<Board>(player)) total += stat(power, minion) + health_left(minion);
        return total;
    }
};

// Filters

struct TooDear {
    int cost = 0, mana = 0;
    RIFFLE_FIELDS(TooDear, cost, mana);
    static constexpr auto text = "it costs {cost} mana and you have {mana}";
};

struct CanPay {
    static riffle::Verdict<TooDear> filter(const Game& game, PlayerID player, CardID card) {
        if (game.printed(card).cost <= game.mana[player]) return {};
        return TooDear{game.printed(card).cost, game.mana[player]};
    }
};

struct HasPower {
    static constexpr auto text = "it has no power";
    static bool filter(const Game& game, CardID card) { return game.stat(power, card) > 0; }
};

template <Kind kind>
using Playable = All<CardIn<Hand>, riffle::PrintedIs<&Setup::Printed::kind, kind>, CanPay>;

// Moves

struct EndTurn {
    using Filter = All<>;
    static void with_valid_input(Game& game) {
        game.next_turn();
        game.refill_and_draw();
    }
};

struct Summon {
    CardID card;
    RIFFLE_FIELDS(Summon, card);

    using Filter = All<riffle::HasRoom<Board>, Playable<Kind::minion>>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.pay_for(player, card);
        game.move<Board>(card).value();
        game.raise(Played{player, card});
    }
};

struct SetSecret {
    CardID card;
    RIFFLE_FIELDS(SetSecret, card);

    using Filter = All<riffle::HasRoom<Secrets>, Playable<Kind::secret>>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.pay_for(player, card);
        game.move<Secrets>(card, {.face_down = true}).value();
    }
};

struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<Playable<Kind::spell>, riffle::Usable<>>;
    static void pay(Game& game, PlayerID player, CardID card) {
        game.pay_for(player, card);
        game.discard(card);
    }
    using Filter = All<>;
};

/// An attack waits on the stack while secrets spring, and fizzles if either side has gone by then.
struct Attack {
    CardID card;
    CardID defender;
    RIFFLE_FIELDS(Attack, card, defender);
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<CardIn<Board>, riffle::NotNewThisTurn,
                     riffle::NotYetThisTurn<&Setup::Marks::attacked_on_turn>, HasPower>;
    static void pay(Game& game, PlayerID player, CardID card) {
        game.marks(card).attacked_on_turn = game.players.turn();
        game.raise(Attacking{player, card});
    }

    using Filter = All<CardIn<Board>, riffle::Second<riffle::OpponentsCardIn<Board, Hero>>>;
    static void with_valid_input(Game& game, PlayerID /*player*/, CardID card, CardID defender) {
        game.propose(Damage{defender, game.stat(power, card)});
        game.propose(Damage{card, game.stat(power, defender)});
    }
};

}  // namespace tavern
