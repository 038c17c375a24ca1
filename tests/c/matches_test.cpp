#include "c/calls.hpp"

#include <riffle/ai/batch.hpp>
#include <riffle/runtime/detail/sitting.hpp>

#include <array>

namespace c_test::matches {

constexpr auto imps =
    R"({"seed": 1, "decks": [{"name": "imps", "text": "30 Imp"}, {"name": "more", "text": "Imp x30"}]})";

std::string with_imp(const std::string& steps) {
    const Value file{{"name", "set.csv"},
                     {"text", "name;defense;abilities\nImp;1;on_summon(itself): " + steps}};
    return Value{{"cards", Value::array({file})}}.dump();
}

int health(riffle_match match, std::size_t seat) {
    return json_of(riffle_view, match, RIFFLE_NOBODY)["game"]["seats"][seat]["health"].get<int>();
}

TEST_CASE("a batch has the signature that it has in C++") {
    using namespace riffle::detail::runtime;
    const std::array<Player, 2> random{};
    const riffle::Totals expected =
        load_rules(riffle::program(), {})->matchup({})->simulate({.games = 20, .seed = 7}, random);
    const Value totals =
        json_of(riffle_simulate, Table{}.rules.value, R"({"games": 20, "seed": 7})", nullptr, nullptr);
    CHECK(totals["signature"] == fmt::format("{:016x}", expected.signature));
    CHECK(totals["wins"] == Value{expected.wins[0], expected.wins[1]});
}

TEST_CASE("a batch stops when its progress says so") {
    const riffle_progress until_five = [](std::uint64_t games, void*) -> std::int32_t { return games < 5; };
    CHECK(json_of(riffle_simulate, Table{}.rules.value, R"({"games": 60, "threads": 1})", until_five,
                  nullptr)["games"] == 5);
}

TEST_CASE("a match with a seed repeats, and one with none has a secret key") {
    CHECK(Table{}.saved() == Table{}.saved());
    CHECK(Table{nullptr}.saved() != Table{nullptr}.saved());
    CHECK_THAT(Table{nullptr}.saved(), ContainsSubstring("\"key\""));
    CHECK(json_of(riffle_view, Table{nullptr}.match.value, 0)["game"]["random"]["key"] == Value(8, 0));
}

TEST_CASE("a view has the viewer's hand, and nothing of another's or of the decks") {
    const Table table;
    const auto known_to = [&](std::int32_t viewer) {
        const Value faces = json_of(riffle_view, table.match.value, viewer)["faces"];
        return std::count_if(faces.begin(), faces.end(), [](const Value& face) { return !face.is_null(); });
    };
    CHECK(known_to(0) == 4 + 1);
    CHECK(known_to(1) == 5);
    CHECK(known_to(RIFFLE_NOBODY) == 0);
}

TEST_CASE("bad moves, indices and texts are refused, and the match goes on") {
    const Table table;
    const riffle_match match = table.match;
    const std::string before = table.saved();
    std::int32_t index = 0;
    CHECK_THAT(refusal(riffle_apply, match, 0, 999), ContainsSubstring("there is no move 999"));
    CHECK_THAT(refusal(riffle_apply, match, 0, -1), ContainsSubstring("there is no move -1"));
    CHECK_THAT(refusal(riffle_apply, match, 1, 0), ContainsSubstring("seat 0 is to move"));
    CHECK_THAT(refusal(riffle_apply, match, 256, 0), ContainsSubstring("there is no seat 256"));
    CHECK_THAT(refusal(riffle_view, match, 2), ContainsSubstring("there is no seat 2"));
    CHECK_THAT(refusal(riffle_submit, match, 0, "{"), ContainsSubstring("ends too soon"));
    CHECK_THAT(refusal(riffle_submit, match, 0, "null"), ContainsSubstring("an action is an object"));
    CHECK_THAT(refusal(riffle_submit, match, 0, R"({"Fly": {}})"), ContainsSubstring("Fly"));
    CHECK_THAT(refusal(riffle_submit, match, 0, R"({"Summon": {"card": 9999}})"), ContainsSubstring("card"));
    CHECK_THAT(refusal(riffle_submit, match, 0, R"({"Summon": {"card": 0}})"),
               ContainsSubstring("not a legal move"));
    CHECK_THAT(refusal(riffle_submit, match, 0, nullptr), ContainsSubstring("`action` is NULL"));
    CHECK_THAT(refusal(riffle_suggest, match, 0, "oracle", &index),
               ContainsSubstring("a bot is random, mcts"));
    CHECK_THAT(refusal(riffle_suggest, match, 0, "mcts:0", &index), ContainsSubstring("from 1 to"));
    CHECK_THAT(refusal(riffle_undo, match, 0, 1), ContainsSubstring("no move to take back"));
    CHECK_THAT(refusal(riffle_seek, match, 1), ContainsSubstring("there is no decision 1"));
    CHECK_THAT(refusal(riffle_act, match, 0, -5), ContainsSubstring("not legal"));
    CHECK_THAT(refusal(riffle_news, match, 0), ContainsSubstring("Subscribe first"));
    CHECK_THAT(refusal(riffle_save, match, "no/such/folder/save.json"),
               ContainsSubstring("cannot be written"));
    CHECK(riffle_apply(match, 0, 999, nullptr) == RIFFLE_REFUSED);
    CHECK(table.saved() == before);

    play(match);
    CHECK(json_of(riffle_standing, match)["winners"].size() == 1);
    CHECK(refusal(riffle_apply, match, 0, 0) == "the game is over");
    CHECK(refusal(riffle_concede, match, 0) == "the game is over");
}

TEST_CASE("bad options and files are refused by name") {
    const Table table;
    const riffle_rules rules = table.rules;
    riffle_handle made = 1;
    CHECK_THAT(refusal(riffle_open, R"({"rules": "sealed"})", &made),
               ContainsSubstring("constructed or draft"));
    CHECK(made == 0);
    CHECK_THAT(refusal(riffle_open, R"({"cards": ["none.csv"]})", &made), ContainsSubstring("none.csv"));
    CHECK_THAT(refusal(riffle_open, with_imp("damge(opponent, 1)").c_str(), &made),
               ContainsSubstring("set.csv:2:abilities: Imp: there is no word \"damge\""));
    CHECK_THAT(refusal(riffle_start, rules, R"({"sed": 1})", &made), ContainsSubstring("sed"));
    CHECK_THAT(refusal(riffle_start, rules, R"({"seed": -1})", &made), ContainsSubstring("seed"));
    CHECK_THAT(refusal(riffle_start, rules, "[1]", &made), ContainsSubstring("object"));
    CHECK_THAT(refusal(riffle_start, rules, R"({"decks": ["dawn"]})", &made),
               ContainsSubstring("give 2 decks or none"));
    CHECK_THAT(refusal(riffle_start, rules, R"({"decks": ["dawn", "noon"]})", &made),
               ContainsSubstring("dawn and dusk"));
    CHECK_THAT(refusal(riffle_start, rules, imps, &made), ContainsSubstring("imps:1: unknown card \"Imp\""));
    CHECK_THAT(refusal(riffle_load_file, rules, "none.json", &made),
               ContainsSubstring("none.json: cannot be read"));
    CHECK_THAT(refusal(riffle_load_file, rules, nullptr, &made), ContainsSubstring("`path` is NULL"));
    const std::string save = table.saved();
    CHECK_THAT(refusal(riffle_load, rules, save.c_str(), save.size() / 2, &made),
               ContainsSubstring("cut short"));
    CHECK_THAT(refusal(riffle_load, rules, "{}", std::size_t{2}, &made), ContainsSubstring("the save: "));
}

TEST_CASE("a failure in the rules is an error, and the match is back at its last decision") {
    const Table table{imps,
                      with_imp("create_tokens(deck, you, \"Imp\", 50)").c_str()};  // Lanes holds 96 cards.
    const std::string before = table.saved();
    const Answer answer = call(riffle_apply, table.match.value, 0, 0);
    CHECK(answer.status == RIFFLE_FAILED);
    CHECK_THAT(answer.text, ContainsSubstring("Capacity::cards"));
    CHECK(table.saved() == before);
    done(riffle_submit, table.match.value, 0, R"({"EndTurn": {}})");
}

TEST_CASE("a save and a record go on as the match does, under the rule set that they were made with") {
    const Table draft{R"({"seed": 1})", R"({"rules": "draft"})"};
    play(draft.match, 5);
    const std::string save = draft.saved();
    const std::string record = done(riffle_record, draft.match.value, nullptr);
    const Handle resumed{riffle_load, Table{}.rules.value, save.c_str(), save.size()};
    const Handle replayed{riffle_load, draft.rules.value, record.c_str(), record.size()};
    for (const Handle* match : {&draft.match, &resumed, &replayed}) play(*match, 70);
    CHECK(done(riffle_save, resumed.value, nullptr) == draft.saved());
    CHECK(done(riffle_save, replayed.value, nullptr) == draft.saved());
}

TEST_CASE("a move is taken back unless it revealed something, and can be made again") {
    const Table table;
    const std::string before = table.saved();
    done(riffle_submit, table.match.value, 0, R"({"EndTurn": {}})");
    const std::string after = table.saved();
    CHECK_THAT(refusal(riffle_undo, table.match.value, 0, 0), ContainsSubstring("revealed"));
    done(riffle_undo, table.match.value, 0, 1);
    CHECK(table.saved() == before);

    std::int32_t made = -1;
    std::int32_t undone = -1;
    done(riffle_history, table.match.value, &made, &undone);
    CHECK(made == 0);
    CHECK(undone == 1);
    done(riffle_seek, table.match.value, 1);
    CHECK(table.saved() == after);
}

TEST_CASE("a drawn card is in the news of its player alone") {
    const Table table{imps, with_imp("heal(you, 1)").c_str()};
    for (const std::int32_t viewer : {0, 1}) done(riffle_subscribe, table.match.value, viewer);
    done(riffle_submit, table.match.value, 0, R"({"EndTurn": {}})");
    CHECK_THAT(done(riffle_news, table.match.value, 0),
               !ContainsSubstring("\"Imp\"") && ContainsSubstring("More draws a card."));
    CHECK_THAT(done(riffle_news, table.match.value, 1),
               ContainsSubstring("\"Imp\"") && ContainsSubstring("More draws Imp."));
    CHECK(json_of(riffle_news, table.match.value, 1)["reports"].empty());
}

TEST_CASE("a match goes on with other cards, and keeps its subscribers") {
    const Table table{imps, with_imp("damage(opponent, 1)").c_str()};
    done(riffle_subscribe, table.match.value, 0);
    play(table.match, 1);
    CHECK_THAT(refusal(riffle_reload, table.match.value, Table{}.rules.value), ContainsSubstring("Imp"));
    const Handle stronger{riffle_open, with_imp("damage(opponent, 3)").c_str()};
    CHECK(json_of(riffle_reload, table.match.value, stronger.value) == Value::array({"Imp"}));
    play(table.match, 1);
    CHECK(health(table.match, 1) == 30 - 1 - 3);
    CHECK(json_of(riffle_news, table.match.value, 0)["reports"].size() == 1);
}

}  // namespace c_test::matches
