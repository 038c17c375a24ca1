#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/validation/action.hpp>

namespace riffle::detail {

RIFFLE_DETAIL_CONTRACT(ActionContract, "this action", "Filter with_valid_input " RIFFLE_DETAIL_STORED_NAMES,
                       Cost, pay, Stackable, on_cancel, any_time, secret, candidates);

// An ability's move needs no `with_valid_input`, so there it is one of the optional members.
RIFFLE_DETAIL_CONTRACT(
    ActivationContract, "this action",
    "Filter Cost pay Stackable on_cancel any_time secret candidates " RIFFLE_DETAIL_STORED_NAMES,
    with_valid_input);

template <class Action, class Game>
constexpr bool goes_on_stack() {
    if constexpr (OnTable<Game>) return Game::Stackables::template contains<Action>;
    else return false;
}

template <class Game, class... Responses>
constexpr bool all_go_on_stack(TypeList<Responses...> /*responses*/) {
    return (goes_on_stack<Responses, Game>() && ...);
}

template <class T, class Game>
constexpr bool action_contract_holds() {
    static_assert(HasFields<T>,
                  "riffle: this action does not list its fields. Add RIFFLE_FIELDS(Action, a, b) inside it.");
    static_assert(
        requires { typename T::Filter; },
        "riffle: this action has no Filter. Write `using Filter = riffle::All<...>;` inside it, with "
        "no filters in the list if nothing limits it.");
    static_assert(ActionContract::holds<T>());
    if constexpr (requires { typename T::RiffleActivation; }) static_assert(ActivationContract::holds<T>());
    static_assert(checked_stored<T>);

    RIFFLE_DETAIL_SIGNATURE(
        Cost, "using Cost = riffle::All<...>;", requires { typename T::Cost; });
    RIFFLE_DETAIL_SIGNATURE(
        pay, "static void pay(Game&, PlayerID, fields...)", requires {
            requires how_performed<CallPay<T>, CostAndFilterOf<T>, Game, T>() == Handover::in_place;
        });
    RIFFLE_DETAIL_SIGNATURE(
        any_time, "static constexpr bool any_time = true;",
        requires { requires is_flag<T::any_time, decltype(T::any_time)>; });
    RIFFLE_DETAIL_SIGNATURE(
        secret, "static constexpr bool secret = true;",
        requires { requires is_flag<T::secret, decltype(T::secret)>; });
    RIFFLE_DETAIL_SIGNATURE(
        Stackable, "using Stackable = riffle::TypeList<StackMoves...>;",
        requires { requires all_go_on_stack<Game>(typename T::Stackable{}); });
    RIFFLE_DETAIL_SIGNATURE(
        on_cancel, "void on_cancel(Game&, PlayerID) const",
        requires(const T& action, Game& game) { action.on_cancel(game, PlayerID{}); });
    static_assert(goes_on_stack<T, Game>() || !(declares<T>("Stackable") || declares<T>("on_cancel")),
                  "riffle: only an action that goes on the stack has Stackable or on_cancel. List it in the "
                  "setup's StackMoves.");
    return true;
}

template <class Action, class Game>
inline constexpr bool checked_action = action_contract_holds<Action, Game>();

}  // namespace riffle::detail
