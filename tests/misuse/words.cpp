// What is no word of the right sort at all. A word of the wrong kind is refused as the card is built.

#include "tiny_game.hpp"

#include <riffle/effects.hpp>

using namespace tiny;
using namespace riffle::effects;

struct Watcher {
    using Event = Toll;
#if MISUSE != 7
    static bool hears(const riffle::Situation<Game>& /*situation*/, const Toll& /*toll*/) { return true; }
#endif
    static auto effect() { return stop; }
};

void use(riffle::CardBuilder<Game>& card) {
    // clang-format off
#if MISUSE == 1  // error 1: riffle: this is not a selector. Say who or what first and then how much
    card.ability(raise<Toll>(2, 2));
#elif MISUSE == 2  // error 2: riffle: this is not a condition. Write one such as any
    card.ability(usable_if("your turn"));
#elif MISUSE == 3  // error 3: riffle: this is not a condition.* A coin is for if_ alone
    card.ability(only_while(heads));
#elif MISUSE == 4  // error 4: riffle: this is not a duration
    card.ability(modify(itself, Weight{}, until_end_of_turn, 1));
#elif MISUSE == 5  // error 5: riffle: this must be a whole number
    card.ability(repeat(1.5, stop));
#elif MISUSE == 6  // error 6: riffle: this game has no layers
    card.ability(modifies(itself, under_your_control));
#elif MISUSE == 7  // error 7: riffle: a listener needs `using Event`, `bool hears
    card.ability(Watcher{});
#else
    card.ability(Watcher{}).ability(usable_if(always), repeat(2, raise<Toll>(you, 2)));
    card.ability(modify(itself, Weight{}, 1, until_end_of_turn));
#endif
    // clang-format on
}
