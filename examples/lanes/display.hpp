#pragma once

#include "lanes/game.hpp"

#include <riffle/runtime.hpp>

namespace lanes {

riffle::Display<Game> display();

}  // namespace lanes
