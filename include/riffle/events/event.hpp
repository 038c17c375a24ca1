#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>

#include <concepts>

namespace riffle {

/// An event that is proposed before it happens, so that it can be replaced: it has `void happen(Game&)
/// const`. It may also have `bool possible(const Game&) const`, and `static constexpr bool looks_back = true`
/// if its listeners are matched against the game as it was before.
template <class Event, class Game>
concept Replaceable = requires(const Event& event, Game& game) { event.happen(game); };

namespace detail {

template <class Event>
inline constexpr bool looks_back = requires { requires Event::looks_back; };

template <class Game, class Event>
bool is_possible([[maybe_unused]] const Game& game, [[maybe_unused]] const Event& event) {
    if constexpr (requires { event.possible(game); }) return event.possible(game);
    else return true;
}

// An event is about the card in its field `card`, and the player in its field `player`, if it has them.
template <class Event>
constexpr CardID card_of([[maybe_unused]] const Event& event) {
    if constexpr (requires {
                      { event.card } -> std::convertible_to<CardID>;
                  })
        return event.card;
    else return {};
}

template <class Event>
constexpr PlayerID player_of([[maybe_unused]] const Event& event) {
    if constexpr (requires {
                      { event.player } -> std::convertible_to<PlayerID>;
                  })
        return event.player;
    else return {};
}

}  // namespace detail

}  // namespace riffle
