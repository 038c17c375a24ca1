#include "support/arena_scenario.hpp"

namespace printer_test {

using namespace arena;
using namespace riffle::effects;

std::string words_of(const Pool& cards, std::string_view key) {
    return cards.catalog()[cards.catalog().find_ability(key)].words;
}

std::string words_of(const Effect& ability) {
    return words_of(with_ability(ability), "Test/0");
}

TEST_CASE("an ability prints as it was written, with template arguments among the others") {
    CHECK(words_of(pool(), "Wren/0") == "when(Summon, about_another(Yours), choose(cards(CardIn(Hand), "
                                        "you)), discard(chosen), draw(you, 1))");
    CHECK(words_of(pool(), "Sage/Ponder") ==
          "named(\"Ponder\"), once_per_turn, cost(choose(cards(CardIn(Hand), you)), discard(chosen)), "
          "draw(you, 2)");
    CHECK(words_of(pool(), "Sword/0") == "modifies(its_host, power, 2)");
    CHECK(words_of(pool(), "Gamble/0") ==
          "used_as(spell), if(heads, draw(you, 2)).else(propose(Hurt, you, 1))");
    CHECK(words_of(pool(), "Rummage/0") == "used_as(spell), search(Deck, Hand, 1)");
    CHECK(words_of(pool(), "Swarm/0") == "used_as(spell), create_tokens(Board, you, \"Gnat\", 2)");
    CHECK(words_of(pool(), "Bulwark/0") == "before(Damage, about(Yours), change(Damage, own_function))");
}

TEST_CASE("operators print with the brackets that they need") {
    constexpr auto heads_twice = flip_coins(2);
    CHECK(words_of({heads_twice, draw((tally + 1) * 2 - (3 - tally))}) ==
          "flip_coins(2), draw(you, (tally + 1) * 2 - (3 - tally))");
    CHECK(words_of(if_(!any(itself | its_host) && (heads || count(each_player) >= 3), stop)) ==
          "if(not any(itself | its_host) and (heads or count(each_player) >= 3), stop)");
    CHECK(words_of(discard((itself | its_host).where(is<IsA<Kind::tool>>))) ==
          "discard((itself | its_host).where(is(IsA(tool))))");
}

TEST_CASE("suffixes, slots, fields and quoted text print") {
    constexpr riffle::Slot<PlayerID> rival{"rival"};
    CHECK(words_of(choose(each_player).up_to(2).into(rival).asking("Say \"who\"")) ==
          "choose(each_player).up_to(2).into(rival).asking(\"Say \\\"who\\\"\")");
    CHECK(words_of(when<Damage>(itself, during<MainPhase>,
                                modify(itself, power, event_field(&Damage::amount), until_end_of_turn))) ==
          "when(Damage, itself, during(main), modify(itself, power, event_field(Damage, amount), "
          "until_end_of_turn))");
}

}  // namespace printer_test
