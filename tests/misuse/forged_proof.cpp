// error: riffle: only a filter can make a ValidCardID or ValidPlayerID. Name the filter

#include "tiny_game.hpp"

using namespace tiny;

struct Burn {
    CardID card;
    RIFFLE_FIELDS(Burn, card);

    using Filter = riffle::CardIn<Hand>;
    static void with_valid_input(Game& /*game*/, PlayerID /*player*/, riffle::ValidCardID<Filter> /*card*/) {}
};

void use(Game& game) {
#ifdef MISUSE
    Burn::with_valid_input(game, alice, CardID{0});
#else
    riffle::validate(MainPhase{game}, alice, Burn{CardID{0}}).value().execute();
#endif
}
