#include "match/view_support.hpp"
#include "support/catch.hpp"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace view_test {

using namespace view_support;
using bluff::Board, bluff::Deck, bluff::Hand;
using riffle::Knowledge, riffle::Random, riffle::spectator, riffle::view_of;

TEST_CASE("a view shows the board and its viewer's hand, and no deck") {
    auto match = bluff_at("213", "45", "876", "12");
    match.apply(with<bluff::Play, Hand>(match, 1)).value();

    const auto mine = view_of(match, alice);
    CHECK(faces<Hand>(mine.game, alice) == "235");
    CHECK(faces<Board>(mine.game, alice) == "1");
    CHECK(faces<Deck>(mine.game, alice) == "?");
    CHECK(faces<Hand>(mine.game, bob) == "???");
    CHECK(mine.moves.empty());
    CHECK(mine.deciders == riffle::PlayerSet{bob});
    CHECK(mine.game.random == Random{});
    CHECK_FALSE(mine.knows(mine.game.zone<Hand>(bob)[0]));
    CHECK_FALSE(riffle::misplaced_card(mine.game));

    const auto watched = view_of(match, spectator);
    CHECK(faces<Hand>(watched.game, alice) + faces<Board>(watched.game, alice) == "???1");
    CHECK(view_of(match, bob).moves.size() == match.legal_moves().size());
    CHECK_THROWS_AS(view_of(match, carol), riffle::Failure);
}

TEST_CASE("a look shows a hand to one player, without its order") {
    auto match = bluff_at("1", "", "836", "2");
    match.apply({alice, bluff::Spy{}}).value();
    match.apply({bob, bluff::Rest{}}).value();
    CHECK(faces<Hand>(view_of(match, alice).game, bob) == "368?");
    CHECK(faces<Hand>(view_of(match, bob).game, bob) == "8362");
    CHECK(faces<Hand>(view_of(match, spectator).game, bob) == "????");
}

TEST_CASE("a secret is seen by its player until it is revealed") {
    Match match{bluff::opening(), 1};
    match.apply({bob, bluff::Bid{2}}).value();
    CHECK(view_of(match, bob).game.bids[bob].value == 2);
    CHECK(view_of(match, alice).game.bids[bob].value == 0);
    CHECK(view_of(match, spectator).game.bids[bob].value == 0);
    match.apply({alice, bluff::Bid{1}}).value();
    CHECK(view_of(match, spectator).game.bids[bob].value == 2);
}

// All that a viewer is given while some moves are played.
struct Collection {
    Match<bluff::Game> match;
    PlayerID viewer;
    riffle::Reporter<bluff::Game> reporter{};
    std::string text = riffle::to_string(view_of(match, viewer));

    void play(const riffle::Move<bluff::Game>& move) {
        reporter.subscribe(viewer);
        reporter.apply(match, move).value();
        text += riffle::to_string(reporter.take_reports(viewer)) + riffle::to_string(view_of(match, viewer));
    }
};

TEST_CASE("games that differ only in hidden cards give a player the same views and reports") {
    const auto collect = [](const std::string& deck, const std::string& hand, const std::string& other_deck,
                            int set, PlayerID viewer) {
        Collection all{bluff_at("12", deck, hand, other_deck), viewer};
        all.play(with<bluff::Play, Hand>(all.match, 1));
        all.play(with<bluff::Set, Hand>(all.match, set));
        all.play({alice, bluff::Mix{}});
        all.play(with<bluff::Play, Hand>(all.match, 7));
        all.play({alice, bluff::Rest{}});
        all.play(with<bluff::TakeBack, Board>(all.match, set));
        return all.text;
    };
    for (const PlayerID viewer : {alice, spectator})
        CHECK(collect("78345", "723", "14568", 2, viewer) == collect("87345", "167", "82345", 6, viewer));
    CHECK(collect("78345", "723", "14568", 2, bob) != collect("87345", "167", "82345", 6, bob));
}

