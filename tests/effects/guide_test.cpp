#include "support/arena_scenario.hpp"

// The cards of the guide in docs/effects.md, and what it says happens in play.
namespace guide_test {

using namespace arena;
using namespace riffle::effects;

// Cards with no abilities, among them a 1/3 Cub and a 4/4 Ogre.
Pool basics() {
    Pool pool;
    add_basics(pool);
    return pool;
}

TEST_CASE("a creature needs no ability, and a spell takes its steps as it resolves") {
    Pool pool = basics();
    // [plain]
    pool.builder("Boar").printed({.cost = 2}).stat(power, 3).stat(health, 2);
    // [/plain]
    // [spell]
    pool.builder("Insight").printed({.kind = Kind::spell, .cost = 1}).ability(used_as(Use::spell), draw(2));
    // [/spell]
    auto s = Arena{pool}.hand(alice, {"Boar", "Insight"}).deck(alice, {"Cub", "Ogre", "Mite"});
    CHECK(s.summon(alice, "Boar")->stat(power, s.card("Boar")) == 3);
    CHECK(s.cast(alice, "Insight").stack() == Names{"Insight"});
    CHECK(s->mana[alice] == 4 - 2 - 1);
    CHECK(s.keys<Hand>(alice).empty());
    CHECK(s.resolve().keys<Hand>(alice) == Names{"Cub", "Ogre"});
}

TEST_CASE("a trigger goes on the stack when an event that it is about happens") {
    Pool pool = basics();
    // [trigger]
    pool.builder("Martyr").stat(health, 1).on_knock_out(itself, propose<Hurt>(opponent, 2));
    pool.builder("Herald").stat(health, 2).on_summon(about_another<riffle::Yours>, draw(1));
    // [/trigger]
    auto s = Arena{pool}.hand(alice, {"Herald", "Cub"}).deck(alice, {"Ogre"}).board(bob, {"Martyr"});
    CHECK(s.summon(alice, "Herald").stack().empty());
    CHECK(s.summon(alice, "Cub").resolve().keys<Hand>(alice) == Names{"Ogre"});

    s->marks(s.card("Martyr")).damage = 1;
    CHECK(s.settle().stack() == Names{"Martyr"});
    CHECK(s.resolve().life(alice) == 20 - 2);
}

TEST_CASE("a choice is asked as the ability resolves, and is skipped if there is nothing to pick") {
    Pool pool = basics();
    // [choice]
    pool.builder("Wren").stat(health, 1).on_summon(itself, choose<CardIn<Hand>>().asking("Discard a card"),
                                                   discard(chosen), draw(1));
    // [/choice]
    auto s = Arena{pool}.hand(alice, {"Wren"}).deck(alice, {"Mite"});

    SECTION("with cards in hand") {
        s.hand(alice, {"Cub", "Ogre"}).summon(alice, "Wren").resolve();
        const riffle::Question question = s.question();
        CHECK(question.player == alice);
        CHECK(question.text == "Discard a card");
        CHECK(question.source == s.card("Wren"));
        CHECK((question.least == 1 && question.most == 1 && question.picked == 0));
        CHECK(question.labels == Names{"", ""});
        CHECK_FALSE(question.numbers.has_value());
        CHECK(s.choose("Cub").keys<Hand>(alice) == Names{"Ogre", "Mite"});
    }
    SECTION("with none") {
        CHECK(s.summon(alice, "Wren").resolve().keys<Hand>(alice) == Names{"Mite"});
    }
}

TEST_CASE("the steps of a may are taken only if the player agrees") {
    Pool pool = basics();
    // [may]
    pool.builder("Rooster").stat(health, 1).on_dawn(you, may(you, "Draw a card?", draw(1)));
    // [/may]
    const bool agrees = GENERATE(true, false);
    auto s = Arena{pool}.board(bob, {"Rooster"}).deck(bob, {"Cub", "Ogre"});
    CHECK(s.end_turn().choose(agrees).keys<Hand>(bob) == (agrees ? Names{"Cub", "Ogre"} : Names{"Cub"}));
}

TEST_CASE("a target is picked before the spell goes on the stack, and a spell needs one to be cast") {
    Pool pool = basics();
    // [target]
    pool.builder("Ember")
        .printed({.kind = Kind::spell, .cost = 1})
        .ability(used_as(Use::spell), target<CardIn<Board>>(each_player), propose<Damage>(targeted, 3));
    // [/target]
    auto s = Arena{pool}.hand(alice, {"Ember"});
    CHECK(s.refused<Cast>(alice, "Ember").is<riffle::NothingToChoose>());
    CHECK(s.board(bob, {"Ogre"}).cast(alice, "Ember").target("Ogre").stack() == Names{"Ember"});
    CHECK(s.resolve().damage("Ogre") == 3);
}

TEST_CASE("a cost is paid before anyone can respond") {
    Pool pool = basics();
    // [cost]
    pool.builder("Sage").stat(health, 2).ability(once_per_turn, cost(choose<CardIn<Hand>>(), discard(chosen)),
                                                 draw(2));
    // [/cost]
    auto s = Arena{pool}.board(alice, {"Sage"}).hand(alice, {"Cub"}).deck(alice, {"Ogre", "Mite"});
    CHECK(s.play<Activate>(alice, "Sage").choose("Cub").keys<Discard>(alice) == Names{"Cub"});
    CHECK(s.resolve().keys<Hand>(alice) == Names{"Ogre", "Mite"});
    CHECK(s.refused<Activate>(alice, "Sage").is<riffle::AbilityBarred>());
}

TEST_CASE("modify lasts for its duration, and modifies while its card stays") {
    Pool pool = basics();
    // [lasting]
    pool.builder("Growth")
        .printed({.kind = Kind::spell, .cost = 1})
        .ability(used_as(Use::spell), target<CardIn<Board>>(each_player),
                 modify(targeted, power, +3, until_end_of_turn));
    pool.builder("Drummer").stat(health, 2).ability(modifies(about_another<CardIn<Board>>, power, +1));
    // [/lasting]
    auto s = Arena{pool}.board(alice, {"Ogre", "Drummer"}).hand(alice, {"Growth"});
    const CardID ogre = s.card("Ogre");
    CHECK(s.cast(alice, "Growth").target(ogre).resolve()->stat(power, ogre) == 4 + 1 + 3);
    CHECK(s.end_turn()->stat(power, ogre) == 4 + 1);
    s->discard(s.card("Drummer"));
    CHECK(s->stat(power, ogre) == 4);
}

TEST_CASE("a replacement changes an event before it happens") {
    Pool pool = basics();
    // [replacement]
    const auto one_less = [](Damage& damage) { --damage.amount; };
    pool.builder("Bulwark").stat(health, 4).ability(
        before<Damage>(about<riffle::Yours>, change<Damage>(one_less)));
    // [/replacement]
    auto s = Arena{pool}.board(alice, {"Bulwark", "Cub"}).board(bob, {"Ogre"});
    for (const char* key : {"Cub", "Ogre"}) s->propose(Damage{s.card(key), 3});
    CHECK(s.settle().damage("Cub") == 3 - 1);
    CHECK(s.damage("Ogre") == 3);
}

TEST_CASE("a change with a qualifier counts only when the stat is asked for with its flags") {
    Pool pool = basics();
    // [qualifiers]
    pool.builder("Fletcher")
        .stat(health, 1)
        .ability(modifies(about<CardIn<Board>>, power, +2, Range::ranged));
    pool.builder("Frenzy")
        .printed({.kind = Kind::spell})
        .ability(used_as(Use::spell), target<CardIn<Board>>(),
                 modify(targeted, power, +3, until_end_of_turn, Range::melee));
    pool.builder("Volley")
        .printed({.kind = Kind::spell})
        .ability(used_as(Use::spell), target<CardIn<Board>>(),
                 propose<Hurt>(opponent, stat_of(targeted, power, Range::ranged)));
    // [/qualifiers]
    auto s = Arena{pool}.board(alice, {"Ogre", "Fletcher"}).hand(alice, {"Frenzy", "Volley"});
    const CardID ogre = s.card("Ogre");
    s.cast(alice, "Frenzy").target(ogre).resolve();
    CHECK(s->stat(power, ogre) == 4);
    CHECK(s->stat(power, ogre, Range::ranged) == 4 + 2);
    CHECK(s->stat(power, ogre, Range::melee) == 4 + 3);
    CHECK(s->stat(power, ogre, {Range::melee, Range::ranged}) == 4 + 2 + 3);
    CHECK(s.cast(alice, "Volley").target(ogre).resolve().life(bob) == 20 - (4 + 2));
}

}  // namespace guide_test
