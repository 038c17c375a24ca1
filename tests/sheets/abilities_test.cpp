#include "sheets/arena_sheets.hpp"

#include "support/arena_scenario.hpp"

namespace sheets_test::abilities {

using namespace riffle::effects;
using Catch::Matchers::ContainsSubstring, Catch::Matchers::StartsWith;

void check_same(std::string_view text, const auto&... parts) {
    INFO(text);
    Pool in_code;
    add_basics(in_code);
    in_code.builder("Test").ability(parts...);
    CHECK(shape_of(*ability_of(load(with_abilities(text))).tree) == shape_of(*ability_of(in_code).tree));
}

TEST_CASE("text builds the tree that C++ does") {
    check_same("on_summon(about_another(Yours)): choose(CardIn(Hand)), discard(chosen), draw(1)",
               when<Summon>(about_another<riffle::Yours>, choose<CardIn<Hand>>(), discard(chosen), draw(1)));
    check_same(
        "if(heads and not any(stack_items), draw(2)).else(propose(Hurt, you, 1 + 2 * count(each_player)))",
        if_(heads && !any(stack_items), draw(2)).else_(propose<Hurt>(you, 1 + 2 * count(each_player))));
    check_same("during(main, combat), from(Hand), search(Deck, Hand, CanPay, 2)",
               during<MainPhase, CombatPhase>, from<Hand>, search<Deck, Hand, CanPay>(2));
    check_same("modify(itself, health, mul(2), as_long_as(stat_of(itself, power) > 0))",
               modify(itself, health, riffle::op::mul(2), as_long_as(stat_of(itself, power) > 0)));
    check_same("choose(number_from(0, 1000)), propose(Hurt, opponent, chosen)", choose(number_from(0, 1000)),
               propose<Hurt>(opponent, chosen));
}

TEST_CASE("a semicolon, or a line break after a whole step, begins the next ability") {
    const Pool cards = load(
        with_abilities("draw(1),\n draw(2)\nif(heads, draw(3))\n .else(draw(4));on_dawn(you):\n draw(5);\n"));
    CHECK(cards.catalog()[cards.at("Test")].abilities.size() == 3);
    CHECK(ability_of(cards, 0).text == "You draw 1 card, then you draw 2 cards.");
    CHECK(ability_of(cards, 1).text ==
          "If a coin lands heads, you draw 3 cards; otherwise you draw 4 cards.");
    CHECK(ability_of(cards, 2).kind == riffle::AbilityKind::triggered);
}

TEST_CASE("a game's word hides the library's, and is printed as it was written") {
    CHECK_THAT(ability_of(load(with_abilities("reveal, singe(creatures, 2)"))).words,
               ContainsSubstring("reveal, singe(creatures, 2)"));
    CHECK_THAT(mistakes_in(with_abilities("reveal(itself)")), ContainsSubstring("one argument too many"));
}

TEST_CASE("phrases can be replaced") {
    riffle::Sheets<Game> french = sheets;
    french.words = [](riffle::Words<Game>& words) {
        words.rephrase("draw", "piochez {1} carte{1:s}");
        words.rephrase("then", "{0}, puis {1}");
    };
    CHECK(ability_of(french.load({{"set.csv", with_abilities("draw(1), draw(2)")}})).text ==
          "Piochez 1 carte, puis piochez 2 cartes.");
}

TEST_CASE("cards from a sheet play as they read") {
    const Pool cards = load(R"csv(name;kind;power;health;abilities
Herald;creature;1;3;modifies(cards(CardIn(Board)).except(itself), power, 1 + count(cards(CardIn(Hand), opponent)))
Sweep;spell;;;choose(creatures).exactly(2).into(pair), move_to(Hand, pair, owner_of(pair))
Echo;creature;1;9;on_damage(itself): propose(Hurt, opponent, 2 * event_field(Damage, amount))
Burn;spell;;;target(creatures), singe(targeted, 3)
)csv");
    SECTION("a continuous ability") {
        auto s = Arena{cards}.board(alice, {"Herald", "Cub"}).hand(bob, {"Mite", "Ogre"});
        CHECK(s->stat(power, s.card("Cub")) == 1 + 1 + 2);
        CHECK(s->stat(power, s.card("Herald")) == 1);
    }
    SECTION("a slot of the designer's, and each card to its own owner") {
        auto s = Arena{cards}.board(alice, {"Cub"}).board(bob, {"Ogre", "Mite"}).hand(alice, {"Sweep"});
        s.cast(alice, "Sweep").resolve().choose("Cub").choose("Ogre");
        CHECK(s->place(s.card("Cub")) == Game::Place::in<Hand>(alice));
        CHECK(s->place(s.card("Ogre")) == Game::Place::in<Hand>(bob));
    }
    SECTION("a trigger that reads its event") {
        auto s = Arena{cards}.board(bob, {"Echo"}).hand(alice, {"Burn"});
        CHECK(s.cast(alice, "Burn").target("Echo").resolve()->life[alice] == 20 - 6);
    }
}

TEST_CASE("a mistake shows its place in the cell") {
    CHECK(mistakes_in(with_abilities("draw(1);\non_summon(itself): singee(creatures, 1)")) ==
          "set.csv:2:abilities: Test: there is no word \"singee\". Did you mean \"singe\"?\n"
          "    on_summon(itself): singee(creatures, 1)\n"
          "                       ^^^^^^");
    CHECK_THAT(
        mistakes_in(with_abilities("draw(1), discard(chosen)")),
        ContainsSubstring(
            "Put a choose(...) before it.\n    draw(1), discard(chosen)\n             ^^^^^^^^^^^^^^^"));
}

std::string repeated(const std::string& text, std::size_t times) {
    return riffle::text::joined(std::vector(times, text), "");
}

TEST_CASE("each kind of mistake in an ability says what to write") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"draw(opponent)", "`draw` needs an amount of 0 or more too. Write draw([players], number)"},
        {"draw", "`draw` needs its arguments"},
        {"draw(you, 1, 2)", "`2` is one argument too many"},
        {"discard(you)", "`you` gives players, where `discard` takes cards"},
        {"draw(1) draw(2)", "Put a comma between steps"},
        {"scorch(chosen)", "nothing fills `chosen`"},
        {"target(creatures)", "nothing is done with what this picks"},
        {"modifies(creatures, power, stat_of(itself, power))", "goes round in a circle"},
        {repeated("on_dawn(you), ", 9) + "draw(1)", "at most 8 triggers"},
        {"draw(1", "a comma or a closing bracket belongs here"},
        {"draw(1),", "a word, a number or a text in double quotes belongs here"},
        {"may(\"Draw?, draw(1))", "no closing quotation mark"},
        {"if(count(creatures) = 1, draw(1))", "write == to compare"},
        {"draw(99999999999)", "does not fit"},
        {"draw(1.5)", "is not a whole number"},
        {"singe(itself, 256)", "256 does not fit. Write a number from 0 to 255"},
        {"move_to(Hnd, itself)", "Did you mean \"Hand\"?"},
        {"create_tokens(Board, \"Cubb\", 1)", "there is no card \"Cubb\". Did you mean \"Cub\"?"},
        {"on_hurt(you): draw(event_field(Hurt, size))",
         "there is no word \"size\" here. Write one of: amount"},
        {"on_dawn(you): draw(event_field(Hurt, amount))", "reads an event that this ability does not hear"},
        {"usable_if(heads), draw(1)", "gives a coin flip"},
        {"count(creatures)", "gives a number, and does nothing here"},
        {"target(creatures + each_player)", "Write | to select both"},
        {"if(heads, draw(1)).else(draw(2)).else(draw(3))", "an if with no else"},
        {"choose(creatures).exactly(1).up_to(2), discard(chosen)", "up_to"},
        {"named(\"A\"), draw(1); named(\"A\"), draw(2)", "two abilities have the key \"Test/A\""},
        {"draw(" + std::string(40, '(') + '1' + std::string(41, ')'), "nested more than 32 deep"},
        {"draw(1" + repeated("+1", 40) + ')', "nested more than 32 deep"},
        {repeated("delay: ", 20) + "draw(1)", "stands for more than 5000 words"},
    }));
    INFO(text);
    CHECK_THAT(mistakes_in(with_abilities(text)),
               StartsWith("set.csv:2:abilities: Test: ") && ContainsSubstring(message));
}

TEST_CASE("the reference has the columns, the game's words and the library's") {
    const std::string reference = sheets.reference();
    for (const char* part : {"kind: one of creature, stage, energy, tool, spell",
                             "singe(cards, fixed number)\n      deal <fixed number> damage to <cards>",
                             "move_to(zone, cards)", "phase: main, combat, dawn"})
        CHECK_THAT(reference, ContainsSubstring(part));
}

}  // namespace sheets_test::abilities
