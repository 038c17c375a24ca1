#include "creatures/classic/library.hpp"
#include "creatures/pocket/library.hpp"
#include "support/old_saves.hpp"

namespace creatures_old_saves_test {

TEST_CASE("classic saves of 0.1.0 play on to the same end, and its records replay") {
    const creatures::classic::Library library;
    CHECK(support::check_old_saves("classic", library.catalog()).in_effects > 0);
}

TEST_CASE("Pocket saves of 0.1.0 play on to the same end, and its records replay") {
    const creatures::pocket::Library library;
    CHECK(support::check_old_saves("pocket", library.catalog()).in_effects > 0);
}

}  // namespace creatures_old_saves_test
