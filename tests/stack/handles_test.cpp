#include "support/arena_scenario.hpp"

#include <variant>

namespace handles_test {

using namespace arena;
using Catch::Matchers::ContainsSubstring;
using riffle::Choose, riffle::Pass, riffle::Priority, riffle::PriorityStack;
using Next = riffle::Next<Game>;
using Halt = riffle::Halt<Game>;

Cast cast_of(const Game& game, CardID card) {
    return {{card, game.definition(card).abilities.front()}};
}

template <class Stack>
void both_pass(Stack& stack) {
    for (int passes = 0; passes < 2; ++passes) stack.act(stack.state().stack().holder, Pass{}).value();
}

struct Fight {
    Arena laid = Arena{}.phase<CombatPhase>().board(alice, {"Ogre"}).hand(bob, {"Recall", "Ember"});
    Game game = laid.game();
    CardID ogre = laid.card("Ogre"), recall = laid.card("Recall"), ember = laid.card("Ember");

    PriorityStack<CombatPhase, Attack> attack() {
        return Priority{CombatPhase{game}}.stack(alice, Attack{ogre}).value();
    }
};

TEST_CASE("typed states are move-only and as small as a pointer") {
    STATIC_REQUIRE(sizeof(Priority<MainPhase>) == sizeof(void*));
    STATIC_REQUIRE(sizeof(PriorityStack<MainPhase, Cast>) == sizeof(void*));
    STATIC_REQUIRE(!std::is_copy_constructible_v<PriorityStack<MainPhase, Cast>>);
    STATIC_REQUIRE(riffle::GetState<PriorityStack<MainPhase, Cast>, Game>);
}

TEST_CASE_METHOD(Fight, "a stack halts for passes, then completes and hands back a Priority") {
    // [by-hand]
    PriorityStack<CombatPhase, Attack> stack = Priority{CombatPhase{game}}.stack(alice, Attack{ogre}).value();
    CHECK(std::get<riffle::Halt<Game>>(stack.resolve()).player == alice);

    stack.act(alice, riffle::Pass{}).value();
    stack.act(bob, riffle::Pass{}).value();

    auto complete = std::get<riffle::Complete<CombatPhase>>(stack.resolve());
    CombatPhase combat = std::get<Priority<CombatPhase>>(std::move(complete.then)).take();
    CHECK(combat->life[bob] == 20 - 4);
    // [/by-hand]
    CHECK_FALSE(complete.resolved.fizzled);
    CHECK_THAT(failure_of([&] { stack.resolve(); }), ContainsSubstring("this handle is spent"));
}

TEST_CASE_METHOD(Fight, "a refused action opens no stack, pays nothing and hands the Priority back") {
    auto refused = Priority{CombatPhase{game}}.stack(alice, Attack{recall});
    CHECK(refused.error().reason.is<CardIn<Board>>());
    CHECK(game == laid.game());
    CHECK(std::move(refused.error().state).stack(alice, Attack{ogre}));
}

TEST_CASE_METHOD(Fight, "a response resolves first, and an item whose filter then fails fizzles") {
    auto stack = attack();
    CHECK(stack.stack(bob, cast_of(game, recall)).error().is<riffle::NotYourDecision>());
    stack.act(alice, Pass{}).value();
    stack.stack(bob, cast_of(game, recall)).value();

    const auto asking = std::get<Halt>(stack.resolve_next());
    CHECK((asking.question && asking.player == bob));
    CHECK(stack.act(bob, Pass{}).error().is<riffle::AnswerFirst>());
    CHECK(stack.act(bob, Choose{ember}).error().is<riffle::detail::IsOffered>());
    stack.act(bob, Choose{ogre}).value();
    CHECK_FALSE(std::get<Halt>(stack.resolve_next()).question);

    const riffle::ItemID response = game.stack().items.back().id;
    both_pass(stack);
    const auto after = std::get<Halt>(stack.resolve_next());
    CHECK(after.resolved.item == response);
    CHECK(after.player == alice);
    CHECK(game.place(ogre).is<Hand>());

    both_pass(stack);
    CHECK(std::get<riffle::Complete<CombatPhase>>(stack.resolve_next()).resolved.fizzled);
    CHECK(game.life[bob] == 20);
}

TEST_CASE_METHOD(Fight, "cancelling a stack removes every item unresolved, and what was paid stays paid") {
    auto stack = attack();
    stack.act(alice, Pass{}).value();
    stack.stack(bob, cast_of(game, ember)).value();
    CHECK_THAT(failure_of([&] { std::move(stack).cancel(); }), ContainsSubstring("cannot be cancelled yet"));
    stack.act(bob, Choose{alice}).value();  // NOLINT(bugprone-use-after-move): refused, so not spent.
    stack.resolve();

    const auto settled = std::move(stack).cancel();
    CHECK(std::holds_alternative<Priority<CombatPhase>>(settled));
    CHECK(game.life.seats == std::array{20, 20, 20});
    CHECK(game.mana[bob] == 4 - 1);
    CHECK(game.stack().idle());
}

TEST_CASE_METHOD(Fight, "after a cancelled stack the active player has priority") {
    auto stack = attack();
    stack.act(alice, Pass{}).value();
    std::move(stack).cancel();
    CHECK(game.stack().holder == alice);
}

TEST_CASE_METHOD(Fight, "a second handle to a game cannot get round its open stack") {
    attack();
    CHECK(riffle::validate(CombatPhase{game}, alice, EndTurn{}).error().reason.is<riffle::StackIsOpen>());
    CHECK_THAT(failure_of([&] { attack(); }), ContainsSubstring("a stack is open"));
}

TEST_CASE_METHOD(Fight, "a stack known only at run time checks its list then, and can get its type back") {
    attack();
    auto stack = std::get<PriorityStack<CombatPhase, riffle::AnyAction>>(riffle::settle(CombatPhase{game}));
    CHECK(stack.stack(alice, Jeer{}).error().is<riffle::StackIsOpen>());
    CHECK(stack.began_with<Attack>());
    CHECK_THAT(failure_of([&] { std::move(stack).as<Cast>(); }), ContainsSubstring("began with Attack"));
    // NOLINTNEXTLINE(bugprone-use-after-move): a refusal leaves it whole.
    CHECK(std::move(stack).as<Attack>().state().stack().items.size() == 1);
}

TEST_CASE("a stack that allows no responses goes from one item to the next") {
    Pool own = with_ability(riffle::effects::when<Dawn>(riffle::effects::you, riffle::effects::draw(1)));
    Game game = Arena{own}.board(alice, {"Test", "Test"}).deck(alice, {"Cub", "Cub"}).game();
    auto stack = std::get<1>(riffle::TriggeredEvent{MainPhase{game}, Dawn{alice}}.stack());
    stack.act(alice, riffle::Done{}).value();

    CHECK_FALSE(std::get<Next>(stack.resolve_next()).resolved.item);  // Puts the triggers on the stack.
    CHECK(std::get<Next>(stack.resolve_next()).resolved.item);
    CHECK(game.zone<Hand>(alice).size() == 1);
    CHECK(std::holds_alternative<riffle::Complete<MainPhase>>(stack.resolve_next()));
    CHECK(game.zone<Hand>(alice).size() == 2);
}

TEST_CASE("triggers of the last item begin a new stack") {
    auto laid = Arena{}.hand(alice, {"Ember"}).board(bob, {"Martyr"});
    Game game = laid.game();
    auto stack = Priority{MainPhase{game}}.stack(alice, cast_of(game, laid.card("Ember"))).value();
    stack.act(alice, Choose{laid.card("Martyr")}).value();
    stack.resolve();
    both_pass(stack);

    auto complete = std::get<riffle::Complete<MainPhase>>(stack.resolve());
    auto next = std::get<1>(std::move(complete.then));
    CHECK(next.began_with<riffle::EventAction<KnockOut>>());
    both_pass(next);
    next.resolve();
    CHECK(game.life[alice] == 20 - 2);
}

}  // namespace handles_test
