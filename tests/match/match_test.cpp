#include "support/arena_growing.hpp"
#include "support/arena_scenario.hpp"

#include <algorithm>
#include <set>

namespace match_test {

using namespace arena;
using Match = riffle::Match<Game>;
using Move = riffle::Move<Game>;

Move any_move(const Match& match, riffle::Random& dice) {
    const auto moves = match.legal_moves();
    REQUIRE_FALSE(moves.empty());
    return moves[dice.below(moves.size())];
}

TEST_CASE("a match says whose decision it is, and lists the moves that pass the filters") {
    auto s = Arena{}.hand(alice, {"Cub", "Spark", "Bear"}).hand(bob, {"Cub"});
    const Match match = Match::resume(s.game());
    CHECK(match.to_move() == alice);
    CHECK(match.legal_moves() ==
          riffle::MoveList<Game>{{alice, PlayCreature{CardID{0}}}, {alice, Study{}}, {alice, BeginCombat{}}});
    CHECK(match.legal_moves(bob).empty());
}

TEST_CASE("a refused move gives its reason and changes nothing") {
    Match match =
        Match::resume(Arena{}.hand(alice, {"Ogre"}).edit([](Game& game) { game.mana[alice] = 1; }).game());
    const Match before = match;
    CHECK(match.apply({alice, PlayCreature{CardID{0}}}).error().get_if<TooExpensive>() == TooExpensive{4, 1});
    CHECK(match.apply({alice, PlayCreature{CardID{9}}}).error().is<riffle::NoSuchCard>());
    CHECK(match.apply({bob, Study{}}).error().is<riffle::NotYourDecision>());
    CHECK(match.apply({alice, EndTurn{}}).error().is<riffle::WrongPhase>());
    CHECK(match.apply({alice, riffle::Done{}}).error().is<riffle::NothingToAnswer>());
    CHECK(match.apply({alice, {}}).error().is<riffle::NoSuchInput>());
    CHECK(match == before);
}

TEST_CASE("the seed decides the shuffle") {
    CHECK(Match{opening(), 1} == Match{opening(), 1});
    CHECK_FALSE(riffle::detail::equal(Match{opening(), 1}.game().zone<Deck>(alice),
                                      Match{opening(), 2}.game().zone<Deck>(alice)));
}

TEST_CASE("a player can concede at any moment, and then nothing more can be done") {
    Match match{opening(), 1};
    match.concede(bob).value();
    CHECK(match.outcome() == riffle::Outcome{riffle::Ending::conceded, alice});
    CHECK_FALSE(match.to_move());
    CHECK(match.legal_moves().empty());
    CHECK(match.apply({alice, Study{}}).error().is<riffle::GameOver>());
    CHECK(match.concede(alice).error().is<riffle::GameOver>());
}

TEST_CASE("a match that both players take to the limit on decisions is a draw") {
    Match match = Match::resume(Arena{}.game(), Game::Setup::decision_limit - 4);
    match.apply({alice, BeginCombat{}}).value();
    match.apply({alice, EndTurn{}}).value();
    match.apply({bob, BeginCombat{}}).value();
    CHECK_FALSE(match.over());
    match.apply({bob, EndTurn{}}).value();
    CHECK(match.outcome() == riffle::Outcome{riffle::Ending::decision_limit});
}

TEST_CASE("a player who stalls until the limit on decisions loses, also after a save") {
    using namespace riffle::effects;
    const bool cancels = GENERATE(true, false);
    const Pool own =
        with_ability(cancels ? Effect{target(creatures), draw(1)} : Effect{may(opponent, "Well?", draw(0))});
    Match match = Match::resume(Arena{own}.board(alice, {"Test"}).game(), Game::Setup::decision_limit - 60);
    while (!match.over()) {
        if (match.decisions() == Game::Setup::decision_limit - 1)
            match = riffle::json::load_match(riffle::json::save(match), own.catalog()).value();
        match.apply(match.legal_moves().back()).value();
    }
    CHECK(match.outcome() == riffle::Outcome{riffle::Ending::decision_limit, bob});
}

TEST_CASE("a game copied while an effect waits for a choice goes on in both copies, with different answers") {
    auto s = Arena{}.board(alice, {"Wren"}).hand(alice, {"Cub", "Ogre", "Spark"}).deck(alice, {"Mite"});
    s.summon(alice, "Cub").resolve().stop_at_question();
    Match first = Match::resume(s.game());
    Match second = first;

    first.apply({alice, riffle::Choose{s.card("Ogre")}}).value();
    CHECK(second.game() == s.game());
    second.apply({alice, riffle::Choose{s.card("Spark")}}).value();
    CHECK(s.keys(first.game().zone<Hand>(alice)) == Names{"Spark", "Mite"});
    CHECK(s.keys(second.game().zone<Hand>(alice)) == Names{"Ogre", "Mite"});
    CHECK((first.game().stack().idle() && second.game().stack().idle()));
}

TEST_CASE("random games end by the rules, with every card in one place, whoever concedes") {
    std::set<std::string> used;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Game table = opening(2 + seed % 2);
        // A start on the rarer moves: triggers to order, and stages to evolve.
        const auto& catalog = table.catalog();
        for (int copy = 0; copy < 2; ++copy) table.create<Board>(catalog.find("Wren"), alice).value();
        table.create<Board>(catalog.find("Cub"), bob).value();
        for (int copy = 0; copy < 5; ++copy) table.create<Deck>(catalog.find("Bear"), bob);
        Match match{table, seed};
        riffle::Random dice{seed};
        while (!match.over()) {
            const Move move = any_move(match, dice);
            used.emplace(move.action.which().name());
            if (match.game().players.remaining().size() == 3 && !match.game().stack().idle() &&
                dice.below(40) == 0)
                match.concede(PlayerID{dice.below(3)}).value();
            else match.apply(move).value();
            REQUIRE(riffle::misplaced_card(match.game()).value_or("").empty());
        }
        CHECK(match.outcome().ending == riffle::Ending::by_the_rules);
    }
    CAPTURE(used);
    CHECK(used.size() == riffle::detail::ActionsOf<Game>::size);
}

