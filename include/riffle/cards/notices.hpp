#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>

namespace riffle {

/// A notice: a card has moved. `was` is the generation that it had before.
template <class PlaceType>
struct Moved {
    CardID card;
    Timestamp was;
    PlaceType from;
    PlaceType to;
    RIFFLE_FIELDS(Moved, card, was, from, to);
};

/// A notice: a zone has been shuffled.
template <class PlaceType>
struct Shuffled {
    PlaceType zone;
    RIFFLE_FIELDS(Shuffled, zone);
};

/// A notice: a card has been shown to some players.
struct Revealed {
    CardID card;
    PlayerSet to;
    RIFFLE_FIELDS(Revealed, card, to);
};

/// A notice: a player has flipped a coin.
struct Flipped {
    PlayerID player;
    bool heads = false;
    RIFFLE_FIELDS(Flipped, player, heads);
};

/// A notice: a turn has begun.
struct TurnBegan {
    PlayerID player;
    int turn = 0;
    RIFFLE_FIELDS(TurnBegan, player, turn);
};

/// A notice: the game has entered a phase.
template <class Phases>
struct PhaseBegan {
    Which<Phases> phase;
    RIFFLE_FIELDS(PhaseBegan, phase);
};

/// A notice: a player has left the game.
struct Eliminated {
    PlayerID player;
    RIFFLE_FIELDS(Eliminated, player);
};

}  // namespace riffle
