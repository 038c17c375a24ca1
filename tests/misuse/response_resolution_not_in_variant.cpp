// error: riffle: this resolution is not in the event.*s variant. Return the state

#include "tiny_game.hpp"

using tiny::Bell, tiny::Silenced;

struct Game;
using Turn = riffle::Phase<Game, "turn">;
struct Gong {};
struct Muffle;

// Only a gong's responses may resolve into a number.
RIFFLE_EVENT_MANAGER(Events, (Turn), (on_bell, Bell, BellStackable, (Muffle), BellResolution, (Silenced)),
                     (on_gong, Gong, GongStackable, (), GongResolution, (int)));

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    using Zones = riffle::TypeList<tiny::Hand>;
};
struct Game : riffle::Table<Game, Setup> {};

struct Muffle {
    using Filter = riffle::All<>;
#ifdef MISUSE
    static int with_valid_input(Game& /*game*/) { return 1; }
#else
    static Silenced with_valid_input(Game& /*game*/) { return {}; }
#endif
};

void use(riffle::PriorityStack<Turn, riffle::EventAction<Bell>>& stack) {
    stack.stack(tiny::alice, Muffle{}).value();
}
