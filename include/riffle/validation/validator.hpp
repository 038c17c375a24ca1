#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/core/result.hpp>
#include <riffle/validation/action.hpp>
#include <riffle/validation/candidates.hpp>
#include <riffle/validation/detail/action_contract.hpp>
#include <riffle/validation/filter.hpp>
#include <riffle/validation/phase.hpp>

#include <fmt/format.h>

#include <utility>

namespace riffle {

namespace detail {

// Why an action was refused, and the state, untouched.
template <class State>
struct Refused {
    State state;     // As it was given.
    Refusal reason;  // Why.
};

// `Priority` and `PriorityStack`, which hold a phase.
template <class State>
concept StackHandle = requires { typename State::RiffleHeld; };

template <class State>
concept OpenStack = StackHandle<State> && requires { typename State::Inciting; };

// The way from a proof onto the stack. It alone can make a `PriorityStack`.
struct Stacking;

// It may take a move as proved that it has just listed from the same filters.
template <class Game>
struct Referee;

// The state that an action is checked against: the phase, if it will be taken inside a handle.
template <class Action, class State>
constexpr const auto& setting_of(const State& state) {
    if constexpr (OpenStack<State> || (StackHandle<State> && goes_on_stack<Action, GameOf<State>>()))
        return state.riffle_held();
    else return state;
}

template <class Action, class State>
using SettingOf = std::remove_cvref_t<decltype(setting_of<Action>(std::declval<const State&>()))>;

// A `Table` says whose moment it is, before any filter is asked.
template <class State, class Action>
constexpr bool allowed(const State& state, PlayerID player, const Action& action) {
    if constexpr (OnTable<GameOf<State>>)
        if (!game_of(state).template riffle_admits<Action>(player)) return false;
    if constexpr (HasFields<Action>)
        return riffle::passes<CostAndFilterOf<Action>>(state, player, action) &&
               detail::is_listed<CostAndFilterOf<Action>>(game_of(state), player, action);
    else return true;
}

template <class State, class Action>
RIFFLE_DETAIL_COLD Refusal why_not_allowed(const State& state, PlayerID player,
                                           [[maybe_unused]] Action action) {
    if constexpr (OnTable<GameOf<State>>)
        if (const auto verdict = game_of(state).template riffle_admits<Action>(player); !verdict)
            return verdict.error();
    if constexpr (HasFields<Action>)
        if (!riffle::passes<CostAndFilterOf<Action>>(state, player, action))
            return riffle::refusal_of<CostAndFilterOf<Action>>(state, player, action);
    return NoSuchInput{};
}

template <class State, class Action>
constexpr bool require_valid_action() {
    using Game = GameOf<State>;
    using Setting = SettingOf<Action, State>;
    constexpr bool stacks = goes_on_stack<Action, Game>();
    if constexpr (!stacks || std::is_class_v<Action>) static_assert(checked_action<Action, Game>);
    if constexpr (OpenStack<State>) static_assert(State::template riffle_takes<Action>());
    if constexpr (HasFields<Action>) {
        require_fit<CostAndFilterOf<Action>, Action, Setting>();
        static_assert(
            stacks || ValidAction<Action, Setting> || !WalkFor<FilterOf<Action>, Action, Setting>::fits,
            "riffle: this action cannot be taken in this phase. Its with_valid_input must take this phase "
            "(or Game&), then the player and the action's fields, as proofs that its Filter gives.");
        if constexpr (stacks && WalkFor<FilterOf<Action>, Action, Setting>::fits)
            static_assert(Game::template riffle_resolves<Action>());
    } else if constexpr (stacks) {
        static_assert(Game::template riffle_resolves<Action>());
    }
    return true;
}

}  // namespace detail

/// An action whose inputs have passed its cost and its filter. It holds the state until the action is
/// executed, or put on the stack with `riffle::stack`, so no proof goes stale.
template <class State, class Action>
class Validator {
    static_assert(detail::require_valid_action<State, Action>());
    using Game = detail::GameOf<State>;

public:
    /// Checks the action. A refusal hands the state back.
    static Result<Validator, detail::Refused<State>> try_new(State state, PlayerID player,
                                                             const Action& action) {
        if (allows(state, player, action)) return Validator{std::move(state), player, action};
        const Refusal reason = why_not(state, player, action);
        return detail::Refused<State>{std::move(state), reason};
    }

    /// Pays for the action and takes it. Returns what it returns: the state, if that is nothing or if a stack
    /// is open.
    constexpr auto execute() && {
        static_assert(!goes_only_on_stack(),
                      "riffle: this action goes on the stack. Write riffle::stack(std::move(validator)).");
        spend();
        if constexpr (detail::OnTable<Game>) detail::game_of(state_).template riffle_acted<Action>(player_);
        if constexpr (detail::OpenStack<State>) {
            Handle<Game> any_phase{detail::game_of(state_)};
            take_in(any_phase);
            return std::move(state_);
        } else {
            return take_in(state_);
        }
    }

    /// Hands the state back without taking the action.
    constexpr State cancel() && {
        spend();
        return std::move(state_);
    }

private:
    friend detail::Stacking;
    friend detail::Referee<Game>;

    static constexpr bool allows(const State& state, PlayerID player, const Action& action) {
        return detail::allowed(detail::setting_of<Action>(state), player, action);
    }

    static Refusal why_not(const State& state, PlayerID player, const Action& action) {
        return detail::why_not_allowed(subject(detail::setting_of<Action>(state)), player, action);
    }

    constexpr Validator(State state, PlayerID player, const Action& action)
        : state_{std::move(state)}, action_{action}, player_{player} {}

    static constexpr bool goes_only_on_stack() {
        if constexpr (detail::OnTable<Game>) return Game::StackMoves::template contains<Action>;
        else return false;
    }

    // The game itself where no filter asks for more, so that all phases share the code that explains.
    static constexpr const auto& subject(const auto& setting) {
        if constexpr (detail::HasFields<Action>)
            return detail::subject_of<detail::CostAndFilterOf<Action>, Action>(setting);
        else return detail::game_of(setting);
    }

    constexpr void spend() { expects(!std::exchange(spent_, true), "this action has been taken already"); }

    // What the filter finds is found before the payment can change it.
    template <class Taken>
    constexpr auto take_in(Taken& state) const {
        using Filter = detail::FilterOf<Action>;
        return detail::WalkFor<Filter, Action, Taken>::prove(
            detail::subject_of<Filter, Action>(state), player_, action_, [&](const auto&... proofs) {
                detail::pay(detail::game_of(state), player_, action_);
                return detail::hand_over<detail::CallAction<Action>>(state, proofs...);
            });
    }

    State state_;
    Action action_;
    PlayerID player_;
    bool spent_ = false;
};

/// Checks a player's action, and gives a `Validator` or the refusal: short for `Validator::try_new`.
template <class State, class Action>
auto validate(State state, PlayerID player, const Action& action) {
    return Validator<State, Action>::try_new(std::move(state), player, action);
}

}  // namespace riffle

template <class State>
struct fmt::formatter<riffle::detail::Refused<State>> : fmt::formatter<riffle::Refusal> {
    auto format(const riffle::detail::Refused<State>& refused, fmt::format_context& context) const {
        return fmt::formatter<riffle::Refusal>::format(refused.reason, context);
    }
};
