// error: riffle: this zone is not listed. Add it to the setup.*s Zones

#include "tiny_game.hpp"

using namespace tiny;

struct Exile : riffle::Row<9> {};

void use(Game& game) {
#ifdef MISUSE
    game.move<Exile>(CardID{0}).value();
#else
    game.move<Hand>(CardID{0}).value();
#endif
}
