#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/validation/detail/rule.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace riffle::detail {

template <class Action>
auto input_types(Action& action) {
    return apply_fields(action, []<class... Fields>(Fields&...) { return TypeList<Fields...>{}; });
}

// An action's inputs are its fields.
template <class Action>
using InputsOf = decltype(detail::input_types(std::declval<Action&>()));

// Goes through a filter's conjuncts in order. `Player` and `Inputs` are the proofs gathered so far.
template <class State, class Remaining, class Player, class... Inputs>
struct Walk {
    static constexpr bool done = true;
    static constexpr bool fits = true;

    static constexpr bool passes(const State& /*state*/, PlayerID /*player*/, const auto& /*action*/) {
        return true;
    }
    static Refusal explain(const State& /*state*/, PlayerID /*player*/, const auto& /*action*/) {
        fail("a filter refused an input and then accepted it. Filters must not change anything.");
    }

    template <class Function, class... Values>
    static constexpr decltype(auto) prove(const State& /*state*/, PlayerID player, const auto& action,
                                          Function&& function, const Values&... values) {
        return apply_fields(action, [&](const auto&... inputs) -> decltype(auto) {
            return function(Prover::make<Player>(player), Prover::make<Inputs>(inputs)..., values...);
        });
    }
};

template <class State, std::size_t Index, class Filter, class... Rest, class Player, class... Inputs>
struct Walk<State, TypeList<Conjunct<Index, Filter>, Rest...>, Player, Inputs...> {
    using Step = Rule<Conjunct<Index, Filter>, State, Player, Inputs...>;
    using Current = Filter;
    static constexpr std::size_t first_input = Index;
    static constexpr bool done = false;
    static constexpr int reads = Step::reads;

    // A filter that reads no input proves something of the player; any other, of the first that it reads.
    template <std::size_t... Is>
    static auto next(std::index_sequence<Is...>)
        -> Walk<State, TypeList<Rest...>, std::conditional_t<reads == 0, Proven<Player, Filter>, Player>,
                std::conditional_t<(reads > 0 && Is == Index), Proven<Inputs, Filter>, Inputs>...>;
    using Next = decltype(next(std::index_sequence_for<Inputs...>{}));
    static constexpr bool fits = reads != no_fit && Next::fits;

    static constexpr bool step_passes(const State& state, PlayerID player, const auto& action) {
        return apply_fields(action, [&](const auto&... inputs) {
            return Step::passes(state, Prover::make<Player>(player), Prover::make<Inputs>(inputs)...);
        });
    }

    static constexpr bool passes(const State& state, PlayerID player, const auto& action) {
        return step_passes(state, player, action) && Next::passes(state, player, action);
    }

    static Refusal explain(const State& state, PlayerID player, const auto& action) {
        if (step_passes(state, player, action)) return Next::explain(state, player, action);
        return apply_fields(action, [&](const auto&... inputs) {
            return Step::explain(state, Prover::make<Player>(player), Prover::make<Inputs>(inputs)...);
        });
    }

    // Calls `function` with the proofs of an action that passes, then the values that its filters find.
    template <class Function, class... Values>
    static constexpr decltype(auto) prove(const State& state, PlayerID player, const auto& action,
                                          Function&& function, const Values&... values) {
        const auto find = [&](const auto&... inputs) {
            return Step::value(state, Prover::make<Player>(player), Prover::make<Inputs>(inputs)...);
        };
        if constexpr (std::is_void_v<decltype(apply_fields(action, find))>)
            return Next::prove(state, player, action, function, values...);
        else return Next::prove(state, player, action, function, values..., apply_fields(action, find));
    }
};

template <class State, class Filter, class... Inputs>
auto start_walk(TypeList<Inputs...>) -> Walk<State, Conjuncts<Filter>, Proven<PlayerID>, Proven<Inputs>...>;

template <class State, class Filter, class Inputs>
using WalkOver = decltype(detail::start_walk<State, Filter>(Inputs{}));

// Filters see the game itself unless one asks for the state, so that all phases share one instantiation.
template <class Filter, class Action, class State>
constexpr const auto& subject_of(const State& state) {
    if constexpr (WalkOver<GameOf<State>, Filter, InputsOf<Action>>::fits) return game_of(state);
    else return state;
}

template <class Filter, class Action, class State>
using WalkFor =
    WalkOver<std::remove_cvref_t<decltype(subject_of<Filter, Action>(std::declval<const State&>()))>, Filter,
             InputsOf<Action>>;

}  // namespace riffle::detail
