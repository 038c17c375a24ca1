#include "creatures/pocket/library.hpp"
#include "support/card_data.hpp"
#include "support/catch.hpp"
#include "support/printed_words.hpp"

#include <riffle/testing.hpp>

#include <cmath>
#include <string>
#include <type_traits>

namespace pocket_test {

using namespace creatures::pocket;
using creatures::Active, riffle::CardID, riffle::PlayerID;

constexpr PlayerID ann{0};
constexpr PlayerID bob{1};

// Cards go by id: a name may have several.
constexpr auto bulbasaur = "A1-1", ivysaur = "A1-2", venusaur = "A1-4", exeggutor = "A1-23", ponyta = "A1-42",
               blastoise = "A1-56", hitmonlee = "A1-154", ekans = "A1-164", arbok = "A1-165",
               koffing = "A1-176", weezing = "A1-177", meowth = "A1-246", erika = "A1-219", koga = "A1-222",
               giovanni = "A1-223", sabrina = "A1-225", potion = "P-A-1", x_speed = "P-A-2",
               poke_ball = "P-A-5", red_card = "P-A-6", research = "P-A-7";

const Library& library() {
    static const Library cards;
    return cards;
}

Game opening(std::string_view first, std::string_view second) {
    return library().opening(library().builtin_deck(first).value(), library().builtin_deck(second).value());
}

// Ann's third turn, after the draw. Her Active creature holds `energy`.
struct Bout : riffle::testing::Scenario<Game, Bout> {
    CardID mine, theirs;

    Bout(const char* my_active, int energy, const char* their_active)
        : Scenario{library().empty_table()}, mine{add<Active>(ann, my_active)},
          theirs{add<Active>(bob, their_active)} {
        phase<MainPhase>().turn(5, ann);
        game().marks(mine).energy = static_cast<std::uint8_t>(energy);
    }

    int damage(CardID card) const { return game().marks(card).damage; }
    Bout& hurt(CardID card, int amount) {
        game().marks(card).damage = static_cast<std::int16_t>(amount);
        return *this;
    }
    Bout& attack(const char* name) { return play<Attack>(ann, mine, name); }
    Bout& trainer(const char* key) { return play<PlayTrainer>(ann, card<Hand>(ann, key)); }
    Bout& next_turn(PlayerID from) { return play(from, EndTurn{}).play(game().players.after(from), Draw{}); }

