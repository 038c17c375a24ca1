#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/selectors.hpp>

namespace riffle::effects {

/// The ability that is running: in a copied effect, the one that was copied.
inline constexpr Selector this_ability{
    [](const auto& situation, auto&& visitor) { visitor(situation.item.ability); }};

/// Takes the steps of the selected abilities as if they were this card's, with no targets or costs.
constexpr auto copy_effect(Selects auto abilities) {
    return [=]<class Game>(Context<Game>& context) {
        context.template for_each<AbilityID>(abilities, [&](AbilityID ability) {
            context.game.run(ability, context.you(), context.source());
        });
    };
}

}  // namespace riffle::effects
