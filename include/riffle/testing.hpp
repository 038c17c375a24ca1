#pragma once

#include <riffle/testing/scenario.hpp>
#include <riffle/testing/scenario_pick.hpp>
#include <riffle/testing/scenario_table.hpp>
