// What a file says of an ability that is under way, and the step from each format to the next.

#include "support/catch.hpp"
#include "json/relic.hpp"

#include <riffle/json.hpp>

#include <climits>
#include <string>

namespace upgrade_test {

using namespace relic;
using Catch::Matchers::ContainsSubstring;
namespace json = riffle::json;
namespace fx = riffle::effects;

constexpr PlayerID alice{0};

json::Value fixture(std::string_view name, int format) {
    return json::read_file(fmt::format("tests/json/fixtures/format_{}/{}.json", format, name)).value();
}

json::Value value_of(std::string_view text) {
    return json::parse(text).value();
}

// Relic's cards, and a spell "Test" with these abilities.
Pool with_spell(const std::vector<riffle::Effect<Game>>& abilities) {
    Pool cards = make_pool();
    auto spell = cards.builder("Test").printed({Kind::spell});
    for (const auto& ability : abilities) spell.ability(ability);
    return cards;
}

// Alice holds a Wren and a Wall, and has cast the spell. It is at its first question, or has resolved.
Match cast(const Pool& cards) {
    Game table = opening(cards);
    const CardID spell = table.create<Hand>(table.catalog().at("Test"), alice);
    for (const char* key : {"Wren", "Wall"}) table.create<Hand>(table.catalog().at(key), alice);
    table.begin_turn(alice);
    Match match = Match::resume(table);
    match.apply({alice, Cast{{spell, table.definition(spell).abilities.front()}}}).value();
    while (!match.game().stack().asked && !match.game().stack().idle())
        match.apply({match.to_move(), riffle::Pass{}}).value();
    return match;
}

void choose(Match& match, std::string_view name) {
    for (const CardID card : match.game().zone<Hand>(alice))
        if (match.game().name_of(card) == name) return match.apply({alice, riffle::Choose{card}}).value();
    FAIL("Alice has no " << name);
}

TEST_CASE("each file of format 1 upgrades to its twin of format 2, which is what this version writes") {
    const auto& catalog = pool().catalog();
    for (const int format : {1, 2}) {
        for (const char* name : {"mid_stack", "ordering_triggers", "mid_replacement", "mid_effect"}) {
            CAPTURE(format, name);
            CHECK(json::save(json::load_match(fixture(name, format), catalog).value()) == fixture(name, 2));
        }
        for (const char* name : {"record", "resumed_record"}) {
            CAPTURE(format, name);
            CHECK(json::save(json::load_record(fixture(name, format), catalog).value()) == fixture(name, 2));
        }
    }
}

TEST_CASE("rows and slot numbers of format 1 become steps, questions and names") {
    // A Bolt has dealt its damage. The Wall has had its chance at that, and the Berserker is asking.
    const Match match = json::load_match(fixture("mid_replacement", 1), pool().catalog()).value();
    const json::Value running = json::save(match)["state"]["stack"]["running"];
    CHECK(running[0]["at"] == value_of(R"({"is": "after_step", "number": 1})"));
    CHECK(running[0]["memory"][0]["slot"] == "targeted");
    CHECK(running[1]["offering"]["applied"][0]["ability"] == "Wall/0");
    CHECK(running[2]["at"] == value_of(R"({"is": "question", "number": 1})"));
    CHECK(running[2]["memory"][0]["slot"] == "subject");
}

TEST_CASE("a paused ability is found again when its rows have moved") {
    const auto pick = fx::choose<CardIn<Hand>>();
    const auto has_cards = fx::any(fx::cards<CardIn<Hand>>());
    const Pool plain = with_spell({{fx::draw(1), pick, fx::discard(fx::chosen)}});
    const Pool branching = with_spell({{fx::if_(has_cards, fx::draw(1)), pick, fx::discard(fx::chosen)}});

    Match match = json::load_match(json::save(cast(plain)), branching.catalog()).value();
    choose(match, "Wall");
    CHECK(match.game().zone<Hand>(alice).size() == 2 + 1 - 1);
    CHECK(match.game().stack().idle());
}

TEST_CASE("a slot that has been renamed is known by the question that fills it") {
    const auto pick = fx::choose<CardIn<Hand>>();
    const auto two_picks = [&](auto first, auto second) {
        return with_spell(
            {{pick.into(first), pick.into(second), fx::move_to<Vault>(first), fx::discard(second)}});
    };
    constexpr riffle::Slot<riffle::CardID> other{"other"};
    const Pool before = two_picks(fx::chosen, other);
    const Pool after = two_picks(other, fx::chosen);
    Match original = cast(before);
    choose(original, "Wren");

    Match match = json::load_match(json::save(original), after.catalog()).value();
    choose(match, "Wall");
    CHECK(match.game().name_of(*match.game().zone<Vault>().begin()) == "Wren");
    CHECK(match.game().zone<Hand>(alice).empty());
}

TEST_CASE("an author's slot is saved by its name, unless the library has one of that name") {
    const auto [name, by_name] = GENERATE(table<std::string, bool>({{"spare", true}, {"tally", false}}));
    const riffle::Slot<CardID> slot{name.c_str()};
    const Pool cards =
        with_spell({{fx::set(slot, fx::cards<CardIn<Hand>>()), fx::may("Discard them?", fx::discard(slot))}});
    const Match match = cast(cards);
    const json::Value document = json::save(match);
    CHECK((document["state"]["stack"]["running"][0]["memory"][0]["slot"] == name) == by_name);
    CHECK(json::load_match(document, cards.catalog()).value() == match);
}

TEST_CASE("a slot of format 1 becomes that of today's question in its place") {
    // As if Bolt had once kept its target in the second slot for targets, or in a custom one.
    const int slot = GENERATE(7, 16 + 3);
    json::Value document = fixture("mid_replacement", 1);
    const Match expected = json::load_match(document, pool().catalog()).value();
    document.erase("seal");
    document["shapes"]["Bolt/0"] = fmt::format("activated|t{}||s|", slot);
    document["state"]["stack"]["running"][0]["memory"][0]["slot"] = slot;
    CHECK(json::load_match(document, pool().catalog()).value() == expected);
}

TEST_CASE("a slot of format 1 that no question fills keeps its old name") {
    const auto [number, name] = GENERATE(table<int, std::string>(
        {{5, "also_chosen"}, {7, "also_targeted"}, {16 + 47, "custom 47"}, {64 + 2, "inner 2"}}));
    json::Value document = fixture("mid_replacement", 1);
    document.erase("seal");
    document["state"]["stack"]["running"][0]["memory"].push_back(
        {{"slot", number}, {"option", {{"int", 9}}}});
    const Match match = json::load_match(document, pool().catalog()).value();
    CHECK(match.game().stack().running[0].memory.number(riffle::detail::slot_called(name)) == 9);
    CHECK(json::load_match(json::save(match), pool().catalog()).value() == match);
}

TEST_CASE("a save knows which of its cards have changed, and is refused if one is under way") {
    const riffle::Effect<Game> offer = fx::may(fx::you, "Draw a card?", fx::draw(1));
    const Pool before = with_spell({offer});
    const Pool after = with_spell({fx::may(fx::you, "Draw two?", fx::draw(2)), offer});
    Match match = cast(before);
    const json::Value asking = json::save(match);
    CHECK(json::changed_cards(asking, before.catalog()).empty());
    CHECK(json::changed_cards(asking, after.catalog()) == std::vector<std::string>{"Test"});
    CHECK_THAT(json::load_match(asking, after.catalog()).error().cause,
               ContainsSubstring("'Test/0' is under way, and its card has changed since"));

    match.apply({alice, riffle::Choose{true}}).value();
    CHECK(json::load_match(json::save(match), after.catalog()).has_value());
}

TEST_CASE("any number that an effect can hold is loaded") {
    const int amount = GENERATE(2'000'000, INT_MIN);
    Game table = opening();
    const CardID wall = table.create<Board>(table.catalog().at("Wall"), alice).value();
    table.add_lasting({.ability = table.catalog().find_ability("Growth/0/0"), .amount = amount},
                      table.ref(wall), table.ref(wall), riffle::Duration::for_good());
    const riffle::Record<Game> record{.opening = table, .seed = 1};
    CHECK(json::load_record(json::save(record), pool().catalog()).value() == record);
}

TEST_CASE("text that is not UTF-8 is written, and read back as it was") {
    Pool cards = make_pool();
    const riffle::DefinitionID latin = cards.builder("Ren\xE9");
    Game table = opening(cards);
    table.create<Hand>(latin, alice);
    const Match match = Match::resume(table);
    CHECK(json::load_match(json::parse(json::pretty(json::save(match))), cards.catalog()).value() == match);

    CHECK(json::encode(std::string{"Ren\xE9"}).dump() == R"({"bytes":[82,101,110,233]})");
    CHECK(json::decode<std::string>(value_of(R"({"bytes":[82,101,110,233]})")).value() == "Ren\xE9");
    CHECK(json::encode(std::string{"Ren\xC3\xA9"}) == "Ren\xC3\xA9");
}

}  // namespace upgrade_test
