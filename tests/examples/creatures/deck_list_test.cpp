#include "deck_test_cards.hpp"

#include "support/catch.hpp"

namespace creatures_deck_list_test {

using namespace deck_test_cards;
using Catch::Matchers::ContainsSubstring;

const std::string forest =
    "2 wood1-2 Mossling\n1 wood1-4 Newt ♂\n2 wood1-10 Café Map\n5 wood1-100 Grass Energy\n";

// Lines 1 and 2 hold eight cards, so the line under test is line 3 and should hold two.
std::string ending(std::string_view lines) {
    return "2 Mossling\n6 Grass Energy\n" + std::string(lines);
}

std::string id_read(std::string_view line) {
    const auto deck = read_deck(ending(line), "list", pool(), rules());
    if (!deck) return format_problems(deck.error());
    for (const DeckEntry& entry : deck->entries) {
        if (entry.card.id != "wood1-2" && entry.card.id != "wood1-100") return entry.card.id;
    }
    return {};
}

TEST_CASE("one deck reads the same in every dialect") {
    const std::string list = GENERATE(
        as<std::string>{}, "2 Mossling\n1 Newt ♂\n2 Café Map\n5 Grass Energy",
        "5x Grass Energy\r\n2X cafe map\r\n1 x NEWT M\r\n2× Mossling\r\n",
        "Mossling x2\rNewt♂ x1\rCafé Map x 2\rx5 Grass Energy",
        "Deep Forest\t\n2\tMossling\n1\tNewt ♂\n2\tCaféMap\n5\tGrass Energy",
        "Pokémon: 3\n2 Mossling WD 2\n1 Newt ♂ WD 4\n\nTrainer: 2\n2 Café Map WD 10\n\nEnergy: 5\n5 Grass "
        "Energy WD 100",
        "Pokémon: 2\n2 Mossling WD 2 PH\n1 Newt ♂ WD 4\nTrainer: 1\n2 Café Map WD 10\nEnergy: 1\n5 Basic {G} "
        "Energy WD 100\nTotal Cards: 10\n",
        "****** A List ******\n##Pokémon - 3\n* 2 Mossling WD 2\n* 1 Newt M WD 4\n##Trainer Cards - 2\n* "
        "2 Café Map WD 10\n"
        "##Energy - 5\n* 5 Grass Energy WD 100\nTotal Cards - 10\n****** Made by www.example.com/x ******",
        "\n  Pokémon (7)\n  2 Mossling wood1-2\n  1 Newt ♂ wood1-4\n  \n  Trainer (1)\n  2 Café Map "
        "WOOD1-10\n  5 wood1-100",
        "2 WD 002\n1 wd 004\n2 wood1 010\n5 WD 100",
        "// mine\n[Creatures]\n- 2 Mossling # the start\n- 1 Newt (WD) 4 // spare\n-----\n• 2 Café Map WD "
        "#10\n5 Grass Energy (WD 100/100)",
        "count,name,set,number\n2,Mossling,WD,2\n1,Newt ♂,WD,4\n\"2\",\"Café Map\",\"WD\",\"10\"\n5;Grass "
        "Energy;;\n,,,",
        "3 Pokémon\n2 Mossling\n1 Newt ♂\n2 Trainers\n2 Café Map\n5 Energy\n5 Grass Energy\n10 cards",
        "1 Mossling\n3 Grass Energy\n1 Newt ♂\n1 Mossling WD 2\n2 Café Map\n2 wood1-100",
        R"({"cards": [{"id": "wood1-2", "count": 2}, {"name": "Newt♂", "count": "1"},
            {"id": "wood1-10", "name": "Cafe Map", "count": 2.0}, {"id": "wood1-100", "count": 5}]})",
        "Name,Count,Set,Number,Note\nMossling,2.0,WD,2,\nNewt ♂,1,WD,4,\"a, b\"\nCafé Map,2,,,\nGrass "
        "Energy,5,,,",
        "Deck\n2 Mossling (WD) 2\n1 Newt ♂ (WD) 4\n2 Café Map (WD) 10\nLands (5)\n5 Grass "
        "Energy\n\nSideboard\n2 Rope",
        forest + "\n2 Rope", forest);
    CAPTURE(list);
    CHECK(checked(list) == forest);
}

TEST_CASE("a title may come before the cards") {
    for (const std::string title : {"Mossling", "2-Player Set", "Top8 Mossling", "1999 Champion",
                                    "Name: Woods", "Woods\nby me, 2001-02-03"}) {
        CHECK(checked(title + '\n' + forest) == forest);
    }
}

TEST_CASE("a card line that lost its count is not taken for a title") {
    CHECK(causes("Lantern CV 9\n" + forest) == "1 bad_count");
    CHECK(causes("two Lantern CV 9\n" + forest) == "1 bad_count");
    CHECK(causes("Woods\nLantern\n" + forest) == "2 bad_count");
    CHECK(causes("Trainer: 1\nLantern\n" + forest) == "2 bad_count");
    CHECK(causes(forest + "Lantern") == "5 bad_count");
    CHECK_THAT(checked("Lantern\n" + ending("1 Rope")),
               ContainsSubstring("taken as a title, for want of a count: line 1"));
}

