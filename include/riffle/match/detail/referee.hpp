#pragma once

#include <riffle/events/triggered_event.hpp>
#include <riffle/match/move.hpp>
#include <riffle/stack/priority.hpp>
#include <riffle/validation/candidates.hpp>
#include <riffle/validation/phase.hpp>
#include <riffle/validation/validator.hpp>

#include <concepts>
#include <type_traits>
#include <utility>

namespace riffle::detail {

// Recovers the typed phase from a game, and takes moves through the same handles that an author would use.
template <class Game>
struct Referee {
    template <class Action>
    static constexpr bool is_stack_move = Game::StackMoves::template contains<Action>;

    template <class Action, class State>
    static constexpr bool belongs_in() {
        if constexpr (is_stack_move<Action>) return stackable_in<Action, State>();
        else return ValidAction<Action, State>;
    }

    // The phases to instantiate an action for.
    template <class Action>
    using StatesFor =
        std::conditional_t<phase_free<Action, Game>(), TypeList<Handle<Game>>, typename Game::Phases>;

    static PlayerSet deciders(const Game& game) {
        if (game.over()) return {};
        if (game.stack().asked) return Questions<Game>::answering(game);
        return game.stack().items.empty() ? game.may_act() : game.stack().holder;
    }

    static PlayerID to_move(const Game& game) {
        if (game.over()) return {};
        if (game.stack().asked) return game.stack().asked;
        if constexpr (several_may_act<Game>)
            if (game.stack().items.empty())
                return game.may_act().empty() ? PlayerID{} : *game.may_act().begin();
        return game.stack().holder;
    }

    static bool decides(const Game& game, PlayerID player) {
        if constexpr (several_may_act<Game>) return deciders(game).contains(player);
        else
            return player &&
                   (player == to_move(game) || (game.stack().asked && deciders(game).contains(player)));
    }

    static void list(const Game& game, PlayerID player, MoveList<Game>& moves) {
        if constexpr (Game::Setup::inline_rules) list_inlined(game, player, moves);
        else fill(game, player, moves);
    }

    // The player must be one of the deciders.
    template <class Visitor>
    static void for_each_legal(const Game& game, PlayerID player, Visitor& visitor) {
        if (game.stack().asked) for_each_of(Answers{}, game, player, visitor);
        else for_each_action(game, player, visitor);
    }

    static Verdict<> apply(Game& game, const Move<Game>& move) {
        Verdict<> why;
        apply(game, move, why);
        return why;
    }

    // Only a refusal writes to `why`.
    static bool apply(Game& game, const Move<Game>& move, Verdict<>& why) {
        static constexpr auto takers = []<class... Actions>(TypeList<Actions...>) {
            if constexpr (Game::Setup::inline_rules) return std::array{&take_inlined<Actions>...};
            else return std::array{&take_move<Actions>...};
        }(ActionsOf<Game>{});
        if (move.action.empty()) return refuse(why, NoSuchInput{});
        return takers[move.action.which().index()](game, move, why);
    }

    // Takes a settled game that something other than a move has changed to its next decision.
    static void catch_up(Game& game) {
        resolve_open(Handle<Game>{game});
        proceed(game);
    }

    // Takes the automatic actions that are due after a move.
    static void proceed(Game& game) {
        while (Game::Automatic::size > 0 && !game.over() && game.stack().idle() &&
               take_automatic(game, typename Game::Automatic{})) {
        }
    }

private:
    struct Adder {
        MoveList<Game>& moves;
        PlayerID player;

        void operator()(const auto& action) const {
            Move<Game>& move = moves.emplace_back();
            move.player = player;
            move.action = action;
        }
    };

    static void fill(const Game& game, PlayerID player, MoveList<Game>& moves) {
        moves.clear();
        if (!decides(game, player) || player.index() >= Game::Storage::capacity.players) return;
        if (game.stack().asked) return list_answers(game, player, moves);
        const Adder add{moves, player};
        for_each_action(game, player, add);
    }

