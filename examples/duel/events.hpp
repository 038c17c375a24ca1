#pragma once

#include <riffle/events.hpp>

namespace duel {

using riffle::CardID, riffle::CardRef, riffle::PlayerID;

struct Game;

using Upkeep = riffle::Phase<Game, "upkeep">;
using FirstMain = riffle::Phase<Game, "first main">;
using AttackStep = riffle::Phase<Game, "attack">;
using BlockStep = riffle::Phase<Game, "block">;
using DamageStep = riffle::Phase<Game, "damage">;
using SecondMain = riffle::Phase<Game, "second main">;
using EndStep = riffle::Phase<Game, "end">;
using Cleanup = riffle::Phase<Game, "cleanup">;

/// A player's upkeep or end step begins. Say which by the phase: `on_step<EndStep>(you, ...)`.
struct Begins {
    PlayerID player;
    RIFFLE_FIELDS(Begins, player);
};

/// A player has cast a spell.
struct Casts {
    CardID card;
    PlayerID player;
    riffle::ItemID item;
    RIFFLE_FIELDS(Casts, card, player, item);
};

/// A card comes into play under a player's control; an aura, on its host.
struct Enters {
    CardID card;
    PlayerID player;
    CardID host{};
    RIFFLE_FIELDS(Enters, card, player, host);
    RIFFLE_DECLARES(possible);
    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// Where a card goes from play.
RIFFLE_ENUM(Fate, graveyard, exile, hand, deck);

/// A permanent leaves play. A creature that goes to the graveyard dies.
struct Leaves {
    CardID card;
    Fate to;
    RIFFLE_FIELDS(Leaves, card, to);
    RIFFLE_DECLARES(looks_back, possible);
    static constexpr bool looks_back = true;
    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// A creature or a player takes damage.
struct Damage {
    CardID card;
    PlayerID player;
    int amount;
    CardRef source;
    RIFFLE_FIELDS(Damage, card, player, amount, source);
    RIFFLE_DECLARES(possible);
    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// A player gains life.
struct Gains {
    PlayerID player;
    int amount;
    RIFFLE_FIELDS(Gains, player, amount);
    RIFFLE_DECLARES(possible);
    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// A player loses life, by damage, by paying it or otherwise.
struct Loses {
    PlayerID player;
    int amount;
    RIFFLE_FIELDS(Loses, player, amount);
    RIFFLE_DECLARES(possible);
    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// A player creates tokens. If the game cannot hold them all, it ends with `Ending::size_limit`.
struct Creates {
    PlayerID player;
    riffle::DefinitionID token;
    int amount;
    RIFFLE_FIELDS(Creates, player, token, amount);
    RIFFLE_DECLARES(possible);
    bool possible(const Game& game) const;
    void happen(Game& game) const;
};

/// A creature attacks a player.
struct Attacks {
    CardID card;
    PlayerID player;
    RIFFLE_FIELDS(Attacks, card, player);
};

struct Cast;
struct Activate;
struct Cycle;

/// A resolution: a spell with `opener` began its stack, so its caster gains 2 life.
struct Opened {
    PlayerID player;
    RIFFLE_FIELDS(Opened, player);
};

/// A resolution: a spell with `riposte` answered something, so its caster draws a card.
struct Riposted {
    PlayerID player;
    RIFFLE_FIELDS(Riposted, player);
};

// [events]
RIFFLE_EVENT_MANAGER(
    EventManager, (Upkeep, FirstMain, AttackStep, BlockStep, DamageStep, SecondMain, EndStep, Cleanup),
    (on_step, Begins, BeginsStackable, (Cast, Activate, Cycle), BeginsResolution, (Opened, Riposted)),
    (on_cast, Casts, CastsStackable, (Cast, Activate, Cycle), CastsResolution, (Opened, Riposted)),
    (on_enter, Enters, EntersStackable, (Cast, Activate, Cycle), EntersResolution, (Opened, Riposted)),
    (on_leave, Leaves, LeavesStackable, (Cast, Activate, Cycle), LeavesResolution, (Opened, Riposted)),
    (on_damage, Damage, DamageStackable, (Cast, Activate, Cycle), DamageResolution, (Opened, Riposted)),
    (on_gain, Gains, GainsStackable, (Cast, Activate, Cycle), GainsResolution, (Opened, Riposted)),
    (on_loss, Loses, LosesStackable, (Cast, Activate, Cycle), LosesResolution, (Opened, Riposted)),
    (on_create, Creates, CreatesStackable, (Cast, Activate, Cycle), CreatesResolution, (Opened, Riposted)),
    (on_attack, Attacks, AttacksStackable, (Cast, Activate, Cycle), AttacksResolution, (Opened, Riposted)));
// [/events]

}  // namespace duel
