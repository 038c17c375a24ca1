#pragma once

#include <riffle/core/detail/attributes.hpp>

#include <concepts>
#include <type_traits>
#include <utility>

namespace riffle {

/// A state that reaches a `Game`: a phase, a handle around one, or a type of your own.
template <class State, class Game>
concept GetState = requires(const State& state) {
    { state.state() } -> std::convertible_to<const Game&>;
};

namespace detail {

// The game that a state reaches; a game reaches itself.
template <class State>
constexpr auto& game_of(State& state) {
    if constexpr (requires { state.state(); }) return state.state();
    else return state;
}

template <class State>
using GameOf = std::remove_cvref_t<decltype(detail::game_of(std::declval<const State&>()))>;

// A game that derives from `Table`. The validation module also serves games that do not.
template <class Game>
concept OnTable = requires { typename Game::RiffleState; };

// The engine's way to the state that `Table` keeps private.
struct Inside {
    template <OnTable Game>
    RIFFLE_DETAIL_ALWAYS_INLINE static constexpr typename Game::RiffleState& state(Game& game) {
        return game;
    }

    template <OnTable Game>
    RIFFLE_DETAIL_ALWAYS_INLINE static constexpr const typename Game::RiffleState& state(const Game& game) {
        return game;
    }
};

template <OnTable Game>
RIFFLE_DETAIL_ALWAYS_INLINE constexpr auto& state_of(Game& game) {
    return Inside::state(game);
}

// A game's phase, which is a plain field in one that is no `Table`.
template <class Game>
constexpr auto& phase_of(Game& game) {
    if constexpr (OnTable<Game>) return detail::state_of(game).phase;
    else return game.phase;
}

}  // namespace detail

}  // namespace riffle
