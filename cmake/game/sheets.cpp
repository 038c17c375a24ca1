// The part of riffle::sheets that is the same for every game, compiled once in each project.

#include <riffle/sheets/detail/cells.ipp>
#include <riffle/sheets/detail/findings.ipp>
#include <riffle/sheets/detail/grammar.ipp>
#include <riffle/sheets/detail/interpreter.ipp>
#include <riffle/sheets/detail/sheet.ipp>
