// How often filters run while moves are listed and taken.

#include "support/catch.hpp"

#include <riffle/riffle.hpp>

#include <vector>

namespace listing_test {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;

struct Game;
using Main = riffle::Phase<Game, "main">;
struct Bell {};
RIFFLE_EVENT_MANAGER(Events, (Main), (on_bell, Bell));

using Storage = riffle::Fixed<riffle::Capacity{.cards = 8}>;
using Hand = riffle::Hand<Storage>;

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, Printed);

    using Zones = TypeList<Hand>;
    using Moves = TypeList<struct Sell, struct Show>;
    struct Printed {
        int cost = 0;
    };
};

struct Game : riffle::Table<Game, Setup> {
    int sold = 0;
    RIFFLE_FIELDS(Game, sold);
};

struct Runs {
    int awake = 0;
    int cheap = 0;
} runs;

struct Awake {
    static constexpr auto text = "you are asleep";
    static bool filter(const Game& /*game*/, PlayerID /*player*/) { return ++runs.awake > 0; }
};

struct Cheap {
    static constexpr auto text = "it is too dear";
    static bool filter(const Game& game, CardID card) {
        ++runs.cheap;
        return game.printed(card).cost < 3;
    }
};

struct Odd {
    static constexpr auto text = "its cost is even";
    static bool filter(const Game& game, CardID card) { return game.printed(card).cost % 2 == 1; }
};

struct Sell {
    CardID card;
    RIFFLE_FIELDS(Sell, card);

    using Filter = All<Awake, CardIn<Hand>, Cheap>;
    static void with_valid_input(Game& game, PlayerID /*player*/, CardID /*card*/) { ++game.sold; }
};

struct Show {
    CardID card;
    RIFFLE_FIELDS(Show, card);

    using Filter = All<Awake, CardIn<Hand>, Cheap, Odd>;
    static void with_valid_input(Game& /*game*/, PlayerID /*player*/, CardID /*card*/) {}
};

constexpr PlayerID alice{0};
constexpr int hand_size = 4;

// Each card costs its id.
riffle::Match<Game> start() {
    static const auto pool = [] {
        riffle::CardManager<Events> set;
        for (int cost = 0; cost < hand_size; ++cost)
            set.builder(fmt::format("Card {}", cost)).printed({cost});
        return set;
    }();
    Game game = pool.new_game();
    for (int cost = 0; cost < hand_size; ++cost) game.create<Hand>(riffle::DefinitionID{cost}, alice);
    runs = {};
    return {game, 1};
}

TEST_CASE("filters that several actions begin with run once, and the moves keep their order") {
    const auto moves = start().legal_moves();
    const std::vector<riffle::Move<Game>> expected{{alice, Sell{CardID{0}}},
                                                   {alice, Sell{CardID{1}}},
                                                   {alice, Sell{CardID{2}}},
                                                   {alice, Show{CardID{1}}}};
    CHECK(std::equal(moves.begin(), moves.end(), expected.begin(), expected.end()));
    CHECK(runs.awake == 1);
    CHECK(runs.cheap == hand_size);
}

TEST_CASE("a bot's move is not validated again, and any other move is") {
    struct First {
        static std::size_t choose(const riffle::Seat<Game>& /*seat*/) { return 0; }
    } bot;
    auto match = start();
    riffle::MoveList<Game> moves;
    riffle::play_move(match, bot, moves);
    CHECK(match.game().sold == 1);
    CHECK(runs.cheap == hand_size);

    CHECK(match.apply(moves[0]));
    CHECK(runs.cheap == hand_size + 1);
    CHECK_FALSE(match.apply({alice, Sell{CardID{3}}}));
}

TEST_CASE("a listed move is not taken if the match has changed since") {
    auto match = start();
    struct Meddler {
        riffle::Match<Game>& played;
        std::size_t choose(const riffle::Seat<Game>& /*seat*/) const {
            played.apply({alice, Show{CardID{1}}}).value();
            return 0;
        }
    } bot{match};
    riffle::MoveList<Game> moves;
    CHECK_THROWS_WITH(riffle::play_move(match, bot, moves),
                      Catch::Matchers::ContainsSubstring("match changed"));
    CHECK(match.game().sold == 0);
}

}  // namespace listing_test
