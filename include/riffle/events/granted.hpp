#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/lasting.hpp>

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

}  // namespace detail

/// One of a game's lasting effects.
using LastingAbility = detail::Lasting<detail::Granted>;

}  // namespace riffle
