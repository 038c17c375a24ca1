// Every attack of the Base Set. The powers are in the rulings.

#include "classic_bout.hpp"

#include <algorithm>
#include <set>

namespace classic_attacks_test {

using namespace classic_bout;

constexpr Status asleep = Status::asleep;
constexpr Status confused = Status::confused;
constexpr Status paralyzed = Status::paralyzed;

// What an attack does when its user holds just its cost. Both Active creatures begin with 10 damage, and the
// defender with one energy card.
struct Result {
    int damage = 0;
    int recoil = 0;
    int own_bench = 0;
    int other_bench = 0;
    Status status = Status::none;
    int poison = 0;
    int healed = 0;
    int spent = 0;
    int stripped = 0;
    bool switched = false;
    RIFFLE_FIELDS(Result, damage, recoil, own_bench, other_bench, status, poison, healed, spent, stripped,
                  switched);
};

struct Row {
    std::vector<const char*> cards;
    const char* attack;
    const char* flips;  // A sleeper's flip between turns included.
    Result result;
};

std::vector<Row> table() {
    std::vector<Row> rows{
        {{"Blastoise"}, "Hydro Pump", "", {.damage = 40}},
        {{"Poliwrath"}, "Water Gun", "", {.damage = 30}},
        {{"Poliwag"}, "Water Gun", "", {.damage = 10}},
        {{"Chansey"}, "Double-edge", "", {.damage = 80, .recoil = 80}},
        {{"Arcanine"}, "Take Down", "", {.damage = 80, .recoil = 30}},
        {{"Machoke"}, "Submission", "", {.damage = 60, .recoil = 20}},
        {{"Machoke"}, "Karate Chop", "", {.damage = 50 - 10}},
        {{"Charizard"}, "Fire Spin", "", {.damage = 100, .spent = 2}},
        {{"Ninetales"}, "Fire Blast", "", {.damage = 80, .spent = 1}},
        {{"Arcanine", "Charmeleon", "Magmar"}, "Flamethrower", "", {.damage = 50, .spent = 1}},
        {{"Charmander"}, "Ember", "", {.damage = 30, .spent = 1}},
        {{"Zapdos"}, "Thunderbolt", "", {.damage = 100, .spent = 4}},
        {{"Kadabra", "Starmie"}, "Recover", "", {.healed = 10, .spent = 1}},
        {{"Bulbasaur"}, "Leech Seed", "", {.damage = 20, .healed = 10}},
        {{"Clefairy"}, "Sing", "HT", {.status = asleep}},
        {{"Clefairy"}, "Sing", "T", {}},
        {{"Gastly"}, "Sleeping Gas", "HT", {.status = asleep}},
        {{"Gastly"}, "Sleeping Gas", "T", {}},
        {{"Haunter"}, "Hypnosis", "T", {.status = asleep}},
        {{"Haunter"}, "Dream Eater", "T", {.damage = 50, .status = asleep}},
        {{"Clefairy"}, "Metronome", "", {.damage = 80}},
        {{"Magneton"},
         "Selfdestruct",
         "",
         {.damage = 80, .recoil = 80, .own_bench = 20, .other_bench = 20, .spent = 4}},
        {{"Magnemite"},
         "Selfdestruct",
         "",
         {.damage = 40, .recoil = 40, .own_bench = 10, .other_bench = 10, .spent = 2}},
        {{"Dugtrio"}, "Earthquake", "", {.damage = 70, .own_bench = 10}},
        {{"Mewtwo"}, "Psychic", "", {.damage = 10 + 10}},
        {{"Mewtwo"}, "Barrier", "", {.spent = 1}},
        {{"Gastly"}, "Destiny Bond", "", {.spent = 1}},
        {{"Nidoking"}, "Toxic", "", {.damage = 20, .poison = 20}},
        {{"Ivysaur", "Tangela"}, "Poisonpowder", "", {.damage = 20, .poison = 10}},
        {{"Koffing"}, "Foul Gas", "H", {.damage = 10, .poison = 10}},
        {{"Koffing"}, "Foul Gas", "T", {.damage = 10, .status = confused}},
        {{"Ninetales"}, "Lure", "", {.switched = true}},
        {{"Pidgeotto"}, "Whirlwind", "", {.damage = 20, .switched = true}},
        {{"Pidgey"}, "Whirlwind", "", {.damage = 10, .switched = true}},
        {{"Poliwrath"}, "Whirlpool", "", {.damage = 40, .stripped = 1}},
        {{"Dragonair"}, "Hyper Beam", "", {.damage = 20, .stripped = 1}},
        {{"Jynx"}, "Meditate", "", {.damage = 20 + 10}},
        {{"Magikarp"}, "Flail", "", {.damage = 10}},
        {{"Raticate"}, "Super Fang", "", {.damage = 60}},
        {{"Sandshrew"}, "Sand-attack", "", {.damage = 10}},
        {{"Pidgeotto"}, "Mirror Move", "", {}},
        {{"Poliwhirl"}, "Amnesia", "", {}},
        {{"Porygon"}, "Conversion 1", "", {}},
        {{"Porygon"}, "Conversion 2", "", {}},
        {{"Onix"}, "Harden", "", {}},
    };
    const auto coin = [&](const char* card, const char* attack, Result heads, Result tails) {
        rows.push_back({{card}, attack, "H", heads});
        rows.push_back({{card}, attack, "T", tails});
    };
    const auto may_cause = [&](Status status, const char* card, const char* attack, int damage) {
        coin(card, attack, {.damage = damage, .status = status}, {.damage = damage});
    };
    const auto may_poison = [&](const char* card, const char* attack, int damage) {
        coin(card, attack, {.damage = damage, .poison = 10}, {.damage = damage});
    };
    const auto may_backfire = [&](const char* card, const char* attack, int damage, int recoil) {
        coin(card, attack, {.damage = damage}, {.damage = damage, .recoil = recoil});
    };
    const auto per_heads = [&](const char* card, const char* attack, int each) {
        rows.push_back({{card}, attack, "HH", {.damage = 2 * each}});
        rows.push_back({{card}, attack, "TH", {.damage = each}});
        rows.push_back({{card}, attack, "TT", {}});
    };
    may_cause(confused, "Alakazam", "Confuse Ray", 30);
    may_cause(confused, "Drowzee", "Confuse Ray", 10);
    may_cause(confused, "Vulpix", "Confuse Ray", 10);
    may_cause(paralyzed, "Gyarados", "Bubblebeam", 40);
    may_cause(paralyzed, "Magneton", "Thunder Wave", 30);
    may_cause(paralyzed, "Magnemite", "Thunder Wave", 10);
    may_cause(paralyzed, "Electabuzz", "Thundershock", 10);
    may_cause(paralyzed, "Dewgong", "Ice Beam", 30);
    may_cause(paralyzed, "Abra", "Psyshock", 10);
    may_cause(paralyzed, "Caterpie", "String Shot", 10);
    may_cause(paralyzed, "Metapod", "Stun Spore", 20);
    may_cause(paralyzed, "Squirtle", "Bubble", 10);
    may_cause(paralyzed, "Starmie", "Star Freeze", 20);
    may_cause(paralyzed, "Tangela", "Bind", 20);
    may_poison("Beedrill", "Poison Sting", 40);
    may_poison("Kakuna", "Poisonpowder", 20);
    may_poison("Weedle", "Poison Sting", 10);
    may_backfire("Raichu", "Thunder", 60, 30);
    may_backfire("Zapdos", "Thunder", 60, 30);
    may_backfire("Electrode", "Electric Shock", 50, 10);
    may_backfire("Pikachu", "Thunder Jolt", 30, 10);
    per_heads("Beedrill", "Twineedle", 30);
    per_heads("Dragonair", "Slam", 30);
    per_heads("Jynx", "Doubleslap", 10);
    per_heads("Poliwhirl", "Doubleslap", 30);
    per_heads("Nidorino", "Double Kick", 30);
    per_heads("Doduo", "Fury Attack", 10);
    coin("Nidoking", "Thrash", {.damage = 40}, {.damage = 30, .recoil = 10});
    coin("Electabuzz", "Thunderpunch", {.damage = 40}, {.damage = 30, .recoil = 10});
    coin("Farfetch'd", "Leek Slap", {.damage = 30}, {});
    coin("base1-55", "Horn Hazard", {.damage = 30}, {});
    coin("Raichu", "Agility", {.damage = 20}, {.damage = 20});
    coin("Chansey", "Scrunch", {}, {});
    coin("Kakuna", "Stiffen", {}, {});
    coin("Metapod", "Stiffen", {}, {});
    coin("Squirtle", "Withdraw", {}, {});
    coin("Wartortle", "Withdraw", {}, {});
    return rows;
}

std::string cost_of(const CardFacts& card, std::string_view name) {
    std::string letters;
    for (const AttackFacts& attack : card.attacks)
        if (attack.name == name)
            for (const Type type : attack.cost)
                letters += type == Type::colorless
                               ? 'F'
                               : std::string_view{"GRWLPF"}[static_cast<std::size_t>(type)];
    return letters;
}

// Takes the first option of every question.
Result outcome_of(const Pick& card, const std::string& attack, const char* flips) {
    Bout s;
    const CardID user = s.field(alice, card, "", 10);
    const CardID own = s.field(alice, dummy);
    const CardID target = s.field(bob, dummy, "R", 10);
    const CardID other = s.field(bob, dummy);
    const int held = s.charge(user, cost_of(s->printed(user).facts, attack)).energy(user);
    if (attack == "Dream Eater") s.afflict(target, asleep);
    s.flips(flips).attack(attack);
    while (s->stack().asked) s.play(s.to_move(), s.legal_moves().front().action);
    CHECK(s.mover() == bob);
    const auto heals = s.happened<Healed>();
    return {s.taken(target) - s.poison(target),
            s.taken(user),
            s.taken(own),
            s.taken(other),
            s.status(target),
            s.poison(target),
            heals.empty() ? 0 : heals.front().amount,
            held - s.energy(user),
            1 - s.energy(target),
            s.in<Active>(other)};
}

TEST_CASE("every Base Set attack does what its card says", "[data]") {
    std::set<std::string> tried;
    for (const Row& row : table()) {
        for (const char* name : row.cards) {
            INFO(name << ": " << row.attack << ' ' << row.flips);
            CHECK(riffle::to_string(outcome_of(name, row.attack, row.flips)) ==
                  riffle::to_string(row.result));
            tried.insert(fmt::format("{}/{}", name, row.attack));
        }
    }
    for (const CardFacts* card : base_set().pool().cards()) {
        for (const AttackFacts& attack : card->attacks) {
            INFO(card->name << ": " << attack.name);
            if (attack.is_plain())
                CHECK(outcome_of(card->id, attack.name, "") == Result{.damage = attack.damage});
            else if (card->set == "base1")
                CHECK(tried.count(card->name + '/' + attack.name) +
                          tried.count(card->id + '/' + attack.name) ==
                      1);
        }
    }
}

TEST_CASE("a guarding attack works on heads, for one turn", "[data]") {
    const auto guard = GENERATE(std::array{"Chansey", "Scrunch"}, std::array{"Kakuna", "Stiffen"},
                                std::array{"Metapod", "Stiffen"}, std::array{"Squirtle", "Withdraw"},
                                std::array{"Wartortle", "Withdraw"}, std::array{"Raichu", "Agility"});
    Bout s;
    const CardID user = s.field(alice, guard[0], "WLG");
    s.field(bob, "Tangela", "GGG");
    SECTION("heads") {
        s.flips("HH").attack(guard[1]).attack("Bind");
        CHECK(s.damage(user) == 0);
        CHECK((s.status(user) == paralyzed) == (guard[1] != std::string{"Agility"}));
        s.end_turn();
    }
    SECTION("tails") {
        s.flips("T").attack(guard[1]);
    }
    CHECK(s.flips("T").attack("Bind").damage(user) == 20);
}

TEST_CASE("counted damage follows the counters", "[data]") {
    const auto dealt = [](const char* card, const char* attack, int own, int other) {
        Bout s;
        s.field(alice, card, "FFPPW", own);
        const CardID target = s.field(bob, dummy, "", other);
        return s.attack(attack).taken(target);
    };
    CHECK(dealt("Machoke", "Karate Chop", 0, 0) == 50);
    CHECK(dealt("Machoke", "Karate Chop", 70, 0) == 0);
    CHECK(dealt("Magikarp", "Flail", 0, 0) == 0);
    CHECK(dealt("Magikarp", "Flail", 20, 0) == 20);
    CHECK(dealt("Jynx", "Meditate", 0, 40) == 20 + 40);
    CHECK(dealt("Raticate", "Super Fang", 0, 0) == 60);
    CHECK(dealt("Raticate", "Super Fang", 0, 110) == 10);
}

TEST_CASE("an attack needs no target", "[data]") {
    const auto attack = GENERATE(std::array{"Ninetales", "Lure"}, std::array{"Pidgey", "Whirlwind"},
                                 std::array{"Dragonair", "Hyper Beam"}, std::array{"Clefairy", "Metronome"},
                                 std::array{"Poliwhirl", "Amnesia"});
    Bout s;
    s.field(alice, attack[0], "WWWW");
    s.attach(s.field(bob, "Clefairy Doll"), {"Defender"}, Attached::trainer);
    CHECK(s.attack(attack[1]).to_move() == bob);
}

TEST_CASE("Dream Eater needs a sleeper", "[data]") {
    Bout s;
    s.field(alice, "Haunter", "PP");
    s.field(bob, dummy);
    CHECK(s.no_attack("Dream Eater").text() == "the defender is not asleep");
}

TEST_CASE("Leech Seed heals nothing when its damage is prevented", "[data]") {
    Bout s;
    s.field(alice, "Chansey", "D");
    const CardID bulbasaur = s.field(bob, "Bulbasaur", "GG", 20);
    CHECK(s.flips("H").attack("Scrunch").attack("Leech Seed").damage(bulbasaur) == 20);
    CHECK(s.end_turn().attack("Leech Seed").damage(bulbasaur) == 10);
}

TEST_CASE("Mirror Move repeats an attack's other effects", "[data]") {
    Bout s;
    const CardID pidgeotto = s.field(bob, "Pidgeotto", "GGGG");
    SECTION("a discard") {
        const CardID user = s.field(alice, "Dragonair", "WWWW");
        s.attack("Hyper Beam").choose("Grass Energy").attack("Mirror Move").choose("Water Energy");
        CHECK(s.energy(user) == 3);
        CHECK(s.damage(user) == 20);
    }
    SECTION("but not a switch that did not happen") {
        const CardID user = s.field(alice, "Pidgey", "GG");
        s.field(alice, "Rattata");
        CHECK(s.attack("Whirlwind").attack("Mirror Move").damage(user) == 10);
        CHECK(s->active(alice) == user);
    }
    SECTION("a flip to attack") {
        s.field(alice, "Sandshrew", "F");
        s.attack("Sand-attack").flips("H").attack("Mirror Move").flips("T").attack("Sand-attack");
        CHECK(s.happened<riffle::Fizzled>().size() == 1);
    }
    SECTION("a weakness") {
        const CardID user = s.field(alice, "Porygon", "F");
        s.attack("Conversion 1").choose(Type::water).attack("Mirror Move");
        CHECK(s->stat(classic::stat::weakness, user) == Type::water);
    }
    SECTION("another Mirror Move") {
        s.field(alice, "Pidgeotto", "GGG");
        CHECK(s.end_turn().attack("Whirlwind").attack("Mirror Move").damage(pidgeotto) == 20);
        CHECK(s.attack("Mirror Move").damage(s->active(alice)) == 20 + 20);
    }
}

TEST_CASE("Metronome reads the copier", "[data]") {
    Bout s;
    const CardID clefairy = s.field(alice, "Clefairy", "WWWW", 20);
    SECTION("its damage") {
        s.field(bob, "Kadabra");
        CHECK(s.attack("Metronome").choose("Recover").damage(clefairy) == 0);
        CHECK(s.energy(clefairy) == 4);
    }
    SECTION("the Water that Metronome leaves over") {
        const CardID target = s.field(bob, "Blastoise");
        CHECK(s.attack("Metronome").choose("Hydro Pump").damage(target) == 40 + 10);
    }
    SECTION("no requirement") {
        const CardID target = s.field(bob, "Haunter");
        CHECK(s.attack("Metronome").choose("Dream Eater").damage(target) == 50);
    }
    SECTION("one flip for confusion") {
        const CardID target = s.field(bob, "Machop");
        CHECK(
            s.afflict(clefairy, confused).flips("H").attack("Metronome").choose("Low Kick").damage(target) ==
            20);
    }
    SECTION("a guard of its own") {
        s.field(bob, "Onix", "F");
        CHECK(s.attack("Metronome").choose("Harden").attack("Rock Throw").damage(clefairy) == 20);
    }
}

TEST_CASE("Strikes Back answers from the Bench, and never its own side", "[data]") {
    Bout s;
    const CardID magneton = s.field(alice, "Magneton", "LLLL");
    s.field(alice, "Machamp");
    s.field(bob, dummy);
    s.field(bob, "Machamp");
    CHECK(s.attack("Selfdestruct").choose("Machamp").taken(magneton) == 80 + 10);
}

TEST_CASE("the flip for Sand-attack comes before the one for confusion", "[data]") {
    Bout s;
    const CardID sandshrew = s.field(alice, "Sandshrew", "F");
    const CardID charmander = s.field(bob, "Charmander", "R");
    s.attack("Sand-attack").afflict(charmander, confused);
    const bool sees = GENERATE(false, true);
    CHECK(s.flips(sees ? "HT" : "T").attack("Scratch").damage(charmander) == 10 + (sees ? 20 : 0));
    CHECK(s.damage(sandshrew) == 0);
}

TEST_CASE("evolving ends what an attack has done to a creature", "[data]") {
    Bout s;
    const CardID sandshrew = s.field(alice, "Sandshrew", "F");
    const CardID charmander = s.field(bob, "Charmander", "RRR");
    s.attack("Sand-attack").play(bob, Evolve{s.add<Hand>(bob, "Charmeleon"), charmander});
    CHECK(s.attack("Slash").damage(sandshrew) == 30);
}

TEST_CASE("each status turns off all six powers, and poison none", "[data]") {
    const Status status = GENERATE(Status::none, asleep, confused, paralyzed);
    for (const char* name : {"Alakazam", "Blastoise", "Charizard", "Venusaur", "Electrode"}) {
        INFO(name);
        Bout s;
        const CardID holder = s.field(alice, name, "G", 10);
        s.field(alice, "Squirtle");
        s.field(bob, dummy);
        s.hand(alice, {"Water Energy"}).afflict(holder, status, 10);
        const auto moves = s.legal_moves();
        CHECK(std::any_of(moves.begin(), moves.end(), [](const auto& move) {
                  return move.action.template is<UsePower>();
              }) == (status == Status::none));
    }

    Bout s;
    const CardID machop = s.field(alice, "Machop", "F");
    s.afflict(s.field(bob, "Machamp"), status, 10).flips(status == asleep ? "T" : "");
    CHECK(s.attack("Low Kick").damage(machop) == (status == Status::none ? 10 : 0));
}

}  // namespace classic_attacks_test
