#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/memory.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace riffle {

/// Picks out cards, players, stack items or numbers, anew each time that it is used.
template <class S>
concept Selects = requires { typename S::RiffleSelector; };

/// A selector made from a function of a situation and a visitor, which it calls for each thing selected.
/// `Thing` is their type, if that is always the same: then steps that want another do not compile.
template <class Function, class Thing = void>
struct Selector {
    using RiffleSelector = Thing;
    Function each;  ///< Called as `each(situation, visitor)`.

    /// Keeps what passes `predicate`, which takes the situation or the game, then a `CardID`, a `PlayerID`
    /// or the like. Things of other types all stay.
    template <class Predicate>
    constexpr auto where(Predicate predicate) const;

    /// Leaves out what another selector selects.
    template <Selects Other>
    constexpr auto except(Other other) const;
};
template <class Function>
Selector(Function) -> Selector<Function>;

namespace detail {

template <class S>
using Selected = typename S::RiffleSelector;

template <class Thing, class Function>
constexpr auto selector(Function function) {
    return Selector<Function, Thing>{function};
}

// Without this, a step given the wrong kind of selector would silently do nothing.
template <class Wanted, class S>
constexpr void require_selects() {
    constexpr bool fits = std::is_void_v<Selected<S>> || std::same_as<Selected<S>, Wanted>;
    static_assert(
        fits || !std::same_as<Wanted, CardID>,
        "riffle: this selector gives no cards. Use one such as itself or cards<Filters...>(whose).");
    static_assert(fits || !std::same_as<Wanted, PlayerID>,
                  "riffle: this selector gives no players. Use one such as you or controller_of(cards).");
}

template <class Selector, class Situation, class T>
bool selects(const Selector& selector, const Situation& situation, T wanted) {
    bool found = false;
    each_of<T>(selector, situation, [&](T value) { found = found || value == wanted; });
    return found;
}

template <class Predicate, class Situation, class Thing>
concept Judges = std::invocable<const Predicate&, const Situation&, Thing&> ||
                 std::invocable<const Predicate&, const typename Situation::Game&, Thing&>;

template <class Predicate, class Situation, class... Things>
constexpr bool judges_any(TypeList<Things...> /*things*/) {
    return (Judges<Predicate, Situation, Things> || ...);
}

// What is still there of what a slot remembers.
struct Recall {
    MemorySlot slot;

    template <class Game>
    void operator()(const Situation<Game>& situation, auto&& visitor) const {
        const auto& entries = situation.item.memory.entries;
        // By index and by value: the visitor may remember more.
        for (std::size_t i = 0, count = entries.size(); i < count; ++i) {
            const Remembered entry = entries[i];
            if (entry.slot.number != slot.number) continue;
            entry.option.visit([&]<class T>(T value) {
                if constexpr (std::same_as<T, CardID>) {
                    if (situation.game.contains(CardRef{value, entry.generation})) visitor(value);
                } else if constexpr (std::same_as<T, PlayerID> || std::same_as<T, ItemID>) {
                    if (situation.game.contains(value)) visitor(value);
                } else {
                    visitor(value);
                }
            });
        }
    }
};

}  // namespace detail

template <class Function, class Thing>
template <class Predicate>
constexpr auto Selector<Function, Thing>::where(Predicate predicate) const {
    return detail::selector<Thing>([all = *this, predicate](const auto& situation, auto&& visitor) {
        all.each(situation, [&](auto found) {
            if constexpr (requires { predicate(situation, found); }) {
                if (predicate(situation, found)) visitor(found);
            } else if constexpr (requires { predicate(situation.game, found); }) {
                if (predicate(situation.game, found)) visitor(found);
            } else {
                static_assert(
                    detail::judges_any<Predicate, std::remove_cvref_t<decltype(situation)>>(
                        Option::Alternatives{}),
                    "riffle: `where` takes a function of the situation or the game, then a CardID, a "
                    "PlayerID or the like, such as is<Filters...>.");
                visitor(found);
            }
        });
    });
}

template <class Function, class Thing>
template <Selects Other>
constexpr auto Selector<Function, Thing>::except(Other other) const {
    return where(
        [other](const auto& situation, auto found) { return !detail::selects(other, situation, found); });
}

/// Selects what one selector does, then what another does.
template <Selects A, Selects B>
constexpr auto operator+(A first, B second) {
    using Thing =
        std::conditional_t<std::same_as<detail::Selected<A>, detail::Selected<B>>, detail::Selected<A>, void>;
    return detail::selector<Thing>([=](const auto& situation, auto&& visitor) {
        first.each(situation, visitor);
        second.each(situation, visitor);
    });
}

/// A slot of an effect's memory, as a selector. Cards that have moved since are left out.
struct Local : Selector<detail::Recall> {
    constexpr explicit Local(MemorySlot slot) : Selector{detail::Recall{slot}} {}
    constexpr operator MemorySlot() const { return each.slot; }
};

namespace effects {

/// The answers to the last `choose`.
inline constexpr Local chosen{detail::chosen_slot};
/// The answers to a `choose(...).into(also_chosen)`.
inline constexpr Local also_chosen{detail::also_chosen_slot};
/// The ability's targets that are still legal.
inline constexpr Local targeted{detail::targeted_slot};
/// The answers to a `target(...).into(also_targeted)`.
inline constexpr Local also_targeted{detail::also_targeted_slot};
/// The thing that a `for_each` has reached.
inline constexpr Local each{detail::each_slot};
/// A count: of heads flipped, of events that triggered the ability together, or what `set` put there.
inline constexpr Local tally{detail::tally_slot};

/// The ability's controller.
inline constexpr auto you =
    detail::selector<PlayerID>([](const auto& situation, auto&& visitor) { visitor(situation.you()); });

/// The items on the stack, top first.
inline constexpr auto stack_items = detail::selector<ItemID>([](const auto& situation, auto&& visitor) {
    const auto& items = situation.game.stack().items;
    for (std::size_t i = items.size(); i-- > 0;) visitor(items[i].id);
});

/// The numbers from `least` to `most`, which are values.
constexpr auto number_from(auto least, auto most) {
    return detail::selector<int>([=](const auto& situation, auto&& visitor) {
        const long long last = situation.value(most);
        for (long long number = situation.value(least); number <= last; ++number)
            visitor(static_cast<int>(number));
    });
}

}  // namespace effects

}  // namespace riffle
