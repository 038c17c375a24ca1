// Linked with the quickstart, this shows that no header defines a symbol twice, that each target brings its
// dependencies, and that no name of Riffle's is a macro of <windows.h>.

#ifdef _WIN32
#include <windows.h>
#endif

#include <riffle/decks.hpp>
#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/terminal.hpp>
#include <riffle/testing.hpp>
