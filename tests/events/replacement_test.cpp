#include "support/arena_scenario.hpp"

namespace replacement_test {

using namespace arena;
using namespace riffle::effects;

Arena burning(const Pool& own, const std::vector<Pick>& bobs) {
    auto s = Arena{own}.hand(alice, {"Ember"}).board(bob, {"Elder"}).board(bob, bobs);
    return s.cast(alice, "Ember").target("Elder").resolve();
}

TEST_CASE("the affected player orders the replacements, and each applies once") {
    Pool pool = make_pool();
    // [replace]
    const auto twice = [](Damage& damage) { damage.amount *= 2; };
    pool.builder("Furnace").stat(health, 4).ability(before<Damage>(always, change<Damage>(twice)));
    // [/replace]
    auto s = burning(pool, {"Furnace", "Bulwark"});
    CHECK(s.to_move() == bob);
    CHECK(s.options() == Names{"Furnace", "Bulwark"});
    CHECK(Arena{s}.choose("Bulwark").damage("Elder") == (3 - 1) * 2);
    CHECK(s.done().damage("Elder") == 3 * 2 - 1);
}

TEST_CASE("a prevented event does not happen and triggers nothing") {
    Pool own = with_ability(before<Damage>(about<riffle::Yours>, prevent));
    creature(own, "Crow").on_damage(always, draw(1));
    auto s = burning(own, {"Test", "Crow"});
    CHECK(s.damage("Elder") == 0);
    CHECK(s.happened<Damage>().empty());
    CHECK(s.happened<riffle::Stacked>().size() == 1);
}

TEST_CASE("an event can become another, which other replacements then see") {
    const auto redirect = [](riffle::Context<Game>& context, Damage& damage) {
        return Hurt{context.you(), damage.amount};
    };
    Pool own = with_ability(before<Damage>(about<riffle::Yours>, change<Damage>(redirect)));
    creature(own, "Charm").ability(before<Hurt>(you, change<Hurt>([](Hurt& hurt) { --hurt.amount; })));
    auto s = burning(own, {"Test", "Charm"});
    CHECK(s.damage("Elder") == 0);
    CHECK(s.life(bob) == 20 - (3 - 1));
}

TEST_CASE("a replacement can ask a question, and does not apply to what it proposes instead") {
    const Pool own =
        with_ability(before<Damage>(always, may(you, "Take it?", prevent, propose<Damage>(itself, 1))));
    auto s = burning(own, {"Test"});
    CHECK(Arena{s}.choose(false).damage("Elder") == 3);
    CHECK(s.choose(true).damage("Elder") == 0);
    CHECK(s.damage("Test") == 1);
}

TEST_CASE("a replacement that has prevented its event can go on to change it, to no effect") {
    const Pool own = with_ability(
        before<Damage>(always, prevent, change<Damage>([](Damage& damage) { ++damage.amount; })));
    CHECK(burning(own, {"Test"}).damage("Elder") == 0);
}

TEST_CASE("a replacement that has prevented its event can still read it") {
    const Pool own =
        with_ability(before<Damage>(always, prevent, propose<Hurt>(opponent, event_field(&Damage::amount))));
    CHECK(burning(own, {"Test"}).life(alice) == 20 - 3);
}

TEST_CASE("a shield is used up") {
    const auto absorb = [](riffle::Context<Game>& context, Damage& damage) {
        damage.amount -= context.value(tally);
    };
    const auto shield = before<Damage>(itself, use_up(event_field(&Damage::amount)), change<Damage>(absorb));
    const Pool own = with_spell(grant(creatures, for_good, shield).with_amount(4));
    auto s = Arena{own}
                 .hand(alice, {"Test", "Ember", "Ember", "Ember"})
                 .board(bob, {"Elder"})
                 .cast(alice, "Test")
                 .resolve();
    for (const int total : {0, 3 + 3 - 4, 3 + 3 + 3 - 4})
        CHECK(s.cast(alice, "Ember").target("Elder").resolve().damage("Elder") == total);
    CHECK(s->lasting().empty());
}

}  // namespace replacement_test
