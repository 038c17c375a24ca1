// Linked with the quickstart, this shows that no header defines a symbol twice, and that riffle::json brings
// its dependency.

#include <riffle/riffle.hpp>

#include <nlohmann/json_fwd.hpp>
