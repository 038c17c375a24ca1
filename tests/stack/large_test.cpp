#include "match/heist.hpp"
#include "support/catch.hpp"

namespace large_test {

using namespace heist;
using namespace riffle::effects;
using riffle::CardIn;
using Situation = riffle::Situation<Game>;

constexpr auto hand = cards<CardIn<Hand>>();
constexpr auto gems_chosen = count(chosen.where(is<IsLoot>));

// The thief holds 60 Bricks, and then some Gems.
bool is_listed(const Effect& ability, int gems) {
    Job job{ability};
    for (int i = 0; i < 60 + gems; ++i) job.put<Hand>(thief, i < 60 ? "Brick" : "Gem");
    return job.match().legal_moves().size() == 2;
}

TEST_CASE("a sum among sixty cards is listed exactly if it can be reached") {
    const Effect five_gems = cost(choose(hand).until(gems_chosen >= 5), discard(chosen));
    CHECK(is_listed(five_gems, 5));
    CHECK_FALSE(is_listed(five_gems, 4));
}

TEST_CASE("no legal play is lost where there are too many sets to try") {
    CHECK(is_listed(cost(choose(hand).exactly(6), usable_if(gems_chosen == 6), discard(chosen)), 6));
    CHECK(is_listed(cost(choose(hand).until(gems_chosen == 1 && count(chosen) == 1), discard(chosen)), 1));
}

TEST_CASE("a long loop keeps its other slots, and visits each card once") {
    static constexpr riffle::Slot<CardID> outer{"outer"};
    const auto add = [](Context& context) {
        context.game.noise += context.count(each | outer) * context.value(tally);
    };
    Job job{{set(tally, 3), for_each(hand, for_each(hand, add)).into(outer)}};
    for (int i = 0; i < 40; ++i) job.put<Hand>(thief, "Brick");
    auto match = job.match();
    match.apply(match.legal_moves().back()).value();
    CHECK(match.game().noise == 3 * (2 * 40 * 40 - 40));
}

struct Weight {
    std::vector<int> parts;
};

TEST_CASE("among many lasting effects a card has its own and the general ones, oldest first") {
    const auto adds = [](int part) {
        return [=](const Situation&, Weight& weight) { weight.parts.push_back(part); };
    };
    Job job{{grant(you, for_good, modifies<Weight>(always, adds(1))),
             grant(hand, until_end_of_turn, modifies<Weight>(itself, adds(2))),
             grant(you, for_good, modifies<Weight>(always, adds(3))),
             grant(hand, for_good, modifies<Weight>(itself, adds(4)))}};
    CardID last;
    for (int i = 0; i < 40; ++i) last = job.put<Hand>(thief, "Brick");
    auto match = job.match();
    match.apply(match.legal_moves().back()).value();
    Game game = match.game();
    CHECK(game.consult(last, Weight{}).parts == std::vector{1, 2, 3, 4});
    CHECK(game.consult(job.plan, Weight{}).parts == std::vector{1, 3});
    game.end_turn();
    CHECK(game.consult(last, Weight{}).parts == std::vector{1, 3, 4});
}

}  // namespace large_test
