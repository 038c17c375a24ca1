#pragma once

#include <riffle/core/enum.hpp>

namespace creatures {

/// The type of a creature, of a unit of energy, or of one symbol in a cost.
RIFFLE_ENUM(Type, grass, fire, water, lightning, psychic, fighting, darkness, metal, fairy, dragon,
            colorless);

}  // namespace creatures
