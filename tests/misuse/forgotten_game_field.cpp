// error: riffle: a field is missing from RIFFLE_FIELDS. List every field

#include "tiny_game.hpp"

using namespace tiny;

struct Duel : riffle::Table<Duel, Setup> {
    riffle::PerPlayer<int> life{20};
    riffle::PerPlayer<int> mana{0};
#ifdef MISUSE
    RIFFLE_FIELDS(Duel, life);
#else
    RIFFLE_FIELDS(Duel, life, mana);
#endif
};

bool use(const Duel& a, const Duel& b) {
    return a == b;
}
