#include "support/catch.hpp"
#include "support/failure.hpp"

#include <riffle/riffle.hpp>

#include <utility>
#include <variant>
#include <vector>

// A game with resolvers of its own, a number as an extra stackable and a float as an extra resolution.
namespace resolver_test {

using riffle::PlayerID, riffle::Priority, riffle::PriorityStack, riffle::TypeList;

constexpr PlayerID alice{0}, bob{1};

struct Game;
using Day = riffle::Phase<Game, "day">;
using Night = riffle::Phase<Game, "night">;

struct Bell {
    int strokes = 0;
    RIFFLE_FIELDS(Bell, strokes);
};
struct Echo {};
struct Chant;

RIFFLE_EVENT_MANAGER(Events, (Day, Night),
                     (on_bell, Bell, BellStackable, (int, Chant), BellResolution, (float)),
                     (on_echo, Echo, EchoStackable, (), EchoResolution, ()));

struct Choir : riffle::InPlay<riffle::Row<4>> {};

struct Setup : riffle::SetupFor<Events, riffle::Growing<>> {
    RIFFLE_DECLARES(StackMoves, Resolver, Order);

    using Zones = TypeList<Choir>;
    using StackMoves = TypeList<Chant>;
    using Resolver = struct Abbot;
    using Order = riffle::OrderOfArrival;
};

struct Game : riffle::Table<Game, Setup> {
    std::vector<std::string> log;
    RIFFLE_FIELDS(Game, log);
};

struct Chant {
    int verse = 0;
    RIFFLE_FIELDS(Chant, verse);
    RIFFLE_DECLARES(Stackable, on_cancel);

    using Stackable = TypeList<Chant>;
    using Filter = riffle::All<>;
    static void with_valid_input(Game& game, PlayerID /*player*/, int sung) {
        game.log.push_back(fmt::format("verse {}", sung));
    }
    void on_cancel(Game& game, PlayerID /*player*/) const {
        game.log.push_back(fmt::format("hush {}", verse));
    }
};

using BellStack = PriorityStack<Day, riffle::EventAction<Bell>>;

struct Cantor {
    RIFFLE_DECLARES(resolve_inciting, resolve_stacked, conclude);

    // A chant that begins a stack at night.
    static void resolve_inciting(Night& night, PlayerID /*player*/, const Chant& chant) {
        night->log.push_back(fmt::format("vigil {}", chant.verse));
    }

    // A number on top of a bell's trigger: it resolves into one of the bell's resolutions.
    static BellResolution<Day> resolve_stacked(Day day, PlayerID /*player*/, int number) {
        if (number == 0) return riffle::TriggeredEvent{std::move(day), Echo{}};
        if (number == 1) return day;
        return static_cast<float>(number) / 2;
    }

    // A chant by day, on a stack that a bell began.
    static void resolve_stacked(BellStack& stack, PlayerID /*player*/, const Chant& /*chant*/) {
        stack.state().log.emplace_back("peal");
    }

    static void conclude(Game& game, float half) { game.log.push_back(fmt::format("half is {}", half)); }
};

// The cantor's rules, and at night a say in every trigger.
struct Abbot : Cantor {
    RIFFLE_DECLARES(resolve_inciting, resolve_stacked, conclude);

    using Trigger = riffle::EventAction<Events::AnyEvent>;
    using Cantor::resolve_inciting, Cantor::resolve_stacked;

    static void resolve_inciting(Night& night, PlayerID /*player*/, const Trigger& trigger) {
        night->log.push_back(fmt::format("first of {}", trigger.event.get<Bell>().strokes));
    }

    static void resolve_stacked(Night& night, PlayerID /*player*/, const Trigger& trigger) {
        night->log.push_back(fmt::format("later of {}", trigger.event.get<Bell>().strokes));
    }
};

using Log = std::vector<std::string>;

auto say(const char* words) {
    return [words](riffle::Context<Game>& context) { context.game.log.emplace_back(words); };
}

struct Chapel {
    riffle::CardManager<Events> pool;
    riffle::DefinitionID ringer = pool.builder("Ringer")
                                      .on_bell(riffle::effects::always, say("ring"))
                                      .on_echo(riffle::effects::always, say("echo"));
    Game game = pool.new_game();

