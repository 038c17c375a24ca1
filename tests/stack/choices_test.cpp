#include "support/arena_scenario.hpp"

namespace choices_test {

using namespace arena;
using namespace riffle::effects;

constexpr riffle::Slot<CardID> given_up{"given_up"}, victim{"victim"};
using Situation = riffle::Situation<Game>;

Arena holding(const Pool& own, const std::vector<Pick>& others) {
    return Arena{own}.hand(alice, {"Test"}).hand(alice, others).deck(alice, {"Elder", "Bear"});
}

TEST_CASE("an effect halts for a choice, which passes a filter like any action") {
    const Pool own = with_spell({choose<CardIn<Hand>>().asking("Discard a card"), discard(chosen), draw(1)});
    auto s = holding(own, {"Cub", "Ogre"}).cast(alice, "Test").resolve();
    CHECK(s.question().text == "Discard a card");
    CHECK(s.question().source == s.card("Test"));

    CHECK(s.refused(bob, riffle::Choose{s.card("Cub")}).is<riffle::NotYourDecision>());
    CHECK(s.refused(alice, riffle::Choose{s.card("Bear")}).is<riffle::detail::IsOffered>());
    CHECK(s.refused(alice, riffle::Choose{}).is<riffle::detail::IsOffered>());
    CHECK(s.refused(alice, riffle::Done{}).is<riffle::detail::PickedEnough>());
    CHECK(s.refused(alice, riffle::Cancel{}).is<riffle::detail::StillAnnouncing>());
    CHECK(s.refused(alice, Study{}).is<riffle::AnswerFirst>());
    CHECK(s.choose("Ogre").keys<Hand>(alice) == Names{"Cub", "Elder"});
}

TEST_CASE("several picks are asked one at a time, each at most once, within their bounds") {
    const Pool own = with_spell({choose<CardIn<Hand>>().between(1, 2), discard(chosen)});
    auto s = holding(own, {"Cub", "Ogre", "Mite"}).cast(alice, "Test").resolve().choose("Ogre");
    CHECK(s.options() == Names{"Cub", "Mite"});
    CHECK(s.question().picked == 1);

    Arena other = s;
    CHECK(s.done().keys<Hand>(alice) == Names{"Cub", "Mite"});
    CHECK(other.choose("Mite").keys<Hand>(alice) == Names{"Cub"});
}

TEST_CASE("in an effect a player picks as many as they can, and is not asked for none") {
    const Pool own = with_spell({choose<CardIn<Hand>>().exactly(2), discard(chosen), draw(1)});
    CHECK(holding(own, {"Cub"}).cast(alice, "Test").resolve().choose("Cub").keys<Hand>(alice) ==
          Names{"Elder"});
    CHECK(holding(own, {}).cast(alice, "Test").resolve().keys<Hand>(alice) == Names{"Elder"});
}

TEST_CASE("two choices are remembered apart, and another player can make one") {
    const Pool own = with_spell({choose<CardIn<Hand>>().up_to(1),
                                 choose(cards<CardIn<Hand>>().except(chosen)).by(opponent).into(given_up),
                                 move_to<Board>(chosen), discard(given_up)});
    auto s = holding(own, {"Cub", "Ogre", "Mite"}).cast(alice, "Test").resolve().choose("Ogre");
    CHECK(s.to_move() == bob);
    CHECK(s.options() == Names{"Cub", "Mite"});
    CHECK(s.choose("Cub").keys<Hand>(alice) == Names{"Mite"});
    CHECK(s.keys<Board>(alice) == Names{"Ogre"});
}

TEST_CASE("each player picks in turn, and the picks then leave together") {
    auto s = Arena{pool(), 3}.hand(alice, {"Plague"}).board(alice, {"Cub", "Ogre"}).board(carol, {"Mite"});
    s.cast(alice, "Plague").resolve().choose("Cub");
    CHECK(s.to_move() == carol);
    CHECK(s.has<Board>(alice, "Cub"));
    CHECK(s.choose("Mite").happened<KnockOut>().size() == 2);
}

TEST_CASE("a player can choose a number, an enum's value, or whether to go on") {
    const Pool own =
        with_spell({choose(number_from(1, count(cards<CardIn<Deck>>()))), draw(chosen), choose_value<Range>(),
                    may(opponent, "Take the blow?", propose<Hurt>(opponent, chosen))});
    auto s = holding(own, {}).cast(alice, "Test").resolve();
    CHECK(s.options() == Names{"1", "2"});
    CHECK(s.choose(2).options() == Names{"melee", "ranged"});
    CHECK(s.choose("ranged").question().text == "Take the blow?");

    const bool agrees = GENERATE(true, false);
    CHECK(s.choose(agrees).life(bob) == (agrees ? 20 - static_cast<int>(Range::ranged) : 20));
    CHECK(s.keys<Hand>(alice).size() == 2);
}

TEST_CASE("a half-made announcement can be taken back, leaving the game exactly as it was") {
    Pool pool = make_pool();
    // [cost]
    pool.builder("Overload")
        .printed({.kind = Kind::spell})
        .ability(used_as(Use::spell), target<CardIn<Board>>(each_player),
                 cost(choose<CardIn<Hand>, IsA<Kind::energy>>().exactly(2), discard(chosen)),
                 knock_out(targeted));
    // [/cost]
    auto s = Arena{pool}.hand(alice, {"Overload", "Spark", "Spark"}).board(bob, {"Cub"});
    const Game before = s.game();
    s.cast(alice, "Overload").target("Cub").choose("Spark").cancel();
    CHECK(s.game() == before);

    s.cast(alice, "Overload").target("Cub").choose("Spark", "Spark");
    CHECK(s.keys<Discard>(alice) == Names{"Overload", "Spark", "Spark"});
    CHECK(s.resolve().has<Discard>(bob, "Cub"));
}

TEST_CASE("an ability whose target or cost is not there is refused, and not listed") {
    const Pool own = with_spell(
        {target(creatures), cost(choose<CardIn<Hand>, IsA<Kind::energy>>().exactly(2), discard(chosen))});
    CHECK(holding(own, {"Spark", "Spark"}).refused<Cast>(alice, "Test").is<riffle::NothingToChoose>());
    auto s = holding(own, {"Spark"}).board(bob, {"Cub"});
    CHECK(s.refused<Cast>(alice, "Test").is<riffle::NothingToChoose>());
    for (const auto& move : s.legal_moves()) CHECK_FALSE(move.action.is<Cast>());
}

TEST_CASE("a pick that would lead nowhere is not offered") {
    const auto stronger = stat_of(targeted, power) >= stat_of(victim, health);
    const Pool own = with_spell({target<CardIn<Board>>(), target<CardIn<Board>>(opponent).into(victim),
                                 usable_if(stronger), knock_out(victim)});
    auto s =
        holding(own, {}).board(alice, {"Cub", "Ogre"}).board(bob, {"Elder", "Sniper"}).cast(alice, "Test");
    CHECK(s.options() == Names{"Ogre"});
    CHECK(s.target("Ogre").options() == Names{"Sniper"});
    CHECK(s.target("Sniper").resolve().keys<Board>(bob) == Names{"Elder"});
}

TEST_CASE("picks go on until their sum is enough") {
    const auto worth_five = [](const Situation& situation) {
        int sum = 0;
        situation.for_each<CardID>(chosen, [&](CardID card) { sum += situation.game.printed(card).cost; });
        return sum >= 5;
    };
    const Pool own =
        with_spell(cost(choose<CardIn<Hand>, IsA<Kind::creature>>().until(worth_five), discard(chosen)));
    CHECK(holding(own, {"Cub", "Mite"}).refused<Cast>(alice, "Test").is<riffle::NothingToChoose>());
    auto s = holding(own, {"Cub", "Mite", "Ogre"}).cast(alice, "Test").choose("Ogre");
    CHECK(s.refused(alice, riffle::Done{}).is<riffle::detail::PickedEnough>());
    CHECK(s.choose("Mite").keys<Hand>(alice) == Names{"Cub"});
}

TEST_CASE("a requirement refuses with its own reason") {
    const Pool own = with_spell(usable_if(you_pass<riffle::Not<riffle::YourTurn>>, TooExpensive{9, 0}));
    CHECK(holding(own, {}).refused<Cast>(alice, "Test").get_if<TooExpensive>() == TooExpensive{9, 0});
}

TEST_CASE("an ability can be limited to a phase, and to once a turn") {
    Pool pool = make_pool();
    // [once]
    pool.builder("Scribe").stat(health, 4).ability(during<MainPhase>, once_per_turn, at_once, draw(1));
    // [/once]
    auto s = Arena{pool}.board(alice, {"Scribe"}).deck(alice, {"Cub", "Ogre", "Mite"});
    CHECK(s.play<Activate>(alice, "Scribe").keys<Hand>(alice) == Names{"Cub"});
    CHECK(s.refused<Activate>(alice, "Scribe").is<riffle::AbilityBarred>());

    s.end_turn().end_turn();
    CHECK(Arena{s}.play<Activate>(alice, "Scribe").keys<Hand>(alice) == Names{"Cub", "Ogre", "Mite"});
    CHECK(s.play(alice, BeginCombat{}).refused<Activate>(alice, "Scribe").is<riffle::WrongPhase>());
}

TEST_CASE("an ability that works only once starts afresh on a new object") {
    const Pool own = with_ability({only_once, at_once, propose<Hurt>(opponent, 1)});
    auto s = Arena{own}
                 .board(alice, {"Test"})
                 .deck(bob, {"Cub"})
                 .play<Activate>(alice, "Test")
                 .end_turn()
                 .end_turn();
    CHECK(s.refused<Activate>(alice, "Test").is<riffle::AbilityBarred>());
    s->move<Hand>(s.card("Test"));
    CHECK(s.summon(alice, "Test").play<Activate>(alice, "Test").life(bob) == 20 - 1 - 1);
}

TEST_CASE("a move cannot borrow another card's ability, or one of another kind") {
    auto s = Arena{}.board(alice, {"Cub", "Sage"}).hand(alice, {"Sage"});
    const riffle::AbilityID ponder = s->catalog().find_ability("Sage/Ponder");
    CHECK(s.refused<Activate>(alice, "Cub", ponder).is<riffle::NoSuchAbility>());
    CHECK(s.refused<Cast>(alice, s.card<Hand>(alice, "Sage"), ponder).is<riffle::NoSuchAbility>());
    CHECK(s.refused<Activate>(alice, "Cub", riffle::AbilityID{999}).is<riffle::NoSuchAbility>());
}

TEST_CASE("the rules' own procedure asks its questions without a stack") {
    auto s = Arena{}.hand(alice, {"Cub", "Cub", "Cub", "Cub", "Cub", "Cub", "Ogre", "Mite"}).end_turn();
    CHECK(s.question().text == "Discard down to six");
    CHECK(s.stack().empty());
    CHECK(s.choose("Ogre", "Mite").keys<Discard>(alice) == Names{"Ogre", "Mite"});
    CHECK(s.to_move() == bob);
}

}  // namespace choices_test
