#pragma once

// Opt-in: link riffle::decks, which brings riffle::text and riffle::json.

#include <riffle/decks/problem.hpp>
#include <riffle/decks/reader.hpp>
