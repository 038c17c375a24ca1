// What nearly every test parses first. A Debug build precompiles it.

#include "catch.hpp"

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>
