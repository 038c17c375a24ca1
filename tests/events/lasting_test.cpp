#include "support/arena_scenario.hpp"

namespace lasting_test {

using namespace arena;
using namespace riffle::effects;

// Alice has a Cub and a Sage, and has cast the test spell. Both decks last a few turns.
Arena after_casting(const Pool& own) {
    auto s = Arena{own}.hand(alice, {"Test"}).board(alice, {"Cub", "Sage"});
    for (const PlayerID player : {alice, bob}) s.deck(player, {"Spark", "Spark", "Spark", "Spark"});
    return s.cast(alice, "Test").resolve();
}

int cubs_power(const Arena& s) {
    return s->stat(power, s.card("Cub"));
}

TEST_CASE("an effect lasts until the end of this turn, or through a player's next") {
    const Pool own = with_spell({modify(creatures, power, 1, until_end_of_turn),
                                 modify(creatures, power, 10, through_next_turn_of(opponent)),
                                 modify(creatures, power, 100, through_next_turn_of(you))});
    auto s = after_casting(own);
    CHECK(cubs_power(s) == 1 + 111);
    CHECK(cubs_power(s.end_turn()) == 1 + 110);
    CHECK(cubs_power(s.end_turn()) == 1 + 100);
    CHECK(cubs_power(s.end_turn()) == 1);
}

TEST_CASE("an effect ends when its card becomes a new object") {
    const Pool own = with_spell(modify(creatures, power, 2, for_good));
    auto s = after_casting(own);
    s->move<Shrine>(s.card("Cub")).value();
    CHECK(cubs_power(s.settle()) == 1 + 2);
    s->move<Hand>(s.card("Cub"));
    CHECK(cubs_power(s.summon(alice, "Cub")) == 1);
}

TEST_CASE("an effect can last while its source stays") {
    const Pool own = with_ability({at_once, modify(creatures, power, 2, while_source_stays)});
    auto s = Arena{own}.board(alice, {"Cub", "Test"}).play<Activate>(alice, "Test");
    CHECK(cubs_power(s) == 1 + 2);
    s->discard(s.card("Test"));
    CHECK(cubs_power(s) == 1);
    CHECK(s.settle()->lasting().empty());
}

TEST_CASE("an effect that lasts as long as a condition holds does not come back with it") {
    const Pool own = with_spell(modify(creatures, power, 2, as_long_as(!any(cards<CardIn<Hand>>()))));
    auto s = after_casting(own);
    CHECK(cubs_power(s) == 1 + 2);
    CHECK(cubs_power(s.play(alice, Study{}).play<Equip>(alice, "Spark", "Cub")) == 1);
}

TEST_CASE("a delayed trigger fires once, and remembers its card") {
    Pool pool = make_pool();
    // [delay]
    pool.builder("Banish")
        .printed({.kind = Kind::spell})
        .ability(used_as(Use::spell), target<CardIn<Board>>(each_player), move_to<Shrine>(targeted),
                 delay(when<Dawn>(always, move_to<Board>(remembered))).remembering(targeted));
    // [/delay]
    Arena s{pool};
    s.hand(alice, {"Banish"}).board(bob, {"Ogre"}).cast(alice, "Banish").target("Ogre").resolve();
    CHECK(s.keys<Shrine>() == Names{"Ogre"});
    CHECK(s.end_turn().keys<Board>(bob) == Names{"Ogre"});
    CHECK(s->lasting().empty());
}

TEST_CASE("a granted trigger works as if printed on its card") {
    const Pool own = with_spell(grant(creatures, until_end_of_turn, when<KnockOut>(itself, draw(1))));
    auto s =
        Arena{own}.hand(alice, {"Test", "Ember"}).board(bob, {"Cub", "Ogre"}).deck(bob, {"Mite", "Mite"});
    s.cast(alice, "Test").resolve().cast(alice, "Ember").target("Cub").resolve();
    CHECK(s.keys<Hand>(bob) == Names{"Mite"});
}

TEST_CASE("a granted activated ability is offered once, however often it is granted") {
    const Pool own =
        with_spell(repeat(2, grant(creatures, until_end_of_turn, named("Bite"), propose<Hurt>(opponent, 2))));
    auto s = after_casting(own);
    int offered = 0;
    for (const auto& move : s.legal_moves()) offered += move.action.is<Activate>() ? 1 : 0;
    CHECK(offered == 2);  // One for each creature; the Sage has nothing to discard.
    CHECK(s.play<Activate>(alice, "Cub", "Bite").resolve().life(bob) == 20 - 2);

    const riffle::AbilityID bite = own.catalog().find_ability("Test/0/Bite");
    CHECK(s.end_turn().end_turn().refused<Activate>(alice, "Cub", bite).is<riffle::NoSuchAbility>());
}

TEST_CASE("an ability can be barred for a while") {
    const Pool own = with_spell(bar(creatures, abilities_of(creatures, Use::power), until_end_of_turn));
    auto s = after_casting(own).hand(alice, {"Spark"});
    CHECK(s.refused<Activate>(alice, "Sage").is<riffle::AbilityBarred>());
    CHECK(s.end_turn().end_turn().play<Activate>(alice, "Sage").choose("Spark").stack() == Names{"Ponder"});
}

// [query]
struct MayAttack {
    bool allowed = true;
};

bool may_attack(const Game& game, CardID card) {
    return game.consult(card, MayAttack{}).allowed;
}
// [/query]

TEST_CASE("continuous abilities answer a game's own queries") {
    Pool pool = make_pool();
    // [consult]
    const auto forbid = [](const auto& /*situation*/, MayAttack& query) { query.allowed = false; };
    pool.builder("Jailer").stat(health, 4).ability(
        modifies<MayAttack>(about<riffle::Not<riffle::Yours>>, forbid));
    // [/consult]
    auto s = Arena{pool}.board(alice, {"Jailer", "Cub"}).board(bob, {"Ogre"});
    CHECK_FALSE(may_attack(s.game(), s.card("Ogre")));
    CHECK(may_attack(s.game(), s.card("Cub")));
}

}  // namespace lasting_test