TEST_CASE("the order in which the decks were listed shows in no view and no report") {
    const std::size_t players = GENERATE(2U, 3U);
    const arena::Game listed = arena::opening(players);
    // The same decks in the same order, but with every id and every generation different.
    arena::Game reversed = arena::pool().new_game(players);
    for (std::size_t i = listed.cards().size(); i-- > 0;)
        reversed.create<arena::Deck>(listed.cards()[i].definition, listed.cards()[i].owner,
                                     {.position = riffle::at_bottom});

    std::vector matches{Match{listed, 5}, Match{reversed, 5}};
    std::vector<riffle::Reporter<arena::Game>> reporters(2);
    for (auto& reporter : reporters) reporter.subscribe(bob);
    Random random{players};
    while (!matches[0].over() && matches[0].decisions() < 400) {
        const PlayerID player = matches[0].to_move();
        const std::vector knowledge{Knowledge{matches[0], player}, Knowledge{matches[1], player}};
        REQUIRE((knowledge[0].view() == knowledge[1].view()));
        const auto& moves = knowledge[0].view().moves;
        const auto move = moves[random.below(moves.size())];
        for (std::size_t i = 0; i < 2; ++i) reporters[i].apply(matches[i], knowledge[i].actual(move)).value();
        REQUIRE((reporters[0].take_reports(bob) == reporters[1].take_reports(bob)));
    }
    CHECK(matches[0].decisions() > 50);
}

TEST_CASE("nothing shows whether a face-down card is the one that was taken back") {
    const auto collect = [](int set) {
        Collection all{bluff_at("246", "", "1", ""), bob};
        all.play(with<bluff::Play, Hand>(all.match, 4));
        all.play({bob, bluff::Mix{}});
        all.play(with<bluff::TakeBack, Board>(all.match, 4));
        CHECK(faces<Hand>(view_of(all.match, bob).game, alice) == "4??");
        all.play({bob, bluff::Mix{}});
        all.play(with<bluff::Set, Hand>(all.match, set));
        CHECK(faces<Hand>(view_of(all.match, bob).game, alice) == "??");
        CHECK_FALSE(view_of(all.match, bob).game.last_played);
        return all.text;
    };
    CHECK(collect(4) == collect(2));
    CHECK(collect(4) == collect(6));
}

TEST_CASE("two face-down cards can be told apart until they are shuffled") {
    auto match = bluff_at("24", "", "1", "");
    const auto objects = [&] {
        const auto view = view_of(match, bob);
        std::vector<riffle::Timestamp> found;
        for (const CardID card : view.game.zone<Board>(alice))
            found.push_back(view.game.card(card).generation);
        match.apply({bob, bluff::Rest{}}).value();
        return found;
    };
    match.apply(with<bluff::Set, Hand>(match, 2)).value();
    const auto one = objects();
    match.apply(with<bluff::Set, Hand>(match, 4)).value();
    const auto two = objects();
    CHECK(two[0] == one[0]);
    CHECK(two[1] != two[0]);

    match.apply({alice, bluff::Mix{}}).value();
    const auto mixed = objects();
    CHECK(mixed[0] > two[1]);
    CHECK(mixed[1] > mixed[0]);
}

TEST_CASE("a view answers stat queries") {
    ArenaTable table;
    table.put<arena::Deck>(alice, "Drummer");
    table.put<arena::Board>(bob, "Drummer");
    const CardID ogre = table.put<arena::Board>(bob, "Ogre");
    table.game.attach(table.put<arena::Hand>(bob, "Sword"), ogre, arena::Link::tool).value();

    const auto view = view_of(table.match(), alice);
    CHECK(view.game.stat(arena::power, view.game.zone<arena::Board>(bob)[1]) == 4 + 1 + 2);
    CHECK(view.game.stat(arena::power, view.game.zone<arena::Deck>(alice)[0]) == 0);
}

