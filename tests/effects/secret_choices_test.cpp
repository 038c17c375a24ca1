#include "support/fair_scenario.hpp"

namespace secret_choices_test {

using namespace fair;
using namespace riffle::effects;
using riffle::Choose, riffle::Done;

// [sign]
RIFFLE_ENUM(Sign, rock, paper, scissors);
// [/sign]

// All that a viewer gets of some moves, which are in the match's ids.
std::string seen_by(PlayerID viewer, const riffle::Match<Game>& start,
                    const std::vector<riffle::Move<Game>>& moves) {
    riffle::Host host{start};
    host.subscribe(viewer);
    for (const auto& move : moves) {
        const riffle::Knowledge<Game> knowledge{host.match(), move.player};
        const auto& listed = knowledge.view().moves;
        const auto same = std::find_if(listed.begin(), listed.end(),
                                       [&](const auto& one) { return knowledge.actual(one) == move; });
        REQUIRE(same != listed.end());
        host.submit(move.player, {host.view(move.player).decision, same->action}).value();
    }
    const auto& catalog = start.game().catalog();
    return riffle::json::encode(host.view(viewer), catalog).dump() +
           riffle::json::encode(host.take_reports(viewer), catalog).dump();
}

TEST_CASE("a player discovers one of three cards from a pool, and others know only the pool") {
    Box box;
    box.builder("Pearl").printed({.gem = true});
    // [discover]
    box.builder("Dig").ability(discover<Hand>(in_pool(box.gems), 3));
    // [/discover]
    auto s = Fair{box}.hand(alice, {"Dig"}).conforms();
    const Names offered = s.cast(alice, "Dig").resolve().options();
    CHECK(std::set(offered.begin(), offered.end()).size() == 3);
    const auto seen = riffle::view_of(s.match(0), bob);
    for (const auto& entry : seen.game.stack().running.back().memory.entries) CHECK(entry.option.empty());

    CHECK(s.choose(offered[1]).keys<Hand>(alice) == Names{offered[1]});
    CHECK(kinds(s.guesses<Hand>(bob, alice)) == std::set<Names>{{"Ruby"}, {"Jade"}, {"Opal"}, {"Pearl"}});
}

TEST_CASE("a player names a card") {
    Box box;
    // [name]
    box.builder("Purge").ability(choose(in_pool(box.gems)), reveal(cards<CardIn<Hand>>(opponent)),
                                 for_each(cards<CardIn<Hand>>(opponent),
                                          if_(!any(definition_of(each).except(chosen)), discard(each))));
    // [/name]
    auto s = Fair{box}.hand(alice, {"Purge"}).hand(bob, {"Jade", "Ruby", "Jade"}).conforms();
    CHECK(s.cast(alice, "Purge").resolve().options() == Names{"Ruby", "Jade", "Opal"});
    CHECK(s.choose("Jade").keys<Hand>(bob) == Names{"Ruby"});
}

TEST_CASE("any number up to a million is accepted, and a spread of them is listed") {
    Box box;
    // [number]
    box.builder("Wish").ability(choose(number_from(1, 1'000'000)), earn(you, chosen));
    // [/number]
    box.builder("Lock").ability(cost(choose(number_from(1, 5000)), usable_if(chosen == 777)), note(chosen));
    auto s = Fair{box}.hand(alice, {"Wish", "Lock"}).conforms();
    const Names spread = s.cast(alice, "Wish").resolve().options();
    CHECK((spread.size() <= 20 && spread.front() == "1" && spread.back() == "1000000"));
    CHECK(s.question().numbers == riffle::Bounds{1, 1'000'000});
    CHECK(s.refused(alice, Choose{1'000'001}).text() == "that is not one of the options");

    riffle::Host host{s.match(0)};
    host.submit(alice, {host.view(alice).decision, Choose{123'457}}).value();
    CHECK(host.match().game().gold[alice] == 123'457);

    CHECK(s.choose(31'337).cast(alice, "Lock").options() == Names{"777"});
    CHECK(s.choose(777).resolve()->notes == std::vector{777});
    CHECK(s->gold[alice] == 31'337);
}

// The winner of rock, paper, scissors earns a gold.
void add_contest(Box& box) {
    // [secret]
    const auto lead = picked_by(chosen, you) - picked_by(chosen, opponent);
    box.builder("Contest").ability(for_each(each_player, choose_value<Sign>().by(each).adding().secretly()),
                                   reveal_picks(chosen), if_(lead == 1 || lead == -2, earn(you, 1)),
                                   if_(lead == -1 || lead == 2, earn(opponent, 1)));
    // [/secret]
}

TEST_CASE("a secret answer is in no view or report until it is revealed") {
    Box box;
    add_contest(box);
    auto s = Fair{box}.hand(alice, {"Contest"}).conforms();
    const auto asked = s.cast(alice, "Contest").resolve().match(0);
    CHECK(seen_by(bob, asked, {{alice, Choose{0}}}) == seen_by(bob, asked, {{alice, Choose{2}}}));
    CHECK(seen_by(alice, asked, {{alice, Choose{0}}}) != seen_by(alice, asked, {{alice, Choose{2}}}));

    CHECK(s.choose(Sign::rock).options() == Names{"rock", "paper", "scissors"});
    CHECK(s.choose(Sign::paper)->gold[bob] == 1);
    CHECK(s.happened<riffle::Picked>() == std::vector<riffle::Picked>{{alice, 0}, {bob, 1}});
}

TEST_CASE("a search does no better than chance against a secret answer") {
    Box box;
    add_contest(box);
    auto s = Fair{box}.hand(alice, {"Contest"});
    s->last_turn = 1;
    const auto asked = s.cast(alice, "Contest").resolve().match(0);
    s.stop_at_question();
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        for (const int sign : {0, 1, 2}) {
            auto match = asked;
            match.apply({alice, Choose{sign}}).value();
            search_moves(match, seed, 12);
            wins += match.game().gold[bob];
        }
    CHECK(wins == 20);
}

TEST_CASE("everyone answers at once, and nothing shows what or how much another has picked") {
    Box box;
    // [together]
    box.builder("Mulligan")
        .ability(choose(hand).up_to(3).by_each(each_player),
                 for_each(each_player, draw(each, count(picked_by(chosen, each)))), discard(chosen));
    // [/together]
    auto s = Fair{box}.hand(alice, {"Mulligan", "Brick"}).hand(bob, {"Ruby", "Jade", "Opal"});
    s.deck(alice, {"Straw"}).deck(bob, {"Straw", "Straw"}).conforms();
    const auto asked = s.cast(alice, "Mulligan").resolve().match(0);
    CHECK(asked.deciders() == PlayerSet::first(2));

    const riffle::Move<Game> ruby{bob, Choose{s.card("Ruby")}};
    const riffle::Move<Game> jade{bob, Choose{s.card("Jade")}};
    const riffle::Move<Game> opal{bob, Choose{s.card("Opal")}};
    const riffle::Move<Game> done{bob, Done{}};
    CHECK(seen_by(alice, asked, {}) == seen_by(alice, asked, {ruby, jade}));
    CHECK(seen_by(alice, asked, {done}) == seen_by(alice, asked, {jade, done}));
    CHECK(seen_by(alice, asked, {done}) == seen_by(alice, asked, {ruby, jade, opal}));

    riffle::Host host{asked};
    const auto first_view = host.view(alice);
    host.submit(bob, {first_view.decision, Done{}}).value();
    CHECK(host.submit(alice, {first_view.decision, first_view.moves.front().action}).has_value());

    s.play(bob, jade.action).play(alice, Choose{s.card("Brick")}).play(bob, ruby.action).play(bob, Done{});
    CHECK(s.keys<Hand>(alice) == Names{"Straw"});
    CHECK(s.keys<Hand>(bob) == Names{"Opal", "Straw", "Straw"});
}

TEST_CASE("a target is one player's own choice") {
    Box box;
    CHECK_THAT(failure_of([&] { box.builder("Odd").ability(target(boards).by_each(each_player)); }),
               Catch::Matchers::ContainsSubstring("one player's own choice"));
}

}  // namespace secret_choices_test
