#include "sheets/arena_sheets.hpp"

namespace sheets_test::columns {

using Catch::Matchers::ContainsSubstring, Catch::Matchers::StartsWith;

TEST_CASE("a sheet reads the same however it was saved") {
    const std::string sheet = GENERATE(
        "name,kind,cost,power,abilities\nCaf\u00E9,spell,3,2,\"may(\"\"Draw?\"\", draw(1))\"\n",
        "\uFEFFName;Kind;COST;Power;Abilities\r\nCaf\u00E9;Spell;3;2;\"may(\"\"Draw?\"\", draw(1))\"\r\n",
        "abilities\tpower\tcost\tkind\tname\rmay(\"Draw?\", draw(1))\t2E+00\t+3.0\tspell\t Caf\u00E9 \r",
        "The first set, by name,,,\n,,,\n\nname;kind;cost;power;abilities;;\n;;;;;;\n"
        "Caf\u00E9;spell;3,0;2;may(\u201CDraw?\u201D,\u00A0draw(1));;\n\n",
        "sep=,\n\"name\",\"kind\",\"cost\",\"power\",\"abilities\"\n"
        "\"Cafe\u0301\", \"spell\" ,\"3\",\"2\",\"may(\"\"Draw?\"\",\n  draw(1))\"",
        "name,kind,cost,power,abilities\nCaf\u00E9,spell,3,2,\u201Cmay(\u201CDraw?\u201D, draw(1))\u201D\n");
    INFO(sheet);
    const Pool cards = load(sheet);
    const auto& card = cards.catalog()[cards.at("Caf\u00E9")];
    CHECK(card.printed.kind == Kind::spell);
    CHECK(card.printed.cost == 3);
    CHECK(card.stats.get(power) == 2);
    CHECK(card.stats.get(health) == std::nullopt);
    CHECK(card.extras.empty());
    CHECK_THAT(ability_of(cards, 0, "Caf\u00E9").words,
               ContainsSubstring("may(you, \"Draw?\", draw(you, 1))"));
}

TEST_CASE("a key defaults to the name, and an unknown column is kept") {
    const Pool cards = load("key,name,Flavour text,art\n7.0,Seven,\"Lucky, they say\",\n,Eight,,8.png\n");
    using Extras = std::vector<std::pair<std::string, std::string>>;
    CHECK(cards.catalog()[cards.at("7")].name == "Seven");
    CHECK(cards.catalog()[cards.at("7")].extras == Extras{{"Flavour text", "Lucky, they say"}});
    CHECK(cards.catalog()[cards.at("Eight")].extras == Extras{{"art", "8.png"}});
}

TEST_CASE("a card may name a later one, in any file, and replaces one of C++ that has its key") {
    const auto with_cards = [](Pool& pool) { add_cards(pool, pool.builder("Gnat")); };
    const Pool cards = riffle::Sheets<Game>{.prepare = with_cards}.load(
        {{"a.csv",
          "name,abilities\nSage,\"named(\"\"Ponder\"\"), create_tokens(Board, \"\"Larva\"\", 1)\"\n"},
         {"b.csv", "name,health\nLarva,1\n"}});
    const auto& sage = cards.catalog()[cards.at("Sage")];
    REQUIRE(sage.abilities.size() == 1);
    CHECK(sage.stats.get(health) == std::nullopt);
    CHECK(cards.catalog().find_ability("Sage/Ponder") == sage.abilities[0]);
    CHECK_THAT(ability_of(cards, 0, "Sage").words,
               ContainsSubstring("create_tokens(Board, you, \"Larva\", 1)"));
}

TEST_CASE("each mistake in a sheet is named by its row and column") {
    const auto [sheet, message] = GENERATE(table<std::string, std::string>({
        {"title,cost\nA,1\n", "set.csv: no row has a column called \"name\""},
        {"name,cots\nA,1\n", "set.csv:1:cots: the game has no such column. Did you mean \"cost\"?"},
        {"name,cost,Cost\nA,1,2\n", "set.csv:1:Cost: this column is here twice"},
        {"Title\n\nname,cost\nA,two\n", "set.csv:4:cost: A: \"two\" is not a whole number."},
        {"name,cost\nA,1.5\n", "set.csv:2:cost: A: \"1.5\" is not a whole number."},
        {"name;cost\nA;1,000\n", "set.csv:2:cost: A: \"1,000\" could be in thousands or in ones"},
        {"name,cost\nA,3000000000\n", "set.csv:2:cost: A: \"3000000000\" does not fit"},
        {"name,kind\nA,spel\n", "set.csv:2:kind: A: there is no \"spel\" here. Did you mean \"spell\"?"},
        {"name,text\nA,\"two\nlines\"\n,B\n", "set.csv:3:name: this row has no name"},
        {"name\nA\nB\nA\n", "set.csv:4:name: A: the key \"A\" is also that of set.csv:2"},
        {"name,abilities\nA,draw(you, 1)\n",
         "set.csv:2: A: this row has more cells than the header has columns"},
        {"name,text\nA,\"open\nB,shut\n",
         "set.csv:2: a cell begins with a quotation mark and does not end with one"},
        {"name\nCaf\xE9\n", "set.csv: this is not UTF-8 text; save it with the encoding UTF-8, or from a "
                            "spreadsheet as \"CSV UTF-8\""},
        {"name,text\nA," + std::string(10'001, 'x'), "set.csv:2: a cell is past the limit of 10000 bytes"},
    }));
    CHECK_THAT(mistakes_in(sheet), StartsWith(message));
}

TEST_CASE("all the mistakes of a file are named at once") {
    const std::string all =
        mistakes_in("name,cost,abilities\nA,x,\"drw(1), singe(itslf, 1)\"\nB,1,discard(chosen); prevent\n");
    for (const char* part : {":2:cost: A", "\"drw\"", "\"itslf\"", ":3:abilities: B: nothing fills `chosen`",
                             ":3:abilities: B: `prevent`"})
        CHECK_THAT(all, ContainsSubstring(part));
}

}  // namespace sheets_test::columns
