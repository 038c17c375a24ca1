#pragma once

// Selectors and values for any game with an `Active` zone, a `Game::Bench`, a `damage` mark and, for
// `printed_damage`, a `damage` among its `AbilityFacts`.

#include "creatures/shared/board.hpp"

#include <riffle/effects.hpp>

#include <algorithm>

namespace creatures::effects {

using namespace riffle::effects;
using riffle::word;

/// The selected players' Active creatures.
constexpr auto active_of(auto who) {
    const auto find = [](const auto& situation, auto& visitor, const auto& players) -> void {
        situation.template for_each<PlayerID>(players, [&](PlayerID player) {
            if (const CardID card = active_creature(situation.game, player)) visitor(card);
        });
    };
    return riffle::Selector{word("active_of(players): cards", find, who)};
}

/// The selected players' Benched creatures.
constexpr auto bench_of(auto who) {
    const auto find = []<class Game>(const riffle::Situation<Game>& situation, auto& visitor,
                                     const auto& players) -> void {
        situation.template for_each<PlayerID>(players, [&](PlayerID player) {
            riffle::for_each_card(situation.game.template zone<typename Game::Bench>(player), visitor);
        });
    };
    return riffle::Selector{word("bench_of(players): cards", find, who)};
}

inline constexpr auto your_active = word("your_active: cards", active_of(you));
inline constexpr auto your_bench = word("your_bench: cards", bench_of(you));
inline constexpr auto your_creatures = word("your_creatures: cards", your_active | your_bench);
inline constexpr auto defender = word("defender: cards", active_of(opponent));
inline constexpr auto opposing_bench = word("opposing_bench: cards", bench_of(opponent));
inline constexpr auto opposing_creatures = word("opposing_creatures: cards", defender | opposing_bench);

/// A predicate for `where`: the creature has damage.
inline constexpr auto damaged =
    word("damaged: predicate", []<class Game>(const riffle::Situation<Game>& situation, CardID card) {
        return situation.game.marks(card).damage > 0;
    });

/// A value: the damage printed on the attack that is running.
inline constexpr auto printed_damage = word("printed_damage: number", [](const auto& situation) -> int {
    return situation.game.ability(situation.item.ability).facts.damage;
});

/// A value: the damage on the first selected creature.
constexpr auto damage_on(auto which) {
    const auto read = [](const auto& situation, const auto& creature) -> int {
        const CardID card = situation.card(creature);
        return card ? situation.game.marks(card).damage : 0;
    };
    return word("damage_on(card): number", read, which);
}

}  // namespace creatures::effects
