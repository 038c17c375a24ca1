// Tavern: a small game of heroes, minions and secrets, written against Riffle's public API alone.
// The program runs the game's checks, and returns non-zero if any fails.
#include "checks.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <exception>

namespace tavern {

struct Check {
    const char* name;
    void (*run)(const Pool&);
};

constexpr Check checks[] = {
    {"mana grows each turn", mana_grows_each_turn},
    {"fatigue grows until it kills", fatigue_grows_until_it_kills},
    {"minions fight", minions_fight},
    {"deathrattles resolve in order of play", deathrattles_resolve_in_order_of_play},
    {"tokens take the place of the dead", tokens_take_the_place_of_the_dead},
    {"an aura ends with its minion", an_aura_ends_with_its_minion},
    {"a full board refuses a token", a_full_board_refuses_a_token},
    {"a secret springs once", a_secret_springs_once},
    {"a second secret is not wasted", a_second_secret_is_not_wasted},
    {"a secret is hidden until it springs", a_secret_is_hidden_until_it_springs},
    {"a save goes on inside an effect", a_save_goes_on_inside_an_effect},
    {"random games conform", random_games_conform},
    {"search beats chance", search_beats_chance},
};

}  // namespace tavern

int main() {
    const tavern::Pool pool = tavern::make_cards();
    int status = EXIT_SUCCESS;
    for (const auto& [name, run] : tavern::checks) {
        try {
            run(pool);
            fmt::print("ok: {}\n", name);
        } catch (const std::exception& failure) {
            fmt::print(stderr, "FAILED: {}\n{}\n", name, failure.what());
            status = EXIT_FAILURE;
        }
    }
    return status;
}
