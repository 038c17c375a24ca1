#include "creatures/data/card_pool.hpp"
#include "deck_test_folder.hpp"

#include "support/catch.hpp"

namespace creatures_card_file_test {

using namespace creatures;
using Catch::Matchers::ContainsSubstring;

const std::string mossback = R"({
    "id": "wood1-3", "name": "Mossback", "supertype": "Pokémon", "subtypes": ["Stage 1", "ex"],
    "hp": "80", "types": ["Grass"], "evolvesFrom": "Mossling", "artist": {"ignored": true},
    "abilities": [{"name": "Root", "text": "It stays.", "type": "Ability"}],
    "attacks": [
        {"name": "Butt", "cost": ["Grass", "Colorless"], "convertedEnergyCost": 2, "damage": "30", "text": ""},
        {"name": "Hail", "cost": ["Free"], "damage": "20×", "text": "Once a seed."}],
    "weaknesses": [{"type": "Fire", "value": "×2"}, {"type": "Metal", "value": "+20"}],
    "resistances": [{"type": "Water", "value": "-30"}],
    "retreatCost": ["Colorless", "Colorless"], "convertedRetreatCost": 2, "rules": ["Two prizes."], "number": "3"
})";

std::string changed(std::string_view from, std::string_view to) {
    return std::string(mossback).replace(mossback.find(from), from.size(), to);
}

CardFacts only_card(const std::string& json) {
    CardPool pool;
    REQUIRE(format_problems(pool.read_cards(json, "cards")).empty());
    REQUIRE(pool.size() == 1);
    return *pool.cards().front();
}

std::string refusal(const std::string& json) {
    CardPool pool;
    const Problems problems = pool.read_cards(json, "cards");
    CHECK(pool.size() == 0);
    return format_problems(problems);
}

TEST_CASE("a card in JSON has the facts that one would write by hand") {
    const CardFacts expected{
        .id = "wood1-3",
        .name = "Mossback",
        .stage = Stage::stage1,
        .subtypes = {"ex"},
        .evolves_from = "Mossling",
        .hp = 80,
        .types = {Type::grass},
        .abilities = {{.name = "Root", .text = "It stays."}},
        .attacks = {{.name = "Butt", .cost = {Type::grass, Type::colorless}, .damage = 30},
                    {.name = "Hail", .damage = 20, .suffix = DamageSuffix::times, .text = "Once a seed."}},
        .weaknesses = {{.type = Type::fire, .times = 2}, {.type = Type::metal, .plus = 20}},
        .resistances = {{.type = Type::water, .plus = -30}},
        .retreat_cost = 2,
        .rules = {"Two prizes."},
        .set = "wood1",
        .number = "3",
    };
    CHECK(only_card(mossback) == expected);
    CHECK(only_card("\xEF\xBB\xBF// saved\r\n[" + mossback + "]") == expected);
    CHECK(only_card(R"({"page": 1, "data": [)" + mossback + "]}") == expected);
    CHECK(only_card(changed(R"("hp": "80")", R"("HP": 80.0)")) == expected);
    CHECK(only_card(changed("evolvesFrom", "evolves_from")) == expected);
    CHECK(only_card(changed("×2", "x2")) == expected);
    CHECK(only_card(changed("-30", "−30")) == expected);
    CHECK(only_card(changed(R"("retreatCost": ["Colorless", "Colorless"],)", "")) == expected);
    CHECK(expected.has_subtype("ex"));
    CHECK(expected.attacks[0].is_plain());
    CHECK_FALSE(expected.attacks[1].is_plain());
}

TEST_CASE("damage is an amount and a sign") {
    const auto damage = [](std::string_view written) {
        const AttackFacts attack = only_card(changed("20×", written)).attacks.at(1);
        return fmt::format("{} {}", attack.damage, attack.suffix);
    };
    CHECK(damage("") == "0 none");
    CHECK(damage("40+") == "40 plus");
    CHECK(damage("50-") == "50 minus");
    CHECK(damage("10 x") == "10 times");
    CHECK(damage("?") == "0 unknown");
}

