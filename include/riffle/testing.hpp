#pragma once

#include <riffle/core/detail/instances.hpp>
#include <riffle/testing/conformance.hpp>
#include <riffle/testing/conformance_options.hpp>
#include <riffle/testing/scenario.hpp>
#include <riffle/testing/scenario_pick.hpp>
#include <riffle/testing/scenario_table.hpp>

/// Compiles a game's conformance checks and scenario reports in one source file, as `RIFFLE_ENGINE` does its
/// engine.
#define RIFFLE_TESTING_ENGINE(Game)                                                                          \
    RIFFLE_DETAIL_ONCE(class riffle::detail::ScenarioReport<Game>);                                          \
    RIFFLE_DETAIL_ONCE(struct riffle::detail::ScenarioNames<Game>);                                          \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::testing::check_conformance<Game>)