TEST_CASE("a move is accepted exactly if it is listed") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Match match{opening(3), seed};
        riffle::Random dice{seed};
        std::vector<Move> earlier;
        while (!match.over()) {
            const auto legal = match.legal_moves();
            earlier.insert(earlier.end(), legal.begin(), legal.end());
            const Move tried{match.to_move(), earlier[dice.below(earlier.size())].action};
            const Match before = match;
            const bool accepted = match.apply(tried).has_value();
            REQUIRE(accepted == (std::find(legal.begin(), legal.end(), tried) != legal.end()));
            if (accepted) continue;
            REQUIRE(match == before);
            match.apply(any_move(match, dice)).value();
        }
    }
}

TEST_CASE("a move copies no game") {
    using arena_growing::copies;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        copies = 0;
        riffle::Match match{arena_growing::opening(2 + seed % 2), seed};
        REQUIRE(std::exchange(copies, 0) > 0);
        for (riffle::Random dice{seed}; !match.over();) {
            const auto moves = match.legal_moves();
            REQUIRE_FALSE(match.apply({match.to_move(), arena_growing::Attack{}}).has_value());
            match.apply(moves[dice.below(moves.size())]).value();
        }
        CHECK(copies == 0);
    }
}

TEST_CASE("both storage policies play the same game") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Match fixed{opening(2 + seed % 2), seed};
        riffle::Match growing{arena_growing::opening(2 + seed % 2), seed};
        riffle::Random dice{seed};
        while (!fixed.over()) {
            const auto moves = fixed.legal_moves();
            const auto same_moves = growing.legal_moves();
            REQUIRE(moves.size() == same_moves.size());
            const std::size_t picked = dice.below(moves.size());
            fixed.apply(moves[picked]).value();
            growing.apply(same_moves[picked]).value();
            REQUIRE(riffle::hash(fixed.game()) == riffle::hash(growing.game()));
        }
    }
}

}  // namespace match_test
