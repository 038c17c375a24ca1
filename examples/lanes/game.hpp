#pragma once

// Lanes plays Legends of Code and Magic 1.2, by Jakub Kowalski and Radosław Miernik. These are its state and
// moves.

#include <riffle/riffle.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace lanes {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::Flags, riffle::PlayerID, riffle::TypeList;

inline constexpr int deck_size = 30;
inline constexpr int lane_size = 3;
inline constexpr std::size_t draft_size = 60;

struct Game;
using Turn = riffle::Phase<Game, "main">;

/// A creature has been summoned.
struct Summoned {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Summoned, player, card);
};

/// An item has been used, on a creature or on a player.
struct Used {
    CardID card;
    CardID on_creature{};
    PlayerID on_player{};
    RIFFLE_FIELDS(Used, card, on_creature, on_player);
};

RIFFLE_EVENT_MANAGER(EventManager, (Turn), (on_summon, Summoned), (on_use, Used));

RIFFLE_ENUM(Type, creature, green, red, blue);
RIFFLE_ENUM(Keyword, breakthrough, charge, drain, guard, lethal, ward);
RIFFLE_ENUM(Lane, left, right);
RIFFLE_ENUM(Procedure, draft);

using Storage =
    riffle::Fixed<riffle::Capacity{.cards = 96, .stack = 8, .nesting = 4, .memory = 16, .moves = 96}>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::LimitedHand<8>;
struct Board : riffle::InPlay<riffle::Row<2 * lane_size>> {};

// [printed]
struct Printed {
    Type type = Type::creature;
    std::uint8_t cost = 0;
    std::uint16_t attack = 0;
    std::uint16_t defense = 0;
    Flags<Keyword> keywords{};
    RIFFLE_FIELDS(Printed, type, cost, attack, defense, keywords);
};
// [/printed]

/// How a creature differs from what is printed on it.
struct Marks {
    int attack = 0;
    int defense = 0;
    Flags<Keyword> gained{};
    Flags<Keyword> lost{};
    Lane lane = Lane::left;
    bool settled = false;  ///< It has been here since its player's turn began.
    bool has_attacked = false;
    RIFFLE_FIELDS(Marks, attack, defense, gained, lost, lane, settled, has_attacked);
};

struct Player {
    int health = 30;
    int rune = 25;  ///< The highest that is left, or 0.
    int mana = 0;
    int bonus_mana = 0;
    int extra_draws = 0;
    RIFFLE_FIELDS(Player, health, rune, mana, bonus_mana, extra_draws);
};

/// How many creatures a player has in a lane, and how many of them are Guards.
struct Front {
    int creatures = 0;
    int guards = 0;
};

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Board, riffle::DiscardPile<Storage>>;
    using Moves = TypeList<struct Summon, struct Attack, struct AttackOpponent, struct Use,
                           struct UseOnOpponent, struct EndTurn>;
    using Printed = lanes::Printed;
    using Marks = lanes::Marks;
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<Player> seats{};
    riffle::FixedVector<riffle::DefinitionID, draft_size>
        drafted_from{};                                                 ///< The cards that a draft has shown.
    riffle::Derived<riffle::PerPlayer<std::array<Front, 2>>> fronts{};  ///< By lane.
    riffle::Derived<riffle::PlayerSet> changed{};  ///< Those whose fronts must be counted again.
    riffle::Derived<bool> wounded{};               ///< A creature is out of defense.
    RIFFLE_FIELDS(Game, seats, drafted_from, fronts, changed, wounded);
    RIFFLE_DECLARES(start, check_state, on_moved, on_transformed, on_loaded);

    int attack(CardID card) const { return printed(card).attack + marks(card).attack; }
    int defense(CardID card) const { return printed(card).defense + marks(card).defense; }
    Flags<Keyword> keywords(CardID card) const {
        return (printed(card).keywords | marks(card).gained) - marks(card).lost;
    }
    bool has(CardID card, Keyword keyword) const { return keywords(card).contains(keyword); }
    const Front& front(PlayerID player, Lane lane) const {
        return fronts.value[player][static_cast<std::size_t>(lane)];
    }

    /// A creature's marks, to change its keywords.
    Marks& change(CardID card) {
        changed.value |= controller(card);
        return marks(card);
    }

    /// Says whether the creature took any damage.
    bool damage(CardID card, int amount);
    void damage(PlayerID player, int amount);
    void heal(PlayerID player, int amount);
    void boost(CardID card, int more_attack, int more_defense);
    void fight(CardID attacker, CardID defender);
    /// Pays for an item, discards it and sets off its ability.
    void use(PlayerID player, const Used& item);

    /// Deals the first hands from the decks as they lie, and begins the first turn.
    void begin_battle();
    void take_turn(PlayerID player);

    // What Riffle asks of a game.
    void start();
    bool check_state() {
        return (is_down(PlayerID{0}) || is_down(PlayerID{1}) || !changed.value.empty() || wounded.value) &&
               settle();
    }
    void on_moved(CardID card, const Place& from) {
        if (from.in_play) changed.value |= from.player;
        if (place(card).in_play) changed.value |= controller(card);
    }
    void on_transformed(CardID card) { changed.value |= controller(card); }
    void on_loaded();

