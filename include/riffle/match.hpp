#pragma once

#include <riffle/match/match.hpp>
#include <riffle/match/move.hpp>
