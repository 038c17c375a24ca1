#pragma once

// Opt-in: link riffle::sheets, which brings PEGTL. riffle_add_game does so for a game with CARDS.

#include <riffle/sheets/card_file.hpp>
#include <riffle/sheets/sheets.hpp>
#include <riffle/sheets/words.hpp>

// For a game with a HEADER, riffle_add_game compiles this once, in a source of its own.
#ifndef RIFFLE_DETAIL_COMPILED_APART
#include <riffle/sheets/detail/loader.hpp>
#endif
