#pragma once

// All of Riffle but the opt-in <riffle/json.hpp> and <riffle/testing.hpp>.

#include <riffle/ai.hpp>
#include <riffle/cards.hpp>
#include <riffle/core.hpp>
#include <riffle/events.hpp>
#include <riffle/match.hpp>
#include <riffle/stack.hpp>
#include <riffle/stats.hpp>
#include <riffle/validation.hpp>
