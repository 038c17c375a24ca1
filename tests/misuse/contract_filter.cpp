// Each member of a filter, misspelt and in the wrong form.

#include <riffle/riffle.hpp>

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));
struct Board : riffle::InPlay<riffle::Row<4>> {};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<>> {
    using Zones = TypeList<Board>;
};

struct Game : riffle::Table<Game, Setup> {};

struct Awake {
// clang-format off
#if MISUSE == 1  // error 1: riffle: a filter does not fit this action. Write `static bool filter
    static bool filtre(const Game& game, CardID card);
#elif MISUSE == 2  // error 2: riffle: a filter does not fit this action. Write `static bool filter
    static bool filter(Game& game, CardID card);
#elif MISUSE == 3  // error 3: riffle: this reason, or filter that returns bool, has no words
    static constexpr auto txet = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 4  // error 4: riffle: this reason, or filter that returns bool, has no words
    static std::string text();
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 5  // error 5: riffle: this filter names `negated_text` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(negated_text);
    static constexpr auto negated_tetx = "it is awake";
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 6  // error 6: riffle: `negated_text` has the wrong form. Write `
    RIFFLE_DECLARES(negated_text);
    static std::string negated_text();
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 7  // error 7: riffle: this filter names `candidates` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(candidates);
    static std::array<CardID, 2> candidatse(const Game& game, PlayerID player);
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 8  // error 8: riffle: `candidates` has the wrong form. Write `
    RIFFLE_DECLARES(candidates);
    static std::array<CardID, 2> candidates(Game& game, PlayerID player);
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 9  // error 9: riffle: this filter names `exact_candidates` in RIFFLE_DECLARES, but has no such member
    RIFFLE_DECLARES(exact_candidates);
    static constexpr bool exact_candidatse = true;
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 10  // error 10: riffle: `exact_candidates` has the wrong form. Write `
    RIFFLE_DECLARES(exact_candidates);
    static bool exact_candidates();
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 11  // error 11: riffle: this filter has an unknown name in RIFFLE_DECLARES. Write one of: .*negated_text
    RIFFLE_DECLARES(negated_tetx);
    static constexpr auto negated_tetx = "it is awake";
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#elif MISUSE == 12  // error 12: riffle: this filter has `negated_text`, but does not name it. Add negated_text to
    static constexpr auto negated_text = "it is awake";
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#else
    RIFFLE_DECLARES(negated_text, candidates, exact_candidates);
    static constexpr auto negated_text = "it is awake";
    static std::array<CardID, 2> candidates(const Game& game, PlayerID player);
    static constexpr bool exact_candidates = true;
    static constexpr auto text = "it is asleep";
    static bool filter(const Game& game, CardID card);
#endif
    // clang-format on
};

struct Wave {
    CardID card;
    RIFFLE_FIELDS(Wave, card);

    using Filter = Awake;
    static void with_valid_input(Game& game);
};

bool wave(Game& game) {
    riffle::for_each_passing<Wave, Awake>(game, PlayerID{0}, [](const Wave&) {});
    return riffle::validate(Day{game}, PlayerID{0}, Wave{}).has_value();
}
