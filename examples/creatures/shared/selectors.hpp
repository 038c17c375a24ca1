#pragma once

// Selectors and values for any game with an `Active` zone, a `Game::Bench`, a `damage` mark and, for
// `printed_damage`, a `damage` among its `AbilityFacts`.

#include "creatures/shared/board.hpp"

#include <algorithm>

namespace creatures::effects {

using namespace riffle::effects;

/// The selected players' Active creatures.
constexpr auto active_of(riffle::Selects auto who) {
    return riffle::Selector{[=](const auto& situation, auto&& visitor) {
        who.each(situation, [&](PlayerID player) {
            if (const CardID card = active_creature(situation.game, player)) visitor(card);
        });
    }};
}

/// The selected players' Benched creatures.
constexpr auto bench_of(riffle::Selects auto who) {
    return riffle::Selector{[=]<class Game>(const riffle::Situation<Game>& situation, auto&& visitor) {
        who.each(situation, [&](PlayerID player) {
            riffle::for_each_card(situation.game.template zone<typename Game::Bench>(player), visitor);
        });
    }};
}

inline constexpr auto your_active = active_of(you);
inline constexpr auto your_bench = bench_of(you);
inline constexpr auto your_creatures = your_active + your_bench;
inline constexpr auto defender = active_of(opponent);
inline constexpr auto opposing_bench = bench_of(opponent);
inline constexpr auto opposing_creatures = defender + opposing_bench;

/// A predicate for `where`: the creature has damage.
inline constexpr auto damaged = [](const auto& situation, CardID card) {
    return situation.game.marks(card).damage > 0;
};

/// A value: the damage printed on the attack that is running.
inline constexpr auto printed_damage = [](const auto& situation) -> int {
    return situation.game.ability(situation.item.ability).facts.damage;
};

/// A value: the damage on the first selected creature.
constexpr auto damage_on(riffle::Selects auto which) {
    return [=](const auto& situation) -> int {
        const CardID card = situation.card(which);
        return card ? situation.game.marks(card).damage : 0;
    };
}

}  // namespace creatures::effects
