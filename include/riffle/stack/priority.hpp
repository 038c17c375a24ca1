#pragma once

#include <riffle/stack/answers.hpp>
#include <riffle/stack/detail/loop.hpp>
#include <riffle/stack/detail/resolution.hpp>
#include <riffle/stack/reasons.hpp>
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

namespace detail {

// A state once all that had to happen has: either no stack is open, or triggers or a question have opened
// one.
template <class State, class Inciting = AnyAction>
using Settled = std::variant<Priority<State>, PriorityStack<State, Inciting>>;

struct Stacking {
    // The handle of a stack that is open, or has just ended the game.
    template <class Inciting, class State>
    static PriorityStack<State, Inciting> open(State state) {
        return PriorityStack<State, Inciting>::riffle_reopen({}, std::move(state));
    }

    template <class State, class Action>
    static auto stack(Validator<State, Action>& proved) {
        put(proved);
        Loop<GameOf<State>>::settle(game_of(proved.state_));
        if constexpr (OpenStack<State>) return std::move(proved.state_);
        else if constexpr (StackHandle<State>) return open<Action>(std::move(proved.state_).take());
        else return open<Action>(std::move(proved.state_));
    }

    // The game is left for the caller to settle.
    template <class State, class Action>
    static void put(Validator<State, Action>& proved) {
        using Setting = SettingOf<Action, State>;
        static_assert(goes_on_stack<Action, GameOf<State>>(),
                      "riffle: this action cannot go on the stack. List it in the setup's StackMoves, or "
                      "execute() it if it happens at once.");
        static_assert(
            stackable_in<Action, Setting>(),
            "riffle: this action cannot be taken in this phase. Its with_valid_input must take this phase "
            "(or Game&), then the player and the action's fields, as proofs that its Filter gives.");
        proved.spend();
        auto& game = game_of(proved.state_);
        if constexpr (OpenStack<State>)
            expects(!game.stack().idle(),
                    "this stack is gone. Use the state that its last step handed back.");
        else expects(game.stack().idle(), "a stack is open. Call riffle::settle after an action.");
        begin(game, proved.player_, proved.action_);
    }

private:
    template <class Game, class Action>
    static void begin(Game& game, PlayerID player, const Action& action) {
        CardRef source;
        AbilityID id;
        // Unless it announces, it has nothing to ask and no steps to pay, and goes straight on the stack.
        bool announces = false;
        if constexpr (std::derived_from<Action, Activation>) {
            source = game.ref(action.card);
            id = action.ability;
            const auto& ability = game.riffle_ability(id);  // The validator has checked it.
            announces = !ability.goes_straight_on && (ability.asks_first || ability.at_once ||
                                                      !ability.rows(AbilityStage::paying).empty());
            if (!announces && ability.once) game.bar(source, id, *ability.once);
        }
        if (!announces) {
            const bool loose = source && !game.place(source.card).in_play;
            detail::commit(game, player, action);
            if (loose) source = game.ref(source.card);
        }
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
    }
};

}  // namespace detail

/// Pays for a proved action and puts it on the stack. Returns the stack that it opens, or that it responds
/// on.
template <class State, class Action>
auto stack(Validator<State, Action>&& proved) {
    return detail::Stacking::stack(proved);
}

/// Runs the state checks and stacks waiting triggers, as is due after every action.
template <class Inciting = AnyAction, class State>
detail::Settled<State, Inciting> settle(State state) {
    auto& game = detail::game_of(state);
    detail::Loop<detail::GameOf<State>>::settle(game);
    if (game.over() || game.stack().idle()) return Priority<State>{std::move(state)};
    return detail::Stacking::open<Inciting>(std::move(state));
}

/// A result of `resolve_next`: the stack can go straight on.
template <class Game>
struct Next {
    detail::Resolved<Game> resolved;  ///< What the step did.
};

/// A result of `resolve_next`: a player must answer a question, or respond or pass.
template <class Game>
struct Halt {
    detail::Resolved<Game> resolved;  ///< What the step did.
    PlayerID player;                  ///< Who must decide.
    bool question;                    ///< They must answer, rather than respond or pass.
};

/// The last step of a stack. It takes the state from the spent handle; waiting triggers may have begun a new
/// stack.
template <class State>
struct Complete {
    detail::Resolved<detail::GameOf<State>> resolved;  ///< What the step did.
    detail::Settled<State> then;                       ///< The state that the stack was opened on.
};

/// A handle on a game in which no stack is open, so that a player may begin one.
template <class State>
class Priority {
public:
    using Game = detail::GameOf<State>;  ///< The game's type.

    using RiffleHeld = State;

