#pragma once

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

}  // namespace detail

}  // namespace riffle
