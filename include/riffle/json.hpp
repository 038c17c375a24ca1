#pragma once

#include <riffle/core/detail/instances.hpp>
#include <riffle/json/convert.hpp>
#include <riffle/json/file.hpp>
#include <riffle/json/save.hpp>
#include <riffle/json/text.hpp>
#include <riffle/json/value.hpp>

/// Compiles a game's saving and loading in one source file, as `RIFFLE_ENGINE` does its engine.
#define RIFFLE_JSON_ENGINE(Game) RIFFLE_DETAIL_ONCE(struct riffle::detail::Documents<Game>)
