// Each member of an event, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {
// clang-format off
#if MISUSE == 1  // error 1: riffle: this event cannot be proposed. Give it `void happen
    void happens(Game& game) const;
#elif MISUSE == 2  // error 2: riffle: this event cannot be proposed. Give it `void happen
    void happen(Game& game);
#elif MISUSE == 3  // error 3: riffle: this event names `possible` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(possible);
    bool possibel(const Game& game) const;
    void happen(Game& game) const;
#elif MISUSE == 4  // error 4: riffle: `possible` has the wrong form. Write `
    RIFFLE_DECLARES(possible);
    bool possible(Game& game) const;
    void happen(Game& game) const;
#elif MISUSE == 5  // error 5: riffle: this event names `looks_back` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(looks_back);
    static constexpr bool looks_bakc = true;
    void happen(Game& game) const;
#elif MISUSE == 6  // error 6: riffle: `looks_back` has the wrong form. Write `
    RIFFLE_DECLARES(looks_back);
    static bool looks_back();
    void happen(Game& game) const;
#elif MISUSE == 7  // error 7: riffle: this event has an unknown name in RIFFLE_DECLARES. Write one of: .*possible
    RIFFLE_DECLARES(possibel);
    bool possibel(const Game& game) const;
    void happen(Game& game) const;
#elif MISUSE == 8  // error 8: riffle: this event has `possible`, but does not name it. Add possible to
    bool possible(const Game& game) const;
    void happen(Game& game) const;
#else
    RIFFLE_DECLARES(possible, looks_back);
    bool possible(const Game& game) const;
    static constexpr bool looks_back = true;
    void happen(Game& game) const;
#endif
    // clang-format on
};

RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));
struct Board : riffle::InPlay<riffle::Row<4>> {};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    using Zones = TypeList<Board>;
};

struct Game : riffle::Table<Game, Setup> {};

static_assert(sizeof(riffle::CardManager<Events>) > 0);

void ring(Game& game) {
    game.propose(Bell{});
}
