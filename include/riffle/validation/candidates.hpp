#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/validation/filter.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace riffle {

/// The numbers from `first` to `last - 1`, as the candidates for an action's numeric field.
template <std::integral Number>
constexpr auto numbers(Number first, Number last) {
    return [=](auto&& visitor) {
        for (Number number = first; number < last; ++number) visitor(number);
    };
}

namespace detail {

template <class Source>
struct CallCandidates {
    template <class Self = Source, class... Args>
    static constexpr auto call(const Args&... args) -> decltype(Self::candidates(args...)) {
        return Source::candidates(args...);
    }
};

template <std::size_t Index, class First, class... Rest>
constexpr auto& nth([[maybe_unused]] First& first, [[maybe_unused]] Rest&... rest) {
    if constexpr (Index == 0) return first;
    else return detail::nth<Index - 1>(rest...);
}

template <std::size_t Index, class Action>
constexpr auto& input_at(Action& action) {
    return apply_fields(action, [](auto&... inputs) -> auto& { return detail::nth<Index>(inputs...); });
}

// Asks `Source` for the candidates of one input, giving it the inputs from `From` up to that one.
template <class Source, std::size_t From, std::size_t Input, class Action, class Game>
struct Asking {
    template <std::size_t... Is>
    static constexpr auto ask(const Game& game, PlayerID player, const Action& action,
                              std::index_sequence<Is...>)
        -> decltype(CallCandidates<Source>::call(game, player, input_at<From + Is>(action)...)) {
        return CallCandidates<Source>::call(game, player, input_at<From + Is>(action)...);
    }

