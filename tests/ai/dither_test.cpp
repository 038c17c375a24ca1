#include "support/catch.hpp"

#include <riffle/riffle.hpp>

namespace dither_test {

// A player may turn a dial any number of times, to no effect, before giving up.
struct Game;
using Turn = riffle::Phase<Game, "turn">;
struct Clicked {};
RIFFLE_EVENT_MANAGER(EventManager, (Turn), (on_click, Clicked, ClickStackable, (), ClickResolution, ()));

struct Setup : riffle::SetupFor<EventManager, riffle::Fixed<riffle::Capacity{.cards = 1}>> {
    RIFFLE_DECLARES(Moves);

    using Zones = riffle::TypeList<riffle::Row<1>>;
    using Moves = riffle::TypeList<struct Dial, struct GiveUp>;
};

struct Game : riffle::Table<Game, Setup> {
    int dial = 0;
    int notches = 0;
    RIFFLE_FIELDS(Game, dial, notches);
    RIFFLE_DECLARES(evaluate);

    // Any game that goes on looks better than a lost one.
    static double evaluate(riffle::PlayerID /*player*/) { return 0.5; }
};

struct Dial {
    using Filter = riffle::All<>;
    static void with_valid_input(Game& game) { game.dial = (game.dial + 1) % game.notches; }
};

struct GiveUp {
    using Filter = riffle::All<>;
    static void with_valid_input(Game& game, riffle::PlayerID player) { game.eliminate(player); }
};

std::uint32_t decisions_with(int notches) {
    const riffle::CardManager<EventManager> pool;
    Game opening = pool.new_game();
    opening.notches = notches;
    const auto make_bot = [](riffle::PlayerID, std::uint64_t seed) {
        return riffle::MctsBot<Game>{seed, {.playouts = 20}};
    };
    return riffle::play_game(opening, 1, 0, make_bot).decisions();
}

TEST_CASE("a bot does not go round in a circle") {
    CHECK(decisions_with(3) == 3 + 1);
}

TEST_CASE("a bot tires of a free move that never repeats a position") {
    CHECK(decisions_with(1'000'000) < 40);
}

}  // namespace dither_test
