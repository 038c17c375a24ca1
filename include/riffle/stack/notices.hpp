#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/stack/memory.hpp>

namespace riffle {

/// A notice: an item has gone on the stack.
struct Stacked {
    ItemID item;  ///< The stack item.
    RIFFLE_FIELDS(Stacked, item);
};

/// A notice: the innermost running item has begun to resolve.
struct Resolving {
    ItemID item;  ///< The stack item.
    RIFFLE_FIELDS(Resolving, item);
};

/// A notice and a resolution: the innermost running item does nothing, since its filter, its condition or
/// all of its targets no longer hold.
struct Fizzled {
    ItemID item{};  ///< The stack item.
    RIFFLE_FIELDS(Fizzled, item);
};

/// A notice: an item on the stack has a new target.
struct Retargeted {
    ItemID item;  ///< The stack item.
    RIFFLE_FIELDS(Retargeted, item);
};

/// A notice: a pick that was made in secret has been revealed.
struct Picked {
    PlayerID player;  ///< Who made it.
    Option option;    ///< What they picked.
    RIFFLE_FIELDS(Picked, player, option);
};

/// A notice: an item is about to leave the stack unresolved.
struct Cancelled {
    ItemID item;  ///< The stack item.
    RIFFLE_FIELDS(Cancelled, item);
};

}  // namespace riffle
