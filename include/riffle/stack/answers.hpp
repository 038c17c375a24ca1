#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/stack/detail/questions.hpp>
#include <riffle/stack/memory.hpp>
#include <riffle/validation/combinators.hpp>
#include <riffle/validation/state.hpp>

#include <cstdint>

// The actions that every game with a stack has.
namespace riffle {

namespace detail {

// A filter: the open question offers this option.
struct IsOffered {
    static constexpr auto text = "that is not one of the options";
    static constexpr bool exact_candidates = true;
    RIFFLE_DETAIL_PROVIDES(candidates, exact_candidates);

    template <class Game>
    static auto candidates(const Game& game, PlayerID player) {
        return [&game, player](auto&& visitor) {
            detail::Questions<Game>::for_each_option(game, player, visitor);
        };
    }

    template <class Game>
    static bool filter(const Game& game, PlayerID player, Option option) {
        bool offered = false;
        detail::Questions<Game>::for_each_option(game, player,
                                                 [&](Option other) { offered = offered || other == option; });
        return offered || detail::Questions<Game>::accepts_unlisted(game, player, option);
    }
};

// A filter: the open question needs no more picks.
struct PickedEnough {
    static constexpr auto text = "more must be chosen first";
    template <class Game>
    static bool filter(const Game& game, PlayerID player) {
        return detail::Questions<Game>::may_finish(game, player);
    }
};

// A filter: the player is announcing an ability, and has paid nothing yet.
struct StillAnnouncing {
    static constexpr auto text = "that can no longer be taken back";
    template <class Game>
    static bool filter(const Game& game) {
        return detail::Questions<Game>::may_cancel(game);
    }
};

}  // namespace detail

/// A filter: all players have passed in a row with nothing on the stack.
struct EveryonePassed {
    static constexpr auto text = "not everyone has passed";
    static bool filter(const auto& game) { return game.stack().passes >= game.players.remaining().size(); }
};

/// A move that picks one option of the open question.
struct Choose {
    Option option;  ///< The pick.
    RIFFLE_FIELDS(Choose, option);

    using Filter = detail::IsOffered;
    template <class State>
    static void with_valid_input(State& state, PlayerID player, Option option) {
        detail::Questions<detail::GameOf<State>>::pick(detail::game_of(state), player, option);
    }
};

/// A move that picks nothing more or, when ordering, keeps the rest in the order shown.
struct Done {
    using Filter = detail::PickedEnough;
    template <class State>
    static void with_valid_input(State& state, PlayerID player) {
        detail::Questions<detail::GameOf<State>>::finish(detail::game_of(state), player);
    }
};

/// A move that takes back the ability being announced, and leaves the game exactly as it was before.
struct Cancel {
    using Filter = detail::StillAnnouncing;
    static void with_valid_input(auto& state) {
        auto& stack = detail::state_of(detail::game_of(state)).stack;
        stack.running.pop_back();
        stack.asked = {};
    }
};

/// A move that passes priority; list it among a game's `Moves` to allow it with an empty stack too.
struct Pass {
    RIFFLE_DECLARES(any_time);
    static constexpr bool any_time = true;

    using Filter = All<>;
    static void with_valid_input(auto& state, PlayerID player) {
        auto& game = detail::game_of(state);
        detail::state_of(game).stack.holder = game.players.after(player);
        if (game.stack().passes < UINT8_MAX) ++detail::state_of(game).stack.passes;
    }
};

namespace detail {

// Whether the game has a `may_act` of its own.
template <class Game>
inline constexpr bool several_may_act = declares<Game>("may_act");

using Answers = TypeList<Choose, Done, Cancel>;

template <class Action>
inline constexpr bool is_any_time = requires { requires Action::any_time; };

}  // namespace detail

}  // namespace riffle
