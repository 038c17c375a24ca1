// Whole games between random players.

#include "classic_bout.hpp"

#include <riffle/ai/batch.hpp>
#include <riffle/cards/integrity.hpp>
#include <riffle/testing/conformance.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace classic_games_test {

using namespace classic_bout;

struct Record {
    riffle::Totals totals;
    std::uint32_t longest = 0;
    std::set<std::string> cards;  // The ids of those that were put in play or played as Trainers.
};

// Checks after every move that each card is in exactly one place.
void play(const Library& library, const Deck& first, const Deck& second, std::uint64_t games,
          Record& played) {
    INFO(first.name << " against " << second.name);
    const Game opening = library.opening(first, second);
    std::vector<bool> seen(opening.cards().size());
    auto note = [&](const Game&, const Game::Notice& notice) {
        const auto moved = notice.get_if<riffle::Moved<Game::Place>>();
        if (moved && moved->from.is<Hand>() && (moved->to.in_play || moved->to.is<classic::Played>()))
            seen[moved->card.index()] = true;
    };
    for (std::uint64_t index = 0; index < games; ++index) {
        const std::uint64_t seed = riffle::detail::game_seed(1, played.totals.games);
        riffle::Match match{opening, seed};
        riffle::Random dice{~seed};
        const riffle::Watch<Game> watch{match.game(), note};
        riffle::MoveList<Game> moves;
        while (!match.over()) {
            match.list_moves(match.to_move(), moves);
            if (moves.empty() || !match.apply(moves[dice.below(moves.size())]))
                FAIL("stuck in game " << index);
            if (const auto fault = riffle::misplaced_card(match.game())) FAIL(*fault << " in game " << index);
        }
        played.totals.add(index, match);
        played.longest = std::max(played.longest, match.decisions());
    }
    for (std::size_t i = 0; i < seen.size(); ++i)
        if (seen[i]) played.cards.insert(opening.definition(CardID{i}).key);
}

void check_the_ends(const Record& played) {
    CHECK(played.totals.draws == played.totals.cut_short);
    CHECK(played.totals.cut_short * 100 <= played.totals.games);
}

void check_all_played(const Record& played, const Deck& deck) {
    for (const DeckEntry& entry : deck.entries) {
        INFO(entry.card.name << " in " << deck.name);
        CHECK(played.cards.contains(entry.card.id));
    }
}

void print(const std::string& title, const Record& played) {
    const riffle::Totals& totals = played.totals;
    fmt::print("{}: {} games, {}-{}, {} at the limit, {} decisions on average, {} at most\n", title,
               totals.games, totals.wins[0], totals.wins[1], totals.cut_short,
               totals.decisions / totals.games, played.longest);
}

Deck listed(const std::string& path) {
    auto deck = load_deck((support::card_data() / path).string(), base_set().pool(), Library::deck_rules());
    INFO((deck ? "" : format_problems(deck.error())));
    REQUIRE(deck);
    return *deck;
}

std::vector<Deck> theme_decks() {
    std::vector<Deck> decks;
    for (const std::string name : {"Overgrowth", "Zap!", "Brushfire", "Blackout"})
        decks.push_back(listed("decks/base1.json:" + name));
    return decks;
}

std::vector<Deck> base_set_lists() {
    std::set<std::string> files;
    for (const auto& file : std::filesystem::directory_iterator{support::card_data() / "decklists"})
        files.insert(file.path().filename().string());
    files.erase("generated-overgrowth-online.txt");  // It is not UTF-8.
    std::vector<Deck> decks;
    for (const std::string& file : files)
        if (file.starts_with("generated-") || file.starts_with("limitless-base-"))
            decks.push_back(listed("decklists/" + file));
    REQUIRE(decks.size() == 6);
    return decks;
}

// A legal deck that holds the Base Set card with the number `index % 102 + 1`.
Deck random_deck(std::size_t index) {
    const CardPool& pool = base_set().pool();
    riffle::Random dice{index};
    std::map<std::string, int> counts;
    std::vector<Type> colours;
    int size = 0;
    const auto add = [&](std::size_t number, int copies) {
        for (const CardFacts* card = pool.find(fmt::format("base1-{}", number)); card != nullptr;
             card = card->evolves_from.empty() ? nullptr : pool.named(card->evolves_from).front()) {
            const int more = std::min(copies, 4 - counts[card->id]);
            counts[card->id] += more;
            size += more;
            if (!card->types.empty() && card->types.front() != Type::colorless)
                colours.push_back(card->types.front());
        }
    };
    add(index % 102 + 1, 4);
    while (size < 14 || colours.empty()) add(1 + dice.below(69), 2 + static_cast<int>(dice.below(3)));
    while (size < 38) add(70 + dice.below(27), 1 + static_cast<int>(dice.below(3)));
    std::string list;
    for (const auto& [id, count] : counts) list += fmt::format("{} {}\n", count, id);
    for (; size < 60; ++size) list += fmt::format("1 {} Energy\n", colours[dice.below(colours.size())]);
    return read_deck(list, fmt::format("random deck {}", index), pool, Library::deck_rules()).value();
}

