// The Base Set's Trainers, as far as the rulings leave them out.

#include "classic_bout.hpp"

namespace classic_trainers_test {

using namespace classic_bout;
using classic::effects::NothingToDo;
using riffle::NothingToChoose;

struct Table : Bout {
    CardID own = field(alice, dummy);
    CardID other = field(bob, "Chansey");
};

TEST_CASE("Bill and both professors draw", "[data]") {
    Table s;
    s.hand(alice, {"Abra"}).hand(bob, {"Onix", "Potion"});
    CHECK(s.trainer("Bill").size<Hand>(alice) == 1 + 2);
    CHECK(s.trainer("Professor Oak").size<Hand>(alice) == 7);
    CHECK(s.size<DiscardPile>(alice) == 1 + 3 + 1);
    CHECK(s.trainer("Bill").size<Hand>(alice) == 7 + 1);
    CHECK_FALSE(s->over());

    CHECK(s.trainer("Impostor Professor Oak").size<Hand>(bob) == 7);
    CHECK(s.size<DrawPile>(bob) == 10 + 2 - 7);
    CHECK(s.size<DiscardPile>(bob) == 0);
}

TEST_CASE("the Doll plays as a creature that neither retreats nor ails", "[data]") {
    Table s;
    const CardID doll = s.trainer("Clefairy Doll").card("Clefairy Doll");
    CHECK(s.in<Bench>(doll));
    CHECK(s->hit_points(doll) == 10);
    CHECK(s.trainer("Switch").target(doll).no_retreat(s.own).is<CannotRetreat>());
    const CardID haunter = s.field(bob, "Haunter", "P");
    CHECK(s.end_turn().trainer("Switch").target(haunter).attack("Hypnosis").status(doll) == Status::none);
    CHECK(s.put<Bench>(alice, {dummy, dummy, dummy, dummy}).no_trainer("Clefairy Doll").is<BenchHasRoom>());
    CHECK(s.trainer("Scoop Up").target(doll).choose(s.own).in<Hand>(doll));
}

TEST_CASE("Computer Search trades two cards for any one, unseen", "[data]") {
    Table s;
    const CardID wanted = s.add<DrawPile>(alice, "Onix", {.position = riffle::at_bottom});
    CHECK(s.hand(alice, {"Abra"}).no_trainer("Computer Search").is<NothingToChoose>());
    s.hand(alice, {"Bill"}).trainer("Computer Search").choose("Abra", "Bill", wanted);
    CHECK(s.keys<Hand>(alice) == Names{"base1-56"});
    CHECK(s.size<DiscardPile>(alice) == 3);
    CHECK_FALSE(s->card(wanted).known_to.contains(bob));
    CHECK(s->card(s->zone<DrawPile>(alice).top()).known_to.empty());
}

TEST_CASE("a half-paid Trainer can be taken back", "[data]") {
    Table s;
    s.hand(alice, {"Abra", "Bill", "Computer Search"}).settle();
    const Game before = s.game();
    s.play<PlayTrainer>(alice, "Computer Search").choose("Abra").cancel();
    CHECK(riffle::detail::equal(s.game(), before));
}

TEST_CASE("Devolution Spray takes any number of stages, and ends conditions", "[data]") {
    Bout s;
    const CardID abra = s.field(alice, "Abra", "P", 20);
    s.field(bob, dummy);
    CHECK(s.no_trainer("Devolution Spray").is<NothingToChoose>());
    s.evolve(abra, {"Kadabra", "Alakazam"}).afflict(s->active(alice), Status::confused, 10);
    CHECK(s.trainer("Devolution Spray").options() == Names{"base1-1", "base1-32"});
    CHECK(s.target("Kadabra").in<Active>(abra));
    CHECK(s->marks(abra).conditions == Conditions{});
    CHECK(s.damage(abra) == 20);
    CHECK(s.energy(abra) == 1);
    CHECK(s.size<DiscardPile>(alice) == 2 + 1);
}

TEST_CASE("the Trader swaps creatures in the open, if the deck has one", "[data]") {
    Table s;
    s.hand(alice, {"Abra"}).trainer("base1-77").target("Abra");
    CHECK(s.keys<Hand>(alice) == Names{"base1-43"});
    CHECK(s.deck(alice, {"Ivysaur", "Clefairy Doll"}).trainer("base1-77").target("Abra").options() ==
          Names{"base1-30"});
    CHECK(s.choose("Ivysaur").keys<Hand>(alice) == Names{"base1-30"});
    CHECK(s.has<DrawPile>(alice, "Abra"));
    CHECK(s.happened<riffle::Revealed>().back().to.contains(bob));
    CHECK(s->card(s.card("Ivysaur")).known_to.contains(bob));
}

TEST_CASE("Energy Retrieval trades a card for one or two basic energy", "[data]") {
    Table s;
    s.hand(alice, {"Grass Energy"}).put<DiscardPile>(alice, {"base1-96"});
    CHECK(s.no_trainer("Energy Retrieval").is<NothingToChoose>());
    s.put<DiscardPile>(alice, {"Fire Energy", "Water Energy"})
        .trainer("Energy Retrieval")
        .choose("Grass Energy");
    CHECK(s.options() == Names{"base1-98", "base1-102"});
    SECTION("one") {
        CHECK(s.target("Fire Energy").done().keys<Hand>(alice) == Names{"base1-98"});
    }
    SECTION("two") {
        CHECK(s.target("Fire Energy", "Water Energy").size<Hand>(alice) == 2);
    }
}

TEST_CASE("Maintenance shuffles two cards in for one", "[data]") {
    Table s;
    s.hand(alice, {"Abra", "Onix"}).trainer("Maintenance").choose("Abra", "Onix");
    CHECK(s.size<Hand>(alice) == 1);
    CHECK(s.size<DrawPile>(alice) == 10 + 2 - 1);
    CHECK(s.keys<DiscardPile>(alice) == Names{"base1-83"});
}

TEST_CASE("the Pokedex orders the top five, seen by its player alone", "[data]") {
    Table s;
    s.deck(alice, {"Abra", "Onix", "Bill", "Seel", "Jynx", "Doduo"}).trainer("base1-87");
    CHECK_FALSE(s.offers("Doduo"));
    s.choose("Seel", "Abra", "Jynx", "Bill", "Onix");
    CHECK(s->card(s.card("Seel")).known_to == riffle::PlayerSet{alice});
    s->draw(alice, 6);
    CHECK(s.keys<Hand>(alice) ==
          Names{"base1-41", "base1-43", "base1-31", "base1-91", "base1-56", "base1-48"});

    s->draw(alice, 8);
    s.trainer("base1-87").choose("Kindling", "Kindling");
    s->draw(alice, 2);
    CHECK(s.no_trainer("base1-87").is<NothingToDo>());
}

TEST_CASE("the healing Trainers need something to heal", "[data]") {
    Table s;
    for (const char* name : {"Potion", "Super Potion"}) CHECK(s.no_trainer(name).is<NothingToChoose>());
    for (const char* name : {"Full Heal", "base1-85"}) CHECK(s.no_trainer(name).is<NothingToDo>());

    const CardID onix = s.field(alice, "Onix", "", 70);
    CHECK(s.charge(s.own, "R").no_trainer("Super Potion").is<NothingToChoose>());
    CHECK(s.charge(onix, "FF").trainer("Super Potion").target(onix).choose("Fighting Energy").damage(onix) ==
          70 - 40);
    CHECK(s.energy(onix) == 1);
    CHECK(s.trainer("Potion").target(onix).damage(onix) == 30 - 20);
    SECTION("Potion") {
        CHECK(s.trainer("Potion").target(onix).energy(onix) == 1);
    }
    SECTION("the Center") {
        CHECK(s.trainer("base1-85").energy(onix) == 0);
    }
    CHECK(s.damage(onix) == 0);
    CHECK(s.energy(s.own) == 1);

    s.afflict(s.own, Status::paralyzed, 20).trainer("Full Heal");
    CHECK(s->marks(s.own).conditions == Conditions{});
}

TEST_CASE("Energy Removal takes one card from any opposing creature", "[data]") {
    Table s;
    CHECK(s.charge(s.own, "R").no_trainer("Energy Removal").is<NothingToChoose>());
    const CardID benched = s.field(bob, "Onix", "DF");
    CHECK(s.trainer("Energy Removal").target("base1-96").energy(benched) == 1);
    CHECK(s.keys<DiscardPile>(bob) == Names{"base1-96"});
}

TEST_CASE("Switch and Gust of Wind are free, and ignore conditions", "[data]") {
    Table s;
    for (const char* name : {"Switch", "Gust of Wind"}) CHECK(s.no_trainer(name).is<NothingToChoose>());
    const CardID abra = s.field(alice, "Abra");
    const CardID onix = s.field(bob, "Onix");
    s.afflict(s.own, Status::paralyzed).afflict(s.other, Status::asleep, 10);
    CHECK(s.trainer("Switch").target(abra).in<Active>(abra));
    CHECK(s.trainer("Gust of Wind").target(onix).in<Active>(onix));
    CHECK(s->marks(s.own).conditions == Conditions{});
    CHECK(s->marks(s.other).conditions == Conditions{});
}

TEST_CASE("PlusPower stays with its creature, and adds to the defender's damage alone", "[data]") {
    Table s;
    const CardID dugtrio = s.field(alice, "Dugtrio", "FFFF");
    const CardID target = s.field(bob, dummy);
    s.trainer("Gust of Wind").target(target).trainer("PlusPower").trainer("Switch").target(dugtrio);
    CHECK(s.trainer("PlusPower").attack("Earthquake").damage(target) == 70 + 10);
    CHECK(s.damage(s.own) == 10);
    CHECK(s->attachments(s.own).empty());
}

TEST_CASE("Defender does not soften poison", "[data]") {
    Table s;
    CHECK(s.afflict(s.own, Status::none, 10).trainer("Defender").target(s.own).end_turn().damage(s.own) ==
          10);
}

TEST_CASE("Defender softens a confused creature's own blow, and damage on the Bench", "[data]") {
    Bout s;
    const CardID dugtrio = s.field(alice, "Dugtrio", "FFFF");
    const CardID benched = s.field(alice, dummy);
    s.field(bob, dummy);
    SECTION("confusion") {
        s.afflict(dugtrio, Status::confused).trainer("Defender").target(dugtrio).flips("T");
        CHECK(s.attack("Earthquake").damage(dugtrio) == 20 - 20);
    }
    SECTION("the Bench") {
        CHECK(s.trainer("Defender").target(benched).attack("Earthquake").damage(benched) == 0);
    }
}

}  // namespace classic_trainers_test
