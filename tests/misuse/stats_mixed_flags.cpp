// error: (no match for .operator\|.|invalid operands to binary expression)

#include <riffle/core/flags.hpp>

RIFFLE_ENUM(Element, fire, water);
RIFFLE_ENUM(Weapon, sword, bow);

int main() {
#ifdef MISUSE
    return (riffle::Flags{Element::fire} | Weapon::bow).empty() ? 1 : 0;
#else
    return (riffle::Flags{Element::fire} | Element::water).empty() ? 1 : 0;
#endif
}
