#include "support/catch.hpp"
#include "json/relic.hpp"

#include <riffle/json.hpp>

#include <string>
#include <vector>

namespace bad_files_test {

using namespace relic;
using Catch::Matchers::ContainsSubstring;
namespace json = riffle::json;

json::Value fixture(std::string_view name, int format = 2) {
    return json::read_file(fmt::format("tests/json/fixtures/format_{}/{}.json", format, name)).value();
}

std::string refusal_of(const json::Value& document) {
    const auto loaded = json::load_match(document, pool().catalog(), {.count = 1'000'000});
    return loaded ? "it loads" : loaded.error().message();
}

struct Edit {
    const char* pointer;
    const char* value;
    const char* message;
};

// The seal is removed, so only a check of the content can refuse the edit.
void check_in(int format, std::string_view name, const std::vector<Edit>& edits) {
    json::Value original = fixture(name, format);
    original.erase("seal");
    REQUIRE(refusal_of(original) == "it loads");
    for (const Edit& edit : edits) {
        CAPTURE(format, edit.pointer, edit.value);
        json::Value document = original;
        document[json::Value::json_pointer{edit.pointer}] = json::parse(edit.value).value();
        CHECK_THAT(refusal_of(document), ContainsSubstring(edit.message));
    }
}

void check_each(std::string_view name, const std::vector<Edit>& edits) {
    for (const int format : {1, 2}) check_in(format, name, edits);
}

TEST_CASE("a foreign or newer file is refused as such") {
    check_each("mid_stack", {
                                {"", "[1, 2]", "this is not a Riffle save"},
                                {"", R"({"name": "package"})", "this is not a Riffle save"},
                                {"", R"({"riffle": "save", "format": 1})", "the field 'state' is missing"},
                                {"", R"({"riffle": "save", "format": 3, "tables": 7})",
                                 "this is format 3, from a newer version"},
                                {"/format", "0", "'format' must be a number from 1"},
                                {"/riffle", R"("record")", "this is a Riffle record, not a save"},
                                {"/game", R"("chess")", "this save is of another game, 'chess'"},
                                {"/extra", "1", "unknown field 'extra'"},
                                {"/decisions", "2000", "decisions: it is 2000, but a match ends at 2000"},
                            });
    CHECK(json::load_record(fixture("mid_stack"), pool().catalog()).error().cause ==
          "this is a Riffle save, not a record");
    check_in(1, "mid_stack",
             {
                 {"/shapes", "[]", "'shapes' must be an object"},
                 {"/shapes", "{}", "'Echo/0' is under way, but has no shape"},
                 {"/shapes/Echo~10", R"("triggered|||x|")", "shapes: that of 'Echo/0' cannot be read"},
             });
    check_in(2, "mid_stack",
             {
                 {"/shapes", "{}", "shapes: expected a list"},
                 {"/shapes", "[]", "'Echo/0' is under way, but has no shape"},
             });
}

TEST_CASE("a file that is cut short anywhere is refused") {
    const std::string text = fixture("mid_effect").dump();
    for (std::size_t size = 1; size < text.size(); size += 397)
        CHECK_THAT(json::load_match(json::parse(text.substr(0, size)), pool().catalog()).error().cause,
                   ContainsSubstring("cut short"));
}

TEST_CASE("an edit that breaks no rule is noticed by the seal, and loads without it") {
    json::Value document = fixture("mid_stack");
    document["about"] = "anything at all";
    CHECK(json::load_match(json::parse(document.dump(4)), pool().catalog()).has_value());
    document["state"]["own"]["grudges"][0] = 99;
    CHECK_THAT(refusal_of(document), ContainsSubstring("seal: the content has been edited"));
    document.erase("seal");
    CHECK(json::load_match(document, pool().catalog())->game().grudges[PlayerID{0}] == 99);

    json::Value record = fixture("record");
    record["moves"].erase(record["moves"].size() - 1);
    CHECK(json::load_record(record, pool().catalog()).error().path == "seal");
}

TEST_CASE("names, ids and players are checked") {
    check_each(
        "mid_stack",
        {
            {"/state/cards/3/colour", "1", "state.cards[3]: unknown field 'colour'"},
            {"/state/cards/3/definition", R"("Dragon")",
             "state.cards[3].definition: the catalog has no card 'Dragon'"},
            {"/state/cards/3/definition", "null", "state.cards[3].definition: a card needs a definition"},
            {"/state/cards/3/generation", "null", "state.cards[3].generation: a card in the game needs"},
            {"/state/cards/3/generation", "999", "state.cards[3].generation: the time 999 is later"},
            {"/state/cards/3/owner", "2", "state.cards[3].owner: there is no seat 2 at a table of 2"},
            {"/state/cards/3/marks/damage", "-1", "state.cards[3].marks: no wound is that deep"},
            {"/state/stack/items/0/what/Summon/card", "28",
             "state.stack.items[0].what.Summon.card: there is no card 28"},
            {"/state/phase", "null", "state.phase: the game must be in a phase"},
            {"/state/players/count", "0", "state.players.count: it is 0, but this game seats 1 to 3"},
            {"/state/players/count", "4", "state.players.count: it is 4"},
            {"/state/players/remaining", "[0, 1, 2]", "state.players.remaining: it names an empty seat"},
            {"/state/players/remaining", "[0]", "state.players.remaining: fewer than two remain"},
            {"/state/players/active", "null", "state.players.active"},
            {"/state/players/turn", "2147483647", "state.players.turn"},
            {"/state/outcome/winner", "0", "state.outcome: it has a winner, but no ending"},
            {"/state/clock", "null", "state.clock"},
            {"/state/lasting/0/what/ability", "null", "state.lasting[0].what.ability: it needs an ability"},
            {"/state/lasting/0/what/ability", R"("rules/tidy_up")", "'rules/tidy_up' cannot be granted"},
            {"/state/lasting/0/what/amount", "-2147483648", "state.lasting[0].what.amount: the number"},
            {"/state/lasting/0/since", "null", "state.lasting[0].since"},
        });
    check_in(1, "mid_stack",
             {
                 {"/state/grudges/1", "2147483647", "state: grudges run from 0 to 9999"},
                 {"/state/grudge", "1", "state: unknown field 'grudge'"},
                 {"/state/random/script", "2", "state.random.script: its coin flips are scripted"},
             });
    check_in(2, "mid_stack",
             {
                 {"/state/own/grudges/1", "2147483647", "state: grudges run from 0 to 9999"},
                 {"/state/own/grudge", "1", "state.own: unknown field 'grudge'"},
                 {"/state/random/script", "2", "state.random: unknown field 'script'"},
             });
}

TEST_CASE("a player cannot have left while their cards stay") {
    json::Value document = json::save(Match{opening(pool(), 3), 1});
    document.erase("seal");
    document["state"]["players"]["remaining"] = {0, 1};
    CHECK_THAT(refusal_of(document),
               ContainsSubstring("state.players.remaining: player 3 has left, but their card"));
}

TEST_CASE("every card must be in exactly one place") {
    check_each(
        "mid_replacement",
        {
            {"/state/zones/Hand/0", "[10]", "state.zones.Hand[0]: Swarm #10 is also in state.zones.Deck[0]"},
            {"/state/zones/Deck/0", "[]", "state.cards[10]: Swarm #10 is in no zone"},
            {"/state/zones/Deck/0", "[10, null]", "state.zones.Deck[0]: there is no card"},
            {"/state/zones/Board/0", "[0, 3, 2, 4, 1, 5]",
             "state.zones.Board[0]: it has 6 entries, and there is room for 5"},
        });
    check_in(1, "mid_replacement",
             {
                 {"/state/cards/11/next", "11", "Helm #11 is also in state.cards[3].attachments"},
                 {"/state/cards/27/next", "27", "Gnat #27 is also in state.gone"},
                 {"/state/first_free", "0", "Wren #0"},
                 {"/state/first_free", "null", "Gnat #27"},
             });
    check_in(2, "mid_replacement",
             {
                 {"/state/cards/3/attachments/1", R"({"card": 11})",
                  "Helm #11 is also in state.cards[3].attachments"},
                 {"/state/cards/3/stages", "[3]",
                  "state.cards[3].stages: Wall #3 is also in state.zones.Board[0]"},
                 {"/state/cards/3/stages", "[99]", "state.cards[3].stages: there is no card #99"},
                 {"/state/gone", "[27, 27]", "Gnat #27 is also in state.gone"},
                 {"/state/gone", "[0]", "Wren #0"},
                 {"/state/gone", "[]", "Gnat #27"},
             });
}

TEST_CASE("listeners must fit their index") {
    Game table = pool().new_game(3);
    for (const PlayerID player : table.players.all())
        for (int i = 0; i < 5; ++i) table.create<Board>(table.catalog().find("Gnat"), player).value();
    json::Value document = json::save(Match::resume(table));
    for (json::Value& card : document["state"]["cards"]) card["definition"] = "Echo";
    CHECK(refusal_of(document) == "state.cards: 15 abilities are listening, and there is room for 12");
}

TEST_CASE("the stack's counters and items are checked") {
    check_each(
        "mid_stack",
        {
            {"/state/stack/holder", "null", "state.stack.holder"},
            {"/state/stack/fresh", "2", "state.stack.fresh: it is 2, but 0 effects are running"},
            {"/state/stack/claimed", "1", "state.stack.claimed"},
            {"/state/stack/sorted", "1", "state.stack.sorted"},
            {"/state/stack/ordered", "1", "state.stack.ordered"},
            {"/state/stack/placed", "1", "state.stack.placed"},
            {"/state/stack/next_id", "1", "state.stack.next_id: an item has the id 1 already"},
            {"/state/stack/asked", "0", "state.stack.asked: player 1 is asked, but nothing is at a question"},
            {"/state/stack/items/1/id", "0", "two items have the id 0"},
            {"/state/stack/items/1/id", "null", "state.stack.items[1].id"},
            {"/state/stack/items/1/stage", R"("replacing")", "state.stack.items[1].stage"},
            {"/state/stack/items/1/stage", R"("paying")",
             "state.stack.items[1].stage: it cannot be paying here"},
            {"/state/stack/items/1/ability", "null", "an item for Cast needs an ability"},
            {"/state/stack/items/0/what", R"({"Damage": {}})",
             "Damage does not go with the triggered ability 'Echo/0'"},
            {"/state/stack/items/1/memory/0/option", R"({"int": 2000000000})", "past the limit of 1000000"},
            {"/state/stack/proposed", R"([{"Cast": {}}])", "state.stack.proposed[0]: Cast is not an event"},
        });
    check_in(1, "mid_stack",
             {
                 {"/state/stack/items/1/step", "1", "state.stack.items[1].step: it has begun"},
             });
    check_in(2, "mid_stack",
             {
                 {"/state/stack/items/1/at", R"({"is": "end"})", "state.stack.items[1].at: it has begun"},
             });
}

TEST_CASE("a paused effect must be where its ability could pause") {
    check_each("mid_replacement",
               {
                   {"/state/stack/running/1", R"({"what": {"Cast": {}}})", "state.stack.running[1].ability"},
                   {"/state/stack/running/2/what", R"({"Summon": {}})",
                    "Summon is not an event that can be proposed"},
                   {"/state/stack/running/2/picks", "7", "state.stack.running[2].picks"},
                   {"/state/stack/fresh", "1", "'Berserker/0' is running without an event"},
                   {"/state/stack/asked", "1", "the rules do not put this question to player 2"},
               });
    check_each("ordering_triggers",
               {
                   {"/state/stack/asked", "1", "nothing is at a question"},
                   {"/state/stack/sorted", "1", "the rules do not put this question"},
                   {"/state/stack/waiting/0/controller", "null", "state.stack.waiting[0].controller"},
               });
    check_in(1, "mid_replacement",
             {
                 {"/state/stack/running/0/step", "9",
                  "state.stack.running[0].step: it is 9, but 'Bolt/0' has 1 steps"},
                 {"/state/stack/running/0/stage", R"("replacing")", "an ability has no such stage"},
                 {"/state/stack/running/1/memory/1/option/int", "1",
                  "state.stack.running[1].offering: it is at event 1"},
                 {"/state/stack/running/1/memory/0/option/int", "-1", "state.stack.running[1].offering"},
                 {"/state/stack/running/2/step", "1", "nothing is at a question"},
             });
    check_in(2, "mid_replacement",
             {
                 {"/state/stack/running/0/at/number", "9",
                  "state.stack.running[0].at: 'Bolt/0' has no after_step 9 for resolving"},
                 {"/state/stack/running/0/offering", "{}", "an item with an ability cannot have one"},
                 {"/state/stack/running/1/offering/current", "1",
                  "state.stack.running[1].offering: it is at event 1"},
                 {"/state/stack/running/1/offering/first", "-1", "state.stack.running[1].offering"},
                 {"/state/stack/running/2/at", R"({"is": "before_step", "number": 1})",
                  "nothing is at a question"},
             });
}

}  // namespace bad_files_test
