// How attacks and powers of the Base Set combine.

#include "classic_bout.hpp"

namespace classic_creature_rulings_test {

using namespace classic_bout;
using riffle::AbilityBarred, riffle::NothingToChoose;

TEST_CASE("a copied attack has no cost, and the copier's type", "[data]") {
    Bout s;
    const CardID clefairy = s.field(alice, "Clefairy", "PPP");
    const CardID charizard = s.field(bob, "Charizard");
    s.attack("Metronome").choose("Fire Spin");
    CHECK(s.damage(charizard) == 100);
    CHECK(s.energy(clefairy) == 3);

    Bout weak_to_its_own_type;
    weak_to_its_own_type.field(alice, "Clefairy", "PPP");
    const CardID kadabra = weak_to_its_own_type.field(bob, "Kadabra");
    weak_to_its_own_type.attack("Metronome").choose("Super Psy");
    CHECK(weak_to_its_own_type.damage(kadabra) == 50);
}

TEST_CASE("a copied attack's recoil hits the copier, and a copier cannot be copied", "[data]") {
    Bout s;
    const CardID clefairy = s.field(alice, "Clefairy", "PPP");
    s.field(alice, dummy);
    const CardID chansey = s.field(bob, "Chansey");
    s.attack("Metronome").choose("Double-edge").choose(dummy);
    CHECK(s.damage(chansey) == 80);
    CHECK(s.taken(clefairy) == 80);

    Bout mirror;
    mirror.field(alice, "Clefairy", "PPP");
    mirror.field(bob, "Clefairy");
    CHECK(mirror.attack("Metronome").options() == Names{"Sing"});
    mirror.flips("T").choose("Sing");
}

TEST_CASE("Mirror Move repeats damage and poison", "[data]") {
    Bout s;
    const CardID ivysaur = s.field(alice, "Ivysaur", "GGG");
    s.field(bob, "Pidgeotto", "GGG");
    s.attack("Poisonpowder").attack("Mirror Move");
    CHECK(s.poison(ivysaur) == 10);
    CHECK(s.damage(ivysaur) == 20 + 10);
}

TEST_CASE("Mirror Move repeats the final result, and only last turn's", "[data]") {
    Bout s;
    const CardID electabuzz = s.field(alice, "Electabuzz", "L");
    s.field(bob, "Pidgeotto", "GGG");
    s.flips("T").attack("Thundershock").attack("Mirror Move");
    CHECK(s.damage(electabuzz) == 10 * 2);
    CHECK(s.status(electabuzz) == Status::none);
    s.end_turn().attack("Mirror Move");
    CHECK(s.damage(electabuzz) == 10 * 2);
}

TEST_CASE("Buzzap gives up a prize for two energy", "[data]") {
    Bout s;
    const CardID voltorb = s.field(alice, "Voltorb", "L");
    const CardID electrode = s.add_evolved(voltorb, "Electrode");
    s.field(bob, dummy);
    CHECK(s.no_power(electrode).is<NothingToChoose>());

    const CardID host = s.field(alice, "Squirtle");
    s.power(electrode).target(host).choose(Type::water).choose(host);
    CHECK(s.prizes(bob) == 5);
    CHECK(s.discarded(voltorb));
    CHECK(s.size<DiscardPile>(alice) == 2);
    CHECK(s.keys(s->attachments(host)) == Names{"base1-21"});
    CHECK(s->energy_on(host)[Type::water] == 2);
    s.hand(alice, {"Water Energy"}).play<AttachEnergy>(alice, "Water Energy", host);
}

TEST_CASE("an Electrode attached by Buzzap is no basic energy, and is a creature again when discarded",
          "[data]") {
    Bout s;
    const CardID venusaur = s.field(alice, "Venusaur");
    const CardID electrode = s.field(alice, "Electrode");
    s.field(alice, "Chansey");
    s.field(bob, dummy);
    s.power(electrode).target(venusaur).choose(Type::grass);
    CHECK(s.no_power(venusaur).is<NothingToChoose>());
    s.end_turn().trainer("Energy Removal").target(electrode);
    CHECK(s.energy(venusaur) == 0);
    CHECK(s.discarded(electrode));
    CHECK(s->energy(electrode).units == 0);
}

TEST_CASE("Damage Swap knocks nothing out, and works while poisoned but not while confused", "[data]") {
    Bout s;
    const CardID alakazam = s.field(alice, "Alakazam", "", 30);
    const CardID abra = s.field(alice, "Abra", "", 10);
    s.field(bob, dummy);
    s.afflict(alakazam, Status::none, 10).power(alakazam).target(alakazam, abra);
    CHECK(s.damage(alakazam) == 20);
    CHECK(s.damage(abra) == 20);
    CHECK_FALSE(s.power(alakazam).offers(alakazam));
    CHECK(s.cancel().afflict(alakazam, Status::confused).no_power(alakazam).is<Hindered>());
}

TEST_CASE("Rain Dance attaches freely, but to Water creatures only", "[data]") {
    Bout s;
    const CardID chansey = s.field(alice, "Chansey");
    const CardID blastoise = s.field(alice, "Blastoise");
    const CardID squirtle = s.field(alice, "Squirtle");
    s.field(bob, dummy);
    s.hand(alice, {"Water Energy", "Water Energy", "Water Energy", "Water Energy", "Fire Energy"});
    for (int i = 0; i < 3; ++i) {
        CHECK_FALSE(s.power(blastoise).offers("Fire Energy"));
        CHECK_FALSE(s.target("Water Energy").offers(chansey));
        s.target(squirtle);
    }
    s.play<AttachEnergy>(alice, "Water Energy", squirtle);
    CHECK(s.energy(squirtle) == 4);
}

TEST_CASE("Energy Trans moves Grass Energy to any creature", "[data]") {
    Bout s;
    const CardID venusaur = s.field(alice, "Venusaur", "GD");
    const CardID chansey = s.field(alice, "Chansey");
    s.field(bob, dummy);
    CHECK(s.power(venusaur).options() == Names{"base1-99"});
    CHECK(s.target("Grass Energy").options() == Names{"base1-3"});
    s.target(chansey);
    CHECK(s.energy(chansey) == 1);
    CHECK(s.energy(venusaur) == 2);
}

TEST_CASE("Energy Burn turns what is attached now, for this turn", "[data]") {
    Bout s;
    const CardID charizard = s.field(alice, "Charizard", "DD");
    const CardID target = s.field(bob, dummy);
    CHECK(s.no_attack("Fire Spin").is<WrongEnergy>());
    s.power(charizard);
    SECTION("two cards pay for Fire Spin") {
        s.attack("Fire Spin").choose("base1-96", "base1-96");
        CHECK(s.damage(target) == 100);
        CHECK(s.energy(charizard) == 0);
    }
    SECTION("a later card needs another use") {
        s.hand(alice, {"Water Energy"}).play<AttachEnergy>(alice, "Water Energy", charizard);
        CHECK(s->energy_on(charizard)[Type::fire] == 4);
        CHECK(s.power(charizard)->energy_on(charizard)[Type::fire] == 5);
        CHECK(s.end_turn()->energy_on(charizard)[Type::fire] == 0);
    }
}

TEST_CASE("Strikes Back depends on Machamp's state as the damage lands", "[data]") {
    Bout s;
    const CardID gyarados = s.field(alice, "Gyarados", "WWWW");
    const CardID machamp = s.field(bob, "Machamp");
    s.field(bob, dummy);
    SECTION("paralyzed by the attack") {
        CHECK(s.flips("H").attack("Bubblebeam").damage(gyarados) == 10);
        CHECK(s.status(machamp) == Status::paralyzed);
    }
    SECTION("knocked out") {
        s->marks(machamp).damage = 60;
        CHECK(s.flips("T").attack("Bubblebeam").choose(dummy).damage(gyarados) == 10);
        CHECK(s.discarded(machamp));
    }
    SECTION("no damage") {
        s.attach(machamp, {"Defender", "Defender"}, Attached::trainer);
        CHECK(s.flips("T").attack("Bubblebeam").damage(gyarados) == 0);
    }
    SECTION("paralyzed before") {
        CHECK(s.afflict(machamp, Status::paralyzed).attack("Dragon Rage").damage(gyarados) == 0);
    }
}

TEST_CASE("Destiny Bond answers an attack, and not poison", "[data]") {
    Bout s;
    const CardID gastly = s.field(alice, "Gastly", "PP");
    const CardID ivysaur = s.field(bob, "Ivysaur", "GGG");
    s.field(alice, dummy);
    s.field(bob, dummy);
    s.attack("Destiny Bond").choose("Psychic Energy");
    const bool by_attack = GENERATE(true, false);
    if (by_attack) s.attack("Vine Whip").choose(dummy, dummy);
    else s.attack("Poisonpowder").choose(dummy);
    CHECK(s.discarded(gastly));
    CHECK(s.discarded(ivysaur) == by_attack);
    CHECK(s.prizes(bob) == 5);
    CHECK(s.prizes(alice) == (by_attack ? 5 : 6));
}

TEST_CASE("Strikes Back lands before Destiny Bond takes the attacker", "[data]") {
    Bout s;
    s.field(alice, "Gastly", "PP");
    s.field(alice, "Machamp");
    const CardID magneton = s.field(bob, "Magneton", "LLLL");
    s.field(bob, dummy);
    s.attack("Destiny Bond").choose("Psychic Energy").attack("Selfdestruct").choose("Machamp", dummy);
    CHECK(s.taken(magneton) == 80 + 10);
    CHECK(s.discarded(magneton));
    CHECK(s->marks(magneton).damage == 0);
}

TEST_CASE("Amnesia bars one attack for a turn, or until its creature is benched", "[data]") {
    Bout s;
    s.field(alice, "Poliwhirl", "WW");
    const CardID hitmonchan = s.field(bob, "Hitmonchan", "F");
    const CardID rattata = s.field(bob, "Rattata");
    CHECK(s.attack("Amnesia").choose("Jab").no_attack("Jab").is<AbilityBarred>());
    SECTION("benched and brought back") {
        s.trainer("Switch").target(rattata).retreat(hitmonchan);
    }
    SECTION("a turn later") {
        s.end_turn().end_turn();
    }
    CHECK(s.attack("Jab").damage(s->active(alice)) == 20);
}

TEST_CASE("Conversion 1 changes a weakness until its creature is benched, and adds none", "[data]") {
    Bout s;
    s.field(alice, "Porygon", "R");
    const CardID charmander = s.field(alice, "Charmander", "RR");
    const CardID hitmonchan = s.field(bob, "Hitmonchan");
    const CardID zapdos = s.field(bob, "Zapdos");
    s.attack("Conversion 1").choose(Type::water).end_turn();
    CHECK_FALSE(s.attack("Conversion 1").offers(Type::colorless));
    s.choose(Type::fire).end_turn();
    CHECK(s->stat(classic::stat::weakness, hitmonchan) == Type::fire);
    SECTION("it lasts") {
        s.end_turn().end_turn().trainer("Switch").target(charmander).attack("Ember").choose("Fire Energy");
        CHECK(s.damage(hitmonchan) == 30 * 2);
    }
    SECTION("it ends") {
        s.trainer("Gust of Wind").target(zapdos).attack("Conversion 1");
        CHECK(s->stat(classic::stat::weakness, hitmonchan) == Type::psychic);
        CHECK(s->stat(classic::stat::weakness, zapdos).empty());
    }
}

TEST_CASE("weakness comes before resistance", "[data]") {
    Bout s;
    const CardID porygon = s.field(alice, "Porygon", "D");
    s.field(bob, "Hitmonchan", "F");
    s.attack("Conversion 2").choose(Type::fighting).attack("Jab");
    CHECK(s.damage(porygon) == 20 * 2 - 30);
    CHECK(s->stat(classic::stat::resistance, porygon) == Type::fighting);
}

TEST_CASE("Barrier stops what attacks do to Mewtwo, and nothing else", "[data]") {
    Bout s;
    const CardID mewtwo = s.field(alice, "Mewtwo", "PP");
    const CardID benched = s.field(alice, dummy);
    const auto facing = [&](const char* name) -> Bout& {
        s.field(bob, name, "GGG");
        return s.attack("Barrier").choose("Psychic Energy");
    };
    SECTION("Poisonpowder") {
        CHECK(facing("Ivysaur").attack("Poisonpowder").poison(mewtwo) == 0);
    }
    SECTION("Whirlwind") {
        CHECK(facing("Pidgey").attack("Whirlwind").in<Active>(mewtwo));
    }
    SECTION("Lure") {
        CHECK(facing("Ninetales").attack("Lure").choose(benched).in<Bench>(mewtwo));
    }
    SECTION("a Trainer") {
        CHECK(facing("Pidgey").trainer("Energy Removal").target("Psychic Energy").energy(mewtwo) == 0);
    }
    SECTION("earlier poison") {
        s.afflict(mewtwo, Status::none, 10);
        facing("Pidgey").end_turn();
    }
    CHECK(s.damage(mewtwo) == 2 * s.poison(mewtwo));
}

TEST_CASE("Scrunch prevents damage, but not poison", "[data]") {
    Bout s;
    const CardID chansey = s.field(alice, "Chansey", "D");
    s.field(bob, "Ivysaur", "GGG");
    s.flips("H").attack("Scrunch").attack("Poisonpowder");
    CHECK(s.poison(chansey) == 10);
    CHECK(s.damage(chansey) == 0 + 10);
}

TEST_CASE("Leek Slap is gone while that Farfetch'd stays in play", "[data]") {
    Bout s;
    const CardID first = s.field(alice, "Farfetch'd", "G");
    const CardID second = s.field(alice, "Farfetch'd", "G");
    const CardID target = s.field(bob, dummy);
    CHECK(s.flips("T").attack("Leek Slap").end_turn().damage(target) == 0);
    s.trainer("Switch").target(second).trainer("Switch").target(first);
    CHECK(s.no_attack("Leek Slap").is<AbilityBarred>());
    s.trainer("Scoop Up").target(first).choose(second).flips("H").attack("Leek Slap").end_turn();
    s.play(alice, PlayBasic{first}).charge(first, "G").trainer("Switch").target(first);
    CHECK(s.flips("H").attack("Leek Slap").damage(target) == 30 + 30);
}

TEST_CASE("an attack lost to Sand-attack is still paid for", "[data]") {
    Bout s;
    const CardID sandshrew = s.field(alice, "Sandshrew", "F");
    const CardID charmander = s.field(bob, "Charmander", "RR");
    s.attack("Sand-attack").flips("T").attack("Ember").choose("Fire Energy");
    CHECK(s.energy(charmander) == 1);
    CHECK(s.damage(sandshrew) == 0);
    CHECK(s.mover() == alice);
    CHECK(s.attack("Sand-attack").flips("H").attack("Scratch").damage(sandshrew) == 10);
    CHECK(s.end_turn().attack("Scratch").damage(sandshrew) == 20);
}

TEST_CASE("Harden looks at the damage after everything else", "[data]") {
    Bout s;
    const CardID onix = s.field(alice, "Onix", "FF");
    const auto facing = [&](const char* name) -> Bout& {
        s.field(bob, name, "RRWWW");
        return s.attack("Harden");
    };
    SECTION("30") {
        CHECK(facing("Ponyta").attack("Flame Tail").damage(onix) == 0);
    }
    SECTION("40") {
        CHECK(facing("Wartortle").attack("Bite").damage(onix) == 40);
    }
    SECTION("30 + 10") {
        CHECK(facing("Ponyta").trainer("PlusPower").attack("Flame Tail").damage(onix) == 40);
    }
    SECTION("50 - 20") {
        facing("Dewgong").attach(onix, {"Defender"}, Attached::trainer);
        CHECK(s.attack("Aurora Beam").damage(onix) == 0);
    }
}

TEST_CASE("Selfdestruct hits everything, for a prize each", "[data]") {
    Bout s;
    const CardID magneton = s.field(alice, "Magneton", "LLLL");
    const CardID own = s.field(alice, "Staryu");
    const CardID squirtle = s.field(bob, "Squirtle");
    const CardID other = s.field(bob, "Staryu");
    s.field(bob, "Magikarp", "", 10);
    s.attack("Selfdestruct").choose(other, own);
    CHECK(s.taken(squirtle) == 80 * 2);
    CHECK(s.taken(magneton) == 80);
    CHECK(s.damage(own) == 20);
    CHECK(s.damage(other) == 20);
    CHECK(s.prizes(alice) == 6 - 2);
    CHECK(s.prizes(bob) == 6 - 1);
}

}  // namespace classic_creature_rulings_test
