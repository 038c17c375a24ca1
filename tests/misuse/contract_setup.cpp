// Each member of a game's setup, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

RIFFLE_EVENT_MANAGER(Events, (Day), (on_knock_out, riffle::KnockOut));
struct Board : riffle::InPlay<riffle::Row<4>> {};

RIFFLE_ENUM(Link, tool);
struct Weight : riffle::StatOf<riffle::StatInt<>> {};
struct Costs {};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
// clang-format off
#if MISUSE == 1  // error 1: riffle: the setup has no zones. Write `using Zones
    using Zone = TypeList<Board>;
#elif MISUSE == 2  // error 2: riffle: the setup has no zones. Write `using Zones
    using Zones = Board;
#elif MISUSE == 3  // error 3: riffle: the setup names `Moves` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Moves);
    using Movse = TypeList<struct Rest>;
    using Zones = TypeList<Board>;
#elif MISUSE == 4  // error 4: riffle: `Moves` has the wrong form. Write `
    RIFFLE_DECLARES(Moves);
    using Moves = struct Rest;
    using Zones = TypeList<Board>;
#elif MISUSE == 5  // error 5: riffle: the setup names `StackMoves` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(StackMoves);
    using StackMovse = TypeList<struct Attack>;
    using Zones = TypeList<Board>;
#elif MISUSE == 6  // error 6: riffle: `StackMoves` has the wrong form. Write `
    RIFFLE_DECLARES(StackMoves);
    using StackMoves = struct Attack;
    using Zones = TypeList<Board>;
#elif MISUSE == 7  // error 7: riffle: the setup names `Automatic` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Automatic);
    using Automatci = TypeList<struct Wake>;
    using Zones = TypeList<Board>;
#elif MISUSE == 8  // error 8: riffle: `Automatic` has the wrong form. Write `
    RIFFLE_DECLARES(Automatic);
    using Automatic = struct Wake;
    using Zones = TypeList<Board>;
#elif MISUSE == 9  // error 9: riffle: the setup names `Printed` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Printed);
    using Printde = Costs;
    using Zones = TypeList<Board>;
#elif MISUSE == 10  // error 10: riffle: `Printed` has the wrong form. Write `
    RIFFLE_DECLARES(Printed);
    using Printed = int;
    using Zones = TypeList<Board>;
#elif MISUSE == 11  // error 11: riffle: the setup names `Marks` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Marks);
    using Marsk = Costs;
    using Zones = TypeList<Board>;
#elif MISUSE == 12  // error 12: riffle: `Marks` has the wrong form. Write `
    RIFFLE_DECLARES(Marks);
    struct Marks { int damage; };
    using Zones = TypeList<Board>;
#elif MISUSE == 13  // error 13: riffle: the setup names `AbilityFacts` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(AbilityFacts);
    using AbilityFacst = Costs;
    using Zones = TypeList<Board>;
#elif MISUSE == 14  // error 14: riffle: `AbilityFacts` has the wrong form. Write `
    RIFFLE_DECLARES(AbilityFacts);
    using AbilityFacts = int;
    using Zones = TypeList<Board>;
#elif MISUSE == 15  // error 15: riffle: the setup names `Attachment` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Attachment);
    using Attachmetn = Link;
    using Zones = TypeList<Board>;
#elif MISUSE == 16  // error 16: riffle: `Attachment` has the wrong form. Write `
    RIFFLE_DECLARES(Attachment);
    using Attachment = Costs;
    using Zones = TypeList<Board>;
#elif MISUSE == 17  // error 17: riffle: the setup names `Stats` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Stats);
    using Stast = TypeList<Weight>;
    using Zones = TypeList<Board>;
#elif MISUSE == 18  // error 18: riffle: `Stats` has the wrong form. Write `
    RIFFLE_DECLARES(Stats);
    using Stats = Weight;
    using Zones = TypeList<Board>;
