#include "support/catch.hpp"

#include <riffle/riffle.hpp>
#include <riffle/testing/scenario.hpp>

#include <iterator>
#include <thread>
#include <vector>

// A game with a small hand, a deck with gaps, fatigue, and face-down traps that nobody may respond to.
namespace hands_and_traps_test {

using namespace riffle::effects;
using riffle::CardID, riffle::PlayerID, riffle::TypeList;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::Names;

struct Game;
using Turn = riffle::Phase<Game, "turn">;

struct Casting {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Casting, player, card);
};
RIFFLE_EVENT_MANAGER(Events, (Turn), (on_casting, Casting));

using Storage = riffle::Fixed<riffle::Capacity{.cards = 24}>;
using Hand = riffle::LimitedHand<2>;
using Discard = riffle::DiscardPile<Storage>;
struct Deck : riffle::Slots<4, riffle::Seen::by_nobody> {
    RIFFLE_DECLARES(role);

    static constexpr riffle::Role role = riffle::Role::deck;
};
struct Field : riffle::InPlay<riffle::Row<3>> {};

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(StackMoves, Order, Printed);

    using Zones = TypeList<Deck, Hand, Field, Discard>;
    using StackMoves = TypeList<struct Cast>;
    using Order = riffle::OrderOfPlay;
    struct Printed {
        int cost = 0;
        bool spell = false;
    };
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> life{10};
    RIFFLE_FIELDS(Game, life);
    RIFFLE_DECLARES(on_empty_deck, on_full_hand, check_state);

    // [draw-hooks]
    void on_empty_deck(PlayerID player, int missed) { life[player] -= missed; }
    void on_full_hand(PlayerID /*player*/, CardID card) { discard(card); }
    // [/draw-hooks]

    bool check_state() {
        return eliminate_if([&](PlayerID player) { return life[player] <= 0; });
    }
};

// [casting]
struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = riffle::All<riffle::CardIn<Hand>, riffle::Usable<>>;
    static void pay(Game& game, PlayerID player, CardID card) {
        game.discard(card);
        game.raise(Casting{player, card});
    }
    using Filter = riffle::All<>;
};
// [/casting]

using Pool = riffle::CardManager<Events>;

Pool make_pool() {
    Pool pool;
    const riffle::DefinitionID pebble =
        pool.builder("Pebble").printed({.cost = 3}).printed(&Setup::Printed::spell, true);
    pool.builder("Feather");
    const auto hurt = [](auto who, int amount) {
        return with_players(who, [=](riffle::Context<Game>& context, PlayerID player) {
            context.game.life[player] -= amount;
        });
    };
    pool.builder("Quake").ability(hurt(each_player, 10));
    pool.builder("Peek").ability(choose(top_of<Deck>(2)));
    pool.builder("Landslide").ability(create_tokens<Field>(you, pebble, 1, 0));
    // [trap]
    pool.builder("Snare").on_casting(
        opponent, if_(any(items_of(that_card)), counter(items_of(that_card)), discard(itself)));
    // [/trap]
    return pool;
}

const Pool& pool() {
    static const Pool shared = make_pool();
    return shared;
}

using Scenario = riffle::testing::Scenario<Game>;

static_assert(std::forward_iterator<Deck::Iterator> && std::forward_iterator<riffle::PlayerSet::Iterator> &&
              std::forward_iterator<riffle::detail::CardChain<Game::Card>::Iterator>);

TEST_CASE("the top of a zone with gaps is its last card") {
    Scenario s{pool().new_game()};
    s.add<Deck>(alice, "Pebble", {.position = 1});
    s.add<Deck>(alice, "Feather", {.position = 3});
    const Deck& deck = s->zone<Deck>(alice);
    CHECK(s.keys(std::vector<CardID>(deck.begin(), deck.end())) == Names{"Pebble", "Feather"});

    s.hand(alice, {"Peek"}).play<Cast>(alice, "Peek").stop_at_question();
    CHECK(s.options() == Names{"Feather", "Pebble"});
    CHECK(s->draw(alice, 2) == 2);
    CHECK(s.keys<Hand>(alice) == Names{"Feather", "Pebble"});
}

