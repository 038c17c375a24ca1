#include "duel/display.hpp"

int main(int argc, char** argv) {
    return front::run(duel::program(), argc, argv);
}
