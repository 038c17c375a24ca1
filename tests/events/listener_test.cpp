#include "support/arena_scenario.hpp"

#include <variant>

namespace listener_test {

using namespace arena;
using namespace riffle::effects;
using Situation = riffle::Situation<Game>;

constexpr auto sting = propose<Hurt>(opponent, 1);

TEST_CASE("an event that nobody listens to starts no stack") {
    auto laid = Arena{}.hand(alice, {"Cub"});
    Game game = laid.game();
    auto event = riffle::validate(MainPhase{game}, alice, PlayCreature{laid.card("Cub")}).value().execute();
    CHECK(event.event() == Summon{alice, laid.card("Cub")});
    const auto settled = std::move(event).stack();
    CHECK(std::holds_alternative<riffle::Priority<MainPhase>>(settled));
}

TEST_CASE("a triggered event incites a stack that allows its own extra types") {
    auto laid = Arena{}.hand(alice, {"Cub"}).board(alice, {"Wren"});
    Game game = laid.game();
    const CardID cub = laid.card("Cub");

    // [triggered]
    using SummonStack = riffle::PriorityStack<MainPhase, riffle::EventAction<Summon>>;
    auto summoned = riffle::validate(MainPhase{game}, alice, PlayCreature{cub}).value().execute();
    SummonStack stack = std::get<SummonStack>(std::move(summoned).stack());

    const SummonStackable top = stack.top();
    CHECK(std::get<0>(top).event.get<Summon>().card == cub);

    stack.stack(alice, Jeer{}).value();
    CHECK(std::holds_alternative<Jeer>(stack.top()));
    // [/triggered]
    CHECK(std::get<0>(top).source == game.ref(laid.card("Wren")));

    for (const PlayerID player : {alice, bob}) stack.act(player, riffle::Pass{}).value();
    CHECK(std::get<riffle::Halt<Game>>(stack.resolve_next()).resolved.custom.get_if<Jeered>() ==
          Jeered{alice});
}

TEST_CASE("under a match too, each event's list decides the responses") {
    auto s = Arena{}.hand(alice, {"Ember", "Cub"}).board(alice, {"Wren"}).board(bob, {"Martyr"});
    s.cast(alice, "Ember").target("Martyr").resolve_top();
    CHECK(s.stack() == Names{"Martyr"});
    CHECK(s.refused(alice, Jeer{}).is<riffle::StackIsOpen>());

    s.resolve().summon(alice, "Cub").pass(alice).play(bob, Jeer{}).resolve();
    CHECK(s.happened<Jeered>() == std::vector<Jeered>{{bob}});
    CHECK(s.life(alice) == 20 - 2 - 1);
}

TEST_CASE("a listen function listens in all phases, or in those named") {
    Pool pool = make_pool();
    // [listen]
    pool.builder("Thorn").stat(health, 9).on_damage(itself, propose<Hurt>(opponent, 1));
    pool.builder("Briar").stat(health, 9).on_damage<CombatPhase>(itself, propose<Hurt>(opponent, 2));
    // [/listen]
    auto s = Arena{pool}.board(alice, {"Thorn", "Briar"});
    const auto prick_both = [&] {
        for (const char* key : {"Thorn", "Briar"}) s->propose(Damage{s.card(key), 1});
    };
    prick_both();
    CHECK(s.settle().life(bob) == 20 - 1);
    s.play(alice, BeginCombat{});
    prick_both();
    CHECK(s.done().life(bob) == 20 - 1 - (1 + 2));
}

// [listener]
struct Toll {
    using Event = Summon;
    int least_cost;

