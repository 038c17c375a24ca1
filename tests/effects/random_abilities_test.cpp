#include "support/arena_scenario.hpp"

namespace random_abilities_test {

using namespace arena;
using namespace riffle::effects;
using riffle::Random;

constexpr auto hand = cards<CardIn<Hand>>();
constexpr auto yours = cards<CardIn<Board>>();

const Effect& one_of_these(const std::vector<Effect>& all, Random& dice) {
    return all[dice.below(all.size())];
}

// Each word that takes cards, given these.
void add_steps_on(std::vector<Effect>& all, auto which) {
    all.insert(all.end(),
               {discard(which), move_to<Hand>(which), move_to<Board>(which), knock_out(which), devolve(which),
                propose<Damage>(which, 1), attach(which, yours, Link::energy), swap_places(which, yours)});
}

const std::vector<Effect>& plain_words() {
    static const std::vector<Effect> words = [] {
        std::vector<Effect> all{draw(1),
                                draw(opponent, tally),
                                draw(opponent),
                                flip_coins(2),
                                shuffle(),
                                reveal(hand),
                                propose<Hurt>(opponent, 1),
                                propose<Hurt>(targeted, 1),
                                counter(targeted),
                                choose(hand),
                                choose(creatures).up_to(2),
                                choose(each_player),
                                pick_at_random(creatures),
                                target(creatures),
                                target(each_player),
                                target(stack_items),
                                search<Deck, Hand>(1),
                                rearrange<Deck>(2),
                                modify(chosen, power, +1, until_end_of_turn),
                                modifies(itself, health, +1),
                                usable_if(any(hand)),
                                only_while(any(yours)),
                                prevent,
                                stop,
                                at_once,
                                propose<Hurt>(you, event_field(&Damage::amount))};
        add_steps_on(all, itself);
        add_steps_on(all, chosen);
        add_steps_on(all, targeted);
        add_steps_on(all, each);
        add_steps_on(all, that_card);
        return all;
    }();
    return words;
}

// NOLINTNEXTLINE(misc-no-recursion)
Effect random_words(Random& dice, int depth) {
    Effect words;
    for (auto left = 1 + dice.below(2); left > 0; --left) {
        if (depth == 0 || dice.flip()) {
            words.then(one_of_these(plain_words(), dice));
            continue;
        }
        const Effect inner = random_words(dice, depth - 1);
        words.then(one_of_these({if_(heads, inner), if_(any(hand), draw(1)).else_(inner), repeat(2, inner),
                                 for_each(yours, inner), may("Do it?", inner), cost(inner), afterwards(inner),
                                 steps(choose(creatures), inner), steps(target(creatures), inner),
                                 one_of(mode("this", inner), mode("that", draw(1))),
                                 grant(itself, until_end_of_turn, when<Dawn>(always, inner))},
                                dice));
    }
    return words;
}

// Once a turn, so that no ability outgrows the arena's fixed storage by setting itself off.
Effect random_ability(Random& dice) {
    const Effect words = random_words(dice, 2);
    return {once_per_turn, one_of_these({words, words, when<Summon>(always, words),
                                         when<Damage>(always, words), when<KnockOut>(itself, words),
                                         before<Damage>(always, words), before<KnockOut>(always, words)},
                                        dice)};
}

Game table_of(const Pool& own) {
    auto s = Arena{own};
    for (const PlayerID player : {alice, bob})
        s.board(player, {"Test", "Cub"})
            .deck(player, {"Test", "Ember", "Ember", "Cub", "Bear", "Spark", "Ember", "Mite", "Negate"});
    return s.game();
}

void try_random_abilities(std::uint64_t count) {
    using riffle::testing::Check;
    std::uint64_t played = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        Random dice{seed};
        Pool own = make_pool();
        const std::string mistake =
            failure_of([&] { creature(own, "Test", 1, 3).ability(random_ability(dice)); });
        if (!mistake.empty()) {
            CHECK_THAT(mistake, Catch::Matchers::StartsWith("riffle: Test: "));
            continue;
        }
        const auto result = riffle::testing::check_conformance(
            table_of(own),
            {.games = 1, .seed = seed, .every = 30, .follow = 1, .unlisted = 2, .most_decisions = 60});
        // A card that comes back as a new object can replace one event until any fixed storage is full.
        if (!result && result.error().message().find("Raise Capacity::memory") == std::string::npos)
            FAIL(seed << ": " << own.new_game().ability(own.catalog().find_ability("Test/0")).words << '\n'
                      << result.error().message());
        ++played;
    }
    CHECK(played > count / 10);
    CHECK(played < count);
}

TEST_CASE("a random ability is refused by the catalog, or plays without failing") {
    try_random_abilities(300);
}

TEST_CASE("many random abilities are refused or play", "[.full]") {
    try_random_abilities(20'000);
}

}  // namespace random_abilities_test
