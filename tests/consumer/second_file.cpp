// Linked with the quickstart, this shows that no header defines a symbol twice, that riffle::json brings its
// dependency, and that no name of Riffle's is a macro of <windows.h>.

#ifdef _WIN32
#include <windows.h>
#endif

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>
#include <riffle/testing.hpp>
