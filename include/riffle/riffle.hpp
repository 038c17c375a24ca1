#pragma once

// All of Riffle but the opt-in <riffle/json.hpp> and <riffle/testing.hpp>.

#include <riffle/ai.hpp>
#include <riffle/cards.hpp>
#include <riffle/core.hpp>
#include <riffle/core/detail/instances.hpp>
#include <riffle/effects.hpp>
#include <riffle/events.hpp>
#include <riffle/fwd.hpp>
#include <riffle/match.hpp>
#include <riffle/stack.hpp>
#include <riffle/stats.hpp>
#include <riffle/validation.hpp>

// What neither a batch nor a search runs. A program that optimises only its engine leaves this part to the
// files that use it.
#ifdef RIFFLE_DETAIL_ONLY_HOT_ENGINE
#define RIFFLE_DETAIL_COLD_ENGINE(Game)
#else
#define RIFFLE_DETAIL_COLD_ENGINE(Game)                                                                      \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::misplaced_card<Game>);                                               \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::describe<Game, riffle::detail::ActionOf<Game>>);                     \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::checksum<Game>);                                                     \
    RIFFLE_DETAIL_ONCE(class riffle::History<Game>);                                                         \
    RIFFLE_DETAIL_ONCE(class riffle::Reporter<Game>);                                                        \
    RIFFLE_DETAIL_ONCE(class riffle::Host<Game>);
#endif

/// Written at global scope after a game's actions, it leaves the game's engine to the one source file that
/// defines `RIFFLE_COMPILE_ENGINE` before it includes this line.
#define RIFFLE_ENGINE(Game)                                                                                  \
    static_assert(riffle::detail::checked_game<Game>);                                                       \
    RIFFLE_DETAIL_COLD_ENGINE(Game)                                                                          \
    RIFFLE_DETAIL_ONCE(struct riffle::detail::Loop<Game>);                                                   \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::detail::examine_loop<Game>);                                         \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::open_question<Game>);                                                \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::detail::trigger<Game>);                                              \
    RIFFLE_DETAIL_ONCE(class riffle::Catalog<Game>);                                                         \
    RIFFLE_DETAIL_ONCE(struct riffle::detail::Compiler<Game>);                                               \
    RIFFLE_DETAIL_ONCE(struct riffle::detail::RareWords<Game>);                                              \
    RIFFLE_DETAIL_ONCE(class riffle::detail::LayerEntry<Game>);                                              \
    RIFFLE_DETAIL_ONCE(struct riffle::detail::Entry<Game>);                                                  \
    RIFFLE_DETAIL_ONCE(class riffle::Match<Game>);                                                           \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::view_of<Game>);                                                      \
    RIFFLE_DETAIL_ONCE(class riffle::Knowledge<Game>);                                                       \
    RIFFLE_DETAIL_ONCE(class riffle::MctsBot<Game>);                                                         \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::play_game<Game, riffle::detail::RandomBots>);                        \
    RIFFLE_DETAIL_FUNCTION_ONCE(riffle::simulate<Game, riffle::detail::RandomBots>)
