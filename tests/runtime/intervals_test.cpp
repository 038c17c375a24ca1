#include "support/catch.hpp"

#include <riffle/runtime/detail/intervals.hpp>

namespace intervals_test {

using namespace riffle::detail::runtime;

TEST_CASE("Student's factors are those of the tables") {
    CHECK(t_95(1) == Catch::Approx(12.706));
    CHECK(t_95(5) == Catch::Approx(2.571).epsilon(0.002));
    CHECK(t_95(10) == Catch::Approx(2.228).epsilon(0.001));
    CHECK(t_95(100) == Catch::Approx(1.984).epsilon(0.001));
}

TEST_CASE("a difference of rates has Newcombe's interval") {
    // Wilson's interval for none of 10 ends at z² / (10 + z²), and that for all of them as far below 1.
    const double reach = 3.8415 / (10 + 3.8415);
    const Estimate lead = newcombe(wilson(1.0, 10.0), wilson(0.0, 10.0));
    CHECK(lead.low == Catch::Approx(1 - reach * std::sqrt(2.0)).epsilon(0.0001));
    CHECK(lead.high == Catch::Approx(1));
}

TEST_CASE("the jackknife of a mean is Student's interval") {
    // 10, 20, 30, 40 and 50 have a variance of 250.
    const Jackknife mean{.value = 30, .shifts = {5, 2.5, 0, -2.5, -5}, .groups = 5, .worth = unbounded};
    CHECK(mean.within(0, 100).high == Catch::Approx(30 + 2.776 * std::sqrt(250.0 / 5)));
    CHECK(mean.within(20, 100).low == 20);
    CHECK((mean - mean).within(-100, 100).high == 0);
}

}  // namespace intervals_test
