#include "support/fair_scenario.hpp"

namespace ownership_test {

using namespace fair;
using namespace riffle::effects;

TEST_CASE("an upgrade stays with its copy through every move, and is hidden and dealt with it") {
    Box box;
    // [upgrade]
    box.builder("Whetstone").ability(choose(hand), upgrade_copy(chosen, &Setup::Copy::bonus, 10));
    // [/upgrade]
    auto s = Fair{box}.hand(alice, {"Whetstone", "Brick"}).deck(alice, {"Straw"}).conforms();
    const CardID brick = s.card("Brick");
    s.cast(alice, "Whetstone").resolve().choose(brick);

    const riffle::Knowledge<Game> knowledge{s.match(0), bob};
    for (const auto& card : knowledge.view().game.cards()) CHECK(card.copy.bonus == 0);
    riffle::Random random{1};
    for (int i = 0; i < 20; ++i) {
        const auto sample = knowledge.sample(random);
        for (const auto& card : sample.game().cards())
            REQUIRE(card.copy.bonus == (card.definition == box.catalog().at("Brick") ? 10 : 0));
    }

    s->move<Deck>(brick);
    s->draw(alice);
    s->move<Board>(brick);
    CHECK(s->stat(power, brick) == 1 + 10);
}

TEST_CASE("a card of the supply is nobody's until it is gained, and the supply outlasts a player") {
    Box box;
    // [supply]
    box.builder("Market").ability(choose<CardIn<Supply>>(), gain_cards<Hand>(chosen));
    // [/supply]
    auto s = Fair{box, 3}.put<Supply>(nobody, {"Ruby", "Jade"}).hand(bob, {"Market"}).turn(2, bob).conforms();
    const CardID ruby = s.card("Ruby");
    s.cast(bob, "Market").resolve().choose(ruby);
    CHECK(s->card(ruby).owner == bob);
    s->discard(ruby);
    CHECK(s.has<Discard>(bob, "Ruby"));
    s->eliminate(alice);
    CHECK(s.keys<Supply>() == Names{"Jade"});

    s->set_owner(ruby, carol);
    s->eliminate(bob);
    CHECK(s->card(ruby).owner == carol);
}

TEST_CASE("a card is attached face down, and any card in play can be turned face down") {
    Box box;
    // [face-down]
    box.builder("Stash").ability(target(boards), choose(hand), attach_face_down(chosen, targeted));
    box.builder("Cloak").ability(target(boards), turn_face_down(targeted));
    // [/face-down]
    auto s = Fair{box}
                 .put<Board>(alice, {"Brick"})
                 .hand(alice, {"Stash", "Cloak", "Ruby"})
                 .deck(alice, {"Jade"})
                 .conforms();
    s.cast(alice, "Stash").target("Brick").resolve().choose("Ruby");
    const auto knows_it = [&](PlayerID viewer) {
        const auto view = riffle::view_of(s.match(0), viewer);
        return view.knows(*view.game.attachments(view.game.zone<Board>(alice).top()).begin());
    };
    CHECK(knows_it(alice));
    CHECK_FALSE(knows_it(bob));

    s.cast(alice, "Cloak").target("Brick").resolve();
    CHECK(s->card(s.card("Brick")).face_down);
    CHECK(s.happened<riffle::Concealed>().size() == 1);
}

TEST_CASE("a pile of stages moves as one, and a new stage has not just arrived") {
    Box box;
    box.builder("Gust").ability(target(boards), move_to<Deck>(targeted, you, 0));
    auto s = Fair{box}
                 .turn(2, alice)
                 .put<Board>(alice, {"Ruby"})
                 .evolve("Ruby", {"Jade"})
                 .hand(alice, {"Opal", "Gust"});
    s.deck(alice, {"Straw"})->evolve(s.card("Opal"), s.card("Jade"));
    CHECK(riffle::NotNewThisTurn::filter(s.game(), s.card("Opal")));

    s.conforms().cast(alice, "Gust").target("Opal").resolve();
    CHECK(s.keys<Deck>(alice) == Names{"Ruby", "Jade", "Opal", "Straw"});
}

}  // namespace ownership_test
