#pragma once

// Qualified stats: values, modifiers, streams, queries, relations, the cache and layers.

#include <riffle/core/flags.hpp>
#include <riffle/core/revision.hpp>
#include <riffle/stats/cache.hpp>
#include <riffle/stats/collector.hpp>
#include <riffle/stats/error.hpp>
#include <riffle/stats/explanation.hpp>
#include <riffle/stats/floats.hpp>
#include <riffle/stats/integers.hpp>
#include <riffle/stats/layer_board.hpp>
#include <riffle/stats/layer_rule.hpp>
#include <riffle/stats/layers.hpp>
#include <riffle/stats/modifier.hpp>
#include <riffle/stats/once.hpp>
#include <riffle/stats/operation.hpp>
#include <riffle/stats/qualifier.hpp>
#include <riffle/stats/querier.hpp>
#include <riffle/stats/ratio.hpp>
#include <riffle/stats/sets.hpp>
#include <riffle/stats/stat.hpp>
