// The part of riffle::text that is the same for every game, compiled once in each project.

#include <riffle/text/detail/layout.ipp>
#include <riffle/text/detail/spelling.ipp>