    bool hears(const riffle::Situation<Game>& situation, const Summon& summon) const {
        return situation.game.printed(summon.card).cost >= least_cost;
    }
    static auto effect() { return propose<Hurt>(event_party(&Summon::player), 1); }
};

// A keyword: a toll on whatever costs more than this card does.
struct Snobbish {
    static Toll construct(const Setup::Printed& printed) { return {printed.cost + 1}; }
};
// [/listener]

TEST_CASE("an ability can be a listener of the author's own, or be constructed from the card") {
    STATIC_REQUIRE(riffle::EventListener<Toll, Game>);
    STATIC_REQUIRE(riffle::EventListenerConstructor<Snobbish, Game>);
    STATIC_REQUIRE(!riffle::EventListener<Snobbish, Game>);
    Pool pool = make_pool();
    // [use-listener]
    pool.builder("Warden").stat(health, 1).ability(Toll{1});
    pool.builder("Snob").printed({.cost = 3}).stat(health, 1).on_summon(Snobbish{});
    // [/use-listener]

    auto s = Arena{pool}.board(bob, {"Warden", "Snob"}).hand(alice, {"Cub", "Ogre"});
    s->mana[alice] = 5;
    CHECK(s.summon(alice, "Cub").stack() == Names{"Warden"});
    CHECK(s.resolve().summon(alice, "Ogre").done().resolve().life(alice) == 20 - 1 - 2);
}

TEST_CASE("a listener follows its card: it hears in play, or in the zones that it names") {
    Pool own = with_ability(when<Summon>(always, sting));
    creature(own, "Ghost").on_summon(always, from<Discard>, propose<Hurt>(opponent, 2));
    auto s = Arena{own}.hand(alice, {"Cub", "Mite", "Test"}).board(alice, {"Ghost"});
    CHECK(s.summon(alice, "Cub").stack().empty());
    CHECK(s.summon(alice, "Test").resolve().life(bob) == 20 - 1);

    s->discard(s.card("Test"));
    s->discard(s.card("Ghost"));
    CHECK(s.summon(alice, "Mite").stack() == Names{"Ghost"});
}

TEST_CASE("a listener can be about its host, a player, a filter or the event's fields") {
    Pool own = make_pool();
    own.builder("Spikes").on_damage(its_host, propose<Hurt>(opponent, event_field(&Damage::amount)));
    creature(own, "Medic").on_hurt(you, triggers_if(event_field(&Hurt::amount) >= 3), draw(1));
    creature(own, "Crow")
        .on_damage([](const Situation&, const Damage& damage) { return damage.amount > 3; }, sting);

    auto s = Arena{own}.hand(alice, {"Ember", "Ember"}).deck(alice, {"Mite", "Mite"});
    s.board(alice, {"Medic", "Crow"}).board(bob, {"Ogre", "Elder"}).attach("Elder", {"Spikes"});
    CHECK(s.cast(alice, "Ember").target("Ogre").resolve().life(alice) == 20);
    CHECK(s.cast(alice, "Ember").target("Elder").resolve().life(alice) == 20 - 3);
    CHECK(s.keys<Hand>(alice) == Names{"Mite"});
    CHECK(s.life(bob) == 20);
}

TEST_CASE("cards that leave together see each other go") {
    Pool own = with_spell(knock_out(creatures));
    creature(own, "Mourner").on_knock_out(about_another<riffle::CardInPlay>, sting);
    auto s = Arena{own}.hand(alice, {"Test"}).board(alice, {"Mourner", "Cub"}).board(bob, {"Mourner"});
    s.cast(alice, "Test").resolve().done().done().resolve();
    CHECK(s->life.seats == std::array{20 - 2, 20 - 2, 20});
}

TEST_CASE("cards that the players pick in turn also see each other go") {
    Pool own = make_pool();
    creature(own, "Mourner").on_knock_out(about_another<riffle::CardInPlay>, sting);
    Arena s{own};
    const CardID hers = s.add<Board>(alice, "Mourner"), his = s.add<Board>(bob, "Mourner");
    s.hand(alice, {"Plague"}).cast(alice, "Plague").resolve().choose(hers, his).resolve();
    CHECK(s->life.seats == std::array{20 - 1, 20 - 1, 20});
}

TEST_CASE("a trigger finds its card where the event left it") {
    const Pool own = with_ability(when<KnockOut>(itself, move_to<Hand>(that_card)));
    auto s = Arena{own}.board(alice, {"Test"});
    s->knock_out(s.card("Test"));
    SECTION("unless it has moved again") {
        s.settle()->move<Deck>(s.card("Test"));
        CHECK(s.resolve().has<Deck>(alice, "Test"));
    }
    SECTION("in the discard pile") {
        CHECK(s.resolve().has<Hand>(alice, "Test"));
    }
}

TEST_CASE("events that happen together can trigger once, and a trigger can be once a turn") {
    Pool own = with_spell(propose<Damage>(cards<CardIn<Board>>(opponent), 1));
    creature(own, "Counter").on_damage(always, once_per_batch, propose<Hurt>(opponent, tally));
    creature(own, "Sleeper").on_damage(always, once_per_turn, draw(1));
    auto s = Arena{own}.hand(alice, {"Test", "Test"}).board(alice, {"Counter", "Sleeper"});
    s.deck(alice, {"Mite", "Mite"}).board(bob, {"Cub", "Ogre", "Elder"}).cast(alice, "Test").resolve();
    CHECK(s.options() == Names{"Counter", "Sleeper"});
    CHECK(s.done().cast(alice, "Test").resolve().life(bob) == 20 - 3 - 3);
    CHECK(s.keys<Hand>(alice) == Names{"Mite"});
}

TEST_CASE("a condition is checked on triggering and again on resolving") {
    const Pool own = with_ability(when<Summon>(always, only_while(any(cards<CardIn<Hand>>())), sting));
    auto s = Arena{own}.board(alice, {"Test"}).hand(alice, {"Cub", "Mite", "Ember"});
    CHECK(s.summon(alice, "Cub").resolve().life(bob) == 20 - 1);
    s.summon(alice, "Mite").cast(alice, "Ember").target(alice).resolve();
    CHECK(s.happened<riffle::Fizzled>().size() == 1);
    CHECK(s.hand(alice, {"Mite"}).summon(alice, "Mite").stack().empty());
    CHECK(s.life(bob) == 20 - 1);
}

TEST_CASE("a watch hears its own game's events and notices in order, and not a copy's") {
    Game game = Arena{}.deck(alice, {"Cub"}).game();
    Game copy = game;
    // [watch]
    std::vector<std::string> log;
    auto observer = [&](const Game&, const Game::Notice& notice) { log.emplace_back(notice.which().name()); };
    const riffle::Watch<Game> watch{game, observer};

    game.draw(alice);
    game.raise(Dawn{alice});
    // [/watch]
    copy.draw(alice);
    CHECK(log == Names{"Moved", "Dawn"});
}

}  // namespace listener_test
