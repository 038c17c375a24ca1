#include "creatures/display.hpp"

int main(int argc, char** argv) {
    return front::run(creatures::program(), argc, argv);
}
