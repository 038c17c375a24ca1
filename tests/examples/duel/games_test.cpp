#include "examples/duel/table.hpp"
#include "examples/duel/token_wipe.hpp"
#include "support/printed_words.hpp"

#include <riffle/ai.hpp>
#include <riffle/testing/conformance.hpp>

#include <set>

namespace duel_test::games {

// The decks take turns in each seat.
Game opening(const Library& set, std::size_t players, std::size_t game) {
    std::vector<DeckList> decks;
    for (std::size_t seat = 0; seat < players; ++seat) decks.push_back(set.decks()[(game + seat) % 3]);
    return set.opening(decks);
}

struct Tally {
    std::size_t by_the_rules = 0;
    std::size_t decisions = 0;
    std::set<DefinitionID> played;
};

// A position with no legal move, or a listed move that is refused, calls the failure hook.
void play_randomly(const Library& set, std::size_t players, std::size_t games, Tally& found) {
    const auto note = [&](const Game& game, const Game::Notice& notice) {
        if (const auto cast = notice.get_if<Casts>()) found.played.insert(game.card(cast->card).definition);
        if (const auto land = notice.get_if<Enters>()) found.played.insert(game.card(land->card).definition);
    };
    for (std::size_t index = 0; index < games; ++index) {
        INFO(players << " players, game " << index);
        Match match{opening(set, players, index), index};
        std::vector bots(players, riffle::RandomBot{});
        for (std::size_t seat = 0; seat < players; ++seat)
            bots[seat] = riffle::RandomBot{riffle::detail::bot_seed(index, PlayerID{seat})};
        const riffle::Watch<Game> watch{match.game(), note};
        if (riffle::play(match, bots).ending == Ending::by_the_rules) ++found.by_the_rules;
        found.decisions += match.decisions();
        REQUIRE(riffle::misplaced_card(match.game()) == std::nullopt);
    }
}

TEST_CASE("the built-in decks have 40 cards each, and every ability says what it does") {
    const Library set;
    CHECK(set.decks().size() == 3);
    for (const DeckList& deck : set.decks()) {
        int total = 0;
        for (const DeckEntry& entry : deck.cards) total += entry.count;
        CHECK(total == 40);
    }
    CHECK(rules_text(set.catalog(), set.find("Hot Retort")) == "[riposte] Deal 3 damage to a creature.");
    for (std::size_t index = 0; index < set.catalog().size(); ++index) {
        const auto& card = set.catalog()[DefinitionID{index}];
        const bool spell = card.printed.types.overlaps({Type::instant, Type::sorcery});
        for (std::size_t i = spell ? 0 : 1; i < card.abilities.size(); ++i)
            CHECK(!set.catalog()[card.abilities[i]].text.empty());
    }
}

TEST_CASE("Duel's abilities print") {
    const Library set;
    support::check_every_ability_prints(opening(set, 2, 0));
}

TEST_CASE("random games end by the rules") {
    const Library set;
    const std::size_t players = GENERATE(2U, 3U, 4U);
    const std::size_t games = players == 2 ? 3 : 1;
    Tally found;
    play_randomly(set, players, games, found);
    CHECK(found.by_the_rules == games);
}

TEST_CASE("10,000 random games at each table size end by the rules, and play every card", "[.full]") {
    const Library set;
    const std::size_t players = GENERATE(2U, 3U, 4U);
    Tally found;
    play_randomly(set, players, 10'000, found);
    WARN(players << " players: " << found.by_the_rules << " by the rules, " << found.decisions
                 << " decisions");
    CHECK(found.by_the_rules >= 9'900);
    CHECK(found.played.size() == set.catalog().size());
}

void check_conformance(std::size_t players, const riffle::testing::ConformanceOptions& options) {
    const Library set;
    const auto result = riffle::testing::check_conformance(opening(set, players, players), options);
    if (!result) FAIL(result.error().message());
    CHECK(result->examined > 0);
}

TEST_CASE("Duel conforms") {
    check_conformance(2, {.games = 1, .every = 80});
    check_conformance(3, {.games = 1, .every = 150, .most_decisions = 600});
}

TEST_CASE("Duel conforms over many games", "[.full]") {
    check_conformance(GENERATE(2U, 3U, 4U), {.games = 20, .every = 20});
}

TEST_CASE("traits are the same whether they are asked for singly, in part or all together") {
    const Library set;
    const std::array pool{"Bramble Elder", "Clockwork Tide", "Pilot's Lens", "Hedge Boar", "Old Orchard"};
    const std::array auras{"Siren's Chain", "Barnacle Curse", "Ivy Mantle", "Kite Harness"};
    riffle::Random random{3};
    for (int round = 0; round < 60; ++round) {
        Game game = set.new_game(3);
        std::vector<CardID> all;
        for (int made = 0; made < 7; ++made) {
            const bool attached = made > 0 && random.below(3) == 0;
            const char* name = attached ? auras[random.below(auras.size())] : pool[random.below(pool.size())];
            const CardID card = game.create<Battlefield>(set.find(name), PlayerID{random.below(3)});
            if (attached) game.attach(card, all[random.below(all.size())]).value();
            all.push_back(card);
        }
        const auto agrees = [&](CardID card, const Traits& traits) { REQUIRE(traits == game.traits(card)); };
        riffle::for_each_traits(game, agrees);
        riffle::for_each_traits(game, std::span{all}.first(2), agrees);
        for (const CardID card : all) REQUIRE(game.controller(card) == game.traits(card).controller);
    }
}

TEST_CASE("5,000 tokens die together, and all their triggers resolve") {
    const TokenWipe wipe;
    Match match = wipe.position(5000);
    TokenWipe::play(match);
    CHECK(match.game().life(TokenWipe::first) == 20 + 5000);
    CHECK(match.game().zone<Battlefield>().empty());
    CHECK(match.game().departed.size() == 0);
    CHECK_FALSE(match.over());
}

}  // namespace duel_test::games