TEST_CASE("a spell stays hidden while it can be taken back") {
    ArenaTable table;
    const CardID ember = table.put<arena::Hand>(alice, "Ember");
    auto match = table.match();
    auto before = view_of(match, bob);
    match.apply({alice, table.cast(ember)}).value();
    ++before.decision;
    CHECK((view_of(match, bob) == before));

    const auto view = view_of(match, alice);
    REQUIRE(view.question);
    CHECK(view.question->text == "Choose a target");
    CHECK(view.game.name_of(view.question->source) == "Ember");
    CHECK(view.question->labels.size() == view.moves.size() - 1);  // All but Cancel.

    match.apply({alice, riffle::Choose{bob}}).value();
    const auto cast = view_of(match, bob);
    CHECK(cast.game.name_of(cast.game.stack().items[0].source.card) == "Ember");
}

TEST_CASE("a pick from a hand does not show whether it is the known card") {
    const auto picking = [](std::size_t which) {
        ArenaTable table;
        for (const char* name : {"Cub", "Mite", "Ogre", "Wren", "Sage", "Bear", "Spark", "Sword"})
            table.put<arena::Hand>(alice, name);
        table.game.reveal(table.game.zone<arena::Hand>(alice)[0]);
        table.game.run(arena::Rule::hand_limit, alice);
        auto match = table.match();
        match.apply(match.legal_moves()[which]).value();
        return match;
    };
    CHECK((view_of(picking(0), bob) == view_of(picking(1), bob)));

    Random random{1};
    auto sample = Knowledge{picking(0), bob}.sample(random);
    REQUIRE(sample.legal_moves().size() == 8 - 1);
    sample.apply(sample.legal_moves()[0]).value();
    CHECK(sample.game().zone<arena::Discard>(alice).size() == 2);
}

TEST_CASE("samples keep what is known and deal the rest evenly") {
    auto match = bluff_at("1", "", "345", "678");
    match.apply({alice, bluff::Rest{}}).value();
    match.apply(with<bluff::Play, Hand>(match, 3)).value();
    match.apply({alice, bluff::Rest{}}).value();
    match.apply(with<bluff::TakeBack, Board>(match, 3)).value();

    const Knowledge knowledge{match, alice};
    Random random{1};
    std::map<std::string, int> last_cards;
    std::set<std::uint64_t> generators;
    for (int i = 0; i < 1000; ++i) {
        const auto sample = knowledge.sample(random);
        REQUIRE(faces<Hand>(sample.game(), alice) == "1");
        std::string cards = faces<Hand>(sample.game(), bob) + faces<Deck>(sample.game(), bob);
        REQUIRE(cards.front() == '3');
        ++last_cards[cards.substr(5)];
        std::sort(cards.begin(), cards.end());
        REQUIRE(cards == "345678");
        generators.insert(riffle::hash(sample.game().random));
    }
    CHECK(generators.size() == 1000);
    REQUIRE(last_cards.size() == 5);
    for (const auto& entry : last_cards)
        CHECK(std::abs(entry.second - 1000 / 5) < 4 * 13);  // Four deviations.
}

TEST_CASE("a game constrains its samples and guesses its secrets") {
    auto match = bluff_at("1", "", "2345", "67");
    match.apply({alice, bluff::Rest{}}).value();
    match.apply(with<bluff::Set, Hand>(match, 2)).value();
    Match bidding{bluff::opening(), 1};
    bidding.apply({bob, bluff::Bid{2}}).value();

    Random random{1};
    std::set<std::string> face_down;
    std::set<int> bids;
    for (int i = 0; i < 60; ++i) {
        face_down.insert(faces<Board>(Knowledge{match, alice}.sample(random).game(), bob));
        bids.insert(Knowledge{bidding, alice}.sample(random).game().bids[bob].value);
    }
    CHECK(face_down == std::set<std::string>{"2", "4", "6"});
    CHECK(bids == std::set{0, 1, 2});
}

TEST_CASE("samples agree with what the legal moves give away") {
    bluff::Game game = bluff::position("1", "357248", "1", "");
    game.fault = bluff::Fault::peeks_at_deck;  // Spying is legal only with an even card on top.
    const Knowledge knowledge{Match<bluff::Game>::resume(game), alice};
    Random random{1};
    std::set<char> tops;
    for (int i = 0; i < 60; ++i) tops.insert(faces<Deck>(knowledge.sample(random).game(), alice).back());
    CHECK(tops == std::set{'2', '4', '8'});
}

}  // namespace view_test
