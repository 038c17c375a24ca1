// [conformance]
#include "rules.hpp"

#include <riffle/sheets.hpp>
#include <riffle/testing.hpp>

int main() {
    const auto cards = riffle::Sheets<bazaar::Game>{}.load();
    const auto result = riffle::testing::check_conformance(cards.new_game(2), {.games = 2, .every = 8});
    if (!result) fmt::print("{}\n", result.error().message());
    return result ? 0 : 1;
}
// [/conformance]
