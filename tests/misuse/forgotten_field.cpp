// error: riffle: a field is missing from RIFFLE_FIELDS. List every field

#include <riffle/core/fields.hpp>

struct Marks {
    int damage = 0;
    bool tapped = false;
#ifdef MISUSE
    RIFFLE_FIELDS(Marks, damage);
#else
    RIFFLE_FIELDS(Marks, damage, tapped);
#endif
};

bool use(const Marks& marks) {
    return marks == Marks{};
}