std::uint64_t check_conformance(const Game& opening, const riffle::testing::ConformanceOptions& options) {
    const auto result = riffle::testing::check_conformance(opening, options);
    if (!result) FAIL(result.error().message());
    return result->examined;
}

TEST_CASE("the built-in decks play whole games") {
    const Deck kiln = built_in().builtin_deck("kiln").value();
    const Deck tidepool = built_in().builtin_deck("tidepool").value();
    Record played;
    play(built_in(), kiln, tidepool, 16, played);
    check_the_ends(played);
    check_all_played(played, kiln);
    check_all_played(played, tidepool);

    const Game opening = built_in().opening(kiln, tidepool);
    CHECK(riffle::simulate(opening, {.games = 8, .seed = 1, .threads = 1}) ==
          riffle::simulate(opening, {.games = 8, .seed = 1, .threads = 2}));
}

TEST_CASE("whoever never ends their turn loses at the decision limit") {
    Bout s{built_in()};
    s.field(alice, "Fusebeetle");
    s.field(alice, "Fusebeetle");
    s.field(bob, dummy);
    auto match = riffle::Match<Game>::resume(s.game());
    while (!match.over()) match.apply({alice, Retreat{match.game().zone<Bench>(alice)[0]}}).value();
    CHECK(match.decisions() == 10'000);
    CHECK(match.outcome().ending == riffle::Ending::decision_limit);
    CHECK(match.outcome().winner == bob);
}

TEST_CASE("the theme decks play whole games", "[data]") {
    const std::vector<Deck> decks = theme_decks();
    Record played;
    for (std::size_t i = 0; i < decks.size(); ++i)
        for (std::size_t j = i; j < decks.size(); ++j) play(base_set(), decks[i], decks[j], 4, played);
    check_the_ends(played);
    for (const Deck& deck : decks) check_all_played(played, deck);
}

TEST_CASE("each pairing of theme decks plays 10,000 games", "[.full][data]") {
    const std::vector<Deck> decks = theme_decks();
    for (std::size_t i = 0; i < decks.size(); ++i) {
        for (std::size_t j = i; j < decks.size(); ++j) {
            Record played;
            play(base_set(), decks[i], decks[j], 10'000, played);
            print(decks[i].name + " against " + decks[j].name, played);
            check_the_ends(played);
            check_all_played(played, decks[i]);
            check_all_played(played, decks[j]);
        }
    }
}

TEST_CASE("each Base Set list plays against itself", "[data]") {
    Record played;
    for (const Deck& deck : base_set_lists()) play(base_set(), deck, deck, 2, played);
    check_the_ends(played);
}

TEST_CASE("each Base Set list plays 10,000 games against itself", "[.full][data]") {
    for (const Deck& deck : base_set_lists()) {
        Record played;
        play(base_set(), deck, deck, 10'000, played);
        print(deck.name, played);
        check_the_ends(played);
    }
}

TEST_CASE("random decks from the Base Set play whole games", "[data]") {
    Record played;
    for (std::size_t i = 0; i < 102; i += 4) play(base_set(), random_deck(i), random_deck(i + 2), 1, played);
    check_the_ends(played);
}

TEST_CASE("200 random decks play every card of the Base Set", "[.full][data]") {
    Record played;
    for (std::size_t i = 0; i < 100; ++i) play(base_set(), random_deck(i), random_deck(i + 100), 200, played);
    print("random decks", played);
    check_the_ends(played);
    CHECK(played.cards.size() == 102);
}

TEST_CASE("the built-in decks conform") {
    const Game opening = built_in().opening(built_in().builtin_deck("kiln").value(),
                                            built_in().builtin_deck("tidepool").value());
    CHECK(check_conformance(opening, {.games = 2, .seed = 1, .every = 30}) > 0);
    CHECK(check_conformance(opening, {.games = 1, .seed = 2, .most_decisions = 6}) > 0);
}

TEST_CASE("random decks conform", "[data]") {
    const Game opening = base_set().opening(random_deck(4), random_deck(20));
    CHECK(check_conformance(opening, {.games = 1, .seed = 1, .every = 30}) > 0);
}

TEST_CASE("200 random decks that cover the Base Set conform", "[.full][data]") {
    std::set<std::string> covered;
    std::uint64_t examined = 0;
    for (std::size_t i = 0; i < 200; ++i) {
        const Deck deck = random_deck(i);
        INFO(deck.name);
        for (const DeckEntry& entry : deck.entries) covered.insert(entry.card.id);
        // The Trader must take a creature if the deck has one, so by the rules it shows when there is none.
        examined += check_conformance(base_set().opening(deck, random_deck((i + 101) % 200)),
                                      {.games = 1, .seed = i, .every = 4, .telling = {"Pokémon Trader"}});
    }
    fmt::print("conformance: {} decisions examined\n", examined);
    CHECK(covered.size() == 102);
}

}  // namespace classic_games_test
