#pragma once

#include <riffle/testing/conformance.hpp>
#include <riffle/testing/conformance_options.hpp>
#include <riffle/testing/scenario.hpp>
#include <riffle/testing/scenario_pick.hpp>
#include <riffle/testing/scenario_table.hpp>
