// error: riffle: this stat is not listed. Add it to the setup.*s Stats

#include "tiny_game.hpp"

using namespace tiny;

struct Speed : riffle::StatOf<riffle::StatInt<>> {};

void use(riffle::CardBuilder<Game>& card) {
#ifdef MISUSE
    card.stat(Speed{}, 3);
#else
    card.stat(Weight{}, 3);
#endif
}