    BellStack ring() {
        game.create<Choir>(ringer, alice).value();
        return std::get<BellStack>(riffle::TriggeredEvent{Day{game}, Bell{3}}.stack());
    }
};

TEST_CASE("a resolver is known by the states and items that it takes") {
    STATIC_REQUIRE(riffle::IncitingResolver<Cantor, Night, Chant>);
    STATIC_REQUIRE(!riffle::IncitingResolver<Cantor, Day, Chant>);
    STATIC_REQUIRE(riffle::StackResolver<Cantor, Day, int>);
    STATIC_REQUIRE(riffle::StackResolver<Cantor, BellStack, Chant>);
    STATIC_REQUIRE(!riffle::StackResolver<riffle::detail::DefaultResolver, Day, int>);
}

TEST_CASE_METHOD(Chapel, "the inciting resolver takes the first item only, and only in its phase") {
    const auto sing = [](auto phase) {
        auto stack = Priority{std::move(phase)}.stack(alice, Chant{1}).value();
        stack.stack(alice, Chant{2}).value();
        stack.resolve();
    };
    sing(Day{game});
    sing(riffle::enter<Night>(Day{game}));
    CHECK(game.log == Log{"verse 2", "verse 1", "verse 2", "vigil 1"});
}

TEST_CASE_METHOD(Chapel, "a stack resolver can ask for the typed stack") {
    BellStack stack = ring();
    stack.stack(alice, Chant{1}).value();
    stack.resolve();
    CHECK(game.log == Log{"peal", "ring"});
}

TEST_CASE_METHOD(Chapel, "a resolver takes triggers too, and the last one hands back a Priority") {
    for (const PlayerID player : {alice, bob}) game.create<Choir>(ringer, player).value();
    const auto toll = []<class Phase>(Phase phase) {
        auto stack = std::get<1>(riffle::TriggeredEvent{std::move(phase), Bell{3}}.stack());
        const auto complete = std::get<riffle::Complete<Phase>>(stack.resolve());
        CHECK(std::holds_alternative<Priority<Phase>>(complete.then));
    };
    toll(Day{game});
    CHECK(std::exchange(game.log, {}) == Log{"ring", "ring"});
    toll(riffle::enter<Night>(Day{game}));
    CHECK(game.log == Log{"later of 3", "ring", "first of 3", "ring"});
}

TEST_CASE_METHOD(Chapel, "an event's stackable variant holds its action or one of its extra types") {
    STATIC_REQUIRE(
        std::is_same_v<BellStackable, std::variant<riffle::EventAction<Events::AnyEvent>, int, Chant>>);
    BellStack stack = ring();
    const auto describe = []<class Item>(const Item& top) {
        if constexpr (riffle::detail::HasFields<Item> || std::is_same_v<Item, int>)
            return riffle::to_string(top);
        else return riffle::to_string(top.event.template get<Bell>());
    };
    CHECK(std::visit(describe, stack.top()) == "Bell{strokes: 3}");
    stack.stack(alice, 7).value();
    CHECK(std::visit(describe, stack.top()) == "7");
}

TEST_CASE_METHOD(Chapel, "an empty stack has no top") {
    const auto stack = riffle::detail::Stacking::open<BellStack::Inciting>(Day{game});
    CHECK_THAT(support::failure_of([&] { stack.top(); }),
               Catch::Matchers::ContainsSubstring("nothing is on the stack"));
}

TEST_CASE_METHOD(Chapel, "an item resolves into the state, a triggered event or an extra type") {
    using Triggered = riffle::TriggeredEvent<Day, Events::AnyEvent>;
    STATIC_REQUIRE(std::is_same_v<BellResolution<Day>, std::variant<Day, Triggered, float>>);
    BellStack stack = ring();
    for (const int number : {0, 1, 5}) stack.stack(alice, number).value();

    CHECK(std::get<riffle::Next<Game>>(stack.resolve_next()).resolved.custom.get_if<float>() == 2.5F);
    CHECK(std::get<riffle::Next<Game>>(stack.resolve_next()).resolved.custom.empty());
    stack.resolve();
    CHECK(game.log == Log{"half is 2.5", "echo", "ring"});

    const BellResolution<Day> echoed = Cantor::resolve_stacked(Day{game}, alice, 0);
    CHECK(std::get<Triggered>(echoed).event().is<Echo>());
}

TEST_CASE("an event with no extra types stacks only triggers, which resolve into the state or an event") {
    STATIC_REQUIRE(std::is_same_v<EchoStackable, std::variant<riffle::EventAction<Events::AnyEvent>>>);
    STATIC_REQUIRE(std::is_same_v<EchoResolution<Night>,
                                  std::variant<Night, riffle::TriggeredEvent<Night, Events::AnyEvent>>>);
}

TEST_CASE("a card's trigger can resolve into one of its event's extra types") {
    riffle::CardManager<Events> pool;
    const riffle::DefinitionID muffler =
        pool.builder("Muffler").on_bell(riffle::effects::always, [](riffle::Context<Game>&) { return 0.5F; });
    Game game = pool.new_game();
    game.create<Choir>(muffler, alice).value();
    std::get<BellStack>(riffle::TriggeredEvent{Day{game}, Bell{1}}.stack()).resolve();
    CHECK(game.log == Log{"half is 0.5"});
}

TEST_CASE_METHOD(Chapel, "an item can be countered anywhere in the stack, and hears of it") {
    auto stack = Priority{Day{game}}.stack(alice, Chant{1}).value();
    for (const int verse : {2, 3}) stack.stack(alice, Chant{verse}).value();
    const riffle::ItemID middle = game.stack().items[1].id;
    CHECK(game.counter(middle));
    CHECK_FALSE(game.counter(middle));
    stack.resolve();
    CHECK(game.log == Log{"hush 2", "verse 3", "verse 1"});
}

TEST_CASE_METHOD(Chapel, "simultaneous actions can resolve in order of arrival, and nobody is asked") {
    game.schedule(bob, Chant{1}).value();
    game.schedule(alice, Chant{2}).value();
    game.schedule(alice, Chant{3}).value();
    std::get<1>(riffle::settle(Day{game})).resolve();
    CHECK(game.log == Log{"verse 1", "verse 2", "verse 3"});
}

TEST_CASE_METHOD(Chapel, "a stack of thousands resolves, and is not taken for a loop") {
    for (int verse = 0; verse < 5000; ++verse) game.schedule(alice, Chant{1}).value();
    std::get<1>(riffle::settle(Day{game})).resolve();
    CHECK(game.log.size() == 5000);
    CHECK_FALSE(game.over());
}

}  // namespace resolver_test
