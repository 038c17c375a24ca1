#include "support/catch.hpp"

#include <riffle/riffle.hpp>
#include <riffle/testing/scenario.hpp>

namespace supply_test {

using riffle::All, riffle::CardID, riffle::PlayerID, riffle::TypeList;
using riffle::testing::alice, riffle::testing::bob;

struct Game;
RIFFLE_EVENT_MANAGER(Events, (riffle::Phase<Game, "turn">));

using Storage = riffle::Growing<2>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using Discards = riffle::DiscardPile<Storage>;
struct Supply : riffle::Shared<riffle::Pile<Storage>> {};

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, Printed, reshuffles);

    using Zones = TypeList<Deck, Hand, Discards, Supply>;
    using Moves = TypeList<struct Buy>;
    struct Printed {
        int cost = 0;
    };
    static constexpr bool reshuffles = true;
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> coins{3};
    int missed = 0;
    RIFFLE_FIELDS(Game, coins, missed);
    RIFFLE_DECLARES(on_empty_deck);

    void on_empty_deck(PlayerID /*player*/, int cards) { missed += cards; }
};

struct Buy {
    CardID card;
    RIFFLE_FIELDS(Buy, card);

    using Filter = All<riffle::TopOfPileIn<Supply>, riffle::CanAfford<&Game::Printed::cost, &Game::coins>>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.gain<Discards>(card, player);
    }
};

struct Shop {
    Shop() {
        cards.builder("Pin").printed({.cost = 1});
        cards.builder("Cup").printed({.cost = 3});
        cards.builder("Rug").printed({.cost = 5});
    }

    riffle::CardManager<Events> cards;
};

TEST_CASE("a supply offers the top of each pile that the player can afford") {
    const Shop shop;
    Game game = shop.cards.new_game(2);
    for (const riffle::DefinitionID kind : game.catalog().all())
        for (int copy = 0; copy < 3; ++copy) game.create<Supply>(kind);
    game.begin_turn(alice);
    const auto supply = game.zone<Supply>();
    auto match = riffle::Match<Game>::resume(game);

    auto moves = match.legal_moves();
    REQUIRE(moves.size() == 2);
    CHECK(moves[0].action.get<Buy>().card == supply[2]);
    CHECK(moves[1].action.get<Buy>().card == supply[5]);
    CHECK_FALSE(match.apply({alice, Buy{supply[0]}}));
    CHECK(match.apply({alice, Buy{supply[8]}}).error().text() == "it costs 5 and you have 3");

    match.apply({alice, Buy{supply[5]}}).value();
    CHECK(match.game().zone<Discards>(alice).top() == supply[5]);
    CHECK(match.game().card(supply[5]).owner == alice);
    CHECK(match.legal_moves()[1].action.get<Buy>().card == supply[4]);
}

TEST_CASE("the discards become the deck only when a card must be drawn") {
    const Shop shop;
    Game game = shop.cards.new_game(2);
    const riffle::DefinitionID pin = game.catalog().at("Pin");
    game.create<Deck>(pin, alice);
    for (int copy = 0; copy < 3; ++copy) game.create<Discards>(pin, alice);
    game.create<Discards>(pin, bob);

    CHECK(game.draw(alice) == 1);
    CHECK(game.zone<Discards>(alice).size() == 3);
    CHECK(game.draw(alice) == 1);
    CHECK(game.zone<Discards>(alice).size() == 0);
    CHECK(game.zone<Deck>(alice).size() == 3 - 1);
    CHECK(game.card(game.zone<Deck>(alice).top()).known_to.empty());
    CHECK(game.missed == 0);

    CHECK(game.draw(alice, 5) == 2);
    CHECK(game.missed == 5 - 2);
    CHECK(game.zone<Discards>(bob).size() == 1);
}

TEST_CASE("a whole zone moves in its order, and a card that has left the game is nobody's") {
    const Shop shop;
    Game game = shop.cards.new_game(2);
    const CardID pin = game.create<Hand>(game.catalog().at("Pin"), alice);
    const CardID cup = game.create<Hand>(game.catalog().at("Cup"), alice);
    game.create<Hand>(game.catalog().at("Rug"), bob);

    game.move_all<Hand, Discards>(alice);
    REQUIRE(game.zone<Discards>(alice).size() == 2);
    CHECK(game.zone<Discards>(alice).top() == cup);
    CHECK(game.zone<Hand>(bob).size() == 1);

    game.remove_from_game(cup);
    REQUIRE(game.owned_by(alice).size() == 1);
    CHECK(game.owned_by(alice)[0] == pin);
}

}  // namespace supply_test
