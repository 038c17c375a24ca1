#include "support/catch.hpp"

#include <riffle/decks.hpp>
#include <riffle/text.hpp>

#include <algorithm>

namespace decks_reader_test {

namespace text = riffle::text;
using Catch::Matchers::ContainsSubstring;
using namespace std::string_view_literals;

// The list's cards as `COUNT name`, or its problems, in a game of 6 to 30 cards.
std::string read(std::string_view bytes, int most = 30) {
    const std::vector<std::string> names{"ox", "pilotslens", "field", "fireice", "fire", "maraofthevale"};
    const riffle::decks::Reader reader{.least = 6, .most = most, .is_name = [&](std::string_view name) {
                                           return std::count(names.begin(), names.end(), text::fold(name)) >
                                                  0;
                                       }};
    std::vector<riffle::decks::Problem> problems;
    const auto list = reader.read(bytes, "list", problems);
    if (!problems.empty()) return format_problems(problems);
    std::vector<std::string> cards;
    for (const auto& card : list.value().cards)
        cards.push_back(fmt::format("{} {}", card.count, text::fold(card.reference, " ")));
    return text::joined(cards);
}

const std::string plain = "4 ox, 2 pilots lens";

TEST_CASE("a deck reads the same however it was saved") {
    const std::string list = GENERATE(
        as<std::string>{}, "4 Ox\n2 Pilot's Lens",
        "\xEF\xBB\xBF"
        "4x OX\r\n\r\nPilot’s Lens x2\r\n",
        "4 Ox\r2 Pilot's Lens\r", "Creatures (4)\n4 Ox\n\nRelics (2)\n2 Pilot's Lens",
        "About\nName Mine\n\nDeck\n4 Ox (RIF) 11\n2 Pilot's Lens (RIF) 7a *F*",
        "4 Ox RIF 11\n2 Pilot's Lens [RIF]", "Name,Count\nOx,4\nPilot's Lens,2",
        "My deck;;\n\nQty;Card Name;Note\n4,0;Ox;\"a;b\nc\"\n;;\n2.0;\"Pilot's Lens\";\n0;Field;\n6;Total;",
        "id\tname\tcopies\tset\n1\tOx\t4\tRIF\n2\tPilot's Lens\t2\tRIF", "Ox,4\nPilot's Lens,2",
        "| Count | Name |\n|---|---|\n| 4 | Ox |\n| 2 | Pilot's Lens |",
        "4 Ox // sturdy\n2 Pilot's Lens # for drawing",
        R"({"Cards": [{"name": "Ox", "count": 4}, /* and */ {"name": "Pilot's Lens", "count": "2"}]})");
    CAPTURE(list);
    CHECK(read(list) == plain);
}

TEST_CASE("a sideboard never joins the deck") {
    const std::string list = GENERATE(
        as<std::string>{}, "4 Ox\n2 Pilot's Lens\n\nSideboard\n3 Field",
        "4 Ox\n2 Pilot's Lens\nSIDEBOARD (3):\nLands\n3 Field", "4 Ox\n2 Pilot's Lens\n// Sideboard\n3 Field",
        "4 Ox\nSB: 3 Field\n2 Pilot's Lens", "4 Ox\n3 Field # sideboard\n2 Pilot's Lens",
        "[Sideboard]\n3 Field\n[Main]\n4 Ox\n2 Pilot's Lens",
        "Companion\n1 Fire\n\nDeck\n4 Ox\n2 Pilot's Lens",
        "Count,Name,Board\n4,Ox,main\n3,Field,side\n2,Pilot's Lens,main",
        "Count,Name,Sideboard\n4,Ox,no\n3,Field,yes\n2,Pilot's Lens,");
    CAPTURE(list);
    CHECK(read(list) == plain);
}

TEST_CASE("a blank line marks a sideboard only where it can mean nothing else") {
    const std::string list = "4 Ox\n2 Pilot's Lens\n\n3 Field";
    CHECK(read(list, 6) == plain);
    CHECK_THAT(read(list),
               ContainsSubstring("list:3: the 3 cards below this blank line could be a sideboard"));
    CHECK(read("4 Ox\n2 Pilot's Lens\n\nLands\n3 Field") == plain + ", 3 field");
    CHECK(read("4 Ox\n2 Pilot's Lens\n\n16 Field") == plain + ", 16 field");
    CHECK(read("4 Ox\n\n2 Pilot's Lens\n\n3 Field\n\n") == plain + ", 3 field");
}

TEST_CASE("two slashes join the halves of a name, or begin a comment") {
    CHECK(read("6 Fire // Ice") == "6 fire ice");
    CHECK(read("Fire // Ice x6") == "6 fire ice");
    CHECK(read("6 Ox // Field") == "6 ox field");
    CHECK(read("6 Fire // warm") == "6 fire");
}

TEST_CASE("no card line is lost as a title or a heading") {
    CHECK_THAT(read("Field\n6 Ox"), ContainsSubstring("list:1: \"Field\" has no count"));
    CHECK_THAT(read("Field (4)\n6 Ox"), ContainsSubstring("list:1: \"Field (4)\" has no count"));
    CHECK_THAT(read("6 Ox\nFeild (4)\n1 Fire"), ContainsSubstring("list:2: expected a count and a card"));
    CHECK_THAT(read("Name,Count\nOx,6\nField,"), ContainsSubstring("list:3: \"Field\" has no count"));
    CHECK_THAT(read("Name,Count\nOx,6\nField,1.5"), ContainsSubstring("list:3: \"1.5\" is not a count"));
    CHECK(read("Name,Count,Note\nField,,good\nOx,6,") == "list:2: \"Field\" has no count\n");
    CHECK(read("Name,Count,Note\n,2,good\nOx,6,") == "list:2: this row names no card\n");
    CHECK_THAT(read("Name,Count\nFeild,\nOx,6"), ContainsSubstring("list:2: expected a count and a card"));
    CHECK(read("Name,Count\nOx,1.2E+01") == "12 ox");
    CHECK(read("Name,Count\n\"Mara, of the Vale\",6") == "6 mara of the vale");
}

TEST_CASE("text that is not UTF-8 is refused, with the way to save it") {
    for (const std::string_view bytes : {"6 Caf\xE9"sv,
                                         "\xFF\xFE"
                                         "6\0 \0O\0x\0"sv,
                                         "6\0 \0O\0x\0"sv, "\xC0\xAF"sv})
        CHECK_THAT(read(bytes), ContainsSubstring("not UTF-8 text; save it with the encoding UTF-8"));
}

TEST_CASE("a message never echoes control characters or a whole long line") {
    CHECK(text::quote("a\x1B[0m\nb\xC2\x9B\xE2\x80\xAE!") ==
          "\"a[0m b!\"");  // NOLINT(misc-misleading-bidirectional)
    CHECK(text::quote(std::string(200, 'a')) == '"' + std::string(80, 'a') + "...\"");
}

TEST_CASE("only a near name is worth suggesting") {
    const std::vector<std::string> known{"mossling", "cafemap", "nap", "lantern"};
    using Found = std::vector<std::size_t>;
    CHECK(text::nearest("mosling", known) == Found{0});
    CHECK(text::nearest("mossilng", known) == Found{0});
    CHECK(text::nearest("cafe", known) == Found{1});
    CHECK(text::nearest("map", known) == Found{2});
    CHECK(text::nearest("zeppelin", known).empty());
}

}  // namespace decks_reader_test
