#pragma once

// The least game that the misuse cases need. It has no Match, so that they compile quickly.

#include <riffle/cards/card_manager.hpp>
#include <riffle/cards/filters.hpp>
#include <riffle/cards/setup.hpp>
#include <riffle/cards/table.hpp>
#include <riffle/cards/zone_models.hpp>
#include <riffle/events/event_manager.hpp>
#include <riffle/stats/integers.hpp>

namespace tiny {

using riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using MainPhase = riffle::Phase<Game, "main">;
using CombatPhase = riffle::Phase<Game, "combat">;

struct Bell {};
struct Silenced {};

struct Toll {
    PlayerID player;
    int amount = 0;
    RIFFLE_FIELDS(Toll, player, amount);
};

RIFFLE_EVENT_MANAGER(EventManager, (MainPhase, CombatPhase),
                     (on_bell, Bell, BellStackable, (struct Hush, struct Shout), BellResolution, (Silenced)),
                     (on_toll, Toll));

struct Hand : riffle::Row<4> {};
struct Weight : riffle::StatOf<riffle::StatInt<>> {};

struct Setup : riffle::SetupFor<EventManager, riffle::Fixed<>> {
    RIFFLE_DECLARES(Stats, StackMoves);

    using Zones = TypeList<Hand>;
    using Stats = TypeList<Weight>;
    using StackMoves = TypeList<struct Attack, struct Block>;
};

struct Game : riffle::Table<Game, Setup> {};

struct Rest {
    using Filter = riffle::All<>;
    static void with_valid_input(MainPhase& /*main*/) {}
};

struct Block {
    using Filter = riffle::All<>;
    static void with_valid_input(Game& /*game*/) {}
};

struct Attack {
    RIFFLE_DECLARES(Stackable);

    using Stackable = TypeList<Block>;
    using Filter = riffle::All<>;
    static void with_valid_input(CombatPhase& /*combat*/) {}
};

struct Hush {
    using Filter = riffle::All<>;
    static Silenced with_valid_input(Game& /*game*/) { return {}; }
};

struct Shout {
    using Filter = riffle::All<>;
    static void with_valid_input(Game& /*game*/) {}
};

inline constexpr PlayerID alice{0};

}  // namespace tiny
