#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/core/result.hpp>
#include <riffle/validation/action.hpp>
#include <riffle/validation/filter.hpp>

#include <fmt/format.h>

#include <utility>

namespace riffle {

/// Why an action was refused, and the state, untouched.
template <class State>
struct Refused {
    State state;     ///< As it was given.
    Refusal reason;  ///< Why.
};

namespace detail {

// A game with a stack says who may act, and keeps track of priority.
template <class Game, class Action>
concept Refereed = requires(const Game& game) { game.template riffle_admits<Action>(PlayerID{}); };

template <class Filter, class State, class Action>
constexpr bool allowed(const State& state, PlayerID player, const Action& action) {
    if constexpr (Refereed<GameOf<State>, Action>)
        if (!game_of(state).template riffle_admits<Action>(player)) return false;
    return riffle::passes<Filter>(state, player, action);
}

template <class Filter, class State, class Action>
RIFFLE_DETAIL_COLD Refusal why_not_allowed(const State& state, PlayerID player, Action action) {
    if constexpr (Refereed<GameOf<State>, Action>)
        if (const auto verdict = game_of(state).template riffle_admits<Action>(player); !verdict)
            return verdict.error();
    return riffle::refusal_of<Filter>(state, player, action);
}

template <class State, class Action>
constexpr bool require_valid_action() {
    static_assert(HasFields<Action>, "riffle: this action does not list its fields. Add "
                                     "RIFFLE_FIELDS(Action, a, b) inside it.");
    static_assert(
        !requires { typename State::Inciting; },
        "riffle: an ordinary action cannot be taken while a stack is open. Respond with stack(), or "
        "resolve or cancel the stack first.");
    if constexpr (requires { typename GameOf<State>::StackMoves; })
        static_assert(
            !GameOf<State>::StackMoves::template contains<Action>,
            "riffle: this action goes on the stack. Take it with Priority{phase}.stack(player, action).");
    require_fit<FilterOf<Action>, Action, State>();
    static_assert(
        ValidAction<Action, State> || !WalkFor<FilterOf<Action>, Action, State>::fits,
        "riffle: this action cannot be taken in this phase. Its with_valid_input must take this phase "
        "(or Game&), then the player and the action's fields, as proofs that its Filter gives.");
    return true;
}

}  // namespace detail

/// An action whose inputs have passed its filter. It holds the state until `execute`, so no proof goes stale.
template <class State, class Action>
class Validator {
    static_assert(detail::require_valid_action<State, Action>());
    using Filter = detail::FilterOf<Action>;

public:
    /// Checks the action. A refusal hands the state back.
    static Result<Validator, Refused<State>> try_new(State state, PlayerID player, const Action& action) {
        if (detail::allowed<Filter>(state, player, action))
            return Validator{std::move(state), player, action};
        const Refusal reason =
            detail::why_not_allowed<Filter>(detail::subject_of<Filter, Action>(state), player, action);
        return Refused<State>{std::move(state), reason};
    }

    /// Takes the action, and returns what it returns: the state, if that is nothing.
    constexpr auto execute() && {
        expects(!std::exchange(spent_, true), "this action has been executed already");
        if constexpr (detail::Refereed<detail::GameOf<State>, Action>)
            detail::game_of(state_).template riffle_acted<Action>(player_);
        return detail::perform<detail::CallAction<Action>, Filter>(state_, player_, action_);
    }

    /// Hands the state back without taking the action.
    constexpr State cancel() && {
        expects(!std::exchange(spent_, true), "this action has been executed already");
        return std::move(state_);
    }

private:
    constexpr Validator(State state, PlayerID player, const Action& action)
        : state_{std::move(state)}, action_{action}, player_{player} {}

    State state_;
    Action action_;
    PlayerID player_;
    bool spent_ = false;
};

/// `Validator::try_new`, with the types deduced.
template <class State, class Action>
auto validate(State state, PlayerID player, const Action& action) {
    return Validator<State, Action>::try_new(std::move(state), player, action);
}

}  // namespace riffle

template <class State>
struct fmt::formatter<riffle::Refused<State>> : fmt::formatter<riffle::Refusal> {
    auto format(const riffle::Refused<State>& refused, fmt::format_context& context) const {
        return fmt::formatter<riffle::Refusal>::format(refused.reason, context);
    }
};
