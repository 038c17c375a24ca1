#pragma once

#include <riffle/stack/answers.hpp>
#include <riffle/stack/detail/loop.hpp>
#include <riffle/stack/reasons.hpp>
#include <riffle/stack/resolution.hpp>
#include <riffle/validation/phase.hpp>
#include <riffle/validation/state.hpp>
#include <riffle/validation/validator.hpp>

#include <concepts>
#include <optional>
#include <utility>
#include <variant>

namespace riffle {

template <class State>
class Priority;

/// Stands for an inciting action that is known only at run time, where its list is then checked.
struct AnyAction {};

/// A state once all that had to happen has: either no stack is open, or triggers or a question have opened
/// one.
template <class State, class Inciting = AnyAction>
using Settled = std::variant<Priority<State>, PriorityStack<State, Inciting>>;

/// Runs the state checks and stacks waiting triggers, as is due after every action.
template <class Inciting = AnyAction, class State>
Settled<State, Inciting> settle(State state) {
    auto& game = detail::game_of(state);
    detail::Loop<detail::GameOf<State>>::settle(game);
    if (game.over() || game.stack().idle()) return Priority<State>{std::move(state)};
    return PriorityStack<State, Inciting>{std::move(state)};
}

/// A step of the stack after which it can go straight on.
template <class Game>
struct Next {
    Resolved<Game> resolved;  ///< What the step did.
};

/// A step of the stack after which a player must answer a question, or respond or pass.
template <class Game>
struct Halt {
    Resolved<Game> resolved;  ///< What the step did.
    PlayerID player;          ///< Who must decide.
    bool question;            ///< They must answer, rather than respond or pass.
};

/// The last step of a stack. It takes the state from the spent handle; waiting triggers may have begun a new
/// stack.
template <class State>
struct Complete {
    Resolved<detail::GameOf<State>> resolved;  ///< What the step did.
    Settled<State> then;                       ///< The state.
};

namespace detail {

template <class State, class Action>
constexpr void require_stack_move() {
    using Game = GameOf<State>;
    static_assert(Game::Stackables::template contains<Action>,
                  "riffle: this action cannot go on the stack. List it in the setup's StackMoves, or take it "
                  "with riffle::validate if it happens at once.");
    static_assert(
        stackable_in<Action, State>(),
        "riffle: this action cannot be taken in this phase. Its with_valid_input must take this phase "
        "(or Game&), then the player and the action's fields, as proofs that its Filter gives.");
}

// An extra stackable type need not be an action: it may be as plain as a number.
template <class State, class Action>
std::optional<Refusal> refusal_to_stack(const State& state, PlayerID player, const Action& action) {
    if constexpr (HasFields<Action>) {
        using Filter = CostAndFilterOf<Action>;
        if (!allowed<Filter>(state, player, action))
            return why_not_allowed<Filter>(subject_of<Filter, Action>(state), player, action);
    } else if (const auto verdict = game_of(state).template riffle_admits<Action>(player); !verdict) {
        return verdict.error();
    }
    return std::nullopt;
}

template <class Game, class Action>
void begin_stacking(Game& game, PlayerID player, const Action& action) {
    CardRef source;
    AbilityID id;
    bool announces =
        false;  // Otherwise it has nothing to ask and no steps to pay, and goes straight on the stack.
    if constexpr (std::derived_from<Action, Activation>) {
        source = game.ref(action.card);
        id = action.ability;
        const auto& ability = game.ability(id);
        announces = ability.asks_first || ability.at_once || !ability.rows(AbilityStage::paying).empty();
        if (!announces && ability.once) game.bar(source, id, *ability.once);
    }
    if (!announces) detail::commit(game, player, action);
    auto& item = announces ? detail::state_of(game).stack.running.emplace_back()
                           : detail::state_of(game).stack.items.emplace_back();
    item.source = source;
    item.ability = id;
    item.controller = player;
    item.what = action;
    if (!announces) {
        item.stage = AbilityStage::resolving;
        detail::pushed(game, item);
    }
    Loop<Game>::settle(game);
}

}  // namespace detail

/// A state with no stack.
template <class State>
class Priority {
public:
    using Game = detail::GameOf<State>;  ///< The game's type.

    explicit Priority(State state) : state_{std::move(state)} {}

    /// The game.
    Game& state() { return detail::game_of(state_); }
    const Game& state() const { return detail::game_of(state_); }

    /// The state itself, to take an ordinary action in.
    State take() && { return std::move(state_); }