#elif MISUSE == 19  // error 19: riffle: the setup names `StatStreams` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(StatStreams);
    using StatStreasm = TypeList<struct Weather>;
    using Zones = TypeList<Board>;
#elif MISUSE == 20  // error 20: riffle: `StatStreams` has the wrong form. Write `
    RIFFLE_DECLARES(StatStreams);
    using StatStreams = struct Weather;
    using Zones = TypeList<Board>;
#elif MISUSE == 21  // error 21: riffle: the setup names `Responses` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Responses);
    using Responsse = riffle::PassPriority;
    using Zones = TypeList<Board>;
#elif MISUSE == 22  // error 22: riffle: the setup.s Responses needs `static bool response_due
    RIFFLE_DECLARES(Responses);
    using Responses = riffle::OrderOfPlay;
    using Zones = TypeList<Board>;
#elif MISUSE == 23  // error 23: riffle: the setup names `Order` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Order);
    using Ordre = riffle::OrderOfPlay;
    using Zones = TypeList<Board>;
#elif MISUSE == 24  // error 24: riffle: the setup.s Order needs `static constexpr bool players_choose
    RIFFLE_DECLARES(Order);
    using Order = riffle::PassPriority;
    using Zones = TypeList<Board>;
#elif MISUSE == 25  // error 25: riffle: the setup names `Resolver` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Resolver);
    using Resolvre = struct Judge;
    using Zones = TypeList<Board>;
#elif MISUSE == 26  // error 26: riffle: `Resolver` has the wrong form. Write `
    RIFFLE_DECLARES(Resolver);
    static void Resolver();
    using Zones = TypeList<Board>;
#elif MISUSE == 27  // error 27: riffle: the setup names `Evolution` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Evolution);
    struct Evolutino { static constexpr riffle::Keeps evolving{}, devolving{}; };
    using Zones = TypeList<Board>;
#elif MISUSE == 28  // error 28: riffle: `Evolution` has the wrong form. Write `
    RIFFLE_DECLARES(Evolution);
    struct Evolution { static constexpr riffle::Keeps evolving{}; };
    using Zones = TypeList<Board>;
#elif MISUSE == 29  // error 29: riffle: the setup names `KnockOut` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(KnockOut);
    using KnockOtu = riffle::KnockOut;
    using Zones = TypeList<Board>;
#elif MISUSE == 30  // error 30: riffle: `KnockOut` has the wrong form. Write `
    RIFFLE_DECLARES(KnockOut);
    using KnockOut = Costs;
    using Zones = TypeList<Board>;
#elif MISUSE == 31  // error 31: riffle: the setup names `inline_rules` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(inline_rules);
    static constexpr bool inline_rulse = false;
    using Zones = TypeList<Board>;
#elif MISUSE == 32  // error 32: riffle: `inline_rules` has the wrong form. Write `
    RIFFLE_DECLARES(inline_rules);
    bool inline_rules = false;
    using Zones = TypeList<Board>;
#elif MISUSE == 33  // error 33: riffle: the setup names `cancellable` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(cancellable);
    static constexpr bool cancellabel = false;
    using Zones = TypeList<Board>;
#elif MISUSE == 34  // error 34: riffle: `cancellable` has the wrong form. Write `
    RIFFLE_DECLARES(cancellable);
    static constexpr int cancellable = 0;
    using Zones = TypeList<Board>;
#elif MISUSE == 35  // error 35: riffle: the setup names `action_size` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(action_size);
    static constexpr std::size_t action_siez = 16;
    using Zones = TypeList<Board>;
#elif MISUSE == 36  // error 36: riffle: `action_size` has the wrong form. Write `
    RIFFLE_DECLARES(action_size);
    std::size_t action_size = 16;
    using Zones = TypeList<Board>;
#elif MISUSE == 37  // error 37: riffle: the setup names `loop_limit` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(loop_limit);
    static constexpr std::uint32_t loop_limti = 100;
    using Zones = TypeList<Board>;
