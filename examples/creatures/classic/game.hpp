#pragma once

// The game and its moves. Each move says which phase it belongs to, and which it leads to.

#include "creatures/classic/filters.hpp"
#include "creatures/classic/state.hpp"

#include <riffle/riffle.hpp>

#include <optional>
#include <type_traits>

namespace creatures::classic {

// Setting up is secret: the cards go face down, and the players move in any order.

/// Places the first Active creature.
struct PlaceActive {
    CardID card;
    RIFFLE_FIELDS(PlaceActive, card);

    using Filter = All<Not<HasActive>, CardIn<Hand>, IsBasic>;
    static void with_valid_input(SetUpPhase& set_up, PlayerID player, CardID card);
};

/// Places a creature on the Bench before the game begins.
struct PlaceBenched {
    CardID card;
    RIFFLE_FIELDS(PlaceBenched, card);

    using Filter = All<HasActive, BenchHasRoom, CardIn<Hand>, IsBasic>;
    static void with_valid_input(SetUpPhase& set_up, PlayerID player, CardID card);
};

/// Finishes setting up.
struct Ready {
    using Filter = HasActive;
    static void with_valid_input(SetUpPhase& set_up, PlayerID player);
};

/// Puts a Basic creature on the Bench.
struct PlayBasic {
    CardID card;
    RIFFLE_FIELDS(PlayBasic, card);

    using Filter = All<BenchHasRoom, CardIn<Hand>, IsBasic>;
    static void with_valid_input(MainPhase& main, PlayerID player, CardID card);
};

/// Puts an evolution card on the creature that it evolves from.
struct Evolve {
    CardID card;
    CardID onto;
    RIFFLE_FIELDS(Evolve, card, onto);

    using Filter = All<PastFirstTurn, CardIn<Hand>, IsEvolution, Second<YourCreature>, EvolvesFrom,
                       Second<riffle::NotNewThisTurn>>;
    static void with_valid_input(MainPhase& main, PlayerID player, CardID card, CardID onto);
};

/// Attaches the turn's one energy card.
struct AttachEnergy {
    CardID card;
    CardID onto;
    RIFFLE_FIELDS(AttachEnergy, card, onto);

    using Filter = All<AttachmentUnspent, CardIn<Hand>, IsA<Supertype::energy>, Second<YourCreature>>;
    static void with_valid_input(MainPhase& main, PlayerID player, CardID card, CardID onto);
};

/// Retreats the Active creature in favour of this Benched one. The player is then asked what to discard.
struct Retreat {
    CardID card;
    RIFFLE_FIELDS(Retreat, card);

    using Filter = All<CanRetreat, CardIn<Bench>>;
    static void with_valid_input(MainPhase& main, PlayerID player, CardID card);
};

/// Ends the turn without attacking.
struct EndTurn {
    using Filter = All<>;
    static BetweenTurns with_valid_input(MainPhase main, PlayerID player);
};

/// Plays a Trainer card.
struct PlayTrainer : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<riffle::During<MainPhase>, CardIn<Hand>, riffle::Usable<Use::trainer>>;
    static void pay(Game& game, PlayerID player, CardID card);
    using Filter = All<>;
};

/// Uses a creature's power.
struct UsePower : riffle::Activation {
    RIFFLE_DECLARES(Cost);

    using Cost = All<riffle::During<MainPhase>, YourCreature, PowerWorks, riffle::Usable<Use::power>>;
    using Filter = All<>;
};

/// Attacks, which ends the turn. It fizzles, with its costs paid, if the attacker loses a flip to make it.
struct Attack : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay, with_valid_input);

    using Cost =
        All<riffle::During<MainPhase>, CardIn<Active>, CanMove, HasEnergyFor, riffle::Usable<Use::attack>>;
    static void pay(Game& game, PlayerID player, CardID card, AbilityID ability);
    using Filter = All<>;
    static std::optional<riffle::Fizzled> with_valid_input(Game& game, PlayerID player, CardID card);
};

// What a match does unasked.

/// Whoever has no Basic creature shows their hand and draws a new one.
struct Mulligan {
    using Filter = Not<BothHaveBasics>;
    static void with_valid_input(DealPhase& deal);
};

/// Both hands will do.
struct KeepHands {
    using Filter = BothHaveBasics;
    static SetUpPhase with_valid_input(DealPhase deal);
};

/// Deals the prizes, flips for the first turn and turns the creatures face up.
struct Begin {
    using Filter = BothReady;
    static MainPhase with_valid_input(SetUpPhase set_up);
};

/// Ends the turn after an attack and its knock-outs.
struct FinishAttack {
    using Filter = All<>;
    static BetweenTurns with_valid_input(AttackPhase attack, PlayerID player);
};

/// Begins the other player's turn with their draw.
struct NextTurn {
    using Filter = All<>;
    static MainPhase with_valid_input(BetweenTurns between);
};

/// Starts afresh, for one prize each.
struct SuddenDeath {
    using Filter = Tied;
    static DealPhase with_valid_input(riffle::Handle<Game> any_phase);
};

static_assert(std::is_trivially_copyable_v<Game>);

}  // namespace creatures::classic

RIFFLE_ENGINE(creatures::classic::Game);
