#pragma once

// What the rules ask before a move, and what they answer when it is refused.

#include "creatures/classic/state.hpp"

namespace creatures::classic {

using riffle::All, riffle::CardIn, riffle::Not, riffle::Second, riffle::Verdict;

/// The card is one of the player's creatures in play.
using YourCreature = CardIn<Active, Bench>;

struct IsBasic {
    static constexpr auto text = "that is not a Basic creature";
    static bool filter(const Game& game, CardID card) { return game.printed(card).facts.is_basic_creature(); }
};

template <Supertype Kind>
struct IsA {
    static constexpr auto text = Kind == Supertype::creature  ? "that is not a creature card"
                                 : Kind == Supertype::trainer ? "that is not a Trainer card"
                                                              : "that is not an energy card";
    static bool filter(const Game& game, CardID card) { return game.printed(card).facts.supertype == Kind; }
};

struct IsBasicEnergy {
    static constexpr auto text = "that is not a basic energy card";
    static bool filter(const Game& game, CardID card) { return game.printed(card).facts.basic_energy; }
};

struct IsEvolution {
    static constexpr auto text = "that is not an evolution card";
    static bool filter(const Game& game, CardID card) { return game.printed(card).evolves_from != 0; }
};

struct HasActive {
    RIFFLE_DECLARES(negated_text);

    static constexpr auto text = "you must place an Active creature first";
    static constexpr auto negated_text = "you have an Active creature already";
    static bool filter(const Game& game, PlayerID player) { return static_cast<bool>(game.active(player)); }
};

struct BenchHasRoom {
    static constexpr auto text = "the Bench is full";
    static bool filter(const Game& game, PlayerID player) { return !game.zone<Bench>(player).full(); }
};

struct PastFirstTurn {
    static constexpr auto text = "nothing can evolve on your first turn";
    static bool filter(const Game& game) { return game.players.turn() >= game.first_turn + 2; }
};

struct EvolvesFrom {
    static constexpr auto text = "it does not evolve from that creature";
    static bool filter(const Game& game, CardID card, CardID onto) {
        return game.printed(card).evolves_from == game.printed(onto).name;
    }
};

struct AttachmentUnspent {
    static constexpr auto text = "you have already attached an energy card this turn";
    static bool filter(const Game& game) { return !game.energy_attached; }
};

struct Hindered {
    CardID card;
    Status status = Status::none;
    RIFFLE_FIELDS(Hindered, card, status);
    static constexpr auto text = "{card} is {status}";
};

/// The creature is neither asleep nor paralyzed.
struct CanMove {
    static Verdict<Hindered> filter(const Game& game, CardID card) {
        const Status status = game.marks(card).conditions.status;
        if (status == Status::asleep || status == Status::paralyzed) return Hindered{card, status};
        return {};
    }
};

/// The creature is not confused either.
struct PowerWorks {
    static Verdict<Hindered> filter(const Game& game, CardID card) {
        const Status status = game.marks(card).conditions.status;
        if (status != Status::none) return Hindered{card, status};
        return {};
    }
};

struct TooLittleEnergy {
    int needed = 0;
    int attached = 0;
    RIFFLE_FIELDS(TooLittleEnergy, needed, attached);
    static constexpr auto text = "it takes {needed} energy and the creature has {attached}";
};

struct WrongEnergy {
    Type type = Type::colorless;
    int needed = 0;
    int attached = 0;
    RIFFLE_FIELDS(WrongEnergy, type, needed, attached);
    static constexpr auto text = "it takes {needed} {type} energy and the creature has {attached}";
};

/// The creature holds the energy that an attack asks for.
struct HasEnergyFor {
    static Verdict<> filter(const Game& game, CardID card, AbilityID attack);
};

struct CannotRetreat {
    CardID card;
    RIFFLE_FIELDS(CannotRetreat, card);
    static constexpr auto text = "{card} cannot retreat";
};

/// The player's Active creature is free to retreat, and can pay for it.
struct CanRetreat {
    static Verdict<> filter(const Game& game, PlayerID player);
};

struct BothHaveBasics {
    static constexpr auto text = "a player has no Basic creature";
    static bool filter(const Game& game);
};

struct BothReady {
    static constexpr auto text = "a player is still setting up";
    static bool filter(const Game& game) { return game.ready == game.players.all(); }
};

struct Tied {
    static constexpr auto text = "the game is not tied";
    static bool filter(const Game& game) { return game.tied; }
};

}  // namespace creatures::classic
