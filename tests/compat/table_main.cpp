// Written against release 0.1.0: responses, attachments and evolution, through the typed handles, a scenario,
// a history, a host and a batch.

#include "expect.hpp"

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>

#include <utility>
#include <variant>

namespace compat::garden {

namespace json = riffle::json;
using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;
using riffle::testing::alice, riffle::testing::bob;

struct Game;
using Day = riffle::Phase<Game, "day">;
using Night = riffle::Phase<Game, "night">;

struct Harvest {
    PlayerID player;
    int fruit = 0;
    RIFFLE_FIELDS(Harvest, player, fruit);

    void happen(auto& game) const { game.fruit[player] += fruit; }
};

RIFFLE_EVENT_MANAGER(Events, (Day, Night), (on_harvest, Harvest), (on_knock_out, riffle::KnockOut));

using Storage = riffle::Growing<>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using Compost = riffle::DiscardPile<Storage>;
struct Bed : riffle::InPlay<riffle::Slots<2>> {};

RIFFLE_ENUM(Tie, stake);

struct Yield : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Yield yield;

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Automatic, Responses, Attachment, Stats, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Bed, Compost>;
    using Moves = TypeList<struct Sow, struct Dusk>;
    using StackMoves = TypeList<struct Pick, struct Cast>;
    using Automatic = TypeList<struct Dawn>;
    using Responses = riffle::PassPriority;
    using Attachment = Tie;
    using Stats = TypeList<Yield>;

    struct Printed {
        bool plant = false;
    };
    struct Marks {
        int picked_on_turn = 0;
        RIFFLE_FIELDS(Marks, picked_on_turn);
    };
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> fruit{0};
    RIFFLE_FIELDS(Game, fruit);
    RIFFLE_DECLARES(start, on_empty_deck);

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 2);
        }
        begin_turn(PlayerID{0});
    }

    void on_empty_deck(PlayerID player, int /*missed*/) { eliminate(player); }
};

struct IsPlant : riffle::PrintedIs<&Setup::Printed::plant> {
    static constexpr auto text = "that does not grow";
};

struct Sow {
    CardID card;
    RIFFLE_FIELDS(Sow, card);

    using Filter = All<riffle::HasRoom<Bed>, CardIn<Hand>, IsPlant>;
    static void with_valid_input(Day& day, PlayerID /*player*/, riffle::ValidCardID<CardIn<Hand>> card) {
        day->move<Bed>(card).value();
    }
};

struct Dusk {
    using Filter = All<>;
    static Night with_valid_input(Day day) { return riffle::enter<Night>(std::move(day)); }
};

struct Dawn {
    using Filter = All<>;
    static Day with_valid_input(Night night) {
        night->next_turn();
        night->draw(night->players.active());
        return riffle::enter<Day>(std::move(night));
    }
};

struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = TypeList<Cast>;
    using Cost = All<CardIn<Hand>, riffle::Usable<>>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) { game.discard(card); }
    using Filter = All<>;
};

struct Pick {
    CardID card;
    RIFFLE_FIELDS(Pick, card);
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = TypeList<Cast>;
    using Cost = All<CardIn<Bed>, riffle::NotYetThisTurn<&Setup::Marks::picked_on_turn>>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) {
        game.marks(card).picked_on_turn = game.players.turn();
    }

    using Filter = CardIn<Bed>;
    static void with_valid_input(Day& day, PlayerID player, CardID card) {
        day->propose(Harvest{player, day->stat(yield, card)});
    }
};

riffle::CardManager<Events> make_cards() {
    using namespace riffle::effects;
    riffle::CardManager<Events> pool;
    pool.builder("Sapling").printed({.plant = true}).stat(yield, 1);
    pool.builder("Pear")
        .printed({.plant = true})
        .stat(yield, 3)
        .on_knock_out(itself, propose<Harvest>(you, 1));
    pool.builder("Cane").ability(modifies(its_host, yield, +2));
    pool.builder("Hive")
        .printed({.plant = true})
        .ability(before<Harvest>(you, change<Harvest>([](Harvest& harvest) { harvest.fruit *= 2; })));
    pool.builder("Frost").ability(target<CardIn<Bed>>(each_opponent), knock_out(targeted));
    pool.builder("Fleece").ability(target(stack_items), counter(targeted));
    return pool;
}

