#pragma once

// A game of Pocket in progress: twenty cards a player, three Bench slots, energy as a count, three points to
// win.

#include "creatures/data/card_facts.hpp"
#include "creatures/shared/board.hpp"

#include <cstddef>
#include <cstdint>

namespace creatures::pocket {

using riffle::TypeList;

inline constexpr int deck_size = 20;
inline constexpr std::size_t hand_limit = 10;
inline constexpr int points_to_win = 3;
inline constexpr int last_turn = 30;
inline constexpr riffle::PlayerSet both_players = riffle::PlayerSet::first(2);

struct Game;
using SetUpPhase = riffle::Phase<Game, "set-up">;
using MainPhase = riffle::Phase<Game, "main">;

/// An event: a creature takes damage.
struct Damage {
    CardID card;
    int amount = 0;
    RIFFLE_FIELDS(Damage, card, amount);

    void happen(Game& game) const;
};

/// An event: a creature is knocked out, which earns the opponent its bounty.
struct KnockOut {
    CardID card;
    RIFFLE_FIELDS(KnockOut, card);
    RIFFLE_DECLARES(looks_back);
    static constexpr bool looks_back = true;

    void happen(Game& game) const;
};

RIFFLE_EVENT_MANAGER(EventManager, (SetUpPhase, MainPhase), (on_damage, Damage), (on_knock_out, KnockOut));

// Small capacities keep a copy cheap. The longest list of moves is a hand of Basics and three empty slots.
using Storage = riffle::Fixed<riffle::Capacity{.cards = std::size_t{2} * deck_size,
                                               .stack = 1,
                                               .nesting = 2,
                                               .memory = 3,
                                               .events = 2,
                                               .listeners = 1,
                                               .lasting = 8,
                                               .moves = 64}>;

using DrawPile = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using DiscardPile = riffle::DiscardPile<Storage>;

/// The kinds of ability that a player uses.
RIFFLE_ENUM(Use, attack, power, trainer);

/// The rules' own effects.
RIFFLE_ENUM(Procedure, promote);

/// Whether a creature is kept from retreating.
struct Trapped : riffle::StatOf<riffle::StatExists> {};

namespace stat {
using namespace creatures::stat;
inline constexpr Trapped trapped;
}  // namespace stat

/// The state of one creature.
struct Marks {
    std::int16_t damage = 0;
    std::uint8_t energy = 0;
    bool conditions = false;  ///< It is poisoned: the only condition here.
    RIFFLE_FIELDS(Marks, damage, energy, conditions);
    RIFFLE_DECLARES(damage, conditions);
};

/// What is printed on a card. `name` and `evolves_from` are numbers that stand for names, and 0 for none.
struct Printed {
    Stage stage = Stage::none;
    Type type = Type::colorless;
    bool supporter = false;
    int name = 0;
    int evolves_from = 0;
    int hit_points = 0;
    int retreat_cost = 0;
    int bounty = 0;
    riffle::Flags<Type> weakness{};
    CardFacts facts{};
};

/// What is printed beside an attack.
struct AttackData {
    int cost = 0;
    int damage = 0;
};

/// A stream of the stats printed on a creature.
struct PrintedOnCard {
    template <riffle::CollectorOf<HitPoints, RetreatCost, Bounty, Weakness> Out>
    static void stream(const auto& game, CardID card, Out& out) {
        const Printed& printed = game.printed(card);
        if constexpr (riffle::CollectorOf<Out, HitPoints>) out.add(printed.hit_points);
        if constexpr (riffle::CollectorOf<Out, RetreatCost>) out.add(printed.retreat_cost);
        if constexpr (riffle::CollectorOf<Out, Bounty>) out.add(printed.bounty);
        if constexpr (riffle::CollectorOf<Out, Weakness>) out.apply(riffle::op::grant(printed.weakness));
    }
};

struct Setup : riffle::SetupFor<EventManager, pocket::Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, StatStreams, Printed, Marks, AbilityFacts, KnockOut);

    using Zones = TypeList<DrawPile, Hand, Active, BenchOf<3>, DiscardPile>;
    using Moves = TypeList<struct PlaceActive, struct Ready, struct Draw, struct EndTurn, struct PlayBasic,
                           struct Evolve, struct AttachEnergy, struct Retreat>;
    using StackMoves = TypeList<struct PlayTrainer, struct UsePower, struct Attack>;
    using StatStreams = TypeList<PrintedOnCard>;
    using Printed = pocket::Printed;
    using Marks = pocket::Marks;
    using AbilityFacts = AttackData;
    using KnockOut = pocket::KnockOut;
};

/// What the player whose turn it is has done, and must do.
struct Turn {
    bool must_draw = false;
    bool attacked = false;
    bool has_energy = false;
    bool retreated = false;
    bool played_supporter = false;
    RIFFLE_FIELDS(Turn, must_draw, attacked, has_energy, retreated, played_supporter);
};

struct Game : riffle::Table<Game, Setup> {
    using Bench = BenchOf<3>;

    riffle::PerPlayer<std::uint8_t> points{};
    Turn turn{};
    bool needs_check = false;  ///< Something has happened that may knock out a creature or end the game.
    RIFFLE_FIELDS(Game, points, turn, needs_check);
    RIFFLE_DECLARES(start, check_state, on_moved, plausible, hit_points);

    void start();
    bool check_state() { return needs_check && settle_knock_outs(); }
    void on_moved(CardID card, const Place& from);

    /// A guess at the hidden cards must leave each player a Basic to begin with.
    bool plausible(PlayerID viewer) const;

    int hit_points(CardID card) const { return stat(stat::hit_points, card); }
    int retreat_cost(CardID card) const { return (std::max)(0, stat(stat::retreat_cost, card)); }

    /// Draws, as far as the hand limit allows.
    int draw(PlayerID player, int count = 1);

    // What the shared steps ask of a game.
    void deal(CardID source, CardID target, int amount, Harm harm);
    void heal(CardID card, int amount);
    void poison(CardID card, int /*amount*/) { marks(card).conditions = true; }
    void switch_in(CardID benched);

private:
    bool settle_knock_outs();
    bool declare_result();
};

}  // namespace creatures::pocket
