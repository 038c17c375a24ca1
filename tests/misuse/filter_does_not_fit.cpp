// error: riffle: a filter does not fit this action. .* wrap a filter for a later field in riffle::On

#include "tiny_game.hpp"

using namespace tiny;

struct Burn {
    int heat = 0;
    CardID card;
    RIFFLE_FIELDS(Burn, heat, card);

#ifdef MISUSE
    using Filter = riffle::CardIn<Hand>;
#else
    using Filter = riffle::On<1, riffle::CardIn<Hand>>;
#endif
    static void with_valid_input(Game& /*game*/) {}
};

void use(Game& game) {
    riffle::validate(MainPhase{game}, alice, Burn{}).value().execute();
}
