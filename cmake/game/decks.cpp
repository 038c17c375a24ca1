// The part of riffle::decks that is the same for every game, compiled once in each project.

#include <riffle/decks/detail/problem.ipp>
#include <riffle/decks/detail/reader.ipp>
