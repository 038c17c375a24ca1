#include "creatures/data/card_facts.hpp"

#include "creatures/data/names.hpp"

#include <algorithm>

namespace creatures {

bool CardFacts::has_subtype(std::string_view subtype) const {
    return std::any_of(subtypes.begin(), subtypes.end(),
                       [&](const std::string& own) { return same_name(own, subtype); });
}

bool is_reprint(const CardFacts& a, const CardFacts& b) {
    if (!same_name(without_subtitle(a.name), without_subtitle(b.name))) return false;
    if (a.basic_energy && b.basic_energy) return a.provides == b.provides;
    CardFacts relabelled = b;
    relabelled.id = a.id;
    relabelled.name = a.name;
    relabelled.set = a.set;
    relabelled.number = a.number;
    return a == relabelled;
}

}  // namespace creatures
