// error: riffle: .*as proofs that its Filter gives

#include "tiny_game.hpp"

using namespace tiny;

struct Burn {
    CardID card;
    RIFFLE_FIELDS(Burn, card);

#ifdef MISUSE
    using Filter = riffle::Yours;
#else
    using Filter = riffle::All<riffle::Yours, riffle::CardIn<Hand>>;
#endif
    static void with_valid_input(Game& /*game*/, PlayerID /*player*/,
                                 riffle::ValidCardID<riffle::CardIn<Hand>> /*card*/) {}
};

void use(Game& game) {
    riffle::validate(MainPhase{game}, alice, Burn{}).value().execute();
}
