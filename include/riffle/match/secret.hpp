#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>

namespace riffle {

/// The viewer who has no seat, and knows only what was shown to everyone.
inline constexpr PlayerID spectator{};

/// Whether a viewer is among those to whom something is known.
constexpr bool sees(PlayerID viewer, PlayerSet known_to) {
    return viewer ? known_to.contains(viewer) : (PlayerSet::everyone() - known_to).empty();
}

/// A field of a game, of its marks or of an event that only some players see: `bid[player] = {3, player}`.
/// All others get a default-made value.
template <class T>
struct Secret {
    T value{};             ///< What is hidden.
    PlayerSet known_to{};  ///< By default, nobody.
    RIFFLE_FIELDS(Secret, value, known_to);

    /// Shows the value to more players.
    constexpr void reveal(PlayerSet to = PlayerSet::everyone()) { known_to |= to; }
};

}  // namespace riffle
