#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/stats/detail/known_traits.hpp>
#include <riffle/validation/state.hpp>

namespace riffle {

/// What a lasting effect does with its ability: adds it, adds it until it first applies, or bars its use.
RIFFLE_ENUM(GrantMode, gives, gives_once, bars);

namespace detail {

// A delayed or granted ability, as a row of data. With a target, it works as if printed on that card.
struct Granted {
    AbilityID ability{};                // The ability.
    GrantMode mode = GrantMode::gives;  // What is done with it.
    PlayerID controller{};              // Whose effect it is.
    int amount = 0;                     // The ability reads it as `tally`.
    CardRef remembered{};               // The ability selects it as `remembered`.
    RIFFLE_FIELDS(Granted, ability, mode, controller, amount, remembered);
};

// The one way to change a game's lasting effects, since the layers read them.
template <class Game>
auto& lasting_to_change(Game& game) {
    detail::forget_traits(game);
    return state_of(game).lasting;
}

}  // namespace detail

/// An entry of `game.lasting()`: an ability that has been granted, delayed or barred for a time.
using LastingAbility = detail::Lasting<detail::Granted>;

}  // namespace riffle
