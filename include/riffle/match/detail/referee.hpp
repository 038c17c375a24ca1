#pragma once

#include <riffle/events/triggered_event.hpp>
#include <riffle/match/detail/packing.hpp>
#include <riffle/match/move.hpp>
#include <riffle/stack/priority.hpp>
#include <riffle/validation/candidates.hpp>
#include <riffle/validation/detail/shortlists.hpp>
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

    // The player must be one of the deciders. A caller that is flattened may take the listing `InPlace`.
    template <bool InPlace = false>
    static void list(const Game& game, PlayerID player, MoveList<Game>& moves) {
        moves.clear();
        if (game.stack().asked) list_answers(game, player, moves);
        else if constexpr (Game::Setup::inline_rules && !InPlace) list_inlined(game, player, moves);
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
        static constexpr auto appliers = []<class... Actions>(TypeList<Actions...>) {
            if constexpr (Game::Setup::inline_rules) return std::array{&apply_inlined<Actions>...};
            else return std::array{&apply_move<Actions>...};
        }(ActionsOf<Game>{});
        if (move.action.empty()) return refuse(why, NoSuchInput{});
        return appliers[move.action.which().index()](game, move, why);
    }

    // The move must have been listed in this very position, so its filters have passed.
    static void take_listed(Game& game, const Move<Game>& move) {
        static constexpr auto takers = []<class... Actions>(TypeList<Actions...>) {
            if constexpr (Game::Setup::inline_rules) return std::array{&take_inlined<Actions>...};
            else return std::array{&take_move<Actions>...};
        }(ActionsOf<Game>{});
        takers[move.action.which().index()](game, move);
    }

    // Takes a settled game that something other than a move has changed to its next decision.
    static void catch_up(Game& game) {
        Loop<Game>::resolve(game);
        proceed(game);
    }

    // Takes the automatic actions that are due after a move.
    static void proceed(Game& game) {
        while (Game::Automatic::size > 0 && !game.over() && game.stack().idle() &&
               take_automatic(game, typename Game::Automatic{})) {
        }
    }