const riffle::CardManager<Events> pool = make_cards();

Game opening() {
    Game game = pool.new_game(2);
    for (const PlayerID player : game.players.all())
        for (const char* key : {"Sapling", "Sapling", "Pear", "Hive", "Frost", "Fleece"})
            game.create<Deck>(game.catalog().at(key), player);
    return game;
}

void typed_handles() {
    Game game = pool.new_game(2);
    game.begin_turn(alice);
    const CardID pear = game.create<Hand>(game.catalog().at("Pear"), alice);
    const CardID frost = game.create<Hand>(game.catalog().at("Frost"), alice);

    auto refused = riffle::validate(Day{game}, alice, Sow{frost});
    EXPECT(refused.error().reason.text() == "that does not grow");
    Day day = riffle::Validator<Day, Sow>::try_new(std::move(refused.error().state), alice, Sow{pear})
                  .value()
                  .execute();

    riffle::PriorityStack<Day, Pick> stack =
        riffle::Priority{std::move(day)}.stack(alice, Pick{pear}).value();
    for (const PlayerID player : {alice, bob}) {
        EXPECT(std::get<riffle::Halt<Game>>(stack.resolve()).player == player);
        stack.act(player, riffle::Pass{}).value();
    }
    EXPECT(std::holds_alternative<riffle::Complete<Day>>(stack.resolve()));
    EXPECT(game.fruit[alice] == 3);
}

void scenarios() {
    riffle::testing::Scenario s{pool.new_game()};
    s.put<Bed>(alice, {"Sapling", "Hive"})
        .attach("Sapling", {"Cane"}, Tie::stake)
        .evolve("Sapling", {"Pear"});
    s.hand(alice, {"Fleece"}).hand(bob, {"Frost"});
    EXPECT(s.refused<Sow>(bob, "Frost").is<riffle::NotYourDecision>());
    s.play<Pick>(alice, "Pear").pass(alice).play<Cast>(bob, "Frost").target("Pear");

    auto countered = s;
    countered.pass(bob).play<Cast>(alice, "Fleece").target("Frost").resolve();
    EXPECT(countered->fruit[alice] == (3 + 2) * 2);

    s.resolve();
    EXPECT(s.happened<riffle::Fizzled>().size() == 1);
    EXPECT(s->fruit[alice] == 1 * 2);
    EXPECT(s.has<Compost>(alice, "Cane") && s.has<Compost>(alice, "Sapling"));
}

void undo_and_replay() {
    riffle::History history{opening(), 3};
    const auto at_first = riffle::checksum(history.game());
    history.apply({alice, Dusk{}}).value();
    EXPECT(history.undo(alice).error().is<riffle::AlreadyRevealed>());
    EXPECT(history.undo(alice, {.revealing = true}).has_value());
    EXPECT(riffle::checksum(history.game()) == at_first);
    history.redo();

    const auto record = json::load_record(json::save(history.record()), pool.catalog()).value();
    EXPECT(riffle::History<Game>::replay(record).value().game() == history.game());
}

void server() {
    riffle::Host<Game> host{riffle::Match{opening(), 3}};
    host.subscribe(riffle::spectator);
    const riffle::View<Game> view = host.view(alice);
    EXPECT(view.knows(view.game.zone<Hand>(alice)[0]) && !view.knows(view.game.zone<Hand>(bob)[0]));

    const auto sent = json::parse(R"({"decision": 0, "action": {"Dusk": {}}})");
    const auto move = json::decode<riffle::ClientMove<Game>>(*sent, pool.catalog()).value();
    EXPECT(host.submit(bob, move).error().is<riffle::NotYourDecision>());
    EXPECT(host.submit(alice, move).has_value());
    EXPECT(host.take_reports(riffle::spectator).size() == 1);

    host.concede(bob).value();
    EXPECT(host.match().outcome().winner == alice);
}

// The second player draws first, and so runs out of cards first.
void batch() {
    const riffle::Totals totals = riffle::simulate(opening(), {.games = 10, .seed = 1, .threads = 2});
    EXPECT(totals.games == 10 && totals.wins[0] == 10);
}

}  // namespace compat::garden

int main() {
    using namespace compat::garden;
    for (const auto check : {typed_handles, scenarios, undo_and_replay, server, batch}) check();
    return compat::failures;
}