    template <class Action>
    int listed() {
        int count = 0;
        for (const auto& move : legal_moves()) count += move.action.template is<Action>() ? 1 : 0;
        return count;
    }
};

static_assert(std::is_trivially_copyable_v<Game>);

TEST_CASE("pocket: every ability prints") {
    support::check_every_ability_prints(Bout{bulbasaur, 2, ekans}.game());
}

TEST_CASE("pocket: equivalent moves are listed apart") {
    Bout bout{bulbasaur, 2, ekans};
    bout.hand(ann, {koffing, koffing, ivysaur, x_speed, x_speed, potion}).put<Bench>(ann, {bulbasaur});
    bout.game().turn.has_energy = true;
    CHECK(bout.listed<PlayBasic>() == 2 * 2);
    CHECK(bout.listed<Evolve>() == 2);
    CHECK(bout.listed<PlayTrainer>() == 2);  // Nobody is damaged, so not the Potion.
    CHECK(bout.listed<AttachEnergy>() == 2);
    CHECK(bout.listed<Retreat>() == 1);
    CHECK(bout.listed<Attack>() == 1);
    CHECK(bout.legal_moves().size() == 4 + 2 + 2 + 2 + 1 + 1 + 1);
}

TEST_CASE("pocket: Giovanni and weakness add to an attack, and then the turn must end") {
    Bout bout{ponyta, 1, bulbasaur};
    bout.hand(ann, {giovanni, research}).trainer(giovanni);
    CHECK(bout.refused<PlayTrainer>(ann, research).is<NoSecondSupporter>());
    bout.attack("Flare");
    CHECK(bout.damage(bout.theirs) == 20 + 10 + 20);
    CHECK(bout.legal_moves().size() == 1);
    CHECK(bout.listed<EndTurn>() == 1);
}

TEST_CASE("pocket: attacks with more to them than their damage") {
    SECTION("Giant Bloom heals, never below nothing") {
        Bout bout{venusaur, 4, blastoise};
        bout.hurt(bout.mine, 20).attack("Giant Bloom");
        CHECK(bout.damage(bout.theirs) == 100);
        CHECK(bout.damage(bout.mine) == 0);
    }
    SECTION("Tropical Swing doubles on heads") {
        const bool heads = GENERATE(true, false);
        Bout bout{exeggutor, 1, blastoise};
        bout.flips(heads ? "H" : "T").attack("Tropical Swing");
        CHECK(bout.damage(bout.theirs) == (heads ? 80 : 40));
    }
    SECTION("Hydro Bazooka needs five energy for its bonus") {
        const int energy = GENERATE(4, 5);
        Bout bout{blastoise, energy, venusaur};
        bout.attack("Hydro Bazooka");
        CHECK(bout.damage(bout.theirs) == (energy == 5 ? 160 : 100));
    }
    SECTION("Stretch Kick reaches only the Bench, without Giovanni or weakness") {
        Bout bout{hitmonlee, 1, ekans};
        const CardID benched = bout.add<Bench>(bob, koffing);
        bout.hand(ann, {giovanni}).trainer(giovanni).attack("Stretch Kick").choose(benched);
        CHECK(bout.damage(benched) == 30);
        CHECK(bout.damage(bout.theirs) == 0);
    }
    SECTION("Pay Day's draw is a move, and comes before the promotion") {
        Bout bout{meowth, 1, ekans};
        bout.deck(ann, {potion}).put<Bench>(bob, {koffing}).hurt(bout.theirs, 50).attack("Pay Day");
        bout.play(ann, Draw{}).choose(koffing).play(ann, EndTurn{});
        CHECK(bout.has<Hand>(ann, potion));
        CHECK(bout.game().points[ann] == 1);
    }
}

TEST_CASE("pocket: Corner traps until the next turn ends, or the creature is benched") {
    Bout bout{arbok, 2, exeggutor};
    bout.put<Bench>(bob, {koffing}).game().marks(bout.theirs).energy = 3;
    bout.attack("Corner").next_turn(ann);
    CHECK(bout.listed<Retreat>() == 0);
    SECTION("time") {
        bout.next_turn(bob).next_turn(ann);
        CHECK(bout.listed<Retreat>() == 1);
    }
    SECTION("the Bench") {
        bout.edit([&](Game& game) { game.switch_in(bout.card(koffing)); }).settle();
        CHECK_FALSE(bout.game().stat(creatures::pocket::stat::trapped, bout.theirs));
    }
}

TEST_CASE("pocket: poison strikes after every turn, and the draw comes before the promotion") {
    Bout bout{weezing, 0, exeggutor};
    bout.put<Bench>(bob, {ekans}).hurt(bout.theirs, 160 - 3 * 10).play<UsePower>(ann, bout.mine);
    CHECK(bout.refused<UsePower>(ann, bout.mine, "Gas Leak").is<riffle::AbilityBarred>());
    bout.next_turn(ann).next_turn(bob).play(ann, EndTurn{});
    CHECK(bout.game().points[ann] == 2);
    bout.play(bob, Draw{}).choose(ekans);
    CHECK(bout.has<Active>(bob, ekans));
}

TEST_CASE("pocket: evolving keeps damage and energy and cures poison") {
    Bout bout{bulbasaur, 2, ekans};
    bout.hand(ann, {ivysaur, venusaur}).hurt(bout.mine, 30).game().poison(bout.mine, 10);
    bout.play<Evolve>(ann, ivysaur, bout.mine);
    CHECK(bout.game().marks(bout.card(ivysaur)) == Marks{.damage = 30, .energy = 2, .conditions = false});
    CHECK(bout.refused<Evolve>(ann, venusaur, ivysaur).is<riffle::NotNewThisTurn>());
}

TEST_CASE("pocket: trainers") {
    Bout bout{exeggutor, 1, ekans};
    const CardID benched = bout.add<Bench>(ann, koffing);
    SECTION("Potion may go to any creature, Erika to any Grass one") {
        bout.hand(ann, {potion, erika}).hurt(bout.mine, 60).trainer(potion);
        CHECK(bout.options().size() == 2);
        bout.choose(benched).trainer(erika);
        CHECK(bout.options().size() == 1);
        CHECK(bout.choose(bout.mine).damage(bout.mine) == 60 - 50);
    }
    SECTION("copies of X Speed add up") {
        bout.hand(ann, {x_speed, x_speed}).trainer(x_speed);
        CHECK(bout.listed<Retreat>() == 0);
        bout.trainer(x_speed).play(ann, Retreat{benched});
        CHECK(bout.game().marks(bout.mine).energy == 1 - (3 - 2));
    }
    SECTION("draws stop at ten cards, and Poke Ball does not") {
        bout.hand(ann, {poke_ball, research}).deck(ann, {koga, koga, koga, meowth});
        for (int held = 2; held < 10; ++held) bout.hand(ann, {potion});
        bout.trainer(research);
        CHECK(bout.keys<Hand>(ann).size() == 10);
        bout.hand(ann, {potion}).trainer(poke_ball);
        CHECK(bout.keys<Hand>(ann).size() == 11);
        CHECK(bout.has<Hand>(ann, meowth));
    }
    SECTION("Red Card leaves three cards") {
        bout.hand(ann, {red_card})
            .hand(bob, {koga, koga, potion, potion})
            .deck(bob, {meowth})
            .trainer(red_card);
        CHECK(bout.keys<Hand>(bob).size() == 3);
        CHECK(bout.keys<DrawPile>(bob).size() == 4 + 1 - 3);
    }
    SECTION("after Sabrina the opponent picks") {
        bout.hand(ann, {sabrina});
        CHECK(bout.listed<PlayTrainer>() == 0);
        bout.put<Bench>(bob, {meowth}).trainer(sabrina);
        CHECK(bout.to_move() == bob);
        CHECK(bout.choose(meowth).has<Active>(bob, meowth));
    }
}

TEST_CASE("pocket: Koga takes back both stages, and loses the game with no Bench") {
    Bout bout{koffing, 2, ekans};
    bout.evolve(bout.mine, {weezing}).hand(ann, {koga});
    SECTION("with a Bench") {
        bout.put<Bench>(ann, {meowth}).trainer(koga).choose(meowth);
        CHECK(bout.keys<Hand>(ann).size() == 2);
        CHECK(bout.game().points[bob] == 0);
        CHECK(bout.to_move() == ann);
    }
    SECTION("without") {
        CHECK(bout.trainer(koga).game().outcome().winner == bob);
    }
}

TEST_CASE("pocket: turn 31 is a draw, unless the last poison has won") {
    const bool poisoned = GENERATE(true, false);
    Bout bout{weezing, 0, ekans};
    bout.turn(last_turn, ann).hurt(bout.theirs, 50).game().marks(bout.theirs).conditions = poisoned;
    bout.play(ann, EndTurn{});
    CHECK(bout.game().over());
    CHECK(bout.game().outcome().winner == (poisoned ? ann : PlayerID{}));
}

TEST_CASE("pocket: the built-in table has the facts of the data files", "[data]") {
    creatures::CardPool files;
    const std::string folder = (support::card_data() / "pocket").string();
    REQUIRE(files.load_cards(folder + "/cards.json").empty());
    CHECK(files.size() == library().pool().size());
    for (const creatures::CardFacts* card : files.cards()) {
        const creatures::CardFacts* ours = library().pool().find(card->id);
        REQUIRE(ours != nullptr);
        creatures::CardFacts expected = *card;
        // The files have no text, and the table no sign after the damage.
        expected.rules = ours->rules;
        for (std::size_t i = 0; i < expected.abilities.size(); ++i)
            expected.abilities[i].text = ours->abilities.at(i).text;
        for (std::size_t i = 0; i < expected.attacks.size(); ++i) {
            expected.attacks[i].text = ours->attacks.at(i).text;
            expected.attacks[i].suffix = ours->attacks.at(i).suffix;
        }
        INFO(card->id);
        CHECK((expected == *ours));
    }
    for (const std::string_view name : Library::deck_names) {
        const auto deck =
            load_deck(fmt::format("{}/{}.txt", folder, name), library().pool(), Library::deck_rules());
        CHECK(format_deck(deck.value()) == format_deck(library().builtin_deck(name).value()));
    }
}

// What deckgym gives with random players.
struct Reference {
    std::string_view first, second;
    double games, first_wins, second_wins, draws, decisions, decisions_deviation;
};

constexpr std::array references{
    Reference{"venusaur-exeggutor", "weezing-arbok", 50'000, 0.1067, 0.0367, 0.8565, 132.75, 25.7},
    Reference{"venusaur-exeggutor", "blastoiseex", 50'000, 0.1502, 0.0139, 0.8359, 132.06, 21.9},
    Reference{"weezing-arbok", "hitmonlee", 50'000, 0.0324, 0.0511, 0.9164, 135.89, 22.1},
};

void check_against_references(std::uint64_t games) {
    for (const Reference& reference : references) {
        INFO(reference.first << " against " << reference.second);
        const auto totals =
            riffle::simulate(opening(reference.first, reference.second), {.games = games, .seed = 1});
        const auto played = static_cast<double>(games);
        // Both sides are samples, so this is the standard error of their difference.
        const auto check = [&](std::uint64_t total, double mean, double deviation) {
            CHECK(std::abs(static_cast<double>(total) / played - mean) <=
                  4 * deviation * std::sqrt(1 / played + 1 / reference.games));
        };
        const auto check_rate = [&](std::uint64_t total, double rate) {
            check(total, rate, std::sqrt(rate * (1 - rate)));
        };
        check_rate(totals.wins[0], reference.first_wins);
        check_rate(totals.wins[1], reference.second_wins);
        check_rate(totals.draws, reference.draws);
        check(totals.decisions, reference.decisions, reference.decisions_deviation);
    }
}

TEST_CASE("pocket: random games agree with deckgym") {
    check_against_references(150);
}

TEST_CASE("pocket: 50,000 random games of each pairing agree with deckgym", "[.full]") {
    check_against_references(50'000);
}

void check_conformance(riffle::testing::ConformanceOptions options) {
    options.telling = {"Poké Ball"};  // By the rules it shows whether the deck had a Basic.
    for (const auto& first : {"venusaur-exeggutor", "blastoiseex", "hitmonlee"}) {
        const auto result = riffle::testing::check_conformance(opening(first, "weezing-arbok"), options);
        if (!result) FAIL(result.error().message());
        CHECK(result->games == options.games);
    }
}

TEST_CASE("pocket: games conform") {
    check_conformance({.games = 1, .seed = 1, .every = 16});
}

TEST_CASE("pocket: many games conform", "[.full]") {
    check_conformance({.games = 30, .seed = 2, .every = 2});
}

}  // namespace pocket_test
