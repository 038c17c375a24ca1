#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/stack/timing.hpp>

#include <concepts>

namespace riffle {

/// What events need of a game. A `Table` has it all.
template <class Game>
concept EventGame = StackGame<Game> && requires(const Game& game, CardID card) {
    typename Game::Events::List;
    typename Game::Notice;
    game.lasting().begin();
    game.catalog();
    game.place(card).host;
};

namespace detail {

// An event that is proposed before it happens, so that it can be replaced.
template <class Event, class Game>
concept Replaceable = requires(const Event& event, Game& game) { event.happen(game); };

RIFFLE_DETAIL_CONTRACT(EventContract, "this event", "happen " RIFFLE_DETAIL_STORED_NAMES, possible,
                       looks_back);

// `happen` is checked where the event is proposed.
template <class T, class Game>
constexpr bool checked_event() {
    static_assert(EventContract::holds<T>());
    static_assert(checked_stored<T>);
    RIFFLE_DETAIL_SIGNATURE(
        possible, "bool possible(const Game&) const", requires(const T& event, const Game& game) {
            { event.possible(game) } -> std::same_as<bool>;
        });
    RIFFLE_DETAIL_SIGNATURE(
        looks_back, "static constexpr bool looks_back = true;",
        requires { requires is_flag<T::looks_back, decltype(T::looks_back)>; });
    static_assert(Replaceable<T, Game> || !(declares<T>("possible") || declares<T>("looks_back")),
                  "riffle: only an event that can be proposed has possible or looks_back. Give it `void "
                  "happen(Game&) const`.");
    return true;
}

template <class Event>
inline constexpr bool looks_back = requires { requires Event::looks_back; };

template <class Game, class Event>
bool is_possible([[maybe_unused]] const Game& game, [[maybe_unused]] const Event& event) {
    if constexpr (requires { event.possible(game); }) return event.possible(game);
    else return true;
}

// An event is about the card in its field `card`, and the player in its field `player`, if it has them.
template <class Event>
concept HasCard = requires(const Event& event) {
    { event.card } -> std::convertible_to<CardID>;
};

template <class Event>
concept HasPlayer = requires(const Event& event) {
    { event.player } -> std::convertible_to<PlayerID>;
};

template <class Event>
constexpr CardID card_of([[maybe_unused]] const Event& event) {
    if constexpr (HasCard<Event>) return event.card;
    else return {};
}

template <class Event>
constexpr PlayerID player_of([[maybe_unused]] const Event& event) {
    if constexpr (HasPlayer<Event>) return event.player;
    else return {};
}

}  // namespace detail

}  // namespace riffle
