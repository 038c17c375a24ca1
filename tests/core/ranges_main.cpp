// A program of its own, since a header that adds formatters would reach the other tests too.

#include <riffle/core.hpp>

#include <fmt/ranges.h>

int main() {
    return riffle::to_string(riffle::PlayerSet::first(2)) == "PlayerSet{bits: 3}" ? 0 : 1;
}