private:
    bool is_down(PlayerID player) const { return seats[player].health <= 0; }
    void count_fronts(PlayerID player);
    bool settle();
};

/// A sum that stops at a billion either way, so that no card can make a number overflow.
constexpr int sum(int a, int b) {
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{a} + b, -1'000'000'000, 1'000'000'000));
}

template <Type Wanted>
using Is = riffle::PrintedIs<&Printed::type, Wanted>;

struct Affordable {
    static constexpr auto text = "you have too little mana";
    static bool filter(const Game& game, PlayerID player, CardID card) {
        return game.printed(card).cost <= game.seats[player].mana;
    }
};

struct LaneHasRoom {
    static constexpr auto text = "that lane is full";
    static bool filter(const Game& game, PlayerID player, CardID /*card*/, Lane lane) {
        return game.front(player, lane).creatures < lane_size;
    }
};

struct Ready {
    static constexpr auto text = "that creature is not ready";
    static bool filter(const Game& game, CardID card) {
        return !game.marks(card).has_attacked &&
               (game.marks(card).settled || game.has(card, Keyword::charge));
    }
};

struct Unguarded {
    static constexpr auto text = "a Guard is in the way";
    static bool filter(const Game& game, PlayerID player, CardID card) {
        return game.front(game.players.after(player), game.marks(card).lane).guards == 0;
    }
};

struct InReach {
    static constexpr auto text = "it is in the other lane, or a Guard is in the way";
    static bool filter(const Game& game, PlayerID player, CardID card, CardID target) {
        return game.marks(card).lane == game.marks(target).lane &&
               (Unguarded::filter(game, player, card) || game.has(target, Keyword::guard));
    }
};

struct OnTheRightSide {
    RIFFLE_DECLARES(candidates, exact_candidates);

    static constexpr auto text = "a green item is for a friendly creature, and the others are for an enemy";
    static constexpr bool exact_candidates = true;
    static const Board& candidates(const Game& game, PlayerID player, CardID card) {
        return game.zone<Board>(game.printed(card).type == Type::green ? player : game.players.after(player));
    }
    static bool filter(const Game& game, PlayerID player, CardID card, CardID target) {
        return candidates(game, player, card).contains(target);
    }
};

struct Summon {
    CardID card;
    Lane lane;
    RIFFLE_FIELDS(Summon, card, lane);

    using Filter = All<riffle::HasRoom<Board>, CardIn<Hand>, Affordable, Is<Type::creature>, LaneHasRoom>;
    static void with_valid_input(Game& game, PlayerID player, CardID card, Lane lane) {
        game.seats[player].mana -= game.printed(card).cost;
        game.move<Board>(card).value();
        game.marks(card).lane = lane;
        game.raise(Summoned{player, card});
    }
};

struct Attack {
    CardID card, target;
    RIFFLE_FIELDS(Attack, card, target);

    using Filter = All<CardIn<Board>, Ready, riffle::Second<riffle::OpponentsCardIn<Board>>, InReach>;
    static void with_valid_input(Game& game, PlayerID /*player*/, CardID card, CardID target) {
        game.marks(card).has_attacked = true;
        game.fight(card, target);
    }
};

struct AttackOpponent {
    CardID card;
    RIFFLE_FIELDS(AttackOpponent, card);

    using Filter = All<CardIn<Board>, Ready, Unguarded>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.marks(card).has_attacked = true;
        game.damage(game.players.after(player), game.attack(card));
        if (game.has(card, Keyword::drain)) game.heal(player, game.attack(card));
    }
};

struct Use {
    CardID card, target;
    RIFFLE_FIELDS(Use, card, target);

    using Filter = All<CardIn<Hand>, Affordable, riffle::Not<Is<Type::creature>>, OnTheRightSide>;
    static void with_valid_input(Game& game, PlayerID player, CardID card, CardID target) {
        game.use(player, {card, target});
    }
};

struct UseOnOpponent {
    CardID card;
    RIFFLE_FIELDS(UseOnOpponent, card);

    using Filter = All<CardIn<Hand>, Affordable, Is<Type::blue>>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.use(player, {card, {}, game.players.after(player)});
    }
};

struct EndTurn {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) { game.take_turn(game.players.after(player)); }
};

}  // namespace lanes

RIFFLE_ENGINE(lanes::Game);
