#include "match/view_support.hpp"
#include "support/catch.hpp"

#include <array>
#include <chrono>
#include <cstddef>

namespace bot_test {

using namespace view_support;
using bluff::Game;
using riffle::MctsBot, riffle::suggest;

// [bot]
// Plays its highest card, or else makes its last legal move.
struct Greedy {
    static std::size_t choose(const riffle::Seat<Game>& seat) {
        std::size_t best = seat.move_count() - 1;
        int most = 0;
        for (std::size_t i = 0; i < seat.move_count(); ++i) {
            const auto play = seat.moves()[i].action.get_if<bluff::Play>();
            const int worth = play ? seat.view().game.printed(play->card).worth : 0;
            if (worth > most) best = i;
            most = std::max(most, worth);
        }
        return best;
    }
};
// [/bot]
static_assert(riffle::Bot<Greedy, Game> && riffle::Bot<MctsBot<Game>, Game> &&
              riffle::Bot<riffle::AnyBot<Game>, Game>);

TEST_CASE("a bot's answer in view ids is the move that is made") {
    auto match = bluff_at("382", "1", "5", "46");
    Greedy bot;
    riffle::MoveList<Game> moves;
    riffle::play_move(match, bot, moves);
    CHECK(faces<bluff::Board>(match.game(), alice) == "8");
}

TEST_CASE("an answer that is no move is a failure, and changes nothing") {
    struct Wild {
        static std::size_t choose(const riffle::Seat<Game>& seat) { return seat.move_count(); }
    } bot;
    auto match = bluff_at("1", "", "2", "");
    riffle::MoveList<Game> moves;
    CHECK_THROWS_AS(riffle::play_move(match, bot, moves), riffle::Failure);
    CHECK(match.decisions() == 0);
    CHECK_THROWS_AS(suggest(match, bot, bob), riffle::Failure);
}

TEST_CASE("search beats chance from either seat") {
    const PlayerID searcher = GENERATE(alice, bob);
    // [factory]
    const auto make_bot = [&](PlayerID seat, std::uint64_t seed) -> riffle::AnyBot<Game> {
        if (seat == searcher) return riffle::MctsBot<Game>{seed, {.playouts = 60}};
        return riffle::RandomBot{seed};
    };
    const riffle::Totals totals = riffle::simulate(bluff::opening(), {.games = 20, .seed = 1}, make_bot);
    // [/factory]
    CHECK(totals.wins[searcher.index()] >= 17);
}

TEST_CASE("changing only what it cannot see never changes its move") {
    const unsigned threads = GENERATE(1U, 2U);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto move_in = [&](const std::string& deck, const std::string& hand,
                                 const std::string& other_deck, int set) {
            Game game = bluff::position("123", deck, hand, other_deck);
            game.random = riffle::Random{static_cast<std::uint64_t>(set)};
            game.move<bluff::Board>(bluff::find<bluff::Hand>(game, bob, set), {.face_down = true}).value();
            MctsBot<Game> bot{seed, {.playouts = 20, .threads = threads}};
            return suggest(Match<Game>::resume(game), bot, alice);
        };
        CHECK(move_in("45678", "123", "45678", 2) == move_in("86754", "678", "35142", 8));
    }
}

TEST_CASE("a forced move gets no search, and neither does a choice between copies or against Cancel") {
    ArenaTable table;
    const CardID growth = table.put<arena::Hand>(alice, "Growth");
    const CardID cub = table.put<arena::Board>(bob, "Cub");
    MctsBot<arena::Game> bot;

    auto match = table.match();
    match.apply({alice, table.cast(growth)}).value();
    REQUIRE(match.legal_moves().size() == 2);
    CHECK(suggest(match, bot, alice).action == riffle::Move<arena::Game>{alice, riffle::Choose{cub}}.action);
    CHECK(bot.playouts() == 0);

    match.apply({alice, riffle::Choose{cub}}).value();
    CHECK(suggest(match, bot, alice).action.is<riffle::Pass>());
    CHECK(bot.playouts() == 0);

    for (int copy = 0; copy < 7; ++copy) table.put<arena::Hand>(bob, "Mite");
    table.game.run(arena::Rule::hand_limit, bob);
    CHECK(suggest(table.match(), bot, bob).action.is<riffle::Choose>());
    CHECK(bot.playouts() == 0);
}

TEST_CASE("it takes a win now rather than later") {
    const std::size_t players = GENERATE(2U, 3U);
    ArenaTable table{players};
    table.put<arena::Hand>(alice, "Ember");
    table.put<arena::Board>(alice, "Ogre");
    table.game.life[bob] = 3;  // He also loses 5 at each dawn, having no deck.
    if (players == 3) table.game.eliminate(carol);
    auto match = table.match();
    std::array<riffle::AnyBot<arena::Game>, 2> bots{MctsBot<arena::Game>{1, {.playouts = 300}},
                                                    riffle::RandomBot{1}};
    CHECK(riffle::play(match, bots).winner == alice);
    CHECK(match.decisions() <= 4);
}

TEST_CASE("three searching players finish a game") {
    const auto make_bot = [](PlayerID, std::uint64_t seed) {
        const auto life = [](const arena::Game& game, PlayerID player) { return game.life[player] / 20.0; };
        return MctsBot<arena::Game>{seed, {.playouts = 4, .evaluate = life, .depth = 2}};
    };
    const auto match = riffle::play_game(arena::opening(3), 1, 0, make_bot);
    CHECK(match.outcome().ending == riffle::Ending::by_the_rules);
}

TEST_CASE("an evaluation takes the place of playing to the end") {
    // [evaluate]
    const auto lead = [](const Game& game, PlayerID player) {
        return 0.5 + (game.total(player) - game.total(game.players.after(player))) / 20.0;
    };
    riffle::MctsBot<Game> bot{1, {.playouts = 200, .evaluate = lead, .depth = 0}};
    // [/evaluate]
    const auto match = bluff_at("173", "", "", "");
    MctsBot<Game> timid{1, {.playouts = 200, .evaluate = [](const Game& game, PlayerID player) {
                                return game.zone<bluff::Board>(player).empty() ? 1.0 : 0.0;
                            }}};
    CHECK(suggest(match, bot, alice).action.is<bluff::Play>());
    CHECK_FALSE(suggest(match, timid, alice).action.is<bluff::Play>());
}

TEST_CASE("a budget is shared among threads, or given in time") {
    const auto match = bluff_at("123", "45", "123", "45");
    MctsBot<Game> shared{1, {.playouts = 50, .threads = 3}};
    suggest(match, shared, alice);
    CHECK(shared.playouts() == 50);

    MctsBot<Game> timed{1, {.playouts = 0, .time = std::chrono::milliseconds{5}}};
    suggest(match, timed, alice);
    CHECK(timed.playouts() > 0);
    CHECK_THROWS_AS((MctsBot<Game>{1, {.playouts = 0}}), riffle::Failure);
}

}  // namespace bot_test
