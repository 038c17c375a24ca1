#pragma once

// Heist, a game on growing storage with slots, traps, and resources whose backs everyone sees. Nobody may
// respond. Its only rules are its cards, which a test adds.

#include <riffle/riffle.hpp>

namespace heist {

using riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Turn = riffle::Phase<Game, "turn">;

struct Alarm {
    PlayerID player;
    RIFFLE_FIELDS(Alarm, player);
};
RIFFLE_EVENT_MANAGER(Events, (Turn), (on_alarm, Alarm));

using Storage = riffle::Growing<2>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using Discard = riffle::DiscardPile<Storage>;
struct Street : riffle::InPlay<riffle::Pile<Storage>> {};
struct Rooms : riffle::InPlay<riffle::Slots<8>> {};
// [public-marks]
struct Funds : riffle::Pile<Storage, riffle::Seen::by_owner> {
    RIFFLE_DECLARES(public_marks);
    static constexpr bool public_marks = true;
};
// [/public-marks]

struct Bulk : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Bulk bulk;

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Stats, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Street, Rooms, Funds, Discard>;
    using Moves = TypeList<struct Wait>;
    using StackMoves = TypeList<struct Use>;
    using Stats = TypeList<Bulk>;
    struct Printed {
        bool loot = false;
    };
    struct Marks {
        bool spent = false;
        RIFFLE_FIELDS(Marks, spent);
    };
};

struct Game : riffle::Table<Game, Setup> {
    int noise = 0;
    CardID suspect{};
    RIFFLE_FIELDS(Game, noise, suspect);
};

struct IsLoot {
    static constexpr auto text = "that is not loot";
    static bool filter(const Game& game, CardID card) { return game.printed(card).loot; }
};

struct Wait {
    using Filter = riffle::All<>;
    static void with_valid_input(Turn& turn) { ++turn->noise; }
};

struct Use : riffle::Activation {
    RIFFLE_DECLARES(Cost);
    using Cost = riffle::All<riffle::CardIn<Street>, riffle::Usable<>>;
    using Filter = riffle::All<>;
};

using Context = riffle::Context<Game>;
using Effect = riffle::Effect<Game>;
using Pool = riffle::CardManager<Events>;

inline constexpr PlayerID thief{0};
inline constexpr PlayerID guard{1};

// The thief has a Plan in play, with this ability. A Trap triggers on any alarm, and does nothing.
struct Job {
    Pool pool;
    Game game;
    CardID plan;

    explicit Job(const Effect& ability) {
        using namespace riffle::effects;
        pool.builder("Brick");
        pool.builder("Gem").printed({.loot = true});
        pool.builder("Trap").on_alarm(always, [](Context&) {});
        pool.builder("Plan").ability(ability);
        game = pool.new_game();
        plan = put<Street>(thief, "Plan");
    }

    template <class Z>
    CardID put(PlayerID player, std::string_view key, riffle::To to = {}) {
        const auto made = game.create<Z>(game.catalog().find(key), player, to);
        if constexpr (riffle::FiniteZone<Z>) return made.value();
        else return made;
    }

    riffle::Match<Game> match() const { return riffle::Match<Game>::resume(game); }
};

// The thief's move that uses the Plan.
inline riffle::ClientMove<Game> use_plan(const riffle::Host<Game>& host) {
    const riffle::View<Game> view = host.view(thief);
    return {view.decision, view.moves.at(1).action};
}

}  // namespace heist
