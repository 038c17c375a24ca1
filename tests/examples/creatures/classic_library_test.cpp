// Which cards are playable, and the claims made about how they are written.

#include "classic_bout.hpp"
#include "creatures/data/names.hpp"
#include "creatures/data/text.hpp"
#include "support/printed_words.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace classic_library_test {

using namespace classic_bout;
using Catch::Matchers::ContainsSubstring;

CardFacts stranger() {
    return {.id = "far-1",
            .name = "Stranger",
            .stage = Stage::basic,
            .hp = 90,
            .types = {Type::metal},
            .attacks = {{.name = "Clang", .cost = {Type::colorless}, .damage = 30}},
            .weaknesses = {{.type = Type::metal, .plus = 20}}};
}

std::string source(const std::filesystem::path& file) {
    std::ostringstream all;
    all << std::ifstream{file}.rdbuf();
    REQUIRE_FALSE(all.str().empty());
    return all.str();
}

TEST_CASE("a card of any set plays if its attacks are plain damage") {
    CardPool pool;
    REQUIRE(pool.add({stranger()}).empty());
    const Library library{pool};
    Bout s{library};
    s.field(alice, "Stranger", "R");
    const CardID target = s.field(bob, "Stranger");
    CHECK(s.attack("Clang").damage(target) == 30 + 20);
}

TEST_CASE("a confused creature's blow at itself meets its own resistance") {
    CardFacts card = stranger();
    card.weaknesses = {};
    card.resistances = {{.type = Type::metal, .plus = -30}};
    CardPool pool;
    REQUIRE(pool.add({card}).empty());
    const Library library{pool};
    Bout s{library};
    const CardID user = s.field(alice, "Stranger", "R");
    const CardID target = s.field(bob, dummy);
    CHECK(s.afflict(user, Status::confused).flips("T").attack("Clang").damage(user) == 0);
    CHECK(s.damage(target) == 0);
}

TEST_CASE("any other unwritten card is refused, with the reason") {
    const auto why = [](auto edit) {
        CardFacts card = stranger();
        edit(card);
        return Library::why_unplayable(card).value_or("playable");
    };
    CHECK(why([](CardFacts&) {}) == "playable");
    CHECK(why([](CardFacts& c) { c.attacks[0].text = "More."; }) == "its attack \"Clang\" is not written");
    CHECK(why([](CardFacts& c) { c.attacks[0].suffix = DamageSuffix::plus; }) ==
          "its attack \"Clang\" is not written");
    CHECK(why([](CardFacts& c) { c.abilities = {{"Hum", ""}}; }) == "its power \"Hum\" is not written");
    CHECK(why([](CardFacts& c) { c.attacks.push_back(c.attacks[0]); }) == "it has \"Clang\" twice");
    CHECK(why([](CardFacts& c) { c.rules = {"Worth two."}; }) == "its special rule is not written");
    CHECK(why([](CardFacts& c) { c.stage = Stage::other; }) == "the 1999 rules have no such stage");
    CHECK(why([](CardFacts& c) { c.retreat_cost = 7; }) == "its retreat cost is more than 6");
    CHECK(why([](CardFacts& c) { c.supertype = Supertype::trainer; }) == "its effect is not written");
    CHECK(why([](CardFacts& c) { c.supertype = Supertype::energy; }) == "its effect is not written");
    // Another card's id does not lend it that card's effect.
    CHECK(why([](CardFacts& c) {
              c = {.id = "riffle-12", .name = "Other", .supertype = Supertype::trainer};
          }) != "playable");
}

TEST_CASE("a deck that holds an unwritten card is refused by its name") {
    CardFacts card = stranger();
    card.attacks[0].text = "More.";
    CardPool pool;
    REQUIRE(pool.add({card}).empty());
    const auto deck =
        read_deck("4 Stranger\n56 Kindling\n", "list", Library{pool}.pool(), Library::deck_rules());
    REQUIRE_FALSE(deck);
    CHECK(deck.error().front().cause == Cause::unplayable);
    CHECK_THAT(deck.error().front().message, ContainsSubstring("Stranger") && ContainsSubstring("Clang"));
}

TEST_CASE("a deck has sixty cards and a Basic, and four of a name unless it is basic energy") {
    const auto causes = [](const char* list) {
        std::vector<Cause> found;
        if (const auto deck = read_deck(list, "list", built_in().pool(), Library::deck_rules()); !deck)
            for (const Problem& problem : deck.error()) found.push_back(problem.cause);
        return found;
    };
    CHECK(causes("4 Sootmouse\n4 Trail Rations\n52 Kindling").empty());
    CHECK(causes("4 Sootmouse\n55 Kindling") == std::vector{Cause::wrong_size});
    CHECK(causes("4 Sootmouse\n57 Kindling") == std::vector{Cause::wrong_size});
    CHECK(causes("5 Sootmouse\n55 Kindling") == std::vector{Cause::too_many_copies});
    CHECK(causes("4 Sootmouse\n5 Trail Rations\n51 Kindling") == std::vector{Cause::too_many_copies});
    CHECK(causes("4 Cinder Stoat\n56 Kindling") == std::vector{Cause::against_rules});
}

