#include "support/catch.hpp"
#include "json/relic.hpp"

#include <algorithm>
#include <vector>

namespace history_test {

using namespace relic;
using Catch::Matchers::ContainsSubstring;
using riffle::Choose, riffle::Pass;

constexpr PlayerID alice{0};
constexpr PlayerID bob{1};

// Alice holds one card, and Bob has a Gnat. Nothing is shuffled or dealt.
History holding(std::string_view key, const Pool& cards = pool()) {
    Game game = opening(cards);
    game.create<Hand>(game.catalog().find(key), alice);
    game.create<Board>(game.catalog().find("Gnat"), bob).value();
    game.begin_turn(alice);
    return History{Match::resume(game)};
}

void cast(History& history) {
    const CardID card = history.game().zone<Hand>(alice).top();
    history.apply({alice, Cast{{card, history.game().definition(card).abilities[0]}}}).value();
}

void aim_at_gnat(History& history) {
    history.apply({alice, Choose{history.game().zone<Board>(bob).top()}}).value();
}

void pass_twice(History& history) {
    history.apply({alice, Pass{}}).value();
    history.apply({bob, Pass{}}).value();
}

std::vector<CardID> deck_of(const Game& game, PlayerID player) {
    return {game.zone<Deck>(player).begin(), game.zone<Deck>(player).end()};
}

TEST_CASE("a copy of a match has everything, and goes its own way") {
    Game table = opening();
    const CardID hidden =
        table.create<Vault>(table.catalog().find("Wren"), alice, {.face_down = true}).value();
    table.add_lasting({.ability = table.catalog().find_ability("Echo/0"), .controller = bob}, {}, {}, {});
    Match original{table, 4};
    Match copy = original;
    CHECK(copy.game().card(hidden).face_down);
    CHECK(copy.game().lasting().size() == 1);

    for (riffle::Random dice{4}; !original.over();) {
        const Move move = any_move(original, dice);
        const auto untouched = riffle::hash(copy.game());
        original.apply(move).value();
        REQUIRE(riffle::hash(copy.game()) == untouched);
        copy.apply(move).value();
        REQUIRE(copy == original);
    }
}

TEST_CASE("undoing a shuffle and a draw is no way to draw another card") {
    History history{opening(), 1};
    const auto shuffle_and_draw = [&] {
        history.apply({alice, Reshuffle{}}).value();
        history.apply({alice, EndTurn{}}).value();
    };
    const auto unshuffled = deck_of(history.game(), alice);
    shuffle_and_draw();
    const Match first = history.match();
    REQUIRE(deck_of(first.game(), alice) != unshuffled);

    CHECK(history.revealed(0) == riffle::detail::Disclosure{.chance = true});
    CHECK(history.revealed(1) == riffle::detail::Disclosure{.learners = bob});
    CHECK(history.may_undo_to(0, alice).error().is<riffle::AlreadyRevealed>());
    CHECK(history.undo(alice).error().is<riffle::AlreadyRevealed>());
    CHECK(history.match() == first);

    history.seek(0);
    CHECK(deck_of(history.game(), alice) == unshuffled);
    shuffle_and_draw();
    CHECK(history.match() == first);
}

TEST_CASE("a player takes back only their own moves, unless the host allows more") {
    History history = holding("Growth");
    const Match start = history.match();
    CHECK(history.undo(alice).error().is<riffle::NothingToUndo>());

    history.apply({alice, Brood{}}).value();
    CHECK(history.undo(bob).error().is<riffle::NothingToUndo>());
    CHECK(history.undo(alice).has_value());
    CHECK(history.match() == start);

    history.apply({alice, EndTurn{}}).value();
    history.apply({bob, Brood{}}).value();
    CHECK(history.undo(alice, {.revealing = true}).error().is<riffle::NotYourMove>());
    CHECK(history.undo(alice, {.others = true}).error().is<riffle::AlreadyRevealed>());
    CHECK(history.undo(alice, {.revealing = true, .others = true}).has_value());
    CHECK(history.match() == start);
    CHECK(history.undone() == 2);
}

TEST_CASE("a history knows what each move revealed, and to whom") {
    SECTION("announcing reveals nothing until the card is shown") {
        History history = holding("Growth");
        cast(history);
        aim_at_gnat(history);
        CHECK_FALSE(history.revealed(0));
        CHECK(history.revealed(1) == riffle::detail::Disclosure{.learners = bob});
    }
    SECTION("a look") {
        History history = holding("Glimpse");
        cast(history);
        pass_twice(history);
        CHECK_FALSE(history.revealed(1));
        CHECK(history.revealed(2) == riffle::detail::Disclosure{.learners = alice});
    }
    SECTION("a flip") {
        History history = holding("Dice");
        cast(history);
        pass_twice(history);
        CHECK(history.revealed(2).chance);
    }
    SECTION("tokens that everyone saw coming") {
        History history = holding("Swarm");
        cast(history);
        pass_twice(history);
        REQUIRE(history.game().zone<Board>(alice).size() == 2);
        CHECK_FALSE(history.revealed(2));
    }
    SECTION("a secret of the game's own") {
        Game table = opening();
        table.grudges[alice] = 499;
        History history{table, 1};
        history.apply({alice, Brood{}}).value();
        CHECK(history.revealed(0) == riffle::detail::Disclosure{.learners = alice});
    }
}

TEST_CASE("a card that is seen and lost track of within one move was still revealed") {
    Pool cards;
    cards.builder("Flash").printed({Kind::spell}).ability([](riffle::Context<Game>& context) {
        const CardID card = context.game.zone<Hand>(bob).top();
        context.game.reveal(card);
        context.game.move<Deck>(card);
    });
    Game table = cards.new_game();
    for (const PlayerID player : {alice, bob, bob}) table.create<Hand>(table.catalog().find("Flash"), player);
    History history{Match::resume(table)};
    cast(history);
    pass_twice(history);
    REQUIRE_FALSE(history.game().card(history.game().zone<Deck>(bob).top()).known_to.contains(alice));
    CHECK(history.revealed(2).learners == riffle::PlayerSet{alice});
}

TEST_CASE("every decision of a match can be reached again, in any order") {
    History history = played(opening(pool(), 3), 2);
    std::vector<Match> decisions{history.record().start()};
    for (const auto& entry : history.record().moves) {
        decisions.push_back(Match{decisions.back()});
        decisions.back().apply(entry.move).value();
    }
    riffle::Random dice{2};
    for (int jump = 0; jump < 25; ++jump) {
        const std::size_t decision = dice.below(decisions.size());
        history.seek(decision);
        REQUIRE(history.match() == decisions[decision]);
        REQUIRE(history.record().moves.size() == decision);
    }
    while (history.redo()) REQUIRE(history.match() == decisions[history.size()]);
    CHECK(history.match().over());
    CHECK_THROWS_AS(history.seek(decisions.size()), riffle::Failure);
}

TEST_CASE("undo stays exact in a game long enough to thin its snapshots") {
    History history = holding("Growth");
    for (int i = 0; i < 1100; ++i) history.apply({alice, Brood{}}).value();
    for (const int decision : {1099, 1025, 1024, 1023, 513, 600, 512, 511, 17, 0, 1100}) {
        history.seek(static_cast<std::size_t>(decision));
        REQUIRE(history.game().grudges[alice] == decision);
    }
}

TEST_CASE("another move drops what was undone; the same move or a refused one keeps it") {
    History history = holding("Growth");
    for (int i = 0; i < 3; ++i) history.apply({alice, Brood{}}).value();
    history.seek(0);
    CHECK(history.apply({bob, Brood{}}).error().is<riffle::NotYourDecision>());
    CHECK(history.size() == 0);
    history.apply({alice, Brood{}}).value();
    CHECK(history.undone() == 2);
    history.apply({alice, Reshuffle{}}).value();
    CHECK_FALSE(history.redo());
}

TEST_CASE("whoever watches a match does not hear old moves again on an undo") {
    History history = played(opening(), 1, 30);
    int heard = 0;
    auto observer = [&](const Game&, const Game::Notice&) { ++heard; };
    const riffle::Watch<Game> watch{history.game(), observer};
    history.seek(14);
    CHECK(heard == 0);
    history.seek(30);
    CHECK(heard > 0);
}

TEST_CASE("a concession is recorded, replayed and undone like a move") {
    History history = holding("Growth");
    cast(history);
    const Match asked = history.match();
    history.concede(bob).value();
    CHECK(history.concede(alice).error().is<riffle::GameOver>());
    CHECK(History::replay(history.record())->match().outcome() ==
          riffle::Outcome{riffle::Ending::conceded, alice});
    history.undo(bob).value();
    CHECK(history.match() == asked);
}

TEST_CASE("after the failure hook throws, a history is at its last decision") {
    const Pool broken = make_pool({.bolt_breaks = true});
    History history = holding("Bolt", broken);
    cast(history);
    aim_at_gnat(history);
    history.apply({alice, Pass{}}).value();
    const Match before = history.match();

    CHECK_THROWS_AS(history.apply({bob, Pass{}}), riffle::Failure);
    CHECK(history.match() == before);
    CHECK(history.size() == 3);
    CHECK(history.undo(alice).has_value());
}

TEST_CASE("a checksum does not depend on how the catalog is numbered") {
    const Pool later = make_pool({.reordered = true});
    REQUIRE(later.catalog().find("Wren") != pool().catalog().find("Wren"));
    const History first = played(opening(), 3);
    const History second = played(opening(later), 3);
    REQUIRE(first.size() == second.size());
    for (std::size_t i = 0; i < first.size(); ++i)
        REQUIRE(first.record().moves[i].checksum == second.record().moves[i].checksum);
}

TEST_CASE("a checksum notices each part of a position") {
    const Game position = holding("Bolt").game();
    const auto notices = [&](auto change) {
        Game changed = position;
        change(changed);
        return riffle::checksum(changed) != riffle::checksum(position);
    };
    CHECK(notices([](Game& game) { game.grudges[bob] = 1; }));
    CHECK(notices([](Game& game) { game.marks(CardID{3}).moods = Mood::tired; }));
    CHECK(notices([](Game& game) { game.random.next(); }));
    CHECK(notices([](Game& game) { game.swap_places(CardID{1}, CardID{2}); }));
    CHECK(notices(
        [](Game& game) { game.transform(CardID{0}, game.catalog().find("Helm"), riffle::As::same_object); }));
    CHECK(notices([](Game& game) { game.next_turn(); }));
    CHECK_FALSE(notices([](Game& game) { game.tick(); }));
}

TEST_CASE("replay names the first move that diverges") {
    History history = holding("Bolt");
    history.apply({alice, Brood{}}).value();
    cast(history);
    aim_at_gnat(history);
    pass_twice(history);
    history.apply({alice, Brood{}}).value();
    riffle::Record<Game> record = history.record();
    CHECK(History::replay(record)->match() == history.match());

    SECTION("a card that does something else") {
        const Pool later = make_pool({.bolt_damage = 0});
        record.opening = holding("Bolt", later).game();
        CHECK(History::replay(record).error().message() ==
              "move 5 (player 2: Pass) diverges: it leads to another position than the recorded one");
        CHECK(History::replay(record, riffle::Verify::moves)->game().zone<Board>(bob).size() == 1);
    }
    SECTION("a card that reaches the failure hook") {
        const Pool later = make_pool({.bolt_breaks = true});
        record.opening = holding("Bolt", later).game();
        CHECK(History::replay(record).error().message() ==
              "move 5 (player 2: Pass) diverges: riffle: the bolt broke");
    }
    SECTION("a move that is no longer legal") {
        record.moves[2].move.action = Choose{CardID{999}};
        const riffle::detail::Divergence divergence = History::replay(record).error();
        CHECK(divergence.move == 3);
        CHECK_THAT(divergence.cause, ContainsSubstring("refused"));
    }
    SECTION("another opening") {
        record.opening.grudges[bob] = 1;
        CHECK(History::replay(record).error().move == 0);
    }
}

}  // namespace history_test
