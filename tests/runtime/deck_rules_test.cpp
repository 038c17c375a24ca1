#include "support/catch.hpp"

#include <riffle/runtime/detail/shelf.hpp>
#include <riffle/runtime/program.hpp>

namespace deck_rules_test {

using riffle::DefinitionID;
using riffle::detail::runtime::Shelf;

// Mara leads the red cards, which have even numbers. A deck has 4 to 6 cards, and an Ox among them.
std::string check(const std::string& list) {
    const auto has_ox = [](std::span<const DefinitionID> deck) {
        return std::count(deck.begin(), deck.end(), DefinitionID{2}) > 0;
    };
    std::vector<Shelf::BuiltIn> built_in;
    if (!list.empty()) built_in.push_back({"sampler", list});
    const Shelf shelf{{{"Mara", "Mara", 0},
                       {"Wave", "Wave", 2},
                       {"Ox", "Ox", 2},
                       {"Eel", "Eel", 2},
                       {"Ram", "Ram", 4},
                       {"Gull", "Gull", 2},
                       {"Doom", "Doom", 2}},
                      built_in,
                      {.least = 4,
                       .most = 6,
                       .most_in_sideboard = 2,
                       .banned = {"doom"},
                       .may_lead = [](DefinitionID card) { return card.index() == 0; },
                       .leader_allows = [](DefinitionID, DefinitionID card) { return card.index() % 2 == 0; },
                       .others = {{"a deck needs an Ox", has_ox}}}};
    try {
        return shelf.check("sampler");
    } catch (const riffle::BadInput& error) {
        std::string text = error.what();
        const std::string file = "the built-in deck sampler";
        for (std::size_t at = 0; (at = text.find(file)) != std::string::npos;) text.erase(at, file.size());
        return text;
    }
}

TEST_CASE("a deck that keeps the rules is printed with its leader and sideboard, however that is marked") {
    const std::string printed = "Leader: mara Mara\n2 ox Ox\n2 ram Ram\nSideboard\n2 ram Ram\n";
    CHECK(check(printed) == printed);
    CHECK(check("leader: mara\n2 Ram\n2 Ox\nSB: 2 Ram\n") == printed);
    CHECK(check("Leader: Mara\n2 Ram\n2 Ox\n2 Ram # sideboard\n") == printed);
    CHECK(check("Leader: Mara\n2 Ram\n2 Ox\nSideboard:\n2 Ram\nMaybeboard\n9 Doom\n") == printed);
    CHECK(check("Leader: Mara\nName,Count,Board\nRam,2,main\nOx,2,main\nRam,2,side\n") == printed);
}

TEST_CASE("each rule that a list breaks is named") {
    CHECK(check("Leader: Mara\n5 Ram\n1 Wave\n1 Doom\nSideboard\n3 Ox\n") ==
          ": a deck needs an Ox\n"
          ":2: too many copies of \"Ram\": 5, and a deck may hold 4\n"
          ":3: \"Wave\" does not go with the leader \"Mara\"\n"
          ":4: the deck has 7 cards, and needs 4 to 6\n"
          ":4: \"Doom\" is banned\n"
          ":6: too many copies of \"Ox\": 3, and a deck may hold 2\n"
          ":6: the sideboard has 3 cards, and may have 2\n");
    CHECK(check("2 Ox\n2 Ram\n") == ": a deck has one leader, on a line such as \"Leader: NAME\"\n");
    CHECK(check("Leader: Ox\n2 Ox\n2 Ram\n") == ":1: \"Ox\" cannot be a leader\n");
}

TEST_CASE("the sampler keeps to its leader and the banned list") {
    CHECK(check("") == "Leader: mara Mara\n2 ox Ox\n4 ram Ram\n");
}

}  // namespace deck_rules_test