TEST_CASE("a card line is not taken for a heading") {
    CHECK(causes(forest + "4 Energy") == "5 unknown_card, 5 wrong_size");
}

TEST_CASE("names that resemble counts or numbers stay whole") {
    CHECK(id_read("2 X Ray") == "wood1-11");
    CHECK(id_read("2 x ray WD 11") == "wood1-11");
    CHECK(id_read("2 x Ray WD 12") == "wood1-12");
    CHECK(id_read("2x Ray") == "wood1-12");
    CHECK(id_read("2 x X Ray") == "wood1-11");
    CHECK(id_read("2 Compass 2.0") == "wood1-13");
    CHECK(id_read("2 Compass 2.0 WD 13") == "wood1-13");
    CHECK(id_read("2 Rope CV GG06") == "cave2-GG6");
    CHECK(id_read("2 P-X 001") == "P-X-1");
    CHECK(id_read("2 Whistle P-X-1") == "P-X-1");
}

TEST_CASE("a gender sign or a subtitle may be left off where one card remains") {
    CHECK(id_read("2 Stag") == "wood1-7");
    CHECK(id_read("2 Newt ? WD 5") == "wood1-5");
    CHECK(id_read("2 Field Notes WD 16") == "wood1-16");
    CHECK(id_read("2 Field Notes (Dr. Reed)") == "wood1-16");
    CHECK(causes(ending("2 Newt")) == "3 ambiguous");
    CHECK(causes(ending("2 Newt ♂ WD 5")) == "3 wrong_name");
}

TEST_CASE("a bad count is named, and the deck's size is then left unjudged") {
    for (const std::string count : {"0", "-2", "1.5", "two", "2?", "1000", "99999999999999999999", "0x"}) {
        CHECK(checked(ending(count + " Lantern")) ==
              "list:3: \"" + count + "\" is not a count: write a whole number from 1 to 999\n");
    }
    CHECK(causes(ending("2")) == "3 syntax");
}

TEST_CASE("no line is dropped for ending in an unknown marker") {
    const std::string list =
        "2 Mossling WD 2 ZZ\n1 Newt ♂ wood1-4 *F*\n2 Café Map WD 10 (foil)\n4 WD 100 RH 2\n1 Lantern foil";
    CHECK(causes(list) == "1 syntax, 2 syntax, 3 syntax, 4 syntax, 5 unknown_card");
    CHECK_THAT(checked(list), ContainsSubstring(R"(list:1: unknown marker "ZZ" after "Mossling WD 2")"));
    CHECK(causes(forest + "Spares") == "5 syntax");
}

TEST_CASE("an Energy line gives the deck's types, and its creatures do otherwise") {
    const auto energy = [](const std::string& list) {
        return read_deck(list, "list", pool(), rules())->energy;
    };
    CHECK(energy("Energy: Fire\n" + forest) == std::vector{Type::fire});
    CHECK(energy("energy: {M}, water\n" + forest) == std::vector{Type::metal, Type::water});
    CHECK(energy("Energy: 5\n" + forest) == std::vector{Type::grass, Type::water});
    CHECK(energy(ending("2 Stag ♂")) == std::vector{Type::grass});
    CHECK(checked("Energy: Fyre\n" + forest) == "list:1: \"Fyre\" is not a type of energy\n");
}

TEST_CASE("a deck is picked out of JSON by its name or its id") {
    const std::string decks = R"([
        {"id": "d-1", "name": "Moss!", "cards": [{"id": "wood1-2", "count": 1}, {"id": "wood1-100", "count": 9}]},
        {"id": "d-2", "name": "Twin", "cards": [
            {"id": "wood1-2", "name": "Lantern", "count": 1},
            {"id": "wood1-100", "count": 0},
            {"count": 1}]},
        {"id": "d-3", "name": "Twin", "cards": []}])";
    CHECK(checked(decks, "moss") == "1 wood1-2 Mossling\n9 wood1-100 Grass Energy\n");
    CHECK(checked(decks, "d-1") == checked(decks, "Moss!"));
    CHECK(causes(decks, "d-2") == "0 bad_field, 0 bad_field, 0 wrong_name");
    CHECK(causes(decks, "d-3") == "0 bad_field");
    CHECK_THAT(checked(decks), ContainsSubstring(R"(FILE:NAME; the decks are "Moss!", "Twin")"));
    CHECK_THAT(checked(decks, "Fern"), ContainsSubstring(R"(no deck is named "Fern")"));
    CHECK_THAT(checked(decks, "Twin"), ContainsSubstring(R"(by its id: "d-2", "d-3")"));
    CHECK(causes(R"([{"id": "wood1-2"}])") == "0 unknown_deck");
    CHECK(causes(forest, "Moss") == "0 unknown_deck");
}

TEST_CASE("a list past a limit is refused") {
    CHECK(checked(forest + std::string(1000 - 4, '\n')) == forest);
    CHECK(causes(forest + std::string(1000 - 3, '\n')) == "0 too_large");
    CHECK(causes(forest + "1 " + std::string(499, 'a')) == "5 too_large");
    CHECK(causes(forest + '#' + std::string(1 << 20, 'a')) == "0 too_large");
    CHECK(checked(std::string(100'000, '[')).find("limit of 16") != std::string::npos);
}

}  // namespace creatures_deck_list_test
