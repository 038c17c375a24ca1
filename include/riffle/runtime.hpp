#pragma once

// Opt-in: link riffle::runtime, which brings riffle::decks and riffle::json.

#include <riffle/runtime/card_face.hpp>
#include <riffle/runtime/display.hpp>
#include <riffle/runtime/encoding.hpp>
#include <riffle/runtime/playable.hpp>
#include <riffle/runtime/program.hpp>
#include <riffle/runtime/rule_set.hpp>
#include <riffle/runtime/scene.hpp>
#include <riffle/runtime/sight.hpp>
#include <riffle/runtime/story.hpp>
#include <riffle/text.hpp>

// For a game with a HEADER, riffle_add_game compiles these once, in sources of its own.
#ifndef RIFFLE_DETAIL_COMPILED_APART
#include <riffle/runtime/detail/play_batches.hpp>
#include <riffle/runtime/detail/rule_set.hpp>
#ifdef RIFFLE_DETAIL_EMBEDDED
#include <riffle/runtime/detail/learning/environments.hpp>
#include <riffle/runtime/named_bot.hpp>
#endif
#endif
