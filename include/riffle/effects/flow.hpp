#pragma once

// Steps that shape an effect: sequences, branches and loops.

#include <riffle/effects/conditions.hpp>
#include <riffle/effects/slots.hpp>

namespace riffle {

namespace detail {

template <class Spell>
struct If : Structure<Spell> {
    // Adds the steps to take when the condition does not hold.
    constexpr auto else_(auto... parts) const {
        return Structure{
            detail::suffixed(this->spell, ".else(steps...)", Op::else_, detail::as_step(parts)...)};
    }
};

template <class Thing>
constexpr auto with_slot(auto spell, Slot<Thing> slot) {
    return detail::suffixed(spell, ".into(slot)", Op::into, detail::as_constant(slot));
}

template <class Spell>
struct ForEach : Structure<Spell> {
    // Puts the thing in hand in another slot than `each`, as a loop around another must.
    template <class Thing>
    constexpr auto into(Slot<Thing> slot) const {
        return Structure{detail::with_slot(this->spell, slot)};
    }
};

}  // namespace detail

namespace effects {

/// Several steps and clauses as one.
constexpr auto steps(auto... parts) {
    return detail::Structure{
        detail::spelling("steps(steps...)", detail::Op::steps, detail::as_step(parts)...)};
}

/// Takes steps only if a condition holds. `.else_(steps...)` gives others for when it does not.
constexpr auto if_(auto condition, auto... parts) {
    auto spell = detail::spelling("if(condition, steps...)", detail::Op::if_, detail::as_branch(condition),
                                  detail::as_step(parts)...);
    return detail::If<decltype(spell)>{detail::Structure{spell}};
}

/// Skips the rest of the effect.
inline constexpr detail::Structure stop{[](detail::Nodes& out) { out.atom("stop", detail::Op::stop); }};

/// Flips coins, and puts the number of heads in `tally`.
constexpr auto flip_coins(auto coins) {
    const auto flip = []<class Game>(Context<Game>& context, detail::MemorySlot into, const auto& how_many) {
        int found = 0;
        for (int left = context.number(how_many); left > 0; --left) found += heads(context) ? 1 : 0;
        context.riffle_memory().set_number(into, found);
    };
    return word("flip_coins(number)", word("flip_into(slot, number)", flip, tally, coins), coins);
}

/// Takes steps again and again while a condition holds. One that always holds is an endless loop.
constexpr auto repeat_while(auto condition, auto... parts) {
    return detail::Structure{detail::spelling("repeat_while(condition, steps...)", detail::Op::repeat_while,
                                              detail::RareWord<detail::Op::repeat_while>{},
                                              detail::as_branch(condition), detail::as_step(parts)...)};
}

/// Takes steps a number of times, which is a value.
constexpr auto repeat(auto rounds, auto... parts) {
    return detail::Structure{detail::spelling("repeat(number, steps...)", detail::Op::repeat,
                                              detail::RareWord<detail::Op::repeat>{},
                                              detail::as_number(rounds), detail::as_step(parts)...)};
}

/// Takes steps for each thing that a selector selects at the start, with `each` selecting that thing.
/// `.into(slot)` uses another slot. If the steps only `propose`, all their events happen together.
constexpr auto for_each(auto things, auto... parts) {
    auto spell = detail::spelling("for_each(things, steps...)", detail::Op::for_each,
                                  detail::RareWord<detail::Op::for_each>{}, detail::as_things(things),
                                  detail::as_step(parts)...);
    return detail::ForEach<decltype(spell)>{detail::Structure{spell}};
}

/// Removes the selected items from the stack, unresolved.
constexpr auto counter(auto items) {
    return detail::Structure{detail::spelling("counter(items)", detail::Op::counter,
                                              detail::RareWord<detail::Op::counter>{},
                                              detail::as_things(items))};
}

/// Takes the steps of the selected abilities as if they were this card's, with no targets or costs.
constexpr auto copy_effect(auto abilities) {
    const auto copy = []<class Game>(Context<Game>& context, const auto& copied) {
        context.template for_each<AbilityID>(
            copied, [&](AbilityID ability) { context.game.run(ability, context.you(), context.source()); });
    };
    return word("copy_effect(abilities)", copy, abilities);
}

/// A step that calls `action(context, effect)`, where `effect` is the `AbilityID` of these steps. The rules
/// can keep it, and take them with `game.run` if and when they see fit.
template <class Action>
constexpr auto with_effect(Action action, auto... parts) {
    return detail::Structure{[=]<class Game>(detail::TreeBuilder<Game>& out) {
        out.open("with_effect(function, steps...)", detail::Op::with_effect);
        out.template rare<detail::Op::with_effect>();
        out.describe(action);
        (out.step(parts), ...);
        out.close();
        out.attach(
            +[](Context<Game>& context, const void* data, AbilityID effect) {
                (*static_cast<const Action*>(data))(context, effect);
            },
            action);
    }};
}

}  // namespace effects

}  // namespace riffle
