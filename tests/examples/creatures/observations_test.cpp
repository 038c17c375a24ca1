#include "creatures/pocket/library.hpp"
#include "support/observations.hpp"

namespace creatures_test::observations {

TEST_CASE("a Pocket observation is that of the view, and does not change when only hidden cards do") {
    const creatures::pocket::Library library;
    const auto opening = library.opening(library.builtin_deck("venusaur-exeggutor").value(),
                                         library.builtin_deck("weezing-arbok").value());
    const support::Coverage covered = support::check_observations(opening, 2);
    CHECK(covered.without_view > 100);
    CHECK(covered.other_deals > 100);
    CHECK(covered.news > 50);
}

}  // namespace creatures_test::observations
