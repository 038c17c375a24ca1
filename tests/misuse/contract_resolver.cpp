// Each member of a resolver, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell, BellStackable, (int), BellResolution, (float)));
struct Board : riffle::InPlay<riffle::Row<4>> {};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    RIFFLE_DECLARES(Resolver);
    using Zones = TypeList<Board>;
    using Resolver = struct Judge;
};

struct Game : riffle::Table<Game, Setup> {};

struct Judge {
// clang-format off
#if MISUSE == 1  // error 1: riffle: the resolver names `resolve_inciting` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(resolve_inciting);
    static void resolve_incitign(Game& game, PlayerID player, int item);
#elif MISUSE == 2  // error 2: riffle: `resolve_inciting` has the wrong form. Write `
    RIFFLE_DECLARES(resolve_inciting);
    static void resolve_inciting(Game& game, int item);
#elif MISUSE == 3  // error 3: riffle: the resolver names `resolve_stacked` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(resolve_stacked);
    static float resolve_stackde(Game& game, PlayerID player, int item);
#elif MISUSE == 4  // error 4: riffle: `resolve_stacked` has the wrong form. Write `
    RIFFLE_DECLARES(resolve_stacked);
    float resolve_stacked(Game& game, PlayerID player, int item);
#elif MISUSE == 5  // error 5: riffle: the resolver names `conclude` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(conclude);
    static void conclued(Game& game, float resolution);
#elif MISUSE == 6  // error 6: riffle: `conclude` has the wrong form. Write `
    RIFFLE_DECLARES(conclude);
    static void conclude(float resolution);
#elif MISUSE == 7  // error 7: riffle: the resolver has an unknown name in RIFFLE_DECLARES. Write one of: .*resolve_inciting
    RIFFLE_DECLARES(resolve_incitign);
    static void resolve_incitign(Game& game, PlayerID player, int item);
#elif MISUSE == 8  // error 8: riffle: the resolver has `resolve_inciting`, but does not name it. Add resolve_inciting to
    static void resolve_inciting(Game& game, PlayerID player, int item);
#else
    RIFFLE_DECLARES(resolve_inciting, resolve_stacked, conclude);
    static void resolve_inciting(Game& game, PlayerID player, int item);
    static float resolve_stacked(Game& game, PlayerID player, int item);
    static void conclude(Game& game, float resolution);
#endif
    // clang-format on
};

void resolve(riffle::PriorityStack<Day, riffle::AnyAction>& stack) {
    stack.resolve();
}
