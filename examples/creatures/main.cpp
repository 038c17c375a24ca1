#include "creatures/display.hpp"

riffle::Program riffle::program() {
    return creatures::program();
}
