#pragma once

// Opt-in: riffle_add_game links riffle::terminal, which brings riffle::runtime and CLI11.

#include <riffle/runtime.hpp>
#include <riffle/terminal/command_line.hpp>
