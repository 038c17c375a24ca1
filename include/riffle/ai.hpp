#pragma once

#include <riffle/ai/batch.hpp>
#include <riffle/ai/bot.hpp>
