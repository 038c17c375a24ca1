// Each optional member of a zone and of the marks, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));

struct Board : riffle::InPlay<riffle::Pile<riffle::Fixed<>>> {
// clang-format off
#if MISUSE == 1  // error 1: riffle: this zone names `role` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(role);
    static constexpr riffle::Role roel = riffle::Role::hand;
#elif MISUSE == 2  // error 2: riffle: `role` has the wrong form. Write `
    RIFFLE_DECLARES(role);
    static constexpr auto role = "hand";
#elif MISUSE == 3  // error 3: riffle: this zone names `capacity` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(capacity);
    static constexpr std::size_t capaciyt = 3;
#elif MISUSE == 4  // error 4: riffle: `capacity` has the wrong form. Write `
    RIFFLE_DECLARES(capacity);
    static std::size_t capacity();
#elif MISUSE == 5  // error 5: riffle: this zone names `accepts` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(accepts);
    bool accepst(CardID card, std::size_t position) const;
#elif MISUSE == 6  // error 6: riffle: `accepts` has the wrong form. Write `
    RIFFLE_DECLARES(accepts);
    bool accepts(CardID card) const;
#elif MISUSE == 7  // error 7: riffle: this zone has an unknown name in RIFFLE_DECLARES. Write one of: .*role
    RIFFLE_DECLARES(roel);
    static constexpr riffle::Role roel = riffle::Role::hand;
#elif MISUSE == 8  // error 8: riffle: this zone has `role`, but does not name it. Add role to
    static constexpr riffle::Role role = riffle::Role::hand;
#else
    RIFFLE_DECLARES(role, capacity, accepts);
    static constexpr riffle::Role role = riffle::Role::hand;
    static constexpr std::size_t capacity = 3;
    bool accepts(CardID card, std::size_t position) const;
#endif
    // clang-format on
};

struct Wounds {
// clang-format off
#if MISUSE == 9  // error 9: riffle: the struct Marks of a game that evolves cards names `damage` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(damage);
    static inline int damaeg = 0;
#elif MISUSE == 10  // error 10: riffle: `damage` has the wrong form. Write `
    RIFFLE_DECLARES(damage);
    static int damage();
#elif MISUSE == 11  // error 11: riffle: the struct Marks of a game that evolves cards names `conditions` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(conditions);
    static inline int conditiosn = 0;
#elif MISUSE == 12  // error 12: riffle: `conditions` has the wrong form. Write `
    RIFFLE_DECLARES(conditions);
    static constexpr int conditions = 0;
#elif MISUSE == 13  // error 13: riffle: the struct Marks of a game that evolves cards has an unknown name in RIFFLE_DECLARES. Write one of: .*damage
    RIFFLE_DECLARES(damaeg);
    static inline int damaeg = 0;
#elif MISUSE == 14  // error 14: riffle: the struct Marks of a game that evolves cards has `damage`, but does not name it. Add damage to
    static inline int damage = 0;
#else
    RIFFLE_DECLARES(damage, conditions);
    int damage = 0;
    int conditions = 0;
    RIFFLE_FIELDS(Wounds, damage, conditions);
#endif
    // clang-format on
};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    RIFFLE_DECLARES(Marks);
    using Zones = TypeList<Board>;
    using Marks = Wounds;
};

struct Game : riffle::Table<Game, Setup> {};

void grow(Game& game) {
    game.evolve(CardID{0}, CardID{1});
}
