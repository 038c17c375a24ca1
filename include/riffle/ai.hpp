#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/ai/bot.hpp>
#include <riffle/ai/mcts.hpp>
#include <riffle/ai/search.hpp>
#include <riffle/ai/seat.hpp>