    // Told that the list is no part of the game, the compiler reads each field of the game only once.
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void
    list_inlined(const Game& RIFFLE_DETAIL_RESTRICT game, PlayerID player,
                 MoveList<Game>& RIFFLE_DETAIL_RESTRICT moves) {
        fill(game, player, moves);
    }

    template <class Action>
    static bool take_move(Game& game, const Move<Game>& move, Verdict<>& why) {
        return take(game, move.player, move.action.template get<Action>(), why);
    }

    template <class Action>
    RIFFLE_DETAIL_FLATTEN static bool take_inlined(Game& game, const Move<Game>& move, Verdict<>& why) {
        return take_move<Action>(game, move, why);
    }

    RIFFLE_DETAIL_NOINLINE static void list_answers(const Game& game, PlayerID player,
                                                    MoveList<Game>& moves) {
        const Adder add{moves, player};
        for_each_of(Answers{}, game, player, add);
    }

    template <class... Actions, class Visitor>
    static void for_each_of(TypeList<Actions...> /*actions*/, const Game& game, PlayerID player,
                            Visitor& visitor) {
        (list_action<Actions>(game, player, visitor), ...);
    }

    template <class Visitor>
    static void for_each_action(const Game& game, PlayerID player, Visitor& visitor) {
        constexpr bool responds = !std::same_as<typename Game::Setup::Responses, NoResponses>;
        const bool open = responds && !game.stack().items.empty();
        using Listed = Union<typename Game::Moves, typename Game::StackMoves>;
        using Actions = std::conditional_t<responds, Union<TypeList<Pass>, Listed>, Listed>;
        Actions::for_each([&]<class Action>(std::type_identity<Action>) {
            bool offered = !open;
            if constexpr (!Listed::template contains<Action>) offered = open;
            else if constexpr (is_any_time<Action>) offered = true;
            else if constexpr (is_stack_move<Action>) offered = !open || game.template stack_allows<Action>();
            if (offered) list_action<Action>(game, player, visitor);
        });
    }

    template <class Action, class Visitor>
    static void list_action(const Game& game, PlayerID player, Visitor& visitor) {
        using Filter = CostAndFilterOf<Action>;
        require_fit_somewhere<Action>(StatesFor<Action>{});
        if constexpr (WalkOver<Game, Filter, InputsOf<Action>>::fits) {
            if (belongs_now<Action>(game, StatesFor<Action>{}))
                for_each_passing<Action, Filter>(game, player, visitor);
        } else {
            // A filter asks for the phase itself. Filters only read, so the handle never writes.
            in_phase<Action>(const_cast<Game&>(game), [&](const auto state) {
                for_each_passing<Action, Filter>(state, player, visitor);
            });
        }
    }

    template <class Action, class... Phases>
    static constexpr void require_fit_somewhere(TypeList<Phases...> /*phases*/) {
        static_assert(checked_action<Action, Game>);
        static_assert(
            (WalkFor<CostAndFilterOf<Action>, Action, Phases>::fits || ...),
            "riffle: a filter does not fit this action. Write `static bool filter(const Game&, PlayerID, "
            "...)` with the action's fields in order, and wrap a filter for a later field in riffle::On.");
        static_assert(
            (belongs_in<Action, Phases>() || ...),
            "riffle: this action cannot be taken in any phase. Its static with_valid_input must take a "
            "phase (or Game&), then the player and the action's fields, as proofs that its Filter gives.");
    }

    template <class Action, class... Phases>
    static bool belongs_now([[maybe_unused]] const Game& game, TypeList<Phases...> /*phases*/) {
        if constexpr ((belongs_in<Action, Phases>() && ...)) return true;
        else return ((belongs_in<Action, Phases>() && game.phase().template is<Phases>()) || ...);
    }

