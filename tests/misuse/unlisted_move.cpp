// error: riffle: this action is not listed. Add it to the setup.*s Moves

#include "tiny_game.hpp"

#include <riffle/match/match.hpp>

using namespace tiny;

void use(riffle::Match<Game>& match) {
#ifdef MISUSE
    match.apply({alice, Rest{}}).value();
#else
    match.apply({alice, Block{}}).value();
#endif
}