TEST_CASE("the game hears of each draw that fails") {
    auto s = Scenario{pool().new_game()}.hand(alice, {"Quake"}).deck(alice, {"Pebble", "Feather", "Snare"});
    CHECK(s->draw(alice, 5) == 1);
    CHECK(s.keys<Hand>(alice) == Names{"Quake", "Pebble"});
    CHECK(s.keys<Discard>(alice) == Names{"Feather", "Snare"});
    CHECK(s->life[alice] == 10 - 2);
}

TEST_CASE("players who lose together draw") {
    auto s = Scenario{pool().new_game()}.hand(alice, {"Quake"}).play<Cast>(alice, "Quake");
    CHECK(s->outcome() == riffle::Outcome{riffle::Ending::by_the_rules});
}

TEST_CASE("tokens arrive at a position, and cards are knocked out by a rule") {
    auto s = Scenario{pool().new_game()}.hand(alice, {"Landslide"}).put<Field>(alice, {"Feather"});
    s.put<Field>(bob, {"Pebble", "Pebble", "Feather"}).play<Cast>(alice, "Landslide");
    CHECK(s.keys<Field>(alice) == Names{"Pebble", "Feather"});
    CHECK(s->place(s.card("Landslide")).role() == riffle::Role::discard);
    CHECK(s->place(s.card<Field>(bob, "Feather")).role() == riffle::Role::none);

    const auto heavy = [&](CardID card) { return s->printed(card).cost == 3 && s->printed(card).spell; };
    CHECK(s->knock_out_if<Field>(heavy));
    CHECK(s.keys<Field>(alice) == Names{"Feather"});
    CHECK(s.keys<Field>(bob) == Names{"Feather"});
    CHECK_FALSE(s->knock_out_if<Field>(heavy));
}

TEST_CASE("a face-down trap that triggers for nothing stays a secret") {
    auto s = Scenario{pool().new_game()}.hand(alice, {"Quake"});
    s.add<Field>(bob, "Snare", {.face_down = true});
    s.add<Field>(bob, "Snare", {.face_down = true});
    riffle::Match match = s.match();
    riffle::Reporter<Game> reporter;
    reporter.subscribe(alice);
    reporter.apply(match, match.legal_moves().front()).value();

    CHECK(match.game().life[bob] == 10);
    CHECK(match.game().zone<Field>(bob).size() == 1);
    const riffle::Timestamp unsprung = match.game().card(match.game().zone<Field>(bob)[0]).generation;
    for (const auto& report : reporter.take_reports(alice))
        for (const riffle::detail::SeenCard& card : report.cards)
            CHECK_FALSE((card.generation == unsprung && card.definition));
}

TEST_CASE("a spectator has no legal moves") {
    auto s = Scenario{pool().new_game()}.hand(alice, {"Quake"});
    CHECK(s.legal_moves().size() == 1);
    CHECK(s.legal_moves(riffle::spectator).empty());
    CHECK(s.match().legal_moves(riffle::spectator).empty());
}

TEST_CASE("each negated filter has a code of its own") {
    CHECK(riffle::Refusal{riffle::Not<riffle::YourTurn>{}}.code() == "NotYourTurn");
    CHECK(riffle::Refusal{riffle::Not<riffle::CardIn<Hand>>{}}.code() == "NotCardIn");
}

TEST_CASE("two threads may each make the first game") {
    const Pool fresh = make_pool();
    riffle::AbilityID theirs;
    std::thread other{[&] { theirs = fresh.new_game().catalog().find_ability("Quake/0"); }};
    const riffle::AbilityID ours = fresh.new_game().catalog().find_ability("Quake/0");
    other.join();
    CHECK(ours);
    CHECK(ours == theirs);
}

}  // namespace hands_and_traps_test
