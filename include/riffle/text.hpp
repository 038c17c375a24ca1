#pragma once

// Opt-in: link riffle::text, which brings utf8proc and edlib.

#include <riffle/text/layout.hpp>
#include <riffle/text/spelling.hpp>
