// error: riffle: this action does not list its fields. Add RIFFLE_FIELDS

#include "tiny_game.hpp"

using namespace tiny;

struct Burn {
    CardID card;
#ifdef MISUSE
// No list.
#else
    RIFFLE_FIELDS(Burn, card);
#endif
    using Filter = riffle::All<>;
    static void with_valid_input(Game& /*game*/) {}
};

void use(Game& game) {
    riffle::validate(MainPhase{game}, alice, Burn{}).value().execute();
}
