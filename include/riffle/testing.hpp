#pragma once

#include <riffle/core/detail/instances.hpp>
#include <riffle/testing/conformance.hpp>
#include <riffle/testing/conformance_options.hpp>
#include <riffle/testing/scenario.hpp>
#include <riffle/testing/scenario_pick.hpp>
#include <riffle/testing/scenario_table.hpp>

/// As `RIFFLE_ENGINE`, for the game's conformance checks and its scenarios' reports.
#define RIFFLE_TESTING_ENGINE(Game)                                                                          \
    RIFFLE_DETAIL_ONCE(class riffle::detail::ScenarioReport<Game>);                                          \
    RIFFLE_DETAIL_ONCE(struct riffle::detail::ScenarioNames<Game>);                                          \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::testing::check_conformance<Game>)