    template <class Action>
    static void in_phase(Game& game, auto&& visitor) {
        const std::size_t index = phase_free<Action, Game>() ? 0 : game.phase().index();
        StatesFor<Action>::at(index, [&]<class State>(std::type_identity<State>) {
            if constexpr (belongs_in<Action, State>() &&
                          WalkFor<CostAndFilterOf<Action>, Action, State>::fits)
                visitor(State{game});
        });
    }

    static bool refuse(Verdict<>& why, const Refusal& reason) {
        why = reason;
        return false;
    }

    template <class Action>
    static bool take(Game& game, PlayerID player, const Action& action, Verdict<>& why) {
        if constexpr (Answers::contains<Action> || std::same_as<Action, Pass>) {
            return take_in(Handle<Game>{game}, player, action, why);
        } else {
            require_fit_somewhere<Action>(StatesFor<Action>{});
            bool in_its_phase = false;
            bool taken = false;
            in_phase<Action>(game, [&](auto state) {
                in_its_phase = true;
                if constexpr (is_stack_move<Action>)
                    taken = game.stack().idle() ? take_in(std::move(state), player, action, why)
                                                : respond(std::move(state), player, action, why);
                else taken = take_in(std::move(state), player, action, why);
            });
            return in_its_phase ? taken
                                : refuse(why, game.over() ? Refusal{GameOver{}} : Refusal{WrongPhase{}});
        }
    }

    // The one road of every move: it is validated, then executed or stacked, and what follows is resolved.
    template <class State, class Action>
    static bool take_in(State state, PlayerID player, const Action& action, Verdict<>& why) {
        [[maybe_unused]] Game& game = state.state();
        auto proved = riffle::validate(std::move(state), player, action);
        if (!proved) return refuse(why, proved.error().reason);
        if constexpr (is_stack_move<Action>) {
            require_response_resolutions<Action, SettingOf<Action, State>>(typename Game::Events::List{});
            riffle::stack(std::move(*proved)).resolve_all();
        } else {
            std::move(*proved).execute();
            // A pass changes nothing that the state checks could find.
            if constexpr (!std::same_as<Action, Pass>) Loop<Game>::settle(game);
            resolve_open(Handle<Game>{game});
        }
        return true;
    }

    template <class State, class Action>
    RIFFLE_DETAIL_NOINLINE static bool respond(State state, PlayerID player, Action action, Verdict<>& why) {
        return take_in(Stacking::open<AnyAction>(std::move(state)), player, action, why);
    }

    static void resolve_open(Handle<Game> state) {
        if (!state->stack().items.empty()) Stacking::open<AnyAction>(std::move(state)).resolve_all();
    }

    // What the typed handles check for one inciting event, checked for all that allow this response.
    template <class Action, class State, class... Es>
    static constexpr void require_response_resolutions(TypeList<Es...> /*events*/) {
        using Listed = typename Game::Events;
        if constexpr (Listed::ExtraStackables::template contains<Action>) {
            using Extras = decltype(stacked_extras<Action, State>());
            (require_resolutions<typename Listed::template ResolutionsOn<Es>>(
                 std::conditional_t<Listed::template StackableOn<Es>::template contains<Action>, Extras,
                                    TypeList<>>{}),
             ...);
        }
    }

    template <class... Actions>
    static bool take_automatic([[maybe_unused]] Game& game, TypeList<Actions...> /*automatic*/) {
        return (try_automatic<Actions>(game) || ...);
    }

    template <class Action>
    static bool try_automatic(Game& game) {
        static_assert(std::is_empty_v<Action>,
                      "riffle: nobody chooses an automatic action, so it can have no fields.");
        const PlayerID player = game.players.acting();
        bool legal = false;
        auto found = [&](const Action&) { legal = true; };
        list_action<Action>(game, player, found);
        Verdict<> why;
        return legal && take(game, player, Action{}, why);
    }
};

}  // namespace riffle::detail
