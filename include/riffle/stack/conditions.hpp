#pragma once

#include <riffle/stack/selectors.hpp>
#include <riffle/validation/filter.hpp>

namespace riffle {

/// A function of a situation that returns `bool`, and combines with `&&`, `||` and `!`.
template <class Function>
struct Condition {
    Function holds;  ///< The function.

    template <class Game>
    bool operator()(const Situation<Game>& situation) const {
        return holds(situation);
    }
};
template <class Function>
Condition(Function) -> Condition<Function>;

template <class A, class B>
constexpr auto operator&&(Condition<A> first, Condition<B> second) {
    return Condition{[=](const auto& situation) { return first(situation) && second(situation); }};
}

template <class A, class B>
constexpr auto operator||(Condition<A> first, Condition<B> second) {
    return Condition{[=](const auto& situation) { return first(situation) || second(situation); }};
}

template <class A>
constexpr auto operator!(Condition<A> condition) {
    return Condition{[=](const auto& situation) { return !condition(situation); }};
}

namespace detail {
struct NoInputs {};
}  // namespace detail

namespace effects {

/// Always holds.
inline constexpr Condition always{[](const auto&) { return true; }};

/// A value: how many things a selector selects.
constexpr auto count(Selects auto selector) {
    return [=](const auto& situation) { return situation.count(selector); };
}

/// Holds if a selector selects anything.
constexpr auto any(Selects auto selector) {
    return Condition{[=](const auto& situation) {
        bool found = false;
        selector.each(situation, [&](auto) { found = true; });
        return found;
    }};
}

/// Holds if one value is at least another.
constexpr auto at_least(auto value, auto least) {
    return Condition{[=](const auto& situation) { return situation.value(value) >= situation.value(least); }};
}

/// A value: the sum of two values.
constexpr auto plus(auto first, auto second) {
    return [=](const auto& situation) { return situation.value(first) + situation.value(second); };
}

/// A value: the first less the second.
constexpr auto minus(auto first, auto second) {
    return [=](const auto& situation) { return situation.value(first) - situation.value(second); };
}

/// A value: the lesser of two values.
constexpr auto capped(auto value, auto most) {
    return [=](const auto& situation) {
        const auto found = situation.value(value);
        const auto limit = situation.value(most);
        return limit < found ? limit : found;
    };
}

/// A value: the product of two values.
constexpr auto times(auto first, auto second) {
    return [=](const auto& situation) { return situation.value(first) * situation.value(second); };
}

/// Holds if the ability's controller passes these filters.
template <class... Filters>
inline constexpr Condition you_pass{[](const auto& situation) {
    return riffle::passes<All<Filters...>>(situation.game, situation.you(), detail::NoInputs{});
}};

}  // namespace effects

}  // namespace riffle
