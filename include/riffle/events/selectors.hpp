#pragma once

#include <riffle/stack/selectors.hpp>

namespace riffle {

namespace detail {

struct SelectItself {
    void operator()(const auto& situation, auto&& visitor) const {
        if (situation.game.contains(situation.item.source)) visitor(situation.source());
    }
};

struct SelectHost {
    void operator()(const auto& situation, auto&& visitor) const {
        if (!situation.game.contains(situation.item.source)) return;
        if (const CardID host = situation.game.place(situation.source()).host) visitor(host);
    }
};

using Itself = Selector<SelectItself, CardID>;
using ItsHost = Selector<SelectHost, CardID>;

}  // namespace detail

namespace effects {

/// The card whose ability this is, unless it has become a new object since.
inline constexpr detail::Itself itself{};
/// The card that this one is attached to.
inline constexpr detail::ItsHost its_host{};
/// The card that the event or query is about, as the event left it.
inline constexpr Local that_card{detail::subject_slot};
/// The card that a lasting effect was told to remember.
inline constexpr Local remembered{detail::remembered_slot};

}  // namespace effects

}  // namespace riffle
