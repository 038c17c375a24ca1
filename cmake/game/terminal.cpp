// The part of riffle::terminal that is the same for every game, compiled once in each project.

#include <riffle/terminal/detail/command_line.ipp>
#include <riffle/terminal/detail/console.ipp>
#include <riffle/terminal/detail/play.ipp>
#include <riffle/terminal/detail/screen.ipp>
#include <riffle/terminal/detail/simulate.ipp>

// Last, since it may bring the macros of <windows.h>.
#include <riffle/terminal/detail/platform.ipp>
