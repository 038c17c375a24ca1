#include "sheets/arena_sheets.hpp"

#include <map>

namespace sheets_test::round_trip {

// A capital letter stands for any of its expansions. The first of each needs no other.
const std::map<char, std::vector<std::string>> grammar{
    {'A',
     {"$S", "$S, $S", "on_summon($B): $S", "on_dawn(you): $S, $S", "before(Damage, $B): $S",
      "once_per_turn, cost($S), $S", "modifies($C, power, $N)", "modifies($I, health, mul(2))",
      "target($C | $P), $S", "only_while($I), $S, during(main)"}},
    {'B', {"itself", "always", "$C", "about(Not(Yours))", "about_another(CardIn(Board))"}},
    {'S',
     {"draw(1)",
      "draw($P, $N)",
      "singe($C, 2)",
      "propose(Hurt, $P, $N)",
      "if($I or heads, $S).else($S)",
      "if($I): $S",
      "may(\"Say \\\"yes\\\"?\", $S)",
      "choose($C).up_to($N), discard(chosen)",
      "for_each($C, $S)",
      "repeat(2, $S)",
      "move_to(Hand, $C)",
      "modify($C, power, $N, until_end_of_turn)",
      "search(Deck, Hand, PrintedIs(kind, spell), 1)",
      "one_of(mode(\"A\", $S), mode(\"B\", $S))",
      "delay(on_dawn(you): $S)",
      "create_tokens(Board, \"Mite\", capped($N, 2))",
      "set(mark, $C), $S, knock_out(mark)",
      "move_to(Deck, $C, $P, $N)",
      "rearrange(Deck, 2)",
      "discover(Hand, in_pool(), 2)",
      "grant($C, through_next_turn_of(you), modifies(itself, power, -1))",
      "attach($C, $C, tool)",
      "shuffle(Hand, $P)",
      "pick_at_random($C), turn_face_down(chosen)",
      "distribute_among($C, 2)",
      "transform($C, \"Ogre\", new_object)"}},
    {'C',
     {"creatures", "itself", "chosen", "targeted", "each", "that_card", "cards(CardIn(Hand), $P)",
      "($C).where(is(Yours))", "($C).except($C)", "($C | $C)", "top_of(Deck, $P, 2)",
      "cards(OpponentsCardIn(Board, Hand), CanPay)"}},
    {'P', {"you", "opponent", "each_player", "owner_of($C)"}},
    {'N',
     {"1", "-2", "count($C)", "($N + $N)", "$N - $N", "($N - $N) * $N", "$N / ($N * $N)",
      "-stat_of($C, power)"}},
    {'I', {"always", "any($C)", "$N < $N", "$N != $N", "not ($I)", "($I or $I) and $I"}},
};

std::string expanded(char symbol, riffle::Random& dice, int depth) {
    const auto& forms = grammar.at(symbol);
    const std::string& form = forms[depth == 0 ? 0 : dice.below(forms.size())];
    std::string out;
    for (std::size_t i = 0; i < form.size(); ++i)
        out += form[i] == '$' ? expanded(form[++i], dice, (std::max)(0, depth - 1)) : form.substr(i, 1);
    return out;
}

Game table_of(const Pool& cards) {
    Game game = cards.new_game(2);
    for (const PlayerID player : game.players.all())
        for (const char* key : {"Test", "Cub", "Test", "Mite"})
            for (int copy = 0; copy < 3; ++copy) game.create<Deck>(cards.at(key), player);
    return game;
}

void try_abilities(std::uint64_t count) {
    std::uint64_t read = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        riffle::Random dice{seed};
        const std::string text = expanded('A', dice, 4);
        INFO(seed << ": " << text);
        std::optional<Pool> first;
        try {
            first = load(with_abilities(text));
        } catch (const riffle::BadInput& error) {
            CHECK_THAT(error.what(), Catch::Matchers::StartsWith("set.csv:2:abilities: Test: "));
            continue;
        }
        const auto& ability = ability_of(*first);
        INFO(ability.words);
        const Pool second = load(with_abilities(ability.words));
        CHECK(ability_of(second).words == ability.words);
        CHECK(shape_of(*ability_of(second).tree) == shape_of(*ability.tree));
        const auto result = riffle::testing::check_conformance(
            table_of(second),
            {.games = 1, .seed = seed, .every = 30, .follow = 1, .unlisted = 2, .most_decisions = 40});
        // A free ability can be used until any fixed storage is full. One that filters a hidden hand does
        // leak.
        const std::string fault = result ? "" : result.error().message();
        const auto says = [&](const char* part) { return fault.find(part) != std::string::npos; };
        const bool pries = text.find("OpponentsCardIn(Board, Hand), CanPay") != std::string::npos;
        INFO(fault);
        CHECK((result || says("Raise Capacity::") ||
               (pries && (says("leaks to") || says("cannot tell apart")))));
        ++read;
    }
    CHECK(read > count / 4);
}

TEST_CASE("an ability that is printed and read again is the same tree, and it plays") {
    try_abilities(150);
}

TEST_CASE("many abilities are printed and read again", "[.full]") {
    try_abilities(3000);
}

}  // namespace sheets_test::round_trip
