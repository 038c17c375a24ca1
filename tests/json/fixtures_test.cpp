// Every later version must open the files in fixtures/ and play on from them: never write them again.

#include "support/catch.hpp"
#include "json/relic.hpp"

#include <riffle/json.hpp>

#include <map>
#include <string>

namespace fixtures_test {

using namespace relic;
using Catch::Matchers::ContainsSubstring;
namespace json = riffle::json;

std::string path_of(std::string_view name, int format = 1) {
    return fmt::format("tests/json/fixtures/format_{}/{}.json", format, name);
}

json::Value fixture(std::string_view name, int format = 1) {
    return json::read_file(path_of(name, format)).value();
}

// Which of the saves a position could be. All four come from the game in record.json.
std::string_view moment_of(const Game& game) {
    const auto& stack = game.stack();
    if (!stack.asked) return stack.items.size() >= 2 && !game.lasting().empty() ? "mid_stack" : "";
    if (stack.running.empty()) return "ordering_triggers";
    if (stack.running.size() >= 3) return "mid_replacement";
    return stack.running.back().ability && stack.running.back().picks == 1 ? "mid_effect" : "";
}

TEST_CASE("saves of each format open and play on as recorded, after cards are added and reordered too") {
    const int format = GENERATE(1, 2);
    const Pool cards = make_pool({.reordered = GENERATE(false, true)});
    const auto record = json::load_record(fixture("record", format), cards.catalog()).value();
    for (const std::string_view name : {"mid_stack", "ordering_triggers", "mid_replacement", "mid_effect"}) {
        CAPTURE(name);
        Match match = json::load_match(fixture(name, format), cards.catalog()).value();
        CHECK(moment_of(match.game()) == name);
        for (std::size_t i = match.decisions(); i < record.moves.size(); ++i) {
            match.apply(record.moves[i].move).value();
            REQUIRE(riffle::checksum(match.game()) == record.moves[i].checksum);
        }
        CHECK(match.over());
    }
}

TEST_CASE("records of each format replay, after cards are added and reordered too") {
    const int format = GENERATE(1, 2);
    const Pool cards = make_pool({.reordered = GENERATE(false, true)});
    const auto replayed = [&](std::string_view name) {
        return History::replay(json::load_record(fixture(name, format), cards.catalog()).value()).value();
    };
    CHECK(replayed("record").match().outcome().ending == riffle::Ending::by_the_rules);

    History resumed = replayed("resumed_record");
    CHECK_FALSE(resumed.game().contains(PlayerID{2}));
    for (riffle::Random dice{1}; !resumed.match().over();)
        resumed.apply(any_move(resumed.match(), dice)).value();
    CHECK(resumed.match().outcome().ending == riffle::Ending::by_the_rules);
}

TEST_CASE("a save from before a field was added opens with its default") {
    json::Value document = fixture("mid_replacement");
    document.erase("seal");
    document["state"].erase("grudges");
    for (json::Value& card : document["state"]["cards"]) card["marks"].erase("moods");

    Game expected = json::load_match(fixture("mid_replacement"), pool().catalog())->game();
    expected.grudges = 0;
    for (auto& card : riffle::detail::state_of(expected).cards) card.marks.moods = {};
    CHECK(json::load_match(document, pool().catalog())->game() == expected);
}

TEST_CASE("an ability that is under way may change its numbers, but not its shape") {
    const int format = GENERATE(1, 2);
    const json::Value paused_in_bolt = fixture("mid_replacement", format);
    const Pool stronger = make_pool({.bolt_damage = 3});
    const Pool longer = make_pool({.bolt_draws = true});
    CHECK(json::load_match(paused_in_bolt, stronger.catalog()).has_value());
    CHECK_THAT(json::load_match(paused_in_bolt, longer.catalog()).error().cause,
               ContainsSubstring("'Bolt/0' is under way, and its steps have changed"));
    CHECK(json::load_match(fixture("ordering_triggers", format), longer.catalog()).has_value());
}

TEST_CASE("a card that has left the catalog is named") {
    const Pool later = make_pool({.has_bolt = false});
    CHECK(json::load_record(fixture("record"), later.catalog()).error().message() ==
          "opening.cards[5].definition: the catalog has no card 'Bolt'");
}

TEST_CASE("write the fixtures of a new format", "[.write-fixtures]") {
    const auto write = [](std::string_view name, const json::Value& document) {
        const std::filesystem::path path = path_of(name, json::format_version);
        REQUIRE_FALSE(std::filesystem::exists(path));
        std::filesystem::create_directories(path.parent_path());
        json::write_file(path, document).value();
    };
    const History whole = played(opening(), 3);
    std::map<std::string_view, json::Value> saves;
    Match match = whole.record().start();
    for (const auto& entry : whole.record().moves) {
        match.apply(entry.move).value();
        if (!moment_of(match.game()).empty()) saves.emplace(moment_of(match.game()), json::save(match));
    }
    REQUIRE(saves.size() == 4);
    for (const auto& save : saves) write(save.first, save.second);
    write("record", json::save(whole.record()));

    riffle::Random dice{1};
    match = played(opening(pool(), 3), 1, 20).match();
    while (!match.game().stack().asked) match.apply(any_move(match, dice)).value();
    History resumed{match};
    resumed.concede(PlayerID{2}).value();
    while (resumed.size() < 20) resumed.apply(any_move(resumed.match(), dice)).value();
    write("resumed_record", json::save(resumed.record()));
}

}  // namespace fixtures_test
