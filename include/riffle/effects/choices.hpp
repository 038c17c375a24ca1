#pragma once

// Steps that halt the stack while a player decides.

#include <riffle/effects/flow.hpp>
#include <riffle/effects/selectors.hpp>
#include <riffle/stack/detail/picks.hpp>

#include <string_view>

namespace riffle {

namespace detail {

// A player picks options, one at a time and each at most once. In an effect they pick as many as they can;
// for a target or a cost they must be able to pick enough.
template <class Spell>
struct Choice : Structure<Spell> {
    // Another player chooses.
    constexpr auto by(auto who) const { return with(".by(player)", Op::by, detail::as_player(who)); }

    // The selected players all answer at once, each as `you`. None learns another's picks until all are done.
    constexpr auto by_each(auto who) const {
        return with(".by_each(players)", Op::by_each, RareWord<Op::by_each>{}, detail::as_things(who));
    }

    // Others do not learn the picks, or how many there are, until `reveal_picks`.
    constexpr auto secretly() const { return with(".secretly()", Op::secretly, RareWord<Op::secretly>{}); }

    // Chance picks, in place of the player.
    constexpr auto at_random() const {
        return with(".at_random()", Op::at_random, RareWord<Op::at_random>{});
    }

    constexpr auto exactly(auto number) const {
        return with(".exactly(number)", Op::exactly, RareWord<Op::exactly>{}, detail::as_number(number));
    }

    constexpr auto up_to(auto most) const {
        return with(".up_to(number)", Op::up_to, RareWord<Op::up_to>{}, detail::as_number(most));
    }

    constexpr auto between(auto least, auto most) const {
        return with(".between(number, number)", Op::between, RareWord<Op::between>{},
                    detail::as_number(least), detail::as_number(most));
    }

    // Picks go on until a condition on them holds, as when paying a sum with cards of different worth.
    constexpr auto until(auto enough) const {
        return with(".until(condition)", Op::until, RareWord<Op::until>{}, detail::as_test(enough));
    }

    // Remembers the answers in another slot.
    template <class Thing>
    constexpr auto into(Slot<Thing> slot) const {
        return make(detail::with_slot(this->spell, slot));
    }

    // Adds the answers to those already in the slot, as when each player picks in turn.
    constexpr auto adding() const { return with(".adding()", Op::adding); }

    // The question in words, which is also its key for translations.
    constexpr auto asking(std::string_view prompt) const {
        return with(".asking(text)", Op::asking, detail::as_constant(prompt));
    }

    constexpr auto with(const char* signature, Op op, const auto&... parts) const {
        return make(detail::suffixed(this->spell, signature, op, parts...));
    }

    template <class Other>
    static constexpr Choice<Other> make(Other other) {
        return {Structure{other}};
    }
};

constexpr auto choice(const char* signature, Op op, auto options) {
    auto spell = detail::spelling(signature, op, detail::as_things(options));
    Choice<decltype(spell)> plain{Structure{spell}};
    if constexpr (requires { options.riffle_least; })
        return plain.with("", Op::range, RareWord<Op::range>{}, detail::as_number(options.riffle_least),
                          detail::as_number(options.riffle_most));
    else return plain;
}

}  // namespace detail

namespace effects {

/// You pick one of what a selector selects; `chosen` then selects it.
constexpr auto choose(detail::Word auto options) {
    return detail::choice("choose(things)", detail::Op::choose, options);
}

/// Short for `choose(cards<Filters...>(whose))`.
template <class First, class... Filters, Selects Whose = detail::You>
    requires(!Selects<First>)
constexpr auto choose(Whose whose = you) {
    return choose(cards<First, Filters...>(whose));
}

/// You pick one of an enum's values, or of those that `options` selects as numbers; `chosen` holds its
/// number.
template <detail::NamedEnum E, Selects Options = decltype(number_from(0, 0))>
constexpr auto choose_value(Options options = number_from(0, static_cast<int>(enum_count<E>) - 1)) {
    auto spell = [=](auto& out) {
        out.open("choose_value(numbers)", detail::Op::choose);
        out.template type<E>();
        out.things(options);
        out.close();
    };
    return detail::Choice<decltype(spell)>{detail::Structure{spell}}.with(
        "", detail::Op::labels, [](detail::Nodes& out) {
            out.word().types.assign(detail::enum_names<E>.begin(), detail::enum_names<E>.end());
        });
}

/// You pick a target as the ability is announced; `targeted` then selects it. Targets are checked again on
/// resolution: illegal ones are left out, and with none left the ability fizzles.
constexpr auto target(detail::Word auto options) {
    return detail::choice("target(things)", detail::Op::target, options);
}

/// Short for `target(cards<Filters...>(whose))`.
template <class First, class... Filters, Selects Whose = detail::You>
    requires(!Selects<First>)
constexpr auto target(Whose whose = you) {
    return target(cards<First, Filters...>(whose));
}

/// Those of a slot's picks that the selected players made, `secretly` or `by_each`.
template <class Thing>
constexpr auto picked_by(Slot<Thing> slot, auto who) {
    const auto find = [](const auto& situation, auto& visitor, const Slot<Thing>& picks,
                         const auto& players) -> void {
        PlayerSet pickers;
        situation.template for_each<PlayerID>(players, [&](PlayerID player) { pickers |= player; });
        picks.each.among(situation, visitor, [&](const detail::Remembered& entry) {
            return pickers.contains(entry.picker.player());
        });
    };
    return Selector{word("picked_by(things, players): same", find, slot, who)};
}

/// Everyone learns the secret picks in a slot.
template <class Thing>
constexpr auto reveal_picks(Slot<Thing> slot) {
    const auto step = []<class Game>(Context<Game>& context, detail::MemorySlot picks) {
        detail::Picks<Game>::reveal(context.game, context.riffle_item(), picks);
    };
    return word("reveal_picks(things)", step, slot);
}

/// The selected player says whether the steps are taken. A `cost` among them is paid only if they agree, and
/// they can agree only if they can pay it.
constexpr auto may(Selects auto who, std::string_view prompt, auto... parts) {
    return detail::Structure{detail::spelling("may(player, text, steps...)", detail::Op::may,
                                              detail::RareWord<detail::Op::may>{}, detail::as_player(who),
                                              detail::as_constant(prompt), detail::as_step(parts)...)};
}

constexpr auto may(std::string_view prompt, auto... parts) {
    return may(you, prompt, parts...);
}

/// A mode for `one_of`: its text for the player, and its steps.
constexpr auto mode(std::string_view text, auto... parts) {
    return detail::Structure{detail::spelling("mode(text, steps...): mode", detail::Op::mode,
                                              detail::as_constant(text), detail::as_step(parts)...)};
}

/// You pick one mode as the ability is announced, out of those whose targets and costs can be met. In a
/// `cost`, the modes are ways to pay. A replacement or a procedure asks when it gets here.
constexpr auto one_of(auto first, auto... others) {
    return detail::Structure{detail::spelling("one_of(mode...)", detail::Op::one_of,
                                              detail::RareWord<detail::Op::one_of>{}, detail::as_step(first),
                                              detail::as_step(others)...)};
}

}  // namespace effects

}  // namespace riffle
