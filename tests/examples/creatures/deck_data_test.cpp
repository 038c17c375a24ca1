#include "creatures/data/deck.hpp"

#include "support/card_data.hpp"
#include "support/catch.hpp"

#include <map>

namespace creatures_deck_data_test {

using namespace creatures;
using Catch::Matchers::ContainsSubstring;

std::string data(const std::string& path) {
    return (support::card_data() / path).string();
}

CardPool pool_of(const std::string& path) {
    CardPool pool;
    REQUIRE(format_problems(pool.load_cards(data(path))).empty());
    return pool;
}

std::string printed(const std::string& argument, const CardPool& pool) {
    const auto deck = load_deck(data(argument), pool, {});
    INFO((deck ? "" : format_problems(deck.error())));
    REQUIRE(deck);
    return format_deck(*deck);
}

TEST_CASE("every public card file loads", "[data]") {
    CardPool pool = pool_of("cards");
    CHECK(pool.size() == 102 + 64 + 62 + 258);
    CHECK(pool.load_cards(data("cards/base1.json")).empty());
    CHECK(pool.load_sets(data("sets.json")).empty());
    CHECK(pool.size() == 102 + 64 + 62 + 258);
    for (const CardFacts* card : pool.cards()) CHECK(card->flaw.empty());
    CHECK(pool.printed_as("SVI", "186").size() == 1);
    CHECK(pool.find("base1-96")->provides == std::vector{Type::colorless, Type::colorless});
    CHECK(pool.find("base1-70")->hp == 10);
}

TEST_CASE("each theme deck is the same in its text dialect and in JSON", "[data]") {
    const CardPool pool = pool_of("cards/base1.json");
    CHECK(printed("decklists/generated-blackout-times.txt", pool) ==
          printed("decks/base1.json:Blackout", pool));
    CHECK(printed("decklists/generated-brushfire-plain.txt", pool) ==
          printed("decks/base1.json:Brushfire", pool));

    // This one is Latin-1, and must be saved again as UTF-8.
    const std::string online = data("decklists/generated-overgrowth-online.txt");
    Problems problems;
    CHECK_THAT(format_problems(load_deck(online, pool, {}).error()), ContainsSubstring("not UTF-8"));
    std::string resaved;
    for (const char c : riffle::decks::read_file(online, 1 << 20, problems).value_or(""))
        resaved += c == '\xE9' ? "é" : std::string(1, c);
    CHECK(format_deck(*read_deck(resaved, "list", pool, {})) == printed("decks/base1.json:Overgrowth", pool));
    CHECK(printed("decklists/generated-zap-live.txt", pool) == printed("decks/base1.json:Zap!", pool));

    const auto starter = load_deck(data("decks/base1.json:2-Player Starter Set"), pool, {});
    CHECK_THAT(format_problems(starter.error()), ContainsSubstring("61 cards"));
}

TEST_CASE("with the Base Set alone, a list resolves or is refused for the cards it lacks", "[data]") {
    const CardPool pool = pool_of("cards/base1.json");
    int lists = 0;
    for (const auto& entry : std::filesystem::directory_iterator(data("decklists"))) {
        ++lists;
        const std::string name = entry.path().filename().string();
        if (name == "generated-overgrowth-online.txt") continue;  // It is not UTF-8.
        const auto deck = load_deck(entry.path().string(), pool, {});
        CAPTURE(name);
        REQUIRE(deck.has_value() == (name.starts_with("generated-") || name.starts_with("limitless-base-")));
        if (deck) continue;
        const bool has_bare_names = name.starts_with("plain-") || name.starts_with("times-");
        for (const Problem& problem : deck.error()) {
            CAPTURE(problem.message);
            CHECK(problem.cause == (has_bare_names ? Cause::unknown_card : Cause::not_loaded));
        }
    }
    CHECK(lists >= 15);
}

TEST_CASE("with every set loaded, only names of different cards are ambiguous", "[data]") {
    const CardPool pool = pool_of("cards");
    const DeckRules one{.size = 1, .needs_basic = false};
    const std::string pikachu = format_problems(read_deck("1 Pikachu", "list", pool, one).error());
    CHECK_THAT(pikachu, ContainsSubstring("base1-58") && ContainsSubstring("base2-60"));
    CHECK(read_deck("1 Scyther", "list", pool, one)->entries.at(0).card.id == "base2-10");
    CHECK(read_deck("1 Basic {L} Energy", "list", pool, one)->entries.at(0).card.id == "base1-100");
    CHECK_THAT(printed("decklists/limitless-jungle-lickitung.txt", pool),
               ContainsSubstring("4 base2-26 Scyther"));
    CHECK_THAT(printed("decklists/ids-venusaur-dodrio.txt", pool), ContainsSubstring("1 base3-58 Mr. Fuji"));
}

TEST_CASE("every public card can be named in every way", "[data]") {
    const CardPool pool = pool_of("cards");
    for (const CardFacts* card : pool.cards()) {
        for (const std::string& line : {fmt::format("1 {} {}", card->id, card->name),
                                        fmt::format("1x {} {} {}", card->name, card->set, card->number)}) {
            const auto deck = read_deck(line, "list", pool, {.size = 1, .needs_basic = false});
            CAPTURE(line);
            REQUIRE(deck);
            CHECK(deck->entries.at(0).card.id == card->id);
        }
    }
}

TEST_CASE("the Pocket lists resolve, each with its energy", "[data]") {
    const CardPool pool = pool_of("pocket/cards.json");
    const std::map<std::string, Type> decks{{"blastoiseex", Type::water},
                                            {"fire", Type::fire},
                                            {"hitmonlee", Type::fighting},
                                            {"venusaur-exeggutor", Type::grass},
                                            {"weezing-arbok", Type::darkness}};
    for (const auto& [name, type] : decks) {
        const auto deck = load_deck(data("pocket/" + name + ".txt"), pool, {.size = 20, .max_copies = 2});
        REQUIRE(deck);
        CHECK(deck->energy == std::vector{type});
    }
}

}  // namespace creatures_deck_data_test
