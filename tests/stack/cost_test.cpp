#include "support/catch.hpp"

#include <riffle/riffle.hpp>

namespace cost_test {

using riffle::All, riffle::PlayerID, riffle::TypeList;

struct Game;
using Day = riffle::Phase<Game, "day">;

struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Day), (on_bell, Bell));

struct Yard : riffle::Row<1> {};

struct Setup : riffle::SetupFor<Events, riffle::Fixed<riffle::Capacity{.cards = 1}>> {
    RIFFLE_DECLARES(Moves, StackMoves, Automatic);

    using Zones = TypeList<Yard>;
    using Moves = TypeList<struct Build>;
    using StackMoves = TypeList<struct Raid>;
    using Automatic = TypeList<struct Tithe>;
};

struct Game : riffle::Table<Game, Setup> {
    int gold = 5, built = 0, raids = 0, tithes = 0;
    RIFFLE_FIELDS(Game, gold, built, raids, tithes);
};

template <int Price>
struct HasGold {
    static constexpr auto text = "you have too little gold";
    static bool filter(const Game& game) { return game.gold >= Price; }
};

struct Purse {
    static riffle::Result<int, riffle::Refusal> filter(const Game& game) { return game.gold; }
};

// It is worth all the gold that there was before it was paid for.
struct Build {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = HasGold<3>;
    static void pay(Game& game) { game.gold -= 3; }

    using Filter = Purse;
    static void with_valid_input(Game& game, PlayerID /*player*/, int purse) { game.built += purse; }
};

struct Raid {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = HasGold<3>;
    static void pay(Game& game) { game.gold -= 3; }

    using Filter = All<>;
    static void with_valid_input(Game& game) { ++game.raids; }
};

struct Tithe {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = HasGold<10>;
    static void pay(Game& game) { game.gold -= 10; }

    using Filter = All<>;
    static void with_valid_input(Game& game) { ++game.tithes; }
};

constexpr PlayerID alice{0};

struct Town {
    riffle::CardManager<Events> pool;
    Game game = pool.new_game();
};

TEST_CASE_METHOD(Town, "a plain move pays its cost, and is refused when it cannot") {
    riffle::validate(Day{game}, alice, Build{}).value().execute();
    CHECK(game.gold == 5 - 3);
    CHECK(game.built == 5);

    const Game before = game;
    CHECK(riffle::validate(Day{game}, alice, Build{}).error().reason.is<HasGold<3>>());
    CHECK(game == before);
}

TEST_CASE_METHOD(Town, "a proof that is cancelled pays nothing") {
    riffle::validate(Day{game}, alice, Build{}).value().cancel();
    riffle::validate(Day{game}, alice, Raid{}).value().cancel();
    CHECK(game.gold == 5);
}

TEST_CASE_METHOD(Town, "a stack move is validated, and pays as it is stacked") {
    auto proved = riffle::validate(Day{game}, alice, Raid{}).value();
    CHECK(game.gold == 5);
    riffle::PriorityStack<Day, Raid> stack = riffle::stack(std::move(proved));
    CHECK(game.gold == 5 - 3);
    CHECK(game.raids == 0);

    auto priority = std::get<riffle::Priority<Day>>(std::move(stack).resolve_all());
    CHECK(game.raids == 1);
    const auto again = riffle::validate(std::move(priority), alice, Raid{});
    CHECK(again.error().reason.is<HasGold<3>>());
}

TEST_CASE_METHOD(Town, "a match lists, charges and refuses both kinds of move alike") {
    const auto action = GENERATE(as<riffle::detail::ActionOf<Game>>{}, Build{}, Raid{});
    riffle::Match match{game, 1};
    CHECK(match.legal_moves().size() == 2);
    match.apply({alice, action}).value();
    CHECK(match.game().gold == 5 - 3);
    CHECK(match.legal_moves().empty());
    CHECK(match.apply({alice, action}).error().is<HasGold<3>>());
}

TEST_CASE_METHOD(Town, "an automatic move pays its cost for as long as it can") {
    game.gold = 25;
    const riffle::Match match{game, 1};
    CHECK(match.game().tithes == 2);
    CHECK(match.game().gold == 25 - 2 * 10);
}

TEST_CASE_METHOD(Town, "a scheduled move pays its cost, unless it is free") {
    game.schedule(alice, Raid{}).value();
    CHECK(game.schedule(alice, Raid{}).error().is<HasGold<3>>());
    game.schedule_free(alice, Raid{});

    riffle::Match match = riffle::Match<Game>::resume(game);
    match.apply({alice, riffle::Done{}}).value();  // The order of the two.
    CHECK(match.game().raids == 2);
    CHECK(match.game().gold == 5 - 3);
}

struct Donate {
    int amount = 0;
    RIFFLE_FIELDS(Donate, amount);
    RIFFLE_DECLARES(candidates);

    static auto candidates(const Game& /*game*/, PlayerID /*player*/) { return riffle::numbers(1, 3); }
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID /*player*/, int amount) { game.gold -= amount; }
};

TEST_CASE_METHOD(Town, "a number that is not among the candidates is refused") {
    for (const int amount : {-1000, 0, 3})
        CHECK(riffle::validate(Day{game}, alice, Donate{amount}).error().reason.is<riffle::NoSuchInput>());
    riffle::validate(Day{game}, alice, Donate{2}).value().execute();
    CHECK(game.gold == 5 - 2);
}

}  // namespace cost_test