TEST_CASE("the built-in decks are legal, and hold every built-in card") {
    std::set<std::string> held;
    for (const std::string_view name : Library::deck_names) {
        const Deck deck = built_in().builtin_deck(name).value();
        CHECK(deck.name == name);
        for (const DeckEntry& entry : deck.entries) held.insert(entry.card.id);
    }
    CHECK(held.size() == built_in().pool().size());
    CHECK(built_in().builtin_deck("KILN"));
    CHECK_FALSE(built_in().builtin_deck("kin"));
}

TEST_CASE("the built-in cards' abilities print") {
    support::check_every_ability_prints(built_in().empty_table());
}

TEST_CASE("the Base Set's abilities print", "[data]") {
    support::check_every_ability_prints(base_set().empty_table());
}

TEST_CASE("the whole Base Set is playable, with its text", "[data]") {
    CHECK(base_set().catalog().size() == 102 + built_in().catalog().size());
    const auto& catalog = base_set().catalog();
    CHECK(catalog[catalog.find_ability("base1-46/Ember")].text ==
          base_set().pool().find("base1-46")->attacks[1].text);
}

TEST_CASE("all the public cards load together, and share no name with a built-in one", "[data]") {
    CardPool pool;
    REQUIRE(pool.load_cards((support::card_data() / "cards").string()).empty());
    for (const CardFacts* card : built_in().pool().cards()) CHECK(pool.named(card->name).empty());
    const Library library{pool};
    for (const CardFacts* card : pool.cards()) {
        if (card->set == "base1") continue;
        const bool plain = card->supertype == Supertype::creature && card->abilities.empty() &&
                           card->rules.empty() &&
                           std::all_of(card->attacks.begin(), card->attacks.end(),
                                       [](const AttackFacts& attack) { return attack.is_plain(); });
        INFO(card->id);
        CHECK(static_cast<bool>(library.catalog().find(card->id)) == (plain || card->basic_energy));
    }
}

// The lines from each `opening` to its closing bracket, or else to the end of its statement.
int median_lines(const std::string& code, const std::string& opening, bool whole_statement) {
    std::vector<int> spans;
    for (auto at = code.find(opening); at != std::string::npos; at = code.find(opening, at + 1)) {
        int lines = 1;
        int depth = 1;
        for (auto i = at + opening.size(); depth > 0 || (whole_statement && code[i] != ';'); ++i) {
            depth += (code[i] == '(' ? 1 : 0) - (code[i] == ')' ? 1 : 0);
            lines += code[i] == '\n' ? 1 : 0;
        }
        spans.push_back(lines);
    }
    REQUIRE(spans.size() >= 26);
    std::sort(spans.begin(), spans.end());
    return spans[spans.size() / 2];
}

TEST_CASE("the median attack and the median Trainer take at most three lines") {
    std::string code = source("examples/creatures/classic/cards.cpp");
    code.resize(code.find("void built_in("));
    CHECK(median_lines(code, ".attack(", false) <= 3);
    CHECK(median_lines(code, ".play(", true) <= 3);
}

void check_that_no_rule_names(const CardPool& pool) {
    const auto words = [](std::string all) {
        std::replace_if(
            all.begin(), all.end(), [](char c) { return !text::is_letter(c) && !text::is_digit(c); }, ' ');
        return ' ' + all + ' ';
    };
    for (const char* folder : {"examples/creatures/classic", "examples/creatures/shared"}) {
        for (const auto& file : std::filesystem::directory_iterator{folder}) {
            if (file.path().stem() == "cards" || file.path().stem() == "builtin") continue;
            const std::string code = words(source(file.path()));
            for (const CardFacts* card : pool.cards()) {
                INFO(file.path().string() << " names " << card->name);
                CHECK(code.find(words(card->name)) == std::string::npos);
                CHECK(code.find(words(card->id)) == std::string::npos);
            }
        }
    }
}

TEST_CASE("the rules name no built-in card") {
    check_that_no_rule_names(built_in().pool());
}

TEST_CASE("the rules name no Base Set card", "[data]") {
    check_that_no_rule_names(base_set().pool());
}

}  // namespace classic_library_test
