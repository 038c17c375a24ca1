#pragma once

#include <riffle/core/detail/instances.hpp>
#include <riffle/json/convert.hpp>
#include <riffle/json/file.hpp>
#include <riffle/json/save.hpp>
#include <riffle/json/text.hpp>
#include <riffle/json/value.hpp>

/// As `RIFFLE_ENGINE`, for the game's saves and records.
#define RIFFLE_JSON_ENGINE(Game) RIFFLE_DETAIL_ONCE(struct riffle::detail::Documents<Game>)
