#include "c/calls.hpp"

#include <algorithm>

namespace c_test::inspection {

constexpr auto sentries =
    R"({"seed": 1, "decks": [{"name": "a", "text": "30 Tin Sentry"}, {"name": "b", "text": "30 Old Wyrm"}]})";

long faces_in(const Value& table) {
    const Value& cards = table["cards"];
    return std::count_if(cards.begin(), cards.end(),
                         [](const Value& card) { return !card["face"].is_null(); });
}

TEST_CASE("a table has the faces that its viewer knows, and no others") {
    const Table game{sentries};
    CHECK(faces_in(json_of(riffle_table, game.match.value, RIFFLE_NOBODY)) == 0);
    CHECK(faces_in(json_of(riffle_table, game.match.value, 0)) == 4 + 1);
    CHECK(faces_in(json_of(riffle_table, game.match.value, RIFFLE_ALL_SEEING)) == 30 + 30);
    CHECK_THAT(done(riffle_table, game.match.value, 0), !ContainsSubstring("Wyrm"));
    CHECK_THAT(refusal(riffle_view, game.match.value, RIFFLE_ALL_SEEING), ContainsSubstring("no seat"));
}

TEST_CASE("only a card that the viewer knows is explained") {
    const Table game{sentries};
    for (const char* options : {R"({"card": 0})", R"({"card": 4000000000})"})
        CHECK_THAT(refusal(riffle_explain, game.match.value, RIFFLE_NOBODY, options),
                   ContainsSubstring("knows no card"));
    CHECK_THAT(refusal(riffle_explain, game.match.value, 0, "{}"), ContainsSubstring("a card or a player"));
    CHECK(json_of(riffle_explain, game.match.value, RIFFLE_ALL_SEEING, R"({"card": 0})").is_array());
}

TEST_CASE("a story has the opening and each move, as a subscriber is told them") {
    const Table game;
    done(riffle_subscribe, game.match.value, 1);
    play(game.match, 12);
    const std::string before = game.saved();

    const Value story = json_of(riffle_story, game.match.value, 1);
    Value lines = Value::array();
    for (const Value& move : story) lines.insert(lines.end(), move.begin(), move.end());
    CHECK(story.size() == 1 + 12);
    CHECK(lines == json_of(riffle_news, game.match.value, 1)["story"]);
    CHECK(game.saved() == before);
}

TEST_CASE("a sheet is given as cells, with the rows above its header") {
    const Value sheets = json_of(
        riffle_sheets, R"({"file": {"name": "set.csv", "text": "My set\n\nname;cost\nImp;\"1;2\""}})");
    CHECK(sheets[0]["header"] == 2);
    CHECK(sheets[0]["rows"] == Value::parse(R"([["My set"], [], ["name", "cost"], ["Imp", "1;2"]])"));
    CHECK(json_of(riffle_sheets, nullptr)[0]["name"] == "cards.csv");
    CHECK_THAT(refusal(riffle_sheets, R"({"file": {"name": "set.csv", "text": "name\n\"Imp"}})"),
               ContainsSubstring("set.csv:2: a cell begins with a quotation mark"));
}

}  // namespace c_test::inspection