    /// Checks an action, pays for it and opens a stack with it. A refusal hands this back.
    template <class Action>
    Result<PriorityStack<State, Action>, Refused<Priority>> stack(PlayerID player, const Action& action) && {
        detail::require_stack_move<State, Action>();
        expects(state().over() || state().stack().idle(),
                "a stack is open. Call riffle::settle after an action.");
        if (const auto reason = detail::refusal_to_stack(state_, player, action))
            return Refused<Priority>{std::move(*this), *reason};
        detail::begin_stacking(state(), player, action);
        return PriorityStack<State, Action>{std::move(state_)};
    }

private:
    State state_;
};

/// A state with an open stack that `IncitingAction` began. Nothing else can happen until it is resolved or
/// cancelled.
template <class State, class IncitingAction>
class PriorityStack {
public:
    using Game = detail::GameOf<State>;  ///< The game's type.
    using Inciting = IncitingAction;     ///< What began the stack.
    /// What one step of resolving gives.
    using Progress = std::variant<Next<Game>, Halt<Game>, Complete<State>>;

    explicit PriorityStack(State state) : state_{std::move(state)} {}

    /// The game.
    Game& state() { return detail::game_of(state_); }
    const Game& state() const { return detail::game_of(state_); }

    /// Whether `Action` began the stack.
    template <class Action>
    bool began_with() const {
        return state().stack().inciting.template is<typename detail::Incited<Game, Action>::Cause>();
    }

    /// The same stack with its inciting action in its type. `began_with<Action>()` must hold.
    template <class Action>
    PriorityStack<State, Action> as() && {
        if (!began_with<Action>()) fail("this stack began with {}", state().stack().inciting.name());
        return PriorityStack<State, Action>{std::move(state_)};
    }

    /// The top item of a stack that an event began, as that event's stackable variant.
    auto top() const
        requires requires { typename Inciting::TriggeringEvent; }
    {
        expects(!state().stack().items.empty(),
                "nothing is on the stack yet. Answer the open question first.");
        return Game::Events::template stackable_of<typename Inciting::TriggeringEvent>(
            state().stack().items.back());
    }

    /// Checks a response, pays for it and puts it on top.
    template <class Action>
    Verdict<> stack(PlayerID player, const Action& action) {
        if constexpr (!std::same_as<Inciting, AnyAction>) {
            using Incited = detail::Incited<Game, Inciting>;
            static_assert(
                Incited::Stackable::template contains<Action>,
                "riffle: this item cannot go on a stack that began with this action. Add its type to "
                "the action's `using Stackable`, or to the event's stackable list in RIFFLE_EVENT_MANAGER.");
            detail::require_resolutions<typename Incited::Resolutions>(
                decltype(detail::stacked_extras<Action, State>()){});
        }
        detail::require_stack_move<State, Action>();
        if (state().stack().idle() && !state().over()) return Refusal{NothingToAnswer{}};
        if (const auto reason = detail::refusal_to_stack(state_, player, action)) return *reason;
        detail::begin_stacking(state(), player, action);
        return {};
    }

    /// Answers, passes, or takes an action that says `static constexpr bool any_time = true`.
    template <class Action>
    Verdict<> act(PlayerID player, const Action& action) {
        static_assert(
            detail::Answers::contains<Action> || detail::is_any_time<Action>,
            "riffle: an ordinary action cannot be taken while a stack is open. Respond with stack(), or "
            "resolve or cancel the stack first.");
        auto checked = riffle::validate(Handle<Game>{state()}, player, action);
        if (!checked) return checked.error().reason;
        std::move(*checked).execute();
        return {};
    }

    /// Goes on with a paused effect, or resolves the top item unless a player must decide first.
    Progress resolve_next() {
        using Loop = detail::Loop<Game>;
        Game& game = state();
        const ItemID opened = game.stack().opened;
        Resolved<Game> resolved;
        if (is_current() && Loop::top_is_due(game)) resolved = detail::Resolution<Game>::of_top(game);
        Loop::settle(game);
        if (game.over() || game.stack().idle() || (opened && game.stack().opened != opened) || !is_current())
            return Complete<State>{resolved, riffle::settle(std::move(state_))};
        if (game.stack().asked) return Halt<Game>{resolved, game.stack().asked, true};
        if (Loop::response_due(game)) return Halt<Game>{resolved, game.stack().holder, false};
        return Next<Game>{resolved};
    }

    /// Steps until the stack halts or completes.
    Progress resolve() {
        for (;;)
            if (Progress progress = resolve_next(); progress.index() != 0) return progress;
    }

    /// Removes every item unresolved, and gives the active player priority. No question may be open.
    Settled<State> cancel() && {
        Game& game = state();
        expects(!game.stack().busy(), "an effect is running, so the stack cannot be cancelled yet");
        while (!game.stack().items.empty() && !game.stack().asked) {
            game.counter(game.stack().items.back().id);
            detail::Loop<Game>::run_effects(game);
        }
        detail::state_of(game).stack.give_priority(game.players.acting());
        return riffle::settle(std::move(state_));
    }

private:
    bool is_current() const {
        if constexpr (std::same_as<Inciting, AnyAction>) return true;
        else return state().stack().inciting.empty() || began_with<Inciting>();
    }

    State state_;
};

}  // namespace riffle
