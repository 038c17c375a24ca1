#pragma once

#include <riffle/match/checksum.hpp>
#include <riffle/match/history.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/move.hpp>
#include <riffle/match/record.hpp>