private:
    template <class List>
    struct Adder {
        List& moves;
        PlayerID player;

        void operator()(const auto& action) const {
            detail::write_move(moves.emplace_back(), player, action);
        }
    };

    // The player must be one of the deciders, and not be asked anything.
    static void fill(const Game& game, PlayerID player, MoveList<Game>& moves) {
        if (player.index() >= Game::Storage::capacity.players) return;
        detail::refill(moves, [&]<class List>(List& list) {
            const Adder<List> add{list, player};
            for_each_action(game, player, add);
        });
    }

    // Told that the list is no part of the game, the compiler reads each field of the game only once.
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void
    list_inlined(const Game& RIFFLE_DETAIL_RESTRICT game, PlayerID player,
                 MoveList<Game>& RIFFLE_DETAIL_RESTRICT moves) {
        fill(game, player, moves);
    }

    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void list_answers(const Game& game, PlayerID player,
                                                                          MoveList<Game>& moves) {
        const Adder<MoveList<Game>> add{moves, player};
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
        typename Shortlists<Game, Actions>::Lists lists;
        Shortlists<Game, Actions> shortlists{lists};
        Actions::for_each([&]<class Action>(std::type_identity<Action>) {
            bool offered = !open;
            if constexpr (!Listed::template contains<Action>) offered = open;
            else if constexpr (is_any_time<Action>) offered = true;
            else if constexpr (is_stack_move<Action>) offered = !open || game.template stack_allows<Action>();
            if (offered) list_action<Action>(game, player, visitor, shortlists);
        });
    }

    // For an action that has nothing in common with others.
    struct Alone {
        template <class Action>
        static void for_each_passing(const Game& game, PlayerID player, auto& visitor) {
            riffle::for_each_passing<Action, CostAndFilterOf<Action>>(game, player, visitor);
        }
    };

    template <class Action, class Visitor, class Shared = Alone>
    static void list_action(const Game& game, PlayerID player, Visitor& visitor, Shared&& shortlists = {}) {
        using Filter = CostAndFilterOf<Action>;
        require_fit_somewhere<Action>(StatesFor<Action>{});
        if constexpr (WalkOver<Game, Filter, InputsOf<Action>>::fits) {
            if (belongs_now<Action>(game, StatesFor<Action>{}))
                shortlists.template for_each_passing<Action>(game, player, visitor);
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

    RIFFLE_DETAIL_COLD static bool refuse(Verdict<>& why, const Refusal& reason) {
        why = reason;
        return false;
    }

    // Calls `visitor` with the handle that an author would take the action on, unless it is the wrong phase.
    template <class Action>
    static void with_handle(Game& game, auto&& visitor) {
        if constexpr (Answers::contains<Action> || std::same_as<Action, Pass>) {
            visitor(Handle<Game>{game});
        } else {
            require_fit_somewhere<Action>(StatesFor<Action>{});
            in_phase<Action>(game, [&](auto state) {
                if constexpr (is_stack_move<Action>)
                    if (!game.stack().idle()) return respond(std::move(state), visitor);
                visitor(std::move(state));
            });
        }
    }

    template <class State>
    RIFFLE_DETAIL_NOINLINE static void respond(State state, auto visitor) {
        visitor(Stacking::open<AnyAction>(std::move(state)));
    }

    template <class Action>
    static bool apply_move(Game& game, const Move<Game>& move, Verdict<>& why) {
        RIFFLE_DETAIL_ASSUME(move.action.template is<Action>());
        const PlayerID player = move.player;
        const auto action = move.action.template get<Action>();
        bool in_its_phase = false;
        bool allowed = false;
        with_handle<Action>(game, [&]<class State>(State state) {
            using Proved = Validator<State, Action>;
            in_its_phase = true;
            allowed = Proved::allows(state, player, action);
            if (!allowed) [[unlikely]]
                refuse(why, Proved::why_not(state, player, action));
        });
        if (!in_its_phase) [[unlikely]]
            return refuse(why, game.over() ? Refusal{GameOver{}} : Refusal{WrongPhase{}});
        if (!allowed) [[unlikely]]
            return false;
        // Every game has the answers, so they are not compiled a second time to save a call.
        if constexpr (Game::Setup::inline_rules && Answers::contains<Action>)
            take_inlined<Action>(game, move);
        else take_action(game, player, action);
        return true;
    }

    template <class Action>
    RIFFLE_DETAIL_FLATTEN static bool apply_inlined(Game& game, const Move<Game>& move, Verdict<>& why) {
        return apply_move<Action>(game, move, why);
    }

    template <class Action>
    static void take_move(Game& game, const Move<Game>& move) {
        RIFFLE_DETAIL_ASSUME(move.action.template is<Action>());
        take_action(game, move.player, move.action.template get<Action>());
    }

    template <class Action>
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void take_inlined(Game& game,
                                                                          const Move<Game>& move) {
        take_move<Action>(game, move);
    }

    // The one road of every move: its proof is executed or stacked, and what follows is resolved.
    template <class Action>
    static void take_action(Game& game, PlayerID player, Action action) {
        with_handle<Action>(game, [player, action]<class State>(State state) {
            Game& played = state.state();
            Validator<State, Action> proved{std::move(state), player, action};
            if constexpr (is_stack_move<Action>) {
                require_response_resolutions<Action, SettingOf<Action, State>>(typename Game::Events::List{});
                Stacking::put(proved);
            } else {
                std::move(proved).execute();
            }
            // A pass changes nothing that the state checks could find.
            if constexpr (std::same_as<Action, Pass>) Loop<Game>::resolve(played);
            else Loop<Game>::play_out(played);
        });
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
        if (!legal || !game.template riffle_admits<Action>(player)) return false;
        take_action(game, player, Action{});
        return true;
    }
};

}  // namespace riffle::detail
