// The part of riffle::runtime that is the same for every game, compiled once in each project.

#include <riffle/runtime/detail/balance.ipp>
#include <riffle/runtime/detail/facts.ipp>
#include <riffle/runtime/detail/player.ipp>
#include <riffle/runtime/detail/program.ipp>
#include <riffle/runtime/detail/shelf.ipp>
#include <riffle/runtime/detail/sitting.ipp>
#include <riffle/runtime/detail/story.ipp>
