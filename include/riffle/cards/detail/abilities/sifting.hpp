#pragma once

// Which selectors tell something of hidden cards by what they leave out.

#include <riffle/cards/detail/abilities/node.hpp>
#include <riffle/cards/zone.hpp>

#include <algorithm>

namespace riffle::detail {

// The most hidden zone among a word's type and that type's arguments.
template <class T>
inline constexpr Seen most_hidden = Seen::by_everyone;
template <Zone Z>
inline constexpr Seen most_hidden<Z> = Z::seen;
template <template <class...> class Filter, class... Parts>
    requires(!Zone<Filter<Parts...>>)
inline constexpr Seen most_hidden<Filter<Parts...>> = (std::max)({Seen::by_everyone, most_hidden<Parts>...});

// The most hidden zone whose cards a selector tests one by one.
inline Seen sifted_by(const Node& selector, bool tested = false) {
    const Node& node = selector.meant();
    const bool filters = node.types.size() > 1 || (!node.types.empty() && node.types[0].starts_with("All("));
    Seen found = tested || filters ? node.zones_seen : Seen::by_everyone;
    for (const Node& part : node.parts)
        found = (std::max)(found, sifted_by(part, tested || node.signature.starts_with(".where(")));
    return found;
}

}  // namespace riffle::detail