TEST_CASE("an Energy card says what it provides") {
    const auto energy = [](std::string_view rest) {
        return only_card(R"({"id": "e-1", "supertype": "Energy", )" + std::string(rest) + "}");
    };
    const CardFacts water = energy(R"("name": "Basic Water Energy", "subtypes": ["Basic"])");
    CHECK(water.basic_energy);
    CHECK_FALSE(water.is_basic_creature());
    CHECK(water.provides == std::vector{Type::water});

    const CardFacts steam =
        energy(R"("name": "Steam", "subtypes": ["Special"], "rules": ["Provides FireWater energy."])");
    CHECK_FALSE(steam.basic_energy);
    CHECK(steam.provides == std::vector{Type::fire, Type::water});
    CHECK(energy(R"("name": "Odd", "subtypes": ["Special"], "rules": ["Provides Fire energy at night."])")
              .provides.empty());
}

TEST_CASE("an odd card loads, with a flaw that names the field") {
    const auto [from, to, field] = GENERATE(table<std::string, std::string, std::string>({
        {R"("80")", R"("n/a")", "hp"},
        {R"("80")", "-80", "hp"},
        {R"("80")", "80.5", "hp"},
        {R"("hp": "80",)", "", "hp"},
        {R"(["Grass"])", R"("Grass")", "types"},
        {R"("Mossling")", "null", "evolvesFrom"},
        {R"("Free")", R"("Wood")", "attacks[1].cost"},
        {R"("cost": ["Free"],)", "", "attacks[1].cost"},
        {R"("convertedEnergyCost": 2)", R"("convertedEnergyCost": 3)", "attacks[0].convertedEnergyCost"},
        {R"("convertedEnergyCost": 2)", R"("convertedEnergyCost": "n/a")", "attacks[0].convertedEnergyCost"},
        {R"("30")", R"("3O")", "attacks[0].damage"},
        {R"("30")", "null", "attacks[0].damage"},
        {R"("Once a seed.")", "null", "attacks[1].text"},
        {R"("+20")", R"("20")", "weaknesses[1].value"},
        {R"(["Two prizes."])", "[2]", "rules"},
        {R"("artist")", R"("ancientTrait": {"name": "Surge", "text": "It acts twice."}, "artist")",
         "ancientTrait"},
        {R"("artist")", R"("badge": [{"text": "It acts twice."}], "flavorText": "Soft.", "artist")", "badge"},
        {R"("text": "")", R"("effect": "Sleep.")", "attacks[0].effect"},
    }));
    const std::string flaw = only_card(changed(from, to)).flaw;
    CHECK_THAT(flaw, Catch::Matchers::StartsWith(fmt::format(R"(field "{}": )", field)));
    CHECK(flaw.find("; field") == std::string::npos);
}

TEST_CASE("a page with no cards is fine, and another kind of file is named") {
    CHECK(refusal(R"({"data": []})").empty());
    CHECK_THAT(refusal(R"({"error": {"message": "Not found", "code": 404}})"),
               ContainsSubstring("error reply"));
    CHECK_THAT(refusal(R"({"id": "w-1", "localId": "1", "name": "Moss", "category": "Pokemon"})"),
               ContainsSubstring("TCGdex"));
}

