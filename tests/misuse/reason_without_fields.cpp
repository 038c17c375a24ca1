// error: riffle: this is not a reason. .* list its fields with RIFFLE_FIELDS

#include "tiny_game.hpp"

using namespace tiny;

struct TooSoon {
    static constexpr auto text = "wait {turns} more";
    int turns = 0;
#ifdef MISUSE
// No list.
#else
    RIFFLE_FIELDS(TooSoon, turns);
#endif
};

struct Wait {
    struct Filter {
        static riffle::Verdict<TooSoon> filter(const Game& /*game*/) { return TooSoon{1}; }
    };
    static void with_valid_input(Game& /*game*/) {}
};

void use(Game& game) {
    riffle::validate(MainPhase{game}, alice, Wait{}).value().execute();
}