    using Earlier = std::make_index_sequence<(From <= Input ? Input - From : 0)>;
    static constexpr bool answers = From <= Input && requires(const Game& game, const Action& action) {
        ask(game, PlayerID{}, action, Earlier{});
    };
};

template <class Candidates, class Visitor>
constexpr void visit_candidates(Candidates&& candidates, Visitor& visitor) {
    if constexpr (requires { candidates.begin(); })
        for (const auto candidate : candidates) visitor(candidate);
    else candidates(visitor);
}

template <std::size_t Input, class Game, class Action, class Visitor>
constexpr void for_each_candidate(TypeList<> /*sources*/, const Game& game, PlayerID /*player*/,
                                  const Action& action, Visitor& visitor) {
    using Type = std::remove_cvref_t<decltype(input_at<Input>(action))>;
    if constexpr (NamedEnum<Type>)
        for (std::size_t value = 0; value < enum_count<Type>; ++value) visitor(static_cast<Type>(value));
    else if constexpr (std::same_as<Type, bool>) visit_candidates(std::array{false, true}, visitor);
    else if constexpr (requires { game.template every<Type>(); })
        visit_candidates(game.template every<Type>(), visitor);
    else
        static_assert(
            always_false<Action>,
            "riffle: nothing lists the candidates for one of this action's fields. Give the action or "
            "its filter `static auto candidates(const Game&, PlayerID, earlier fields...)`.");
}

template <std::size_t Input, std::size_t From, class Source, class... Rest, class Game, class Action,
          class Visitor>
constexpr void for_each_candidate(TypeList<Conjunct<From, Source>, Rest...> /*sources*/, const Game& game,
                                  PlayerID player, const Action& action, Visitor& visitor) {
    using Ask = Asking<Source, From, Input, Action, Game>;
    if constexpr (Ask::answers)
        visit_candidates(Ask::ask(game, player, action, typename Ask::Earlier{}), visitor);
    else detail::for_each_candidate<Input>(TypeList<Rest...>{}, game, player, action, visitor);
}

// A filter need not run again on candidates that are known to pass it: its own if it says `exact_candidates`,
// or else those of its nested type `RifflePassing`.
template <class Filter>
auto exact_source() {
    if constexpr (requires { typename Filter::RifflePassing; })
        return std::type_identity<typename Filter::RifflePassing>{};
    else if constexpr (requires { requires Filter::exact_candidates; }) return std::type_identity<Filter>{};
    else return std::type_identity<void>{};
}

template <class Walker>
using ExactSource = typename decltype(exact_source<typename Walker::Current>())::type;

template <class Walker, std::size_t Bound, class Action, class Game>
constexpr bool lists_exactly() {
    if constexpr (requires { requires !std::is_void_v<ExactSource<Walker>>; })
        return Walker::reads == static_cast<int>(Bound) + 1 &&
               !Asking<Action, 0, Bound, Action, Game>::answers &&
               Asking<ExactSource<Walker>, Walker::first_input, Bound, Action, Game>::answers;
    else return false;
}

// The library's own filters list only cards and abilities that the game has. Told so, a compiler drops the
// checks of their ids.
template <class Source, class Game, class Candidate>
RIFFLE_DETAIL_HOT constexpr void take_as_known([[maybe_unused]] const Game& game,
                                               [[maybe_unused]] const Candidate& candidate) {
    if constexpr (std::same_as<Candidate, CardID> && requires { typename Source::RiffleFromZones; })
        if constexpr (!has_word(declared_names<Source>(), "candidates"))
            RIFFLE_DETAIL_ASSUME(game.riffle_has_had(candidate));
    if constexpr (std::same_as<Candidate, AbilityID> && requires { typename Source::RiffleFromCatalog; })
        RIFFLE_DETAIL_ASSUME(game.riffle_has(candidate));
}

// Copied whole, an action is kept in one register, and each new candidate costs a shift and a mask.
template <class Action>
constexpr Action copy_by_field(const Action& action) {
    Action copy{};
    apply_fields(
        copy, [&](auto&... to) { apply_fields(action, [&](const auto&... from) { ((to = from), ...); }); });
    return copy;
}

// Each filter runs as soon as the inputs that it reads are bound, so one refusal prunes all that follows.
template <class Walker, std::size_t Bound, class Sources, class State, class Action, class Visitor>
constexpr void enumerate(const State& state, PlayerID player, Action& action, Visitor& visitor) {
    constexpr std::size_t needed = [] {
        if constexpr (Walker::done) return InputsOf<Action>::size;
        else return static_cast<std::size_t>(Walker::reads);
    }();
    if constexpr (lists_exactly<Walker, Bound, Action, GameOf<State>>()) {
        const auto bind = [&](const auto& candidate) {
            detail::take_as_known<ExactSource<Walker>>(game_of(state), candidate);
            input_at<Bound>(action) = candidate;
            detail::enumerate<typename Walker::Next, Bound + 1, Sources>(state, player, action, visitor);
        };
        using Source = Conjunct<Walker::first_input, ExactSource<Walker>>;
        detail::for_each_candidate<Bound>(TypeList<Source>{}, game_of(state), player, action, bind);
    } else if constexpr (Bound < needed) {
        const auto bind = [&](const auto& candidate) {
            input_at<Bound>(action) = candidate;
            detail::enumerate<Walker, Bound + 1, Sources>(state, player, action, visitor);
        };
        detail::for_each_candidate<Bound>(Sources{}, game_of(state), player, action, bind);
    } else if constexpr (Walker::done) {
        visitor(detail::copy_by_field(action));
    } else if (Walker::step_passes(state, player, action)) {
        detail::enumerate<typename Walker::Next, Bound, Sources>(state, player, action, visitor);
    }
}

template <std::size_t Input, class Game, class Action>
constexpr bool is_candidate(TypeList<> /*sources*/, const Game& /*game*/, PlayerID /*player*/,
                            const Action& /*action*/) {
    return true;
}

// The library's own filters pass only what they list, as does one that says so of ids.
template <std::size_t Input, std::size_t From, class Source, class... Rest, class Game, class Action>
constexpr bool is_candidate(TypeList<Conjunct<From, Source>, Rest...> /*sources*/, const Game& game,
                            PlayerID player, const Action& action) {
    using Type = std::remove_cvref_t<decltype(input_at<Input>(action))>;
    if constexpr (!Asking<Source, From, Input, Action, Game>::answers) {
        return detail::is_candidate<Input>(TypeList<Rest...>{}, game, player, action);
    } else if constexpr (!has_word(declared_names<Source>(), "candidates") ||
                         (declares<Source>("exact_candidates") && !std::is_arithmetic_v<Type>)) {
        return true;
    } else {
        bool found = false;
        const auto compare = [&](const auto& candidate) {
            Type listed{};
            listed = candidate;
            found = found || detail::equal(listed, input_at<Input>(action));
        };
        detail::for_each_candidate<Input>(TypeList<Conjunct<From, Source>>{}, game, player, action, compare);
        return found;
    }
}

// Whether each field of an action that passes `Filter` is among its candidates.
template <class Filter, class Game, class Action>
constexpr bool is_listed(const Game& game, PlayerID player, const Action& action) {
    using Sources = Concat<TypeList<Conjunct<0, Action>>, Conjuncts<Filter>>;
    return [&]<std::size_t... Inputs>(std::index_sequence<Inputs...>) {
        return (detail::is_candidate<Inputs>(Sources{}, game, player, action) && ...);
    }(std::make_index_sequence<InputsOf<Action>::size>{});
}

// A `candidates` that fits none of the action's fields would never be asked.
template <class Action, class Game, std::size_t From, class T>
constexpr bool candidates_fit(Conjunct<From, T> /*source*/) {
    constexpr bool asked = []<std::size_t... Inputs>(std::index_sequence<Inputs...>) {
        if constexpr (declares<T>("candidates"))
            return (Asking<T, From, Inputs, Action, Game>::answers || ...);
        else return false;
    }(std::make_index_sequence<InputsOf<Action>::size>{});
    RIFFLE_DETAIL_SIGNATURE(candidates, "static auto candidates(const Game&, PlayerID, earlier fields...)",
                            asked);
    return true;
}

template <class Action, class Game, class... Sources>
constexpr bool candidates_fit(TypeList<Sources...> /*sources*/) {
    return (detail::candidates_fit<Action, Game>(Sources{}) && ...);
}

}  // namespace detail

/// Calls `visitor(action)` for each way to fill in `Action` that passes `Filter`.
/// A field's candidates come from the action's `candidates`, or else from the first filter's that has them:
/// a range, or a function that takes a visitor. Failing both, every card, player or enumerator is tried.
template <class Action, class Filter, class State, class Visitor>
constexpr void for_each_passing(const State& state, PlayerID player, Visitor&& visitor) {
    detail::require_fit<Filter, Action, State>();
    using Sources = detail::Concat<TypeList<detail::Conjunct<0, Action>>, detail::Conjuncts<Filter>>;
    static_assert(detail::candidates_fit<Action, detail::GameOf<State>>(Sources{}));
    Action action{};
    detail::enumerate<detail::WalkFor<Filter, Action, State>, 0, Sources>(
        detail::subject_of<Filter, Action>(state), player, action, visitor);
}

}  // namespace riffle
