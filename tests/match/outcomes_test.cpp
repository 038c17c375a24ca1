#include "support/fair_scenario.hpp"

namespace outcomes_test {

using namespace fair;
using namespace riffle::effects;
using riffle::Ending, riffle::Outcome;

TEST_CASE("one seat plays against enemies that ask it nothing, and a search wins") {
    Box box;
    // [solo]
    box.builder("Wolf").on_dusk(always, propose<Hurt>(you, 7));
    box.builder("Crow").on_dusk(always, propose<Hurt>(you, 5));
    box.builder("Spear").ability(target<CardIn<Foes>>(), move_to<Supply>(targeted));
    // [/solo]
    box.builder("Loot").ability(usable_if(count(cards<CardIn<Foes>>()) < 2), earn(you, 1), earn(opponent, 5));
    box.builder("Poison").ability(propose<Hurt>(you, 5));
    auto s = Fair{box, 1}.put<Foes>(nobody, {"Wolf", "Crow"}).hand(alice, {"Spear", "Loot", "Poison"});
    s->last_turn = 2;
    s.conforms();

    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        auto match = s.match(seed);
        while (!match.over()) search_moves(match, seed, 200);
        CHECK(match.outcome() == Outcome{Ending::by_the_rules, alice});
        CHECK(match.game().gold[alice] == 1);
    }

    s.play(alice, EndTurn{});
    CHECK(s.happened<Hurt>() == std::vector{Hurt{alice, 7}, Hurt{alice, 5}});
    CHECK(s->outcome() == Outcome{Ending::by_the_rules});
    CHECK(s.match(0).reward(alice) == 0);
}

TEST_CASE("teammates are not opponents, see each other's hands, and win together") {
    Box box;
    box.builder("Volley").ability(propose<Hurt>(each_opponent, 10), earn(each_teammate, 2));
    auto s = Fair{box, 4}.edit([](Game& game) { game.sides = Sides::pairs; });
    s.hand(alice, {"Volley"})
        .hand(bob, {"Ruby"})
        .hand(carol, {"Jade"})
        .deck(bob, {"Brick"})
        .deck(carol, {"Straw"})
        .conforms();

    const auto view = riffle::view_of(s.match(0), alice);
    CHECK(view.knows(view.game.zone<Hand>(carol).top()));
    CHECK_FALSE(view.knows(view.game.zone<Hand>(bob).top()));
    CHECK_FALSE(view.knows(view.game.zone<Deck>(carol).top()));

    s.cast(alice, "Volley").resolve();
    CHECK(s->life[carol] == 10);
    CHECK(s->gold[carol] == 2);
    CHECK(s->outcome().winners == (PlayerSet{alice} | carol));
}

TEST_CASE("a search takes its teammate's win every time") {
    Box box;
    box.builder("Gift").ability(earn(each_teammate, 1));
    auto s = Fair{box, 4}.edit([](Game& game) { game.sides = Sides::pairs; }).hand(alice, {"Gift"});
    s->last_turn = 1;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        auto match = s.match(seed);
        while (!match.over()) search_moves(match, seed, 8);
        REQUIRE(match.outcome().winners == (PlayerSet{alice} | carol));
    }
}

TEST_CASE("players on one side go on until the last is out, and then all lose") {
    const Box box;
    auto match = Fair{box}.edit([](Game& game) { game.sides = Sides::together; }).conforms().match(0);
    match.concede(alice).value();
    CHECK_FALSE(match.over());
    CHECK(riffle::json::load_match(riffle::json::save(match), box.catalog()).value() == match);
    match.concede(bob).value();
    CHECK(match.outcome() == Outcome{Ending::conceded});
    CHECK(match.reward(bob) == 0);
}

TEST_CASE("a game's rewards and shared wins reach the totals and the search") {
    Box box;
    box.builder("Wage").ability(one_of(mode("less", earn(you, 2)), mode("more", earn(you, 4))));
    auto s = Fair{box}.edit([](Game& game) {
        game.scored = true;
        game.last_turn = 1;
        game.gold = 3;
    });
    const riffle::Totals totals = riffle::simulate(s.game(), {.games = 4, .threads = 1});
    CHECK(totals.shared == 4);
    CHECK((totals.wins[0] == 4 && totals.wins[1] == 4 && totals.draws == 0));
    CHECK(std::abs(totals.mean_reward(bob) - 0.3) < 1e-5);

    // Alice loses whatever she does, but by less.
    s->gold[bob] = 9;
    auto match = s.hand(alice, {"Wage"}).conforms().match(0);
    while (!match.over()) search_moves(match, 1, 60);
    CHECK(match.outcome().winner == bob);
    CHECK(match.reward(alice) == 0.7);
}

TEST_CASE("a host moves for a player who is out of time, or ends their game, and the record says so") {
    Box box;
    box.builder("Riddle").ability(may(opponent, "Pay?", propose<Hurt>(opponent, 1)));
    auto s = Fair{box}.hand(alice, {"Riddle"}).conforms();
    const riffle::Match<Game> match = s.cast(alice, "Riddle").match(0);
    // [timeout]
    riffle::Host<Game, riffle::History<Game>> host{riffle::History<Game>{match}};
    host.move_on_timeout(alice).value();  // She passes,
    host.move_on_timeout(bob).value();    // he passes,
    host.move_on_timeout(bob).value();    // and he declines.
    host.time_out(bob).value();
    // [/timeout]
    CHECK(host.match().game().life[bob] == 10);
    CHECK(host.match().outcome() == Outcome{Ending::timeout, alice});

    const auto record =
        riffle::json::load_record(riffle::json::save(host.played().record()), box.catalog()).value();
    CHECK(std::count_if(record.moves.begin(), record.moves.end(),
                        [](const auto& move) { return move.timed_out; }) == 4);
    CHECK(riffle::History<Game>::replay(record).value().match().outcome().ending == Ending::timeout);
}

}  // namespace outcomes_test
