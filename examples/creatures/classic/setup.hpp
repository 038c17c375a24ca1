#pragma once

// What a game under the 1999 rules is made of: its phases, events, zones and the data on its cards.

#include "creatures/data/card_facts.hpp"
#include "creatures/shared/board.hpp"

#include <array>
#include <cstdint>

namespace creatures::classic {

using riffle::TypeList;

struct Game;
using DealPhase = riffle::Phase<Game, "deal">;
using SetUpPhase = riffle::Phase<Game, "set-up">;
using MainPhase = riffle::Phase<Game, "main">;
using AttackPhase = riffle::Phase<Game, "attack">;
using BetweenTurns = riffle::Phase<Game, "between turns">;

/// The conditions that replace one another.
RIFFLE_ENUM(Status, none, asleep, confused, paralyzed);

/// What ails an Active creature.
struct Conditions {
    Status status = Status::none;
    std::uint8_t poison = 0;  ///< The damage that it takes between turns.
    RIFFLE_FIELDS(Conditions, status, poison);
};

/// An event: a creature takes damage. The amount is final, unless a replacement prevents it.
struct Damage {
    CardID card;
    CardID source;
    int amount = 0;
    Harm harm = Harm::direct;
    RIFFLE_FIELDS(Damage, card, source, amount, harm);

    void happen(Game& game) const;
};

/// An event: damage has been taken off a creature.
struct Healed {
    CardID card;
    int amount = 0;
    RIFFLE_FIELDS(Healed, card, amount);
};

/// An event: a creature's conditions have changed to these.
struct ConditionsChanged {
    CardID card;
    Conditions conditions;
    RIFFLE_FIELDS(ConditionsChanged, card, conditions);
};

/// An event: a creature is knocked out, which earns the opponent its bounty.
struct KnockOut {
    CardID card;
    RIFFLE_FIELDS(KnockOut, card);
    RIFFLE_DECLARES(looks_back, possible);
    static constexpr bool looks_back = true;

    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// An event: a player's turn is over, and the conditions have had their effect.
struct TurnEnded {
    PlayerID player;
    RIFFLE_FIELDS(TurnEnded, player);
};

RIFFLE_EVENT_MANAGER(EventManager, (DealPhase, SetUpPhase, MainPhase, AttackPhase, BetweenTurns),
                     (on_damage, Damage), (on_heal, Healed), (on_conditions, ConditionsChanged),
                     (on_knock_out, KnockOut), (on_turn_end, TurnEnded));

inline constexpr int deck_size = 60;
inline constexpr int hand_size = 7;
inline constexpr int prize_count = 6;
inline constexpr int most_retreat_cost = 6;  ///< A retreat has to remember each card that it discards.

// A hand of 54 energy cards and six creatures in play give the longest list of moves.
using Storage = riffle::Fixed<riffle::Capacity{
    .cards = std::size_t{2} * deck_size, .stack = 24, .nesting = 6, .lasting = 24, .moves = 384}>;

using DrawPile = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using DiscardPile = riffle::DiscardPile<Storage>;
using Bench = BenchOf<5>;
struct Prizes : riffle::Row<prize_count, riffle::Seen::by_nobody> {};
/// Where a Trainer is while it takes effect: no longer in the hand, and not yet discarded.
struct Played : riffle::Row<1> {};

/// How a card is attached. A creature holds at most one tool.
RIFFLE_ENUM(Attached, energy, trainer, tool);

/// The kinds of ability that a player uses.
RIFFLE_ENUM(Use, attack, power, trainer);

/// The rules' own effects.
RIFFLE_ENUM(Procedure, mulligan_draw, retreat, promote, between_turns);

/// Exceptions to the rules. A `dazzled` creature must flip heads to attack, and the effects of attacks pass
/// a `shielded` one by.
RIFFLE_ENUM(Trait, cannot_retreat, immune_to_conditions, dazzled, shielded);

/// The exceptions that hold for a creature.
struct Traits : riffle::StatOf<riffle::StatFlags<Trait>> {};

namespace stat {
using namespace creatures::stat;
inline constexpr Traits traits;
}  // namespace stat

/// What an energy card provides.
struct Energy {
    Type type = Type::colorless;
    std::uint8_t units = 0;
    RIFFLE_FIELDS(Energy, type, units);
};

/// Units of energy by type: a cost, or all that a creature holds.
struct EnergyCount {
    std::array<int, riffle::enum_count<Type>> units{};
    int total = 0;

    int operator[](Type type) const { return units[static_cast<std::size_t>(type)]; }
    void add(Energy energy) {
        units[static_cast<std::size_t>(energy.type)] += energy.units;
        total += energy.units;
    }
};

/// What the last attack on a creature did to it in the end.
struct Struck {
    std::uint16_t turn = 0;
    std::int16_t damage = 0;
    AbilityID effect{};           ///< The steps that it took against the creature, if any,
    std::uint8_t choice = 0;      ///< and the number in their `tally`.
    riffle::Timestamp in_vain{};  ///< Set if those steps found nothing to act on.
    RIFFLE_FIELDS(Struck, turn, damage, effect, choice, in_vain);
};

/// The state of one card.
struct Marks {
    std::int16_t damage = 0;
    Conditions conditions{};
    Struck struck{};
    Energy energy{};                     ///< What it provides, if an effect has made it an energy card.
    Type turned_into = Type::colorless;  ///< The type that its energy has
    std::uint16_t turned_on_turn = 0;    ///< during this turn.
    bool doomed = false;                 ///< It is about to be knocked out, whatever its damage.
    RIFFLE_FIELDS(Marks, damage, conditions, struck, energy, turned_into, turned_on_turn, doomed);
    RIFFLE_DECLARES(damage, conditions);
};

/// What is printed on a card. The numbers stand for names, and 0 for none.
struct Printed {
    CardFacts facts{};
    riffle::Flags<Type> types{};
    int name = 0;
    int evolves_from = 0;
    int basic_form = 0;  ///< The Basic that a Stage 2 goes back to.
    Energy energy{};
};

/// What is printed beside an attack.
struct AttackData {
    EnergyCount cost{};
    int damage = 0;
    bool copies = false;  ///< It copies another attack, and so cannot be copied.
};

struct Setup : riffle::SetupFor<EventManager, classic::Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Automatic, Stats, Printed, Marks, AbilityFacts, Attachment, KnockOut,
                    Order, Evolution, decision_limit);

    using Zones = TypeList<DrawPile, Hand, Active, Bench, Prizes, DiscardPile, Played>;
    using Moves = TypeList<struct PlaceActive, struct PlaceBenched, struct Ready, struct PlayBasic,
                           struct Evolve, struct AttachEnergy, struct Retreat, struct EndTurn>;
    using StackMoves = TypeList<struct PlayTrainer, struct UsePower, struct Attack>;
    using Automatic = TypeList<struct SuddenDeath, struct Mulligan, struct KeepHands, struct Begin,
                               struct FinishAttack, struct NextTurn>;
    using Stats = TypeList<HitPoints, RetreatCost, Bounty, Weakness, Resistance>;
    using Printed = classic::Printed;
    using Marks = classic::Marks;
    using AbilityFacts = AttackData;
    using Attachment = Attached;
    using KnockOut = classic::KnockOut;
    using Order = riffle::OrderOfArrival;

    struct Evolution {
        static constexpr riffle::Keeps evolving{.conditions = false, .modifiers = false};
        static constexpr riffle::Keeps devolving = evolving;
    };

    // Free retreats and powers let a turn go on for ever.
    static constexpr std::uint32_t decision_limit = 10'000;
};

}  // namespace creatures::classic