    /// The game must have no stack open.
    explicit Priority(State state) : state_{std::move(state)} {
        const Game& game = detail::game_of(state_);
        expects(game.stack().idle() || game.over(), "a stack is open. Call riffle::settle after an action.");
    }

    /// The game.
    Game& state() { return detail::game_of(state_); }
    const Game& state() const { return detail::game_of(state_); }

    /// The state itself, to take an ordinary action in.
    State take() && { return std::move(state_); }

    /// Validates an action and begins a stack with it; a refusal hands this handle back.
    template <class Action>
    Result<PriorityStack<State, Action>, detail::Refused<Priority>> stack(PlayerID player,
                                                                          const Action& action) && {
        auto proved = riffle::validate(std::move(*this), player, action);
        if (!proved) return std::move(proved.error());
        return riffle::stack(std::move(*proved));
    }

    const State& riffle_held() const { return state_; }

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

    using RiffleHeld = State;

    template <std::same_as<State> Forged>
    explicit PriorityStack(Forged state) : state_{std::move(state)} {
        static_assert(
            detail::always_false<Forged>,
            "riffle: only the engine can make a PriorityStack. Open one with riffle::stack, or get the "
            "one that is open from riffle::settle.");
    }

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
        return detail::Stacking::open<Action>(std::move(state_));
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

    /// Responds: `validate`, then `riffle::stack`, on this handle.
    template <class Action>
    Verdict<> stack(PlayerID player, const Action& action) {
        if (state().stack().idle() && !state().over()) return Refusal{NothingToAnswer{}};
        auto proved = riffle::validate(std::move(*this), player, action);
        if (!proved) return take_back(proved.error());
        *this = riffle::stack(std::move(*proved));
        return {};
    }

    /// Answers, passes, or takes an `any_time` action: `validate`, then `execute`, on this handle.
    template <class Action>
    Verdict<> act(PlayerID player, const Action& action) {
        auto proved = riffle::validate(std::move(*this), player, action);
        if (!proved) return take_back(proved.error());
        *this = std::move(*proved).execute();
        return {};
    }

    /// Goes on with a paused effect, or resolves the top item unless a player must decide first.
    Progress resolve_next() {
        using Loop = detail::Loop<Game>;
        Game& game = state();
        const ItemID opened = game.stack().opened;
        detail::Resolved<Game> resolved;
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

    /// Resolves this stack and those that follow from it, until none is left or a player must decide.
    detail::Settled<State> resolve_all() && {
        Game& game = state();
        if (game.stack().busy()) detail::Loop<Game>::settle(game);
        detail::Loop<Game>::resolve(game);
        if (game.stack().idle() || game.over()) return Priority<State>{std::move(state_)};
        return detail::Stacking::open<AnyAction>(std::move(state_));
    }

    /// Removes every item unresolved, and gives the active player priority. No question may be open.
    detail::Settled<State> cancel() && {
        Game& game = state();
        expects(!game.stack().busy(), "an effect is running, so the stack cannot be cancelled yet");
        while (!game.stack().items.empty() && !game.stack().asked) {
            game.counter(game.stack().items.back().id);
            detail::Loop<Game>::run_effects(game);
        }
        detail::state_of(game).stack.give_priority(game.players.acting());
        return riffle::settle(std::move(state_));
    }

    static PriorityStack riffle_reopen(detail::Reopening key, State state) { return {key, std::move(state)}; }
    const State& riffle_held() const { return state_; }

    // For `Validator`: what the type of this stack allows.
    template <class Action>
    static constexpr bool riffle_takes() {
        if constexpr (!detail::goes_on_stack<Action, Game>()) {
            static_assert(
                detail::Answers::contains<Action> || detail::is_any_time<Action>,
                "riffle: an ordinary action cannot be taken while a stack is open. Respond with stack(), or "
                "resolve or cancel the stack first.");
        } else if constexpr (!std::same_as<Inciting, AnyAction>) {
            using Incited = detail::Incited<Game, Inciting>;
            static_assert(
                Incited::Stackable::template contains<Action>,
                "riffle: this item cannot go on a stack that began with this action. Add its type to "
                "the action's `using Stackable`, or to the event's stackable list in RIFFLE_EVENT_MANAGER.");
            detail::require_resolutions<typename Incited::Resolutions>(
                decltype(detail::stacked_extras<Action, State>()){});
        }
        return true;
    }

private:
    PriorityStack(detail::Reopening /*key*/, State state) : state_{std::move(state)} {}

    Refusal take_back(detail::Refused<PriorityStack>& refused) {
        *this = std::move(refused.state);
        return refused.reason;
    }

    bool is_current() const {
        if constexpr (std::same_as<Inciting, AnyAction>) return true;
        else return state().stack().inciting.empty() || began_with<Inciting>();
    }

    State state_;
};

}  // namespace riffle
