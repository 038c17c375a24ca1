// Checks of Tavern. Each throws riffle::Failure if the game breaks one of its rules.
#pragma once

#include "cards.hpp"

#include <riffle/json.hpp>
#include <riffle/testing.hpp>

#include <string>
#include <vector>

namespace tavern {

using riffle::testing::alice, riffle::testing::bob, riffle::testing::Pick;
using Names = std::vector<std::string>;

#define TAVERN_CHECK(...) riffle::expects((__VA_ARGS__), "line {}: {}", __LINE__, #__VA_ARGS__)

/// Alice's turn. Both players have a hero, full mana, and no other cards.
struct Scene : riffle::testing::Scenario<Game, Scene> {
    explicit Scene(const Pool& pool) : Scenario{pool.new_game(2)} {
        for (const PlayerID player : {alice, bob}) {
            put<Hero>(player, {"Innkeeper"});
            game().crystals[player] = game().mana[player] = most_mana;
        }
    }

    Scene& board(PlayerID player, const std::vector<Pick>& minions) { return put<Board>(player, minions); }

    Scene& summon(const Pick& minion) { return play<Summon>(to_move(), minion); }
    Scene& set_secret(const Pick& secret) { return play<SetSecret>(to_move(), secret); }
    Scene& cast(const Pick& spell) { return play<Cast>(to_move(), spell); }
    Scene& attack(const Pick& minion, const Pick& defender) {
        return play<Attack>(to_move(), minion, defender);
    }
    Scene& end_turn() { return play(to_move(), EndTurn{}); }
};

inline void mana_grows_each_turn(const Pool& pool) {
    riffle::Match match{opening(pool), 1};
    for (int round = 1; round <= most_mana + 1; ++round) {
        for (const PlayerID player : {alice, bob}) {
            TAVERN_CHECK(match.game().mana[player] == std::min(round, most_mana));
            match.apply({player, EndTurn{}}).value();
        }
    }
}

inline void fatigue_grows_until_it_kills(const Pool& pool) {
    Scene s{pool};
    for (int turn = 0; turn < 2 * 5; ++turn) s.end_turn();
    TAVERN_CHECK(s->life(bob) == hero_health - (1 + 2 + 3 + 4 + 5));

    s.end_turn();
    TAVERN_CHECK(s->over() && s->outcome().winner == alice);
}

inline void minions_fight(const Pool& pool) {
    Scene s{pool};
    s.board(alice, {"Cellar Troll", "Gosling"}).hand(alice, {"Swollen Cask"}).board(bob, {"Pot Washer"});

    s.attack("Cellar Troll", "Pot Washer").attack("Gosling", s->hero(bob));
    TAVERN_CHECK(s.has<Graveyard>(bob, "Pot Washer"));
    TAVERN_CHECK(s->health_left(s.card("Cellar Troll")) == 5 - 2);
    TAVERN_CHECK(s->life(bob) == hero_health - 1);

    s.summon("Swollen Cask");
    TAVERN_CHECK(s.refused<Attack>(alice, "Swollen Cask", s->hero(bob)).is<riffle::NotNewThisTurn>());
    TAVERN_CHECK(s.legal_moves().size() == 1);  // The others have attacked, so she can only end her turn.
}

inline void deathrattles_resolve_in_order_of_play(const Pool& pool) {
    const auto survivors = [&](const char* first, const char* second) {
        Scene s{pool};
        s.hand(alice, {"Yard Goose", "Swollen Cask", "Closing Time"});
        s.summon(first).summon(second).cast("Closing Time");
        return s.keys<Board>(alice);
    };
    TAVERN_CHECK(survivors("Swollen Cask", "Yard Goose") == Names{"Gosling", "Gosling"});
    TAVERN_CHECK(survivors("Yard Goose", "Swollen Cask").empty());  // They hatch, and then the cask bursts.
}

inline void tokens_take_the_place_of_the_dead(const Pool& pool) {
    Scene s{pool};
    s.board(bob, {"Pot Washer", "Yard Goose", "Cellar Troll"}).hand(alice, {"Flying Tankard"});
    s.cast("Flying Tankard").target("Yard Goose");
    TAVERN_CHECK(s.keys<Board>(bob) == Names{"Pot Washer", "Gosling", "Gosling", "Cellar Troll"});
}

inline void an_aura_ends_with_its_minion(const Pool& pool) {
    Scene s{pool};
    s.board(bob, {"Fiddler", "Cellar Troll", "Swollen Cask"})
        .hand(alice, {"Flying Tankard", "Flying Tankard"});
    const CardID troll = s.card("Cellar Troll");
    TAVERN_CHECK(s->stat(power, troll) == 4 + 1);
    TAVERN_CHECK(s->stat(power, s.card("Fiddler")) == 1);

    s.cast("Flying Tankard").target("Swollen Cask");
    TAVERN_CHECK(s->health_left(s.card("Swollen Cask")) == 2 + 1 - 2);

    // Without the Fiddler the cask's damage is lethal, and its deathrattle hits the troll.
    s.cast("Flying Tankard").target("Fiddler");
    TAVERN_CHECK(s.keys<Board>(bob) == Names{"Cellar Troll"});
    TAVERN_CHECK(s->stat(power, troll) == 4);
    TAVERN_CHECK(s->health_left(troll) == 5 - 1);
}

inline void a_full_board_refuses_a_token(const Pool& pool) {
    Scene s{pool};
    s.board(alice, std::vector<Pick>(6, "Cellar Troll")).board(alice, {"Yard Goose"});
    s.hand(alice, {"Pot Washer", "Flying Tankard"});
    TAVERN_CHECK(s.refused<Summon>(alice, "Pot Washer").is<riffle::ZoneFull>());

    s.cast("Flying Tankard").target("Yard Goose");
    const Names board = s.keys<Board>(alice);
    TAVERN_CHECK(board.size() == 7 && board[5] == "Cellar Troll" && board[6] == "Gosling");
}

inline void a_secret_springs_once(const Pool& pool) {
    Scene s{pool};
    s.hand(alice, {"Loose Floorboard"}).board(bob, {"Pot Washer", "Cellar Troll"});
    s.set_secret("Loose Floorboard").end_turn();

    s.attack("Pot Washer", s->hero(alice));
    TAVERN_CHECK(s.has<Graveyard>(alice, "Loose Floorboard") && s.has<Graveyard>(bob, "Pot Washer"));
    TAVERN_CHECK(s->life(alice) == hero_health);

    s.attack("Cellar Troll", s->hero(alice));
    TAVERN_CHECK(s->life(alice) == hero_health - 4);
}

inline void a_second_secret_is_not_wasted(const Pool& pool) {
    Scene s{pool};
    s.put<Secrets>(alice, {"Loose Floorboard", "Loose Floorboard"}, {.face_down = true});
    s.board(bob, {"Pot Washer"}).turn(2, bob);

    s.attack("Pot Washer", s->hero(alice));
    TAVERN_CHECK(s->zone<Secrets>(alice).size() == 1);
    TAVERN_CHECK(!s->card(s->zone<Secrets>(alice)[0]).known_to.contains(bob));
}

inline void a_secret_is_hidden_until_it_springs(const Pool& pool) {
    Scene s{pool};
    const auto is_shown_to = [&](PlayerID viewer) {
        const auto view = riffle::view_of(s.match(), viewer);
        return riffle::json::encode(view, pool.catalog()).dump().find("Members Only") != std::string::npos;
    };
    s.hand(alice, {"Members Only"}).hand(bob, {"Pot Washer"});

    s.set_secret("Members Only").end_turn();
    const auto bobs = riffle::view_of(s.match(), bob);
    TAVERN_CHECK(bobs.game.zone<Secrets>(alice).size() == 1);
    TAVERN_CHECK(!bobs.knows(bobs.game.zone<Secrets>(alice)[0]));
    TAVERN_CHECK(is_shown_to(alice) && !is_shown_to(bob));

    s.summon("Pot Washer");
    TAVERN_CHECK(s.has<Hand>(bob, "Pot Washer"));
    TAVERN_CHECK(is_shown_to(bob));
}

inline void a_save_goes_on_inside_an_effect(const Pool& pool) {
    Scene s{pool};
    s.hand(alice, {"Dice Cheat"}).deck(alice, {"Fiddler", "Yard Goose"});
    s.summon("Dice Cheat").stop_at_question();  // She has drawn, and must discard.
    const std::string text = riffle::json::save(s.match()).dump();

    auto loaded = riffle::json::load_match(riffle::json::parse(text), pool.catalog()).value();
    TAVERN_CHECK(loaded.game().life(bob) == hero_health);

    loaded.apply({alice, riffle::Choose{s.card("Fiddler")}}).value();
    TAVERN_CHECK(s.keys(loaded.game().zone<Hand>(alice)) == Names{"Yard Goose"});
    TAVERN_CHECK(loaded.game().life(bob) == hero_health - 1);
}

inline void random_games_conform(const Pool& pool) {
    const auto result = riffle::testing::check_conformance(opening(pool), {.games = 3, .every = 2});
    if (!result) riffle::fail("{}", result.error().message());
}

inline void search_beats_chance(const Pool& pool) {
    const auto make_bot = [](PlayerID seat, std::uint64_t seed) -> riffle::AnyBot<Game> {
        if (seat == bob) return riffle::MctsBot<Game>{seed, {.playouts = 20}};
        return riffle::RandomBot{seed};
    };
    const riffle::Totals totals = riffle::simulate(opening(pool), {.games = 5, .threads = 1}, make_bot);
    TAVERN_CHECK(totals.wins[bob.index()] > totals.wins[alice.index()]);
}

}  // namespace tavern