TEST_CASE("broken JSON is refused, with the place where it breaks") {
    CHECK_THAT(refusal(changed(R"("80")", "NaN")),
               ContainsSubstring("cards: line 3, column 11: this is not JSON"));
    CHECK_THAT(refusal(changed(R"("80")", R"("80", "hp": "90")")), ContainsSubstring("'hp' is given twice"));
    CHECK_THAT(refusal(mossback.substr(0, 200)), ContainsSubstring("cut short"));
    CHECK_THAT(refusal(changed("é", "\xE9")), ContainsSubstring("not UTF-8"));
    CHECK_THAT(refusal(changed("Pokémon", "Spell")),
               Catch::Matchers::StartsWith(R"(cards: card "wood1-3" "Mossback": field "supertype": )"));
    CHECK_THAT(refusal(changed("wood1-3", "three")), ContainsSubstring("expected SET-NUMBER"));
    CHECK(refusal("") == "cards: the text is empty\n");
    CHECK(refusal("[" + mossback + ", 7]") == "cards: expected a card, found 7\n");
}

TEST_CASE("a card file past a limit is refused") {
    const auto nested = [](std::size_t depth) {
        return changed("{\"ignored\": true}", std::string(depth, '[') + std::string(depth, ']'));
    };
    CHECK(only_card(nested(16 - 1)).hp == 80);
    CHECK_THAT(refusal(nested(16)), ContainsSubstring("limit of 16"));
    CHECK_THAT(refusal(mossback + std::string(16 << 20, ' ')), ContainsSubstring("limit of 16 MiB"));

    std::string empties = "[{}";
    for (int i = 0; i < 200; ++i) empties += ",{}";
    CHECK_THAT(refusal(empties + "]"), ContainsSubstring("too many problems"));
}

TEST_CASE("a card loaded twice is harmless, but two cards cannot share an id") {
    CardPool pool;
    REQUIRE(pool.read_cards(mossback, "first").empty());
    CHECK(pool.read_cards(mossback, "again").empty());
    const std::string other = "[" + changed("wood1-3", "wood1-4") + "," + changed("80", "90") + "]";
    CHECK(format_problems(pool.read_cards(other, "other")) ==
          "other: card \"wood1-3\" \"Mossback\": a different card has this id in first\n");
    CHECK(pool.size() == 1);
    CHECK(pool.find("wood1-3")->hp == 80);
}

TEST_CASE("a folder gives the cards of its JSON files") {
    deck_test_cards::Folder folder;
    CardPool pool;
    CHECK_THAT(format_problems(pool.load_cards(folder.path())), ContainsSubstring("has no .json file"));
    folder.write("a.json", changed("wood1-3", "wood1-10"));
    folder.write("B.JSON", mossback);
    for (const char* other : {"notes.txt", "._a.json", "~$a.json"}) folder.write(other, "not cards");
    REQUIRE(pool.load_cards(folder.path()).empty());
    REQUIRE(pool.size() == 2);
    CHECK(pool.cards().front()->id == "wood1-3");
}

TEST_CASE("cards written by hand are checked too") {
    CardPool pool;
    CHECK_THAT(format_problems(pool.add({{.id = "x-1", .name = "Blob", .hp = 10}})),
               ContainsSubstring("\"stage\""));
    REQUIRE(pool.add({{.id = "P-X-7", .name = "Blob", .stage = Stage::basic, .hp = 10}}).empty());
    CHECK(pool.find("p-x-7")->set == "P-X");
    CHECK(pool.find("p-x-7")->number == "7");
}

TEST_CASE("a sets file adds codes to the built-in ones") {
    CardPool pool;
    REQUIRE(pool.read_cards(mossback, "cards").empty());
    CHECK(pool.printed_as("WD", "3").empty());
    REQUIRE(pool.read_sets(R"([{"id": "wood1", "ptcgoCode": "WD"}, {"id": "plain"}])", "sets").empty());
    CHECK(pool.printed_as("wd", "003").size() == 1);
    CHECK(pool.sets_called("BS") == std::vector<std::string>{"base1"});
    CHECK(format_problems(pool.read_sets(R"([{"ptcgoCode": "Q"}])", "sets")) ==
          "sets: set number 1: field \"id\": it is missing\n");
    CHECK_THAT(format_problems(pool.read_sets(mossback, "sets")), ContainsSubstring("a card, not a set"));
}

}  // namespace creatures_card_file_test
