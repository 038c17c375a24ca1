#include "deck_test_cards.hpp"
#include "deck_test_folder.hpp"

#include "support/catch.hpp"

namespace creatures_deck_test {

using namespace deck_test_cards;
using Catch::Matchers::ContainsSubstring;

// The verdict on line 1, which should hold two cards, of an otherwise legal deck.
std::string verdict(const std::string& line) {
    return checked(line + "\n2 Mossling\n6 Grass Energy");
}

TEST_CASE("an unknown card is refused with the nearest name") {
    CHECK(verdict("2 Lanturn") == "list:1: unknown card \"Lanturn\"; did you mean \"Lantern\"?\n");
    CHECK(verdict("2 Map") == "list:1: unknown card \"Map\"; did you mean \"Café Map\"?\n");
    CHECK_THAT(verdict("2 Newt Z"), ContainsSubstring(R"(did you mean "Newt ♀" or "Newt ♂"?)"));
    CHECK_THAT(verdict("2 Zeppelin"), ContainsSubstring("check the spelling, or add its set with --cards"));
}

TEST_CASE("a name that fits different cards lists them") {
    CHECK(verdict("2 Will-o'-Wisp") == "list:1: \"Will-o'-Wisp\" fits different cards; add the id of one: "
                                       "cave2-1 (Will-o'-Wisp, 90 HP), wood1-6 (Will-o'-Wisp, 30 HP)\n");
}

TEST_CASE("a name that fits only reprints means the first that is playable") {
    CHECK_THAT(verdict("2 Lantern"), ContainsSubstring("2 cave2-9 Lantern"));
    CHECK_THAT(verdict("2 Lantern CV 10"), ContainsSubstring("2 cave2-10 Lantern"));
    CHECK_THAT(verdict("2 Field Notes"), ContainsSubstring("2 wood1-15"));

    const DeckRules later{.size = 1, .needs_basic = false, .why_unplayable = [](const CardFacts& card) {
                              return card.id == "cave2-9" ? std::optional<std::string>("no") : std::nullopt;
                          }};
    CHECK(format_deck(*read_deck("1 Lantern", "list", pool(), later)) == "1 cave2-10 Lantern\n");
}

TEST_CASE("a printing that cannot be played stands for a reprint that can") {
    const DeckRules first{.size = 1, .needs_basic = false, .why_unplayable = [](const CardFacts& card) {
                              return card.id == "cave2-10" || card.id == "cave2-1"
                                         ? std::optional<std::string>("no")
                                         : std::nullopt;
                          }};
    CHECK(format_deck(*read_deck("1 Lantern CV 10", "list", pool(), first)) == "1 cave2-9 Lantern\n");
    CHECK(read_deck("1 Will-o'-Wisp CV 1", "list", pool(), first).error().at(0).cause == Cause::unplayable);
    CHECK(pool().sets_called("BS2") == pool().sets_called("B2"));
}

TEST_CASE("basic Energy of one type is one card, whatever is printed on it") {
    CardPool cards = pool();
    CardFacts fancy = *cards.find("wood1-100");
    fancy.id = "wood1-101";
    fancy.number = "101";
    fancy.name = "Basic Grass Energy";
    fancy.rules = {"It glitters."};
    REQUIRE(cards.add({fancy}).empty());
    CHECK(format_deck(*read_deck("1 Grass Energy", "list", cards, {.size = 1, .needs_basic = false})) ==
          "1 wood1-100 Grass Energy\n");
}

TEST_CASE("a set and number are never overruled by a name") {
    CHECK(verdict("2 Rope WD 10") ==
          "list:1: WD 10 is \"Café Map\", not \"Rope\"; \"Rope\" is loaded as cave2-GG6\n");
    CHECK_THAT(verdict("2 Rope WD 77"), ContainsSubstring("set wood1 has no number 77"));
    CHECK_THAT(verdict("2 Rope SEA 1"), ContainsSubstring("add the cards of set sea3 with --cards"));
    CHECK_THAT(verdict("2 Rope sea3-1"), ContainsSubstring("add the cards of set sea3 with --cards"));
    CHECK_THAT(verdict("2 Rope SKY 1"), ContainsSubstring("the set \"SKY\" is unknown"));
    CHECK_THAT(verdict("2 Grass Energy SKY G"), ContainsSubstring("the set \"SKY\" is unknown"));
    CHECK_THAT(verdict("2 Café Map 10"), ContainsSubstring("has a number but no set"));
    CHECK_THAT(verdict("2 Darkness Energy 7"), ContainsSubstring("has a number but no set"));
}

TEST_CASE("a code that stands for two sets is settled by the name, or refused") {
    CardPool cards = pool();
    REQUIRE(cards.add({trainer("wood1x-10", "Acorn")}).empty());
    cards.add_set_code("WD", "wood1x");
    const DeckRules one{.size = 1, .needs_basic = false};
    CHECK(format_deck(*read_deck("1 Acorn WD 10", "list", cards, one)) == "1 wood1x-10 Acorn\n");
    CHECK(read_deck("1 WD 10", "list", cards, one).error().at(0).cause == Cause::ambiguous);
}

TEST_CASE("the game's reason not to play a card is passed on") {
    CHECK(verdict("2 Riddle") ==
          "list:1: \"Riddle\" (wood1-14) is not playable: its effect is not written\n");
}

TEST_CASE("copies are counted by name, and only basic Energy is exempt") {
    CHECK(checked("2 Will-o'-Wisp WD 6\n7 Grass Energy\n1 Will-o'-Wisp CV 1") ==
          "list:3: too many copies of \"Will-o'-Wisp\": 3 on lines 1, 3, and a deck may hold 2\n");
    CHECK(causes("1 Mossling\n3 Twin Energy\n6 Grass Energy") == "2 too_many_copies");
    CHECK(causes("1 Mossling\n2 WD 15\n1 WD 16\n6 Grass Energy") == "3 too_many_copies");
    CHECK(causes("2 Newt ♂\n2 Newt ♀\n6 Grass Energy").empty());
}

TEST_CASE("a deck has the exact size and a Basic") {
    CHECK(checked("1 Mossling\n8 Grass Energy") == "list:2: the deck has 9 cards, and needs exactly 10\n");
    CHECK(causes("1 Mossling\n10 Grass Energy") == "2 wrong_size");
    CHECK(causes("") == "0 wrong_size");
    CHECK(causes("2 Mossback\n8 Grass Energy") == "1 against_rules");
    // The misspelt card may be the Basic.
    CHECK(causes("2 Mosling\n8 Grass Energy") == "1 unknown_card");
}

TEST_CASE("all of a list's problems come at once, in the order of its lines") {
    CHECK(causes("3 Mossling\n1 Lanturn\n1 Riddle\n1 Newt\n1 Rope WD 2\n1 Rope SEA 2") ==
          "1 too_many_copies, 2 unknown_card, 3 unplayable, 4 ambiguous, 5 wrong_name, 6 not_loaded, 6 "
          "wrong_size");
}

TEST_CASE("a deck argument is a file, or a file and a name") {
    Folder folder;
    const std::string list = folder.write("moss.txt", "1 Mossling\n9 Grass Energy");
    const std::string json = folder.write("decks.json", R"([{"name": "One", "cards": []},
        {"name": "Two: Again", "cards": [{"id": "wood1-2", "count": 1}, {"id": "wood1-100", "count": 9}]}])");
    const auto from_list = load_deck(list, pool(), rules());
    const auto from_json = load_deck(json + ":Two: Again", pool(), rules());
    REQUIRE(from_list);
    REQUIRE(from_json);
    CHECK(from_list->name == "moss");
    CHECK(from_json->name == "Two: Again");
    CHECK(from_list->entries == from_json->entries);

    CHECK(format_problems(load_deck(list + "x", pool(), rules()).error()) ==
          list + "x: there is no such file\n");
    CHECK_THAT(format_problems(load_deck(folder.path(), pool(), rules()).error()),
               ContainsSubstring("is a folder"));
}

}  // namespace creatures_deck_test
