#include "support/arena_scenario.hpp"

namespace steps_test {

using namespace arena;
using namespace riffle::effects;

// Alice casts the effect, with a Cub and an Ogre in play. Returns what Bob loses.
int harm(const Effect& effect, std::string_view coins = "") {
    const Pool own = with_spell(effect);
    auto s = Arena{own}.hand(alice, {"Test"}).board(alice, {"Cub", "Ogre"}).flips(coins);
    return 20 - s.cast(alice, "Test").resolve().life(bob);
}

constexpr auto hit(auto amount) {
    return propose<Hurt>(opponent, amount);
}

TEST_CASE("steps run in order until one stops them") {
    CHECK(harm(steps(hit(1), steps(hit(2), stop), hit(4))) == 1 + 2);
}

TEST_CASE("a branch takes one side") {
    const Effect flip{if_(heads, hit(1)).else_(hit(2)), if_(tails, hit(4))};
    CHECK(harm(flip, "HH") == 1);
    CHECK(harm(flip, "TT") == 2 + 4);
}

TEST_CASE("conditions combine") {
    const auto three = count(creatures) >= 3;
    CHECK(harm({if_(any(creatures) && three, hit(1)), if_(three || always, hit(2)), if_(!three, hit(4))}) ==
          2 + 4);
}

TEST_CASE("coins are counted, or flipped until tails") {
    // [coins]
    const riffle::Effect<Game> five_for_each_heads{flip_coins(3), propose<Hurt>(opponent, tally * 5)};
    // [/coins]
    CHECK(harm(five_for_each_heads, "HTH") == 2 * 5);
    CHECK(harm(repeat_while(heads, hit(1)), "HHHT") == 3);
}

TEST_CASE("loops nest, and may run no times") {
    CHECK(harm({repeat(count(creatures), repeat(3, hit(1))), repeat(0, hit(10)), repeat(-1, hit(10))}) ==
          2 * 3);
    constexpr riffle::Slot<CardID> outer{"outer"};
    const auto product = stat_of(outer, power) * stat_of(each, health);
    CHECK(harm(for_each(creatures, for_each(creatures.except(outer), hit(product))).into(outer)) ==
          1 * 4 + 4 * 3);
}

TEST_CASE("a loop skips a card that has left since it began") {
    CHECK(harm(for_each(creatures, hit(stat_of(each, health)), discard(creatures))) == 3);
}

TEST_CASE("countering inside a loop leaves the loop's own variable alone") {
    CHECK(harm(for_each(opponent, counter(stack_items), propose<Hurt>(each, 1))) == 1);
}

TEST_CASE("a slot keeps a value or a selection from the moment that it was set") {
    CHECK(harm({set(tally, count(creatures)), set(chosen, creatures), move_to<Shrine>(chosen), hit(tally),
                hit(count(chosen) * 5), hit(count(creatures))}) == 2 + 2 * 5 + 0);
}

TEST_CASE("a selector is narrowed by a function of the game, by filters or by another selector") {
    const auto dear = [](const Game& game, CardID card) { return game.printed(card).cost > 1; };
    CHECK(harm(hit(stat_of(creatures.where(dear), power))) == 4);
    CHECK(harm(hit(count((creatures | each_player).where(is<riffle::Not<riffle::Yours>>)))) ==
          2);  // The players stay.
    CHECK(harm(hit(stat_of(creatures.except(creatures), power))) == 0);
}

TEST_CASE("any function of the context is a step, and effects can be put together at run time") {
    // [own-step]
    const auto drain = [](riffle::Context<Game>& context) {
        for (const PlayerID player : context.players(each_opponent)) --context.game.life[player];
    };
    riffle::Effect<Game> effect;
    for (int line = 0; line < 3; ++line) effect.then(drain);
    // [/own-step]
    CHECK(harm(effect) == 3);
}

TEST_CASE("an ability has a name, a text and a stable key") {
    const Pool own = with_ability(
        {named("Howl"), says("Draw a card."), with_facts(riffle::detail::Nothing{}), delay(when<Dawn>(you))});
    const auto& catalog = own.catalog();
    CHECK(catalog[catalog.find_ability("Test/Howl")].text == "Draw a card.");
    CHECK(catalog[catalog.find_ability("Test/Howl/0")].kind == riffle::AbilityKind::triggered);
    CHECK(catalog[catalog.find_ability("Wren/0")].name == "Wren");
}

}  // namespace steps_test
