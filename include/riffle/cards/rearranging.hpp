#pragma once

#include <riffle/cards/selectors.hpp>
#include <riffle/cards/steps.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/stack/choices.hpp>
#include <riffle/stack/steps.hpp>

#include <cstddef>

namespace riffle::effects {

/// You look at the top cards of the selected player's zone and put them back in any order, the topmost
/// first. The effect needs `Capacity::memory` for all of them.
template <class Z, Selects Whose = detail::You>
    requires ArrayZone<Z> && InfiniteZone<Z>
constexpr auto rearrange(auto how_many, Whose whose = you) {
    const auto top = top_of<Z>(how_many, whose);
    return steps(look_at(top), choose(top).exactly(how_many).asking("Put the cards in order, from the top"),
                 [=]<class Game>(Context<Game>& context) {
                     const auto order = context.cards(chosen);
                     for (std::size_t i = order.size(); i-- > 0;)
                         context.game.template move<Z>(order[i], {context.player(whose)});
                 });
}

}  // namespace riffle::effects