#elif MISUSE == 38  // error 38: riffle: `loop_limit` has the wrong form. Write `
    RIFFLE_DECLARES(loop_limit);
    static constexpr int loop_limit = -1;
    using Zones = TypeList<Board>;
#elif MISUSE == 39  // error 39: riffle: the setup names `decision_limit` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(decision_limit);
    static constexpr std::uint32_t decision_limti = 100;
    using Zones = TypeList<Board>;
#elif MISUSE == 40  // error 40: riffle: `decision_limit` has the wrong form. Write `
    RIFFLE_DECLARES(decision_limit);
    static constexpr double decision_limit = 1e3;
    using Zones = TypeList<Board>;
#elif MISUSE == 41  // error 41: riffle: the setup has an unknown name in RIFFLE_DECLARES. Write one of: .*Moves
    RIFFLE_DECLARES(Movse);
    using Movse = TypeList<struct Rest>;
    using Zones = TypeList<Board>;
#elif MISUSE == 42  // error 42: riffle: the setup has `Moves`, but does not name it. Add Moves to
    using Moves = TypeList<struct Rest>;
    using Zones = TypeList<Board>;
#elif MISUSE == 43  // error 43: riffle: the setup names `Copy` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(Copy);
    using Copie = Costs;
    using Zones = TypeList<Board>;
#elif MISUSE == 44  // error 44: riffle: `Copy` has the wrong form. Write `
    RIFFLE_DECLARES(Copy);
    struct Copy { int bonus; };
    using Zones = TypeList<Board>;
#elif MISUSE == 45  // error 45: riffle: the setup names `teams_share_sight` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(teams_share_sight);
    static constexpr bool team_share_sight = true;
    using Zones = TypeList<Board>;
#elif MISUSE == 46  // error 46: riffle: `teams_share_sight` has the wrong form. Write `
    RIFFLE_DECLARES(teams_share_sight);
    static constexpr int teams_share_sight = 1;
    using Zones = TypeList<Board>;
#elif MISUSE == 47  // error 47: riffle: the setup names `tracks_knowledge` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(tracks_knowledge);
    static constexpr bool track_knowledge = true;
    using Zones = TypeList<Board>;
#elif MISUSE == 48  // error 48: riffle: `tracks_knowledge` has the wrong form. Write `
    RIFFLE_DECLARES(tracks_knowledge);
    bool tracks_knowledge = true;
    using Zones = TypeList<Board>;
#else
    RIFFLE_DECLARES(Moves, StackMoves, Automatic, Printed, Marks, AbilityFacts, Attachment, Stats,
                    StatStreams, Responses, Order, Resolver, Evolution, KnockOut, inline_rules,
                    cancellable, action_size, loop_limit, decision_limit);
    using Moves = TypeList<struct Rest>;
    using StackMoves = TypeList<struct Attack>;
    using Automatic = TypeList<struct Wake>;
    using Printed = Costs;
    using Marks = Costs;
    using AbilityFacts = Costs;
    using Attachment = Link;
    using Stats = TypeList<Weight>;
    using StatStreams = TypeList<struct Weather>;
    using Responses = riffle::PassPriority;
    using Order = riffle::OrderOfPlay;
    using Resolver = struct Judge;
    struct Evolution { static constexpr riffle::Keeps evolving{}, devolving{}; };
    using KnockOut = riffle::KnockOut;
    static constexpr bool inline_rules = false;
    static constexpr bool cancellable = false;
    static constexpr std::size_t action_size = 16;
    static constexpr std::uint32_t loop_limit = 100;
    static constexpr std::uint32_t decision_limit = 100;
    using Zones = TypeList<Board>;
#endif
    // clang-format on
};

struct Game : riffle::Table<Game, Setup> {};

static_assert(sizeof(riffle::CardManager<Events>) > 0);
