// What nearly every file of the examples and the tests parses first. A Debug build precompiles it.

#include <riffle/riffle.hpp>
