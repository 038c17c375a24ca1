#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>

namespace riffle {

/// A notice: a card has moved. `was` is the generation that it had before.
template <class PlaceType>
struct Moved {
    CardID card;     ///< The card.
    Timestamp was;   ///< The generation that it had before.
    PlaceType from;  ///< Where it was.
    PlaceType to;    ///< Where it is.
    RIFFLE_FIELDS(Moved, card, was, from, to);
};

/// A notice: a card has become a copy of another definition, where it is.
struct Transformed {
    CardID card;           ///< The card.
    DefinitionID was;      ///< What it was. In a report, none unless the viewer sees the card.
    Timestamp generation;  ///< The one that it had before, which a new object no longer has.
    RIFFLE_FIELDS(Transformed, card, was, generation);
};

/// A notice: a zone has been shuffled.
template <class PlaceType>
struct Shuffled {
    PlaceType zone;  ///< The zone, and whose it is.
    RIFFLE_FIELDS(Shuffled, zone);
};

/// A notice: a card has been shown to some players.
struct Revealed {
    CardID card;   ///< The card.
    PlayerSet to;  ///< Who saw it.
    RIFFLE_FIELDS(Revealed, card, to);
};

/// A notice: a card has been turned face down.
struct Concealed {
    CardID card;  ///< The card.
    RIFFLE_FIELDS(Concealed, card);
};

/// A notice: a card has a new owner.
struct OwnerChanged {
    CardID card;     ///< The card.
    PlayerID owner;  ///< Whose it is now, if anybody's.
    RIFFLE_FIELDS(OwnerChanged, card, owner);
};

/// A notice: a player has flipped a coin.
struct Flipped {
    PlayerID player;     ///< Who flipped.
    bool heads = false;  ///< How it landed.
    RIFFLE_FIELDS(Flipped, player, heads);
};

/// A notice: a turn has begun.
struct TurnBegan {
    PlayerID player;  ///< Whose turn.
    int turn = 0;     ///< Its number, from 1.
    RIFFLE_FIELDS(TurnBegan, player, turn);
};

/// A notice: the game has entered a phase.
template <class Phases>
struct PhaseBegan {
    Which<Phases> phase;  ///< The new phase.
    RIFFLE_FIELDS(PhaseBegan, phase);
};

/// A notice: a player has left the game.
struct Eliminated {
    PlayerID player;  ///< Who has left.
    RIFFLE_FIELDS(Eliminated, player);
};

}  // namespace riffle
