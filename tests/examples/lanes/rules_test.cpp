#include "lanes/cards.hpp"
#include "support/catch.hpp"
#include "support/observations.hpp"

#include <riffle/testing.hpp>

#include <set>

namespace lanes_test::rules {

using namespace lanes;
using riffle::DefinitionID;

constexpr PlayerID alice{0};
constexpr PlayerID bob{1};

const riffle::CardManager<EventManager>& built_in() {
    static const auto cards = sheets().load();
    return cards;
}

Game opening() {
    Game game = built_in().new_game();
    for (const PlayerID player : game.players.all())
        for (std::size_t i = 0; i < deck_size; ++i)
            game.create<Deck>(DefinitionID{(i + 6 * player.index()) % game.catalog().size()}, player);
    return game;
}

TEST_CASE("Ward stops Lethal, Drain and Breakthrough once") {
    Game game = built_in().new_game();
    const CardID ram = game.create<Board>(built_in().at("Ridge Ram"), alice).value();
    const CardID moth = game.create<Board>(built_in().at("Night Moth"), bob).value();
    game.marks(ram).gained = {Keyword::lethal, Keyword::drain};
    game.fight(ram, moth);
    CHECK(game.defense(moth) == 1);
    CHECK(game.defense(ram) == 4 - 3);
    CHECK(game.seats[alice].health == 30);
    CHECK(game.seats[bob].health == 30);
    game.fight(ram, moth);
    CHECK(game.seats[alice].health == 30 + 5);
    CHECK(game.seats[bob].health == 30 - (5 - 1));
}

TEST_CASE("a draft shows both players the same three different cards, out of 60, in each of 30 rounds") {
    std::string sheet = "name,defense\n";
    for (int i = 0; i < 500; ++i) sheet += fmt::format("Card {},1\n", i);
    const auto cards = sheets().load({{"many.csv", sheet}});
    riffle::Match<Game> match{cards.new_game(), 1};
    std::set<DefinitionID> shown;
    for (int round = 0; round < deck_size; ++round) {
        std::array<std::set<DefinitionID>, 2> offers;
        for (auto& offer : offers) {
            const auto moves = match.legal_moves();
            for (const auto& move : moves)
                offer.insert(move.action.get<riffle::Choose>().option.get<DefinitionID>());
            match.apply(moves[0]).value();
        }
        REQUIRE(offers[0].size() == 3);
        CHECK(offers[0] == offers[1]);
        shown.merge(offers[0]);
    }
    // 90 draws from 60 cards show 47 of them on average; from all 524 they would show 83.
    CHECK(shown.size() > 35);
    CHECK(shown.size() <= 60);
    CHECK(match.game().players.turn() == 1);
    CHECK(match.game().zone<Hand>(bob).size() == 5);
    CHECK(match.game().zone<Deck>(bob).size() == 25);
}

TEST_CASE("Lanes conforms, with decks and with a draft") {
    const Game game = GENERATE(opening(), built_in().new_game());
    const auto result = riffle::testing::check_conformance(game, {.games = 2, .every = 10});
    if (!result) FAIL(result.error().message());
    CHECK(result->examined > 0);
}

TEST_CASE("the count of each lane follows whatever a card does to a creature") {
    const auto cards = sheets().load(
        {{"set.csv",
          "name;type;defense;keywords;abilities\n"
          "Wall;creature;2;guard;\n"
          "Shaper;creature;2;;on_summon(itself): transform(cards(CardIn(Board), each_player), \"Wall\", "
          "same_object)\n"
          "Stripper;creature;2;;on_summon(itself): strip(cards(CardIn(Board), each_player), guard)\n"
          "Giver;creature;2;;on_summon(itself): give(cards(CardIn(Board), each_player), guard)\n"
          "Plague;creature;3;;on_summon(itself): damage(cards(CardIn(Board), each_player), 2)\n"}});
    Game game = cards.new_game();
    const std::array names{"Wall", "Shaper", "Stripper", "Giver", "Plague"};
    for (const PlayerID player : game.players.all())
        for (std::size_t i = 0; i < deck_size; ++i)
            game.create<Deck>(cards.at(names[i % names.size()]), player);

    riffle::MoveList<Game> moves;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        riffle::Match match{game, seed};
        for (riffle::RandomBot bot{seed}; !match.over(); riffle::play_move(match, bot, moves))
            for (const PlayerID player : game.players.all())
                for (const Lane lane : riffle::enum_values<Lane>) {
                    const Game& now = match.game();
                    Front counted;
                    for (const CardID card : now.zone<Board>(player)) {
                        REQUIRE(now.defense(card) > 0);
                        if (now.marks(card).lane != lane) continue;
                        ++counted.creatures;
                        counted.guards += now.has(card, Keyword::guard) ? 1 : 0;
                    }
                    REQUIRE(now.front(player, lane).creatures == counted.creatures);
                    REQUIRE(now.front(player, lane).guards == counted.guards);
                }
    }
}

TEST_CASE("a row that could never do anything in Lanes is refused") {
    const auto load = [](const char* row) {
        return sheets().load({{"set.csv", std::string{"name;type;attack;defense;abilities\n"} + row}});
    };
    using Catch::Matchers::ContainsSubstring;
    CHECK_THROWS_WITH(load("Imp;creature;1;1;heal(you, 1)"),
                      ContainsSubstring("Begin with on_summon(itself):"));
    CHECK_THROWS_WITH(load("Imp;creature;1;1;on_summon(itself): damage(target, 1)"),
                      ContainsSubstring("does not hear"));
    CHECK_THROWS_WITH(load("Axe;green;2;;"), ContainsSubstring("an item has no attack"));
    CHECK_THROWS_WITH(load("Axe;;;;boost(target, 1, 1)"), ContainsSubstring("an item needs its type"));
}

TEST_CASE("an observation is that of the view, and does not change when only hidden cards do") {
    const support::Coverage battle = support::check_observations(opening(), 2);
    CHECK(battle.without_view > 100);
    CHECK(battle.other_deals > 100);
    CHECK(battle.news > 50);
    CHECK(support::check_observations(built_in().new_game(), 1, 70).other_deals > 50);
}

}  // namespace lanes_test::rules
