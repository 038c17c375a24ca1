#include "support/arena_scenario.hpp"

namespace zones_test {

using namespace arena;
using Catch::Matchers::ContainsSubstring;

TEST_CASE("the ready-made zones model the zone concepts") {
    STATIC_REQUIRE(riffle::ArrayZone<Deck> && riffle::InfiniteZone<Deck> && !riffle::FiniteZone<Deck>);
    STATIC_REQUIRE(riffle::ArrayZone<Board> && riffle::FiniteZone<Board> && !riffle::InfiniteZone<Board>);
    STATIC_REQUIRE(riffle::ArrayZone<Shrine> && riffle::FiniteZone<Shrine>);
    STATIC_REQUIRE(!riffle::Zone<Summon>);
}

TEST_CASE("a card moves to the top, the bottom or any position, and its place follows") {
    auto s = Arena{}.deck(alice, {"Cub", "Ogre"}).hand(alice, {"Mite", "Spark", "Bear"});
    Game& game = s.game();
    const CardID mite = s.card("Mite");
    // [move]
    game.move<Deck>(mite, {.position = riffle::at_bottom});
    CHECK(game.zone<Deck>(alice)[0] == mite);
    CHECK(game.place(mite).is<Deck>());
    // [/move]
    game.move<Deck>(s.card("Spark"), {.position = 2});
    game.move<Deck>(s.card("Bear"));
    CHECK(s.keys<Deck>(alice) == Names{"Mite", "Ogre", "Spark", "Cub", "Bear"});
    CHECK(game.draw(alice, 9) == 5);
    CHECK(s.settle().keys<Hand>(alice) == Names{"Bear", "Cub", "Spark", "Ogre", "Mite"});
}

struct Shed {
    CardID card;
    RIFFLE_FIELDS(Shed, card);

