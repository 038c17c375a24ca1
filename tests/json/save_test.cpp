#include "support/catch.hpp"
#include "json/relic.hpp"

#include <riffle/json.hpp>

#include <cstdio>
#include <filesystem>
#include <random>
#include <vector>

namespace save_test {

using namespace relic;
using Catch::Matchers::ContainsSubstring;
namespace json = riffle::json;

Match through_text(const Match& match, const Pool& cards = pool()) {
    return json::load_match(json::parse(json::pretty(json::save(match))), cards.catalog()).value();
}

TEST_CASE("a match is saved to a file and loaded") {
    const auto file =
        std::filesystem::temp_directory_path() / fmt::format("riffle-{}.json", std::random_device{}());
    const Pool& cards = pool();
    const Match original = played(opening(), 1, 20).match();
    Match match = original;
    // [save]
    json::Value document = json::save(match);
    document["about"] = {{"title", "Friday's game"}};
    if (const auto written = json::write_file(file, document); !written)
        fmt::print(stderr, "{}\n", written.error());
    // [/save]
    match = Match{opening(), 2};
    // [load]
    if (auto loaded = json::load_match(json::read_file(file), cards.catalog())) match = std::move(*loaded);
    else fmt::print(stderr, "{}\n", loaded.error());
    // [/load]
    CHECK(match == original);
    std::filesystem::remove(file);
}

TEST_CASE("a match that is saved and loaded at every decision goes on as the original does") {
    const std::size_t players = GENERATE(2U, 3U);
    Match original{opening(pool(), players), 3};
    Match reloaded = original;
    for (riffle::Random dice{3}; !original.over();) {
        const Move move = any_move(original, dice);
        // In a game of three, one player leaves in the middle of a question.
        const bool leaves = original.game().players.remaining().size() == 3 && original.decisions() > 30 &&
                            original.game().stack().asked;
        for (Match* match : {&original, &reloaded})
            (leaves ? match->concede(move.player) : match->apply(move)).value();
        reloaded = json::load_match(json::save(reloaded), pool().catalog()).value();
        REQUIRE(reloaded == original);
    }
}

TEST_CASE("a game that ended in the middle of a question loads") {
    Match match{opening(), 1};
    for (riffle::Random dice{1}; !match.game().stack().asked;) match.apply(any_move(match, dice)).value();
    match.concede(match.to_move()).value();
    CHECK(through_text(match) == match);
}

TEST_CASE("the random sequence goes on after a load") {
    const Move reshuffle{PlayerID{0}, Reshuffle{}};
    Match original{opening(), 5};
    for (int i = 0; i < 3; ++i) original.apply(reshuffle).value();
    Match loaded = through_text(original);
    const Deck before = original.game().zone<Deck>(PlayerID{0});

    original.apply(reshuffle).value();
    loaded.apply(reshuffle).value();
    CHECK(riffle::detail::equal(loaded.game().zone<Deck>(PlayerID{0}),
                                original.game().zone<Deck>(PlayerID{0})));
    CHECK_FALSE(riffle::detail::equal(loaded.game().zone<Deck>(PlayerID{0}), before));
}

TEST_CASE("a save keeps attachments and earlier stages, in order") {
    constexpr PlayerID owner{0};
    Game table = opening();
    const auto held = [&](const char* key) { return table.create<Hand>(table.catalog().find(key), owner); };
    const CardID first = table.create<Board>(table.catalog().find("Wall"), owner).value();
    const std::vector<CardID> helms{held("Helm"), held("Helm")};
    const CardID second = held("Echo"), third = held("Wren");
    for (const CardID helm : helms) table.attach(helm, first).value();
    table.evolve(second, first);
    table.evolve(third, second);

    const Match loaded = through_text(Match::resume(table));
    const auto listed = [](const auto& chain) {
        std::vector<CardID> cards;
        for (const CardID card : chain) cards.push_back(card);
        return cards;
    };
    CHECK(listed(loaded.game().attachments(third)) == helms);
    CHECK(listed(loaded.game().stages(third)) == std::vector{second, first});
}

TEST_CASE("a stat cache follows an undo, a redo and a load") {
    constexpr PlayerID owner{0};
    Game table = opening();
    const CardID wall = table.create<Board>(table.catalog().find("Wall"), owner).value();
    const CardID helm = table.create<Hand>(table.catalog().find("Helm"), owner);
    table.begin_turn(owner);
    History history{Match::resume(table)};
    riffle::StatCache<riffle::CardQuerier<Game>> cache;
    const auto cached = [&](const Match& match) { return cache.value(match.revised(), health, wall); };

    history.apply({owner, Equip{helm, wall}}).value();
    CHECK(cached(history.match()) == 3 + 2);
    history.seek(0);
    CHECK(cached(history.match()) == 3);
    Match match = history.match();
    history.seek(1);
    CHECK(cached(history.match()) == 3 + 2);

    CHECK(cached(match) == 3);
    match = through_text(history.match());
    CHECK(cached(match) == 3 + 2);
}

TEST_CASE("derived fields are left out, and rebuilt") {
    Game table = opening();
    table.grudges = 2;
    const Match match{table, 1};
    CHECK_FALSE(json::save(match).at("state").at("own").contains("grudges_loaded"));
    CHECK(through_text(match).game().grudges_loaded.value == 3 * 2);
}

TEST_CASE("a record is saved, loaded and replayed") {
    const Pool& cards = pool();
    const Game table = opening();
    const PlayerID alice{0};
    // [history]
    riffle::History history{table, 7};
    history.apply({alice, Brood{}}).value();
    CHECK(history.undo(alice).has_value());
    history.redo();

    history.apply({alice, Reshuffle{}}).value();
    CHECK(history.undo(alice).error().is<riffle::AlreadyRevealed>());
    // [/history]
    // [replay]
    const json::Value document = json::save(history.record());

    const riffle::Record<Game> record = json::load_record(document, cards.catalog()).value();
    const auto again = riffle::History<Game>::replay(record);
    if (!again) fmt::print(stderr, "{}\n", again.error());
    // [/replay]
    CHECK(record == history.record());
    CHECK(again->match() == history.match());
}

struct Before {
    int life = 20;
    int mana = 0;
    RIFFLE_FIELDS(Before, life, mana);
};

struct After {
    int mana = 0;
    int poison = 1;
    int life = 20;
    RIFFLE_FIELDS(After, mana, poison, life);
};

TEST_CASE("adding a field or reordering fields changes neither what is read nor a checksum") {
    const Before old{.life = 7, .mana = 2};
    After now = json::decode<After>(json::encode(old)).value();
    CHECK(now == After{.mana = 2, .poison = 1, .life = 7});

    const riffle::detail::StableHasher<Game> hasher{pool().catalog()};
    CHECK(hasher.of(now) == hasher.of(old));
    now.poison = 0;
    CHECK(hasher.of(now) != hasher.of(old));
}

// processes_test.cmake compares what this prints in separate processes.
TEST_CASE("print a seeded game", "[.transcript]") {
    Game table = opening(pool(), 3);
    for (const PlayerID player : table.players.all())
        for (const char* key : {"Echo", "Echo", "Wall"})
            table.create<Board>(table.catalog().find(key), player).value();
    History history{table, 11};
    auto observer = [](const Game& game, const Game::Notice& notice) {
        fmt::print("> {}\n", json::encode(notice, game.catalog()).dump());
    };
    const riffle::Watch<Game> watch{history.game(), observer};
    for (riffle::Random dice{11}; !history.match().over();)
        REQUIRE(history.apply(any_move(history.match(), dice)).has_value());
    fmt::print("{}{}", json::pretty(json::save(history.record())), json::pretty(json::save(history.match())));
}

}  // namespace save_test
