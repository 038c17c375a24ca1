// A game with its own main, which includes only <riffle/riffle.hpp> and links only riffle::riffle.

#include "tutorial/rules.hpp"

int main() {
    const auto pool = caravan::make_cards();
    const riffle::Totals totals = riffle::simulate(caravan::opening(pool), {.games = 2, .threads = 1});
    return totals.wins[0] + totals.wins[1] == 2 ? 0 : 1;
}
