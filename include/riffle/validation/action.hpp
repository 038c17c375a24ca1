#pragma once

#include <riffle/validation/filter.hpp>

#include <type_traits>
#include <utility>

namespace riffle {

namespace detail {

// An extra stackable type need not be an action: it may be as plain as a number.
template <class Action>
struct Declared {
    static auto filter() {
        if constexpr (requires { typename Action::Filter; }) return typename Action::Filter{};
        else return All<>{};
    }

    static auto cost() {
        if constexpr (requires { typename Action::Cost; })
            return All<typename Action::Cost, decltype(filter())>{};
        else return filter();
    }
};

// What must pass as an action takes effect, and what must pass for it to be chosen.
template <class Action>
using FilterOf = decltype(Declared<Action>::filter());
template <class Action>
using CostAndFilterOf = decltype(Declared<Action>::cost());

template <class Action>
struct CallPay {
    template <class Self = Action, class... Args>
    static constexpr auto call(Args&&... args) -> decltype(Self::pay(std::forward<Args>(args)...)) {
        return Action::pay(std::forward<Args>(args)...);
    }
};

template <class Action>
struct CallAction {
    template <class Self = Action, class... Args>
    static constexpr auto call(Args&&... args)
        -> decltype(Self::with_valid_input(std::forward<Args>(args)...)) {
        return Action::with_valid_input(std::forward<Args>(args)...);
    }
};

enum class Handover { impossible, consumed, in_place, game };

// How `Function` takes the state: by value, by reference, or as the game itself.
template <class Function, class State, class... Arguments>
constexpr Handover handover() {
    if constexpr (Prefix<Function, State>::template count<Arguments...>() != no_fit)
        return Handover::consumed;
    else if constexpr (Prefix<Function, State&>::template count<Arguments...>() != no_fit)
        return Handover::in_place;
    else if constexpr (Prefix<Function, GameOf<State>&>::template count<Arguments...>() != no_fit)
        return Handover::game;
    else return Handover::impossible;
}

// Calls `Function` the way it takes the state. One that returns nothing leaves the state as its result.
template <class Function, class State, class... Arguments>
constexpr auto hand_over(State& state, const Arguments&... arguments) {
    constexpr Handover how = handover<Function, State, Arguments...>();
    const auto call = [&]() -> decltype(auto) {
        if constexpr (how == Handover::consumed)
            return Prefix<Function, State>::call(std::move(state), arguments...);
        else if constexpr (how == Handover::in_place)
            return Prefix<Function, State&>::call(state, arguments...);
        else return Prefix<Function, GameOf<State>&>::call(game_of(state), arguments...);
    };
    if constexpr (std::is_void_v<decltype(call())>) {
        static_assert(how != Handover::consumed,
                      "riffle: an action that takes the state by value must hand it "
                      "on. Return the state, or take it by reference.");
        call();
        return std::move(state);
    } else {
        return call();
    }
}

// Calls `Function` with the state and the proofs of an action that passes `Filter`.
template <class Function, class Filter, class State, class Action>
constexpr auto perform(State& state, PlayerID player, const Action& action) {
    return WalkFor<Filter, Action, State>::prove(
        subject_of<Filter, Action>(state), player, action,
        [&](const auto&... proofs) { return detail::hand_over<Function>(state, proofs...); });
}

template <class Function, class State>
struct HowHandedOver {
    template <class... Proofs>
    auto operator()(const Proofs&... /*proofs*/) const {
        return std::integral_constant<Handover, handover<Function, State, Proofs...>()>{};
    }
};

template <class Function, class Filter, class State, class Action>
constexpr Handover how_performed() {
    if constexpr (WalkFor<Filter, Action, State>::fits) {
        return decltype(WalkFor<Filter, Action, State>::prove(
            subject_of<Filter, Action>(std::declval<const State&>()), PlayerID{},
            std::declval<const Action&>(), HowHandedOver<Function, State>{}))::value;
    } else {
        return Handover::impossible;
    }
}

template <class Function, class Filter, class State, class Action>
constexpr bool can_perform() {
    return how_performed<Function, Filter, State, Action>() != Handover::impossible;
}

// Pays for an action that has passed its cost and its filter.
template <class Action, class Game>
constexpr void pay([[maybe_unused]] Game& game, [[maybe_unused]] PlayerID player,
                   [[maybe_unused]] const Action& action) {
    if constexpr (declares<Action>("pay"))
        WalkFor<CostAndFilterOf<Action>, Action, Game>::prove(
            game, player, action,
            [&](const auto&... proofs) { Prefix<CallPay<Action>, Game&>::call(game, proofs...); });
}

}  // namespace detail

/// Something that a player can do in `State`. Its fields are its inputs, `Filter` proves them, and
/// `static with_valid_input(state, player, inputs..., values found...)` does it, leaving out what it does not
/// need. Taking a phase limits it to that phase; taking `Game&` allows it in all.
template <class Action, class State>
concept ValidAction =
    detail::HasFields<Action> &&
    detail::can_perform<detail::CallAction<Action>, detail::FilterOf<Action>, State, Action>();

}  // namespace riffle
