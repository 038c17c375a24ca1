#pragma once

#include <riffle/cards/card_stats.hpp>
#include <riffle/events/lasting_steps.hpp>
#include <riffle/events/listener.hpp>
#include <riffle/stack/assembler.hpp>

#include <type_traits>

namespace riffle::effects {

/// Makes the ability continuous: it changes a stat of the cards that it is `about` (see `continuously`).
/// `change` is an operation such as `op::mul(2)` or a number to add, or a value that gives either.
template <Stat S>
constexpr auto modifies(auto about, S /*stat*/, auto change, typename S::Qualifier qualifier = {}) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        assembler.add(continuously<StatQuery<Game, S>>(
            about, [=](const Situation<Game>& situation, StatQuery<Game, S>& out) {
                if (!out.matches(qualifier)) return;
                const auto operation = situation.value(change);
                if constexpr (std::is_arithmetic_v<decltype(operation)>) out.add(qualifier, operation);
                else out.apply(qualifier, operation);
            }));
    }};
}

/// Adds a value, worked out now, to a stat of the selected cards for a while.
template <Stat S>
constexpr auto modify(Selects auto which, S stat, auto amount, auto duration,
                      typename S::Qualifier qualifier = {}) {
    detail::require_selects<CardID, decltype(which)>();
    return grant(which, duration, modifies(itself, stat, tally, qualifier)).with_amount(amount);
}

/// A value: a stat of the first selected card; that of no modifiers if there is none.
template <Stat S>
constexpr auto stat_of(Selects auto which, S stat) {
    detail::require_selects<CardID, decltype(which)>();
    return [=](const auto& situation) {
        const CardID card = situation.card(which);
        return card ? situation.game.stat(stat, card) : typename S::Value{}.evaluate();
    };
}

}  // namespace riffle::effects
