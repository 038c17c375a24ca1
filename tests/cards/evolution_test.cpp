#include "support/arena_scenario.hpp"

namespace evolution_test {

using namespace arena;
using riffle::Where;

// Alice has a Mite, then a Cub with an energy and a tool, evolved through these stages.
Arena evolved(const std::vector<Pick>& stages = {}, const Pool& own = pool()) {
    auto s = Arena{own}.board(alice, {"Mite", "Cub", "Ogre"}).attach("Cub", {"Spark"});
    return s.attach("Cub", {"Sword"}, Link::tool).evolve("Cub", stages);
}

Names under(const Arena& s, const Pick& top) {
    return s.keys(s->stages(s.card(top)));
}

Names on(const Arena& s, const Pick& host) {
    return s.keys(s->attachments(s.card(host)));
}

TEST_CASE("evolving puts the first stage underneath, in the same position, and records the turn") {
    auto s = evolved().turn(5, alice).hand(alice, {"Bear"}).play<Evolve>(alice, "Bear", "Cub");
    CHECK(s.keys<Board>(alice) == Names{"Mite", "Bear", "Ogre"});
    CHECK(under(s, "Bear") == Names{"Cub"});
    CHECK(s->card(s.card("Bear")).entered_turn == 5);
    CHECK(s.keys<Discard>(alice).empty());
}

TEST_CASE("evolving again keeps every stage") {
    auto s = evolved({"Bear"}).hand(alice, {"Elder"}).play<Evolve>(alice, "Elder", "Bear");
    CHECK(under(s, "Elder") == Names{"Bear", "Cub"});
}

TEST_CASE("evolving passes on energy and tools") {
    auto s = evolved().hand(alice, {"Bear"}).play<Evolve>(alice, "Bear", "Cub");
    CHECK(on(s, "Bear") == Names{"Spark", "Sword"});
    CHECK(on(s, "Cub").empty());
}

TEST_CASE("evolving keeps damage") {
    auto s = evolved().hand(alice, {"Bear"});
    s->marks(s.card("Cub")).damage = 2;
    CHECK(s.play<Evolve>(alice, "Bear", "Cub").damage("Bear") == 2);
}

TEST_CASE("evolving clears conditions and lasting effects") {
    auto s = evolved().hand(alice, {"Bear", "Growth"}).cast(alice, "Growth").target("Cub").resolve();
    s->marks(s.card("Cub")).conditions = 1;
    s.play<Evolve>(alice, "Bear", "Cub");
    CHECK(s->marks(s.card("Bear")).conditions == 0);
    CHECK(s->stat(health, s.card("Bear")) == 5);
}

TEST_CASE("devolving takes off one stage") {
    auto s = evolved({"Bear", "Elder"});
    Game& game = s.game();
    const CardID elder = s.card("Elder");
    // [devolve]
    const riffle::Devolved done = game.devolve(elder).value();
    CHECK(game.name_of(done.top) == "Bear");
    CHECK_FALSE(done.knocked_out);
    // [/devolve]
    CHECK(s.settle().keys<Board>(alice) == Names{"Mite", "Bear", "Ogre"});
    CHECK(under(s, "Bear") == Names{"Cub"});
}

TEST_CASE("devolving takes off two stages, or as many as there are") {
    auto s = evolved({"Bear", "Elder"});
    CHECK(s->devolve(s.card("Elder"), GENERATE(2, 3))->stages == 2);
    CHECK(s.settle().keys<Board>(alice) == Names{"Mite", "Cub", "Ogre"});
    CHECK(s.keys<Hand>(alice) == Names{"Elder", "Bear"});
}

TEST_CASE("an effect devolves one stage, or as many as it says, and damage and attachments stay") {
    using namespace riffle::effects;
    const Pool own = with_spell({target(creatures), devolve(targeted, 2)});
    const bool twice = GENERATE(false, true);
    const char* const regress = twice ? "Test" : "Regress";
    const char* const left = twice ? "Cub" : "Bear";
    auto s = evolved({"Bear", "Elder"}, own).hand(alice, {regress});
    s->marks(s.card("Elder")).damage = 2;
    s.cast(alice, regress).target("Elder").resolve();
    CHECK(s.keys<Board>(alice) == Names{"Mite", left, "Ogre"});
    CHECK(on(s, left) == Names{"Spark", "Sword"});
    CHECK(s.damage(left) == 2);
}

TEST_CASE("a devolved stage goes to the hand by default") {
    auto s = evolved({"Bear"}).hand(alice, {"Regress"}).cast(alice, "Regress").target("Bear").resolve();
    CHECK(s.keys<Hand>(alice) == Names{"Bear"});
}

TEST_CASE("a devolved stage can go to the discard pile") {
    auto s = evolved({"Bear"});
    CHECK(s->devolve<Discard>(s.card("Bear")));
    CHECK(s.settle().keys<Discard>(alice) == Names{"Bear"});
}

TEST_CASE("devolving knocks out a card whose damage reaches its new hit points") {
    auto s = evolved({"Bear"}).hand(alice, {"Regress"});
    const int damage = GENERATE(2, 3, 4);  // A Cub has 3.
    s->marks(s.card("Bear")).damage = damage;
    CHECK(Game{s.game()}.devolve(s.card("Bear"))->knocked_out == (damage >= 3));
    CHECK(s.cast(alice, "Regress").target("Bear").resolve().has<Discard>(alice, "Cub") == (damage >= 3));
}

TEST_CASE("a card with nothing underneath cannot devolve") {
    auto s = evolved();
    const Game before = s.game();
    CHECK_FALSE(s->devolve(s.card("Cub")));
    CHECK(s.game() == before);
}

TEST_CASE("devolving keeps attachments, damage, conditions and modifiers") {
    auto s = evolved({"Bear"}).hand(alice, {"Growth"}).cast(alice, "Growth").target("Bear").resolve();
    s->marks(s.card("Bear")) = {.damage = 4, .conditions = 1};
    CHECK_FALSE(s->devolve(s.card("Bear"))->knocked_out);
    CHECK(on(s.settle(), "Cub") == Names{"Spark", "Sword"});
    CHECK(s->marks(s.card("Cub")) == Setup::Marks{.damage = 4, .conditions = 1});
    CHECK(s->stat(health, s.card("Cub")) == 3 + 3);
    CHECK(s->marks(s.card("Bear")) == Setup::Marks{});
}

Arena& knocked_out(Arena& s, const Pick& key) {
    s->knock_out(s.card(key));
    return s.settle();
}

TEST_CASE("a knock-out discards attached energy") {
    auto s = Arena{}.board(alice, {"Cub"}).attach("Cub", {"Spark", "Spark"});
    CHECK(knocked_out(s, "Cub").keys<Discard>(alice) == Names{"Cub", "Spark", "Spark"});
}

TEST_CASE("a knock-out discards attached tools, each to its own owner's pile") {
    auto s = Arena{}.board(alice, {"Cub"});
    s.add_attached("Cub", "Sword", Link::tool, bob);
    CHECK(knocked_out(s, "Cub").keys<Discard>(bob) == Names{"Sword"});
}

TEST_CASE("a knock-out discards the earlier stages") {
    auto s = Arena{}.board(alice, {"Cub"}).evolve("Cub", {"Bear", "Elder"});
    CHECK(knocked_out(s, "Elder").keys<Discard>(alice) == Names{"Elder", "Bear", "Cub"});
}

TEST_CASE("a knock-out discards everything together, from any zone in play") {
    auto s = evolved({"Bear"});
    if (GENERATE(false, true)) s->move<Shrine>(s.card("Bear")).value();
    CHECK(knocked_out(s, "Bear").keys<Discard>(alice) == Names{"Bear", "Spark", "Sword", "Cub"});
    CHECK(on(s, "Bear").empty());
    CHECK(under(s, "Bear").empty());
}

TEST_CASE("an ability can redirect attachments and stages before a knock-out") {
    using namespace riffle::effects;
    Pool pool = make_pool();
    // [salvage]
    pool.builder("Scavenger")
        .stat(health, 4)
        .ability(before<riffle::KnockOut>(about_another<riffle::Yours>,
                                          attach(attached_to(that_card, Link::energy), itself, Link::energy),
                                          move_to<Hand>(stages_of(that_card))));
    // [/salvage]
    auto s = evolved({"Bear"}, pool).board(alice, {"Scavenger"});
    CHECK(knocked_out(s, "Bear").keys<Discard>(alice) == Names{"Bear", "Sword"});
    CHECK(on(s, "Scavenger") == Names{"Spark"});
    CHECK(s.keys<Hand>(alice) == Names{"Cub"});
}

TEST_CASE("attached energy is found by its id") {
    const auto s = evolved();
    const auto place = s->find(s.card("Spark"));
    CHECK((place && place->where == Where::attached && place->host == s.card("Cub") &&
           place->kind == Link::energy));
}

TEST_CASE("an attached tool is found by its id") {
    const auto s = evolved({"Bear"});
    const auto place = s->find(s.card("Sword"));
    CHECK((place && place->where == Where::attached && place->host == s.card("Bear") &&
           place->kind == Link::tool));
}

TEST_CASE("an earlier stage is found by its id, at its depth") {
    const auto s = evolved({"Bear", "Elder"});
    CHECK(s->find(s.card("Bear")) ==
          Game::Place{.where = Where::underneath, .host = s.card("Elder"), .depth = 1});
    CHECK(s->find(s.card("Cub")) ==
          Game::Place{.where = Where::underneath, .host = s.card("Elder"), .depth = 2});
}

TEST_CASE("an attachment is found on a host in any position") {
    auto s = evolved();
    const CardID spark = s.add_attached("Ogre", "Spark");
    s->move<Shrine>(s.card("Ogre")).value();
    CHECK(s->place(s->place(spark).host).is<Shrine>());
}

TEST_CASE("a card that does not exist is not found") {
    const auto s = evolved();
    CHECK_FALSE(s->find(CardID{77}));
    CHECK_FALSE(s->find(CardID{}));
}

TEST_CASE("attaching energy moves the card itself") {
    auto s = Arena{}.board(alice, {"Cub"}).hand(alice, {"Spark"}).play<Equip>(alice, "Spark", "Cub");
    CHECK(on(s, "Cub") == Names{"Spark"});
    CHECK(s.keys<Hand>(alice).empty());
    CHECK(s.keys<Discard>(alice).empty());
}

TEST_CASE("detaching energy returns the card, and puts it in a zone") {
    auto s = evolved();
    CHECK(s->detach<Discard>(s.card("Spark"), s.card("Cub")) == s.card("Spark"));
    CHECK(on(s.settle(), "Cub") == Names{"Sword"});
    CHECK(s.keys<Discard>(alice) == Names{"Spark"});
}

TEST_CASE("detaching what is not attached there gives nothing") {
    auto s = evolved({"Bear"});
    const Game before = s.game();
    CHECK_FALSE(s->detach<Discard>(s.card("Spark"), s.card("Mite")));
    CHECK_FALSE(s->detach<Discard>(s.card("Cub"), s.card("Bear")));
    CHECK_FALSE(s->detach<Discard>(CardID{}, s.card("Bear")));
    CHECK(s.game() == before);
}

TEST_CASE("a tool attaches, up to the limit of its kind") {
    auto s = Arena{}.board(alice, {"Cub"}).hand(alice, {"Sword", "Sword"}).play<Equip>(alice, "Sword", "Cub");
    CHECK(s->count_attached(s.card("Cub"), Link::tool) == 1);
    CHECK(s.refused<Equip>(alice, s.card<Hand>(alice, "Sword"), "Cub").get_if<riffle::AttachmentLimit>() ==
          riffle::AttachmentLimit{1});
}

TEST_CASE("detaching a tool returns the card") {
    auto s = evolved();
    CHECK(s->detach<Hand>(s.card("Sword"), s.card("Cub")) == s.card("Sword"));
    CHECK(on(s.settle(), "Cub") == Names{"Spark"});
}

TEST_CASE("a host lists its energy and its tools together") {
    CHECK(on(evolved(), "Cub") == Names{"Spark", "Sword"});
}

TEST_CASE("a host takes many energy cards") {
    auto s = evolved().attach("Cub", {"Spark", "Spark"});
    CHECK(s->count_attached(s.card("Cub"), Link::energy) == 1 + 2);
}

TEST_CASE("nothing attaches to itself, to its own attachment, or outside play") {
    auto s = evolved().hand(alice, {"Bear"});
    for (const char* host : {"Cub", "Spark", "Bear"})
        CHECK(s->attach(s.card("Cub"), s.card(host)).error().is<riffle::NoSuchHost>());
}

TEST_CASE("energy that pays a cost goes to the discard pile") {
    using namespace riffle::effects;
    const Pool own =
        with_ability({cost(choose(attached_to(itself, Link::energy)).exactly(2), discard(chosen)),
                      move_to<Shrine>(itself)});
    auto s = Arena{own}.board(alice, {"Test"}).attach("Test", {"Spark", "Spark", "Spark"});
    s.play<Activate>(alice, "Test").choose("Spark", "Spark").resolve();
    CHECK(s.keys<Discard>(alice) == Names{"Spark", "Spark"});
    CHECK(on(s, "Test") == Names{"Spark"});
}

}  // namespace evolution_test
