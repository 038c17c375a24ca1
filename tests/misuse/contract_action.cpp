// Each member of an action, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));
struct Board : riffle::InPlay<riffle::Row<4>> {};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    RIFFLE_DECLARES(StackMoves);
    using Zones = TypeList<Board>;
    using StackMoves = TypeList<struct Attack, struct Cast>;
};

struct Game : riffle::Table<Game, Setup> {};

struct Attack {
    CardID card;
    RIFFLE_FIELDS(Attack, card);
// clang-format off
#if MISUSE == 1  // error 1: riffle: this action has no Filter. Write `using Filter
    using Filters = riffle::CardIn<Board>;
    static void with_valid_input(Game& game);
#elif MISUSE == 2  // error 2: riffle: a filter does not fit this action
    using Filter = Bell;
    static void with_valid_input(Game& game);
#elif MISUSE == 3  // error 3: riffle: nothing resolves this action. Give it `static void with_valid_input
    using Filter = All<>;
    static void with_valid_inputs(Game& game);
#elif MISUSE == 4  // error 4: riffle: nothing resolves this action. Give it `static void with_valid_input
    using Filter = All<>;
    static void with_valid_input(Game& game, CardID card);
#elif MISUSE == 5  // error 5: riffle: this action names `Cost` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Cost);
    using Cots = riffle::CardIn<Board>;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 6  // error 6: riffle: `Cost` has the wrong form. Write `
    RIFFLE_DECLARES(Cost);
    static constexpr int Cost = 2;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 7  // error 7: riffle: this action names `pay` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(pay);
    static void pya(Game& game, PlayerID player, CardID card);
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 8  // error 8: riffle: `pay` has the wrong form. Write `
    RIFFLE_DECLARES(pay);
    static void pay(Game& game, CardID card);
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 9  // error 9: riffle: this action names `Stackable` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Stackable);
    using Stackabel = TypeList<Attack>;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 10  // error 10: riffle: `Stackable` has the wrong form. Write `
    RIFFLE_DECLARES(Stackable);
    using Stackable = TypeList<Bell>;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 11  // error 11: riffle: this action names `on_cancel` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(on_cancel);
    void on_cancle(Game& game, PlayerID player) const;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 12  // error 12: riffle: `on_cancel` has the wrong form. Write `
    RIFFLE_DECLARES(on_cancel);
    void on_cancel(Game& game) const;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 13  // error 13: riffle: this action names `any_time` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(any_time);
    static constexpr bool any_tiem = true;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 14  // error 14: riffle: `any_time` has the wrong form. Write `
    RIFFLE_DECLARES(any_time);
    static bool any_time();
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 15  // error 15: riffle: this action names `secret` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(secret);
    static constexpr bool secrte = true;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 16  // error 16: riffle: `secret` has the wrong form. Write `
    RIFFLE_DECLARES(secret);
    static constexpr int secret = 1;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 17  // error 17: riffle: this action names `candidates` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(candidates);
    static std::array<CardID, 2> candidatse(const Game& game, PlayerID player);
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 18  // error 18: riffle: `candidates` has the wrong form. Write `
    RIFFLE_DECLARES(candidates);
    static std::array<CardID, 2> candidates(const Game& game);
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 19  // error 19: riffle: this action has an unknown name in RIFFLE_DECLARES. Write one of: .*Cost
    RIFFLE_DECLARES(Cots);
    using Cots = riffle::CardIn<Board>;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#elif MISUSE == 20  // error 20: riffle: this action has `Cost`, but does not name it. Add Cost to
    using Cost = riffle::CardIn<Board>;
    using Filter = All<>;
    static void with_valid_input(Game& game);
#else
    RIFFLE_DECLARES(Cost, pay, Stackable, on_cancel, any_time, secret, candidates);
    using Cost = riffle::CardIn<Board>;
    static void pay(Game& game, PlayerID player, CardID card);
    using Stackable = TypeList<Attack>;
    void on_cancel(Game& game, PlayerID player) const;
    static constexpr bool any_time = true;
    static constexpr bool secret = true;
    static std::array<CardID, 2> candidates(const Game& game, PlayerID player);
    using Filter = All<>;
    static void with_valid_input(Game& game);
#endif
    // clang-format on
};

struct Cast : riffle::Activation {
    using Filter = All<>;
// clang-format off
#if MISUSE == 21  // error 21: riffle: this action names `with_valid_input` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(with_valid_input);
    static void with_valid_inptu(Game& game);
#elif MISUSE == 22  // error 22: riffle: `with_valid_input` has the wrong form. Write `
    RIFFLE_DECLARES(with_valid_input);
    static void with_valid_input(Game& game, CardID card);
#elif MISUSE == 23  // error 23: riffle: this action has an unknown name in RIFFLE_DECLARES. Write one of: 
    RIFFLE_DECLARES(with_valid_inptu);
    static void with_valid_inptu(Game& game);
#elif MISUSE == 24  // error 24: riffle: this action has `with_valid_input`, but does not name it. Add with_valid_input to
    static void with_valid_input(Game& game);
#else
    RIFFLE_DECLARES(with_valid_input);
    static void with_valid_input(Game& game);
#endif
    // clang-format on
};

static_assert(sizeof(riffle::Validator<Day, Attack>) + sizeof(riffle::Validator<Day, Cast>) > 0);

void list(const Game& game) {
    riffle::for_each_passing<Attack, Attack::Filter>(game, PlayerID{0}, [](const Attack&) {});
}
