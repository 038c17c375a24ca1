#include "duel/library.hpp"
#include "support/old_saves.hpp"

namespace duel_old_saves_test {

TEST_CASE("saves of 0.1.0 play on to the same end, and its records replay") {
    const duel::Library library;
    CHECK(support::check_old_saves("duel", library.catalog()).in_effects > 0);
}

}  // namespace duel_old_saves_test