    using Filter = CardIn<Hand>;
    static void with_valid_input(Game& game, riffle::ValidPlayerID<> /*player*/,
                                 riffle::ValidCardID<CardIn<Hand>> held) {
        game.discard(held);
    }
};

TEST_CASE("a zone filter proves a card in the player's own zone, and refuses any other") {
    const auto s = Arena{}.hand(alice, {"Cub"}).deck(alice, {"Mite"}).hand(bob, {"Ogre"});
    Game game = s.game();
    const auto shed = [&](const char* key) {
        return riffle::validate(MainPhase{game}, alice, Shed{s.card(key)});
    };
    CHECK(shed("Mite").error().reason.is<CardIn<Hand>>());
    CHECK(shed("Ogre").error().reason.is<CardIn<Hand>>());
    shed("Cub").value().execute();
    CHECK(game.place(s.card("Cub")).is<Discard>());
}

TEST_CASE("a full zone refuses a card, which stays where it was") {
    auto s = Arena{}.board(alice, {"Cub", "Cub", "Cub", "Mite"}).hand(alice, {"Ogre"});
    const Game before = s.game();
    CHECK_FALSE(s->move<Board>(s.card("Ogre")));
    CHECK_FALSE(s->create<Board>(pool().catalog().find("Ogre"), alice));
    CHECK(s.game() == before);
    CHECK(s.refused<PlayCreature>(alice, "Ogre").is<riffle::ZoneFull>());

    CHECK(s->move<Board>(s.card("Mite"), {.position = 0}));
    s->swap_places(s.card("Ogre"), s.card("Mite"));
    CHECK(s.settle().keys<Board>(alice) == Names{"Ogre", "Cub", "Cub", "Cub"});
    CHECK(s.keys<Hand>(alice) == Names{"Mite"});
}

TEST_CASE("a shared zone is one for the table, and slots keep their gaps") {
    auto s = Arena{}.hand(alice, {"Cub", "Mite"}).hand(bob, {"Ogre"});
    CHECK(s->move<Shrine>(s.card("Ogre"), {.position = 1}));
    CHECK_FALSE(s->move<Shrine>(s.card("Cub"), {.position = 1}));
    CHECK_FALSE(s->zone<Shrine>()[0]);
    CHECK(s->move<Shrine>(s.card("Cub")));
    CHECK_FALSE(s->move<Shrine>(s.card("Mite")));
    CHECK(s.settle().keys<Shrine>() == Names{"Cub", "Ogre"});
    CHECK(s->controller(s.card("Ogre")) == bob);
    CHECK(CardIn<Shrine>::filter(s.game(), alice, s.card("Ogre")));
}

TEST_CASE("a card stays the same object within play, and is a new one once it leaves") {
    auto s = Arena{}.board(alice, {"Cub"});
    const CardID cub = s.card("Cub");
    const riffle::CardRef before = s->ref(cub);
    s->marks(cub).damage = 2;
    s->move<Shrine>(cub).value();
    CHECK(s->contains(before));
    CHECK(s.damage(cub) == 2);

    s->move<Hand>(cub);
    s->move<Board>(cub).value();
    CHECK_FALSE(s->contains(before));
    CHECK(s.damage(cub) == 0);
}

TEST_CASE("control changes apart from ownership") {
    auto s = Arena{pool(), 3}.board(alice, {"Cub", "Ogre"}).attach("Cub", {"Spark"});
    for (const char* key : {"Cub", "Ogre"}) s->set_controller(s.card(key), bob).value();
    CHECK(s.keys<Board>(bob) == Names{"Cub", "Ogre"});
    CHECK(s.keys(s->attachments(s.card("Cub"))) == Names{"Spark"});

    s->discard(s.card("Ogre"));
    s->eliminate(bob);
    CHECK(s.settle().keys<Discard>(alice) == Names{"Ogre"});
    CHECK(s.keys<Board>(alice) == Names{"Cub"});
}

TEST_CASE("a token ceases to exist when it leaves play, and its room is used again") {
    auto s =
        Arena{}.hand(alice, {"Swarm"}).board(alice, {"Cub", "Cub", "Cub"}).cast(alice, "Swarm").resolve();
    const riffle::CardRef gnat = s->ref(s.card("Gnat"));
    const std::size_t cards = s->cards().size();
    s->move<Hand>(gnat.card);
    CHECK_FALSE(s->find(gnat.card));
    CHECK(s.settle().keys<Hand>(alice).empty());

    s.board(alice, {"Ogre"});
    CHECK(s->cards().size() == cards);
    CHECK_FALSE(s->contains(gnat));
}

TEST_CASE("a token underneath a card ceases to exist when that card leaves play") {
    auto s = Arena{};
    const CardID token = *s->create_token<Board>(pool().catalog().find("Cub"), alice);
    s->discard(s.add_evolved(token, "Bear"));
    CHECK(s.settle().keys<Discard>(alice) == Names{"Bear"});
}

TEST_CASE("past its fixed capacity a game calls the failure hook") {
    auto s = Arena{}.hand(alice, {"Swarm"});
    while (s->has_room_for(2)) s.deck(bob, {"Cub"});
    CHECK_THAT(failure_of([&] { Arena{s}.cast(alice, "Swarm").resolve(); }),
               ContainsSubstring("Raise Capacity::cards"));
    s.deck(bob, {"Cub"});
    CHECK_THAT(failure_of([&] { s.deck(bob, {"Cub"}); }), ContainsSubstring("Raise Capacity::cards"));
    CHECK_FALSE(riffle::misplaced_card(s.game()));
}

TEST_CASE("a transformed card listens as what it has become") {
    auto s = Arena{}.board(alice, {"Drummer", "Cub"});
    const CardID cub = s.card("Cub"), drummer = s.card("Drummer");
    s->transform(cub, s->card(drummer).definition, riffle::As::same_object);
    s->transform(drummer, pool().catalog().find("Mite"), riffle::As::new_object);
    CHECK(s->stat(power, cub) == 1);
    CHECK(s->stat(power, drummer) == 1 + 1);
}

TEST_CASE("turn order skips those who have left, and the last player wins") {
    riffle::PlayerManager players{4};
    riffle::detail::Seating::set_active(players, carol);
    riffle::detail::Seating::remove(players, riffle::PlayerSet{carol} | alice);
    std::vector<std::size_t> order;
    players.in_turn_order([&](PlayerID player) { order.push_back(player.index()); });
    CHECK(order == std::vector<std::size_t>{3, 1});
    CHECK_THAT(failure_of([] { static_cast<void>(riffle::PlayerManager{0}); }),
               ContainsSubstring("1 to 8 players"));

    Game game = pool().new_game(3);
    game.eliminate(alice);
    Game drawn = game;
    game.eliminate(carol);
    drawn.eliminate(drawn.players.all());
    CHECK(game.outcome() == riffle::Outcome{riffle::Ending::by_the_rules, bob});
    CHECK(drawn.outcome() == riffle::Outcome{riffle::Ending::by_the_rules});
}

TEST_CASE("a catalog finds cards by key, and refuses twins and latecomers") {
    Pool own;
    const riffle::DefinitionID fox = own.builder("set1-4", "Fox").printed({.cost = 2});
    CHECK_THAT(failure_of([&] { own.builder("set1-4"); }), ContainsSubstring("two cards have the key"));
    CHECK(own.catalog().find("set1-4") == fox);
    CHECK(own.catalog()[fox].name == "Fox");
    CHECK_FALSE(own.catalog().find("Fox"));
    CHECK_THAT(failure_of([&] { own.builder("Late"); }), ContainsSubstring("this catalog is in use"));
    CHECK_THAT(failure_of([&] { own.new_game(4); }), ContainsSubstring("seats for 3 players"));
    CHECK_THAT(failure_of([&] { own.new_game().run(Rule::hand_limit, alice); }),
               ContainsSubstring("has no steps"));
    CHECK_THAT(failure_of([] { Game{}.catalog(); }), ContainsSubstring("no catalog"));
}

}  // namespace zones_test
