// How the Base Set's Trainers, energy and damage combine.

#include "classic_bout.hpp"

namespace classic_trainer_rulings_test {

using namespace classic_bout;
using riffle::NothingToChoose;

TEST_CASE("Clefairy Doll gives no prize, but can be the last creature", "[data]") {
    Bout s;
    s.field(alice, "Machop", "F");
    const CardID doll = s.field(bob, "Clefairy Doll");
    SECTION("knocked out") {
        s.field(bob, dummy);
        s.attack("Low Kick").choose(dummy);
    }
    SECTION("discarded") {
        s.field(bob, dummy);
        s.end_turn().power(doll).choose(dummy);
    }
    SECTION("the last") {
        CHECK(s.attack("Low Kick")->outcome().winner == alice);
    }
    CHECK(s.discarded(doll));
    CHECK(s.prizes(alice) == 6);
}

TEST_CASE("out of play Clefairy Doll is a Trainer", "[data]") {
    Bout s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    const CardID held = s.add<Hand>(alice, "Clefairy Doll");
    const CardID lost = s.add<DiscardPile>(alice, "Clefairy Doll");
    s.add<DiscardPile>(bob, "Clefairy Doll");
    for (const char* name : {"base1-77", "Revive", "base1-86"})
        CHECK(s.no_trainer(name).is<NothingToChoose>());
    CHECK(s.phase<SetUpPhase>().refused(alice, PlaceBenched{held}).is<IsBasic>());
    CHECK(s.phase<MainPhase>().refused(alice, PlayBasic{held}).is<IsBasic>());
    s.hand(alice, {"Kindling", "Kindling"})
        .trainer("Item Finder")
        .choose("Kindling", "Kindling")
        .target(lost);
    CHECK(s.in<Hand>(lost));
    CHECK(s.trainer("Lass").size<Hand>(alice) == 0);
}

TEST_CASE("Devolution Spray keeps the damage", "[data]") {
    Bout s;
    const int damage = GENERATE(90, 70);
    s.field(alice, dummy);
    s.field(bob, dummy);
    const CardID charmeleon = s.add_evolved(s.field(alice, "Charmander", "", damage), "Charmeleon");
    const CardID charizard = s.add_evolved(charmeleon, "Charizard");
    s.trainer("Devolution Spray").target(charizard);
    CHECK(s.discarded(charizard));
    CHECK(s.discarded(charmeleon) == (damage >= 80));
    CHECK(s.prizes(bob) == (damage >= 80 ? 5 : 6));
    if (damage < 80)
        CHECK(s.refused(alice, Evolve{s.add<Hand>(alice, "Charizard"), charmeleon})
                  .is<riffle::NotNewThisTurn>());
}

TEST_CASE("Breeder skips a stage when the Basic could evolve", "[data]") {
    Bout s;
    s.field(alice, "Charmander");
    s.field(bob, dummy);
    const CardID squirtle = s.add<Hand>(alice, "Squirtle");
    const CardID blastoise = s.add<Hand>(alice, "Blastoise");
    CHECK(s.turn(1, alice).no_trainer("base1-76").is<PastFirstTurn>());
    CHECK(s.play(alice, PlayBasic{squirtle}).turn(3, alice).trainer("base1-76").options() ==
          Names{"base1-2"});
    s.cancel().trainer("Scoop Up").target(squirtle).play(alice, PlayBasic{squirtle});
    CHECK(s.no_trainer("base1-76").is<NothingToChoose>());
    s.end_turn().end_turn().trainer("base1-76").target(blastoise, squirtle);
    CHECK(s.keys(s->stages(blastoise)) == Names{"base1-63"});
    s.hand(alice, {"Water Energy"}).power(blastoise).target("Water Energy", blastoise);
    CHECK(s.energy(blastoise) == 1);
}

TEST_CASE("Scoop Up returns the Basic alone", "[data]") {
    Bout s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    const CardID squirtle = s.field(alice, "Squirtle", "W");
    s.evolve(squirtle, {"Wartortle", "Blastoise"}).trainer("Scoop Up").target("Blastoise");
    CHECK(s.keys<Hand>(alice) == Names{"base1-63"});
    CHECK(s.size<DiscardPile>(alice) == 3 + 1);
    CHECK(s.prizes(bob) == 6);
}

TEST_CASE("nobody may remove their own last creature", "[data]") {
    Bout s;
    const CardID doll = s.field(alice, "Clefairy Doll");
    s.field(bob, dummy);
    CHECK(s.no_trainer("Scoop Up").is<classic::effects::NoOtherCreature>());
    CHECK(s.no_power(doll).is<classic::effects::NoOtherCreature>());
}

TEST_CASE("Revive rounds the damage down", "[data]") {
    Bout s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    const CardID hitmonchan = s.add<DiscardPile>(alice, "Hitmonchan");
    CHECK(s.trainer("Revive").target(hitmonchan).in<Bench>(hitmonchan));
    CHECK(s.damage(hitmonchan) == 30);
}

TEST_CASE("the Flute benches an opposing Basic of your choice", "[data]") {
    Bout s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    CHECK(s.put<DiscardPile>(bob, {"Ivysaur"}).no_trainer("base1-86").is<NothingToChoose>());
    CHECK(s.put<DiscardPile>(bob, {"Abra", "Onix"}).trainer("base1-86").to_move() == alice);
    CHECK(s.target("Onix").keys<Bench>(bob) == Names{"base1-56"});
    CHECK(s.damage(s.card("Onix")) == 0);
    CHECK(s.put<Bench>(bob, {dummy, dummy, dummy, dummy}).no_trainer("base1-86").is<BenchHasRoom>());
}

TEST_CASE("Lass shows both hands and shuffles their Trainers in", "[data]") {
    Bout s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    s.hand(alice, {"Bill", "Abra"}).hand(bob, {"Potion", "Lass", "Onix"}).trainer("Lass");
    CHECK(s.keys<Hand>(alice) == Names{"base1-43"});
    CHECK(s.keys<Hand>(bob) == Names{"base1-56"});
    CHECK(s->card(s.card("Abra")).known_to.contains(bob));
    CHECK(s->card(s.card("Onix")).known_to.contains(alice));
    CHECK(s.size<DrawPile>(bob) == 10 + 2);
    CHECK(s.keys<DiscardPile>(alice) == Names{"base1-75"});
}

TEST_CASE("Item Finder fetches neither itself nor its payment", "[data]") {
    Bout s;
    s.field(alice, dummy);
    s.field(bob, dummy);
    SECTION("one other card") {
        s.hand(alice, {"Bill"}).put<DiscardPile>(alice, {"Potion"});
    }
    SECTION("nothing discarded") {
        s.hand(alice, {"Bill", "Bill"});
    }
    CHECK(s.no_trainer("Item Finder").is<NothingToChoose>());
    s.hand(alice, {"Bill"}).put<DiscardPile>(alice, {"Switch"}).trainer("Item Finder").choose("Bill", "Bill");
    CHECK_FALSE(s.offers("Bill"));
    CHECK_FALSE(s.offers("Item Finder"));
    CHECK(s.target("Switch").has<Hand>(alice, "Switch"));
}

TEST_CASE("Super Energy Removal counts cards, and costs one", "[data]") {
    Bout s;
    const CardID own = s.field(alice, dummy);
    const CardID other = s.field(bob, "Chansey", "DD");
    CHECK(s.no_trainer("Super Energy Removal").is<NothingToChoose>());
    s.charge(own, "R")
        .trainer("Super Energy Removal")
        .choose("Fire Energy")
        .target(other, "base1-96", "base1-96");
    CHECK(s.energy(own) == 0);
    CHECK(s.energy(other) == 0);
}

TEST_CASE("a double energy is one card of two units", "[data]") {
    Bout s;
    const CardID leaving = s.field(alice, GENERATE("Machop", "Hitmonchan"), "D");
    const CardID mewtwo = s.field(alice, "Mewtwo", "PP");
    const CardID target = s.field(bob, dummy, "D");
    CHECK(s.retreat(mewtwo).choose("base1-96").energy(leaving) == 0);
    CHECK(s.attack("Psychic").damage(target) == 10 + 10);
}

TEST_CASE("PlusPower comes after weakness and resistance", "[data]") {
    const auto dealt = [](const char* attack, const char* to, int copies) {
        Bout s;
        s.field(alice, "Hitmonchan", "FFF");
        const CardID target = s.field(bob, to);
        for (int i = 0; i < copies; ++i) s.trainer("PlusPower");
        s.attack(attack);
        CHECK(s.size<DiscardPile>(alice) == static_cast<std::size_t>(copies));
        return s.damage(target);
    };
    CHECK(dealt("Jab", "Electabuzz", 1) == 20 * 2 + 10);
    CHECK(dealt("Jab", "Electabuzz", 2) == 20 * 2 + 20);
    CHECK(dealt("Jab", "Gastly", 1) == 0);
    CHECK(dealt("Special Punch", "Gastly", 1) == 40 - 30 + 10);
}

TEST_CASE("Defender softens recoil", "[data]") {
    Bout s;
    const int copies = GENERATE(1, 2);
    const CardID chansey = s.field(alice, "Chansey", "DD");
    const CardID target = s.field(bob, dummy);
    for (int i = 0; i < copies; ++i) s.trainer("Defender").target(chansey);
    CHECK(s.attack("Double-edge").damage(target) == 80);
    CHECK(s.damage(chansey) == 80 - 20 * copies);
    CHECK(s.size<DiscardPile>(alice) == 0);
    CHECK(s.end_turn().size<DiscardPile>(alice) == static_cast<std::size_t>(copies));
}

TEST_CASE("a confused attacker pays, and hits itself through its weakness", "[data]") {
    Bout s;
    const CardID kadabra = s.field(alice, "Kadabra", "PP", 10);
    s.field(bob, dummy);
    s.afflict(kadabra, Status::confused)
        .trainer("PlusPower")
        .flips("T")
        .attack("Recover")
        .choose("Psychic Energy");
    CHECK(s.energy(kadabra) == 1);
    CHECK(s.damage(kadabra) == 10 + 20 * 2);
}

TEST_CASE("the latest poison counts", "[data]") {
    Bout s;
    s.field(alice, "Nidoking", "GGG");
    const CardID ivysaur = s.field(alice, "Ivysaur", "GGG");
    const CardID target = s.field(bob, dummy);
    CHECK(s.attack("Toxic").end_turn().damage(target) == 20 + 20 + 20);
    CHECK(s.trainer("Switch").target(ivysaur).attack("Poisonpowder").damage(target) == 60 + 20 + 10);
}

TEST_CASE("Water Gun counts up to two Water that its cost leaves over", "[data]") {
    const auto dealt = [](const char* energy) {
        Bout s;
        s.field(alice, "Poliwrath", energy);
        const CardID target = s.field(bob, dummy);
        return s.attack("Water Gun").damage(target);
    };
    CHECK(dealt("WWW") == 30);
    CHECK(dealt("WWWF") == 30 + 10);
    CHECK(dealt("WWFF") == 30);
    CHECK(dealt("WWWWWW") == 30 + 20);
}

}  // namespace classic_trainer_rulings_test
