#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/validation/combinators.hpp>
#include <riffle/validation/detail/prefix_call.hpp>
#include <riffle/validation/proof.hpp>
#include <riffle/validation/refusal.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <concepts>
#include <optional>
#include <type_traits>

// A `Rule` is a filter applied to a state, a player and inputs of known types. It says how many inputs it
// `reads` (or `no_fit`), whether they pass, and only when asked why not: listing moves builds no reasons.
namespace riffle::detail {

template <class Filter>
struct CallFilter {
    template <class Self = Filter, class... Args>
    static constexpr auto call(const Args&... args) -> decltype(Self::filter(args...)) {
        return Filter::filter(args...);
    }
};

RIFFLE_DETAIL_CONTRACT(FilterContract, "this filter", "filter text " RIFFLE_DETAIL_STORED_NAMES, negated_text,
                       candidates, exact_candidates);

// The form of `candidates` depends on the action, so it is checked as moves are listed.
template <class T>
constexpr bool filter_contract_holds() {
    static_assert(FilterContract::holds<T>());
    RIFFLE_DETAIL_SIGNATURE(
        negated_text, "static constexpr auto negated_text = \"why it is refused\";", requires {
            requires !std::string_view { T::negated_text }
            .empty();
        });
    RIFFLE_DETAIL_SIGNATURE(
        exact_candidates, "static constexpr bool exact_candidates = true;",
        requires { requires is_flag<T::exact_candidates, decltype(T::exact_candidates)>; });
    return true;
}

template <class Filter>
inline constexpr bool checked_filter = filter_contract_holds<Filter>();

template <class Why>
constexpr Refusal refusal_for(const Why& reason) {
    static_assert(std::convertible_to<Why, Refusal>,
                  "riffle: this is not a reason. Make it a plain struct of at most 16 bytes, and list its "
                  "fields with RIFFLE_FIELDS(Reason, a, b).");
    return reason;
}

template <class Filter, class State, class Player, class... Inputs>
struct Rule {
    static_assert(checked_filter<Filter>);

    template <class Subject>
    using WithPlayer = Prefix<CallFilter<Filter>, const Subject&, const Player&>;
    template <class Subject>
    using WithoutPlayer = Prefix<CallFilter<Filter>, const Subject&>;

    template <class Subject>
    static constexpr int reads_from() {
        if constexpr (WithPlayer<Subject>::template count<Inputs...>() != no_fit)
            return WithPlayer<Subject>::template count<Inputs...>();
        else return WithoutPlayer<Subject>::template count<Inputs...>();
    }

    using Subject = std::conditional_t<reads_from<GameOf<State>>() != no_fit, GameOf<State>, State>;
    static constexpr int reads = reads_from<Subject>();

    static constexpr auto call(const State& state, const Player& player, const Inputs&... inputs) {
        const Subject& subject = [&]() -> const Subject& {
            if constexpr (std::same_as<Subject, State>) return state;
            else return state.state();
        }();
        if constexpr (WithPlayer<Subject>::template count<Inputs...>() != no_fit)
            return WithPlayer<Subject>::call(subject, player, inputs...);
        else return WithoutPlayer<Subject>::call(subject, inputs...);
    }

    static constexpr bool passes(const State& state, const Player& player, const Inputs&... inputs) {
        return static_cast<bool>(call(state, player, inputs...));
    }

    static Refusal explain(const State& state, const Player& player, const Inputs&... inputs) {
        if constexpr (std::same_as<decltype(call(state, player, inputs...)), bool>)
            return refusal_for(Filter{});
        else return refusal_for(call(state, player, inputs...).error());
    }

    // Void unless the filter finds a value.
    static constexpr auto value(const State& state, const Player& player, const Inputs&... inputs) {
        using Answer = decltype(call(state, player, inputs...));
        if constexpr (requires { requires !std::is_void_v<typename Answer::Value>; }) {
            return Prover::make<Proven<typename Answer::Value>>(*call(state, player, inputs...));
        }
    }
};

template <class... Rules>
inline constexpr int most_read =
    ((Rules::reads == no_fit) || ...) ? no_fit : (std::max)({0, Rules::reads...});

template <class... Rules>
struct Composite {
    static constexpr int reads = most_read<Rules...>;
    static constexpr void value(const auto&... /*arguments*/) {}

    // The reason of the first rule that fails.
    static Refusal explain(const auto&... arguments) {
        std::optional<Refusal> reason;
        static_cast<void>(
            ((Rules::passes(arguments...) || (reason = Rules::explain(arguments...), false)) && ...));
        return reason.value_or(Not<All<>>{});
    }
};

template <class... Filters, class State, class Player, class... Inputs>
struct Rule<All<Filters...>, State, Player, Inputs...>
    : Composite<Rule<Filters, State, Player, Inputs...>...> {
    static constexpr bool passes([[maybe_unused]] const auto&... arguments) {
        return (Rule<Filters, State, Player, Inputs...>::passes(arguments...) && ...);
    }
};

template <class... Filters, class State, class Player, class... Inputs>
struct Rule<Any<Filters...>, State, Player, Inputs...>
    : Composite<Rule<Filters, State, Player, Inputs...>...> {
    static constexpr bool passes([[maybe_unused]] const auto&... arguments) {
        return (Rule<Filters, State, Player, Inputs...>::passes(arguments...) || ...);
    }
};

template <class Filter, class State, class Player, class... Inputs>
struct Rule<Not<Filter>, State, Player, Inputs...> : Composite<Rule<Filter, State, Player, Inputs...>> {
    static constexpr bool passes(const auto&... arguments) {
        return !Rule<Filter, State, Player, Inputs...>::passes(arguments...);
    }
    static Refusal explain(const auto&... /*arguments*/) { return Not<Filter>{}; }
};

template <std::size_t Index, class... Filters, class State, class Player, class... Inputs>
struct Rule<On<Index, Filters...>, State, Player, Inputs...> {
    static constexpr int reads = no_fit;
};

template <class... Filters, class State, class Player, class... Inputs>
struct Rule<On<0, Filters...>, State, Player, Inputs...> : Rule<All<Filters...>, State, Player, Inputs...> {};

template <class Filter, class State, class Player, class... Inputs>
struct Rule<Conjunct<0, Filter>, State, Player, Inputs...> : Rule<Filter, State, Player, Inputs...> {};

// A rule over all inputs but the first.
template <class Inner>
struct Skipping {
    static constexpr int reads = Inner::reads <= 0 ? Inner::reads : Inner::reads + 1;

    static constexpr bool passes(const auto& state, const auto& player, const auto& /*first*/,
                                 const auto&... rest) {
        return Inner::passes(state, player, rest...);
    }
    static Refusal explain(const auto& state, const auto& player, const auto& /*first*/,
                           const auto&... rest) {
        return Inner::explain(state, player, rest...);
    }
    static constexpr auto value(const auto& state, const auto& player, const auto& /*first*/,
                                const auto&... rest) {
        return Inner::value(state, player, rest...);
    }
};

template <std::size_t Index, class... Filters, class State, class Player, class First, class... Inputs>
    requires(Index > 0)
struct Rule<On<Index, Filters...>, State, Player, First, Inputs...>
    : Skipping<Rule<On<Index - 1, Filters...>, State, Player, Inputs...>> {};

template <std::size_t Index, class Filter, class State, class Player, class First, class... Inputs>
    requires(Index > 0)
struct Rule<Conjunct<Index, Filter>, State, Player, First, Inputs...>
    : Skipping<Rule<Conjunct<Index - 1, Filter>, State, Player, Inputs...>> {};

template <class Source, class... Filters, class State, class Player, class... Inputs>
struct Rule<Feed<Source, Filters...>, State, Player, Inputs...> {
    using First = Rule<Source, State, Player, Inputs...>;
    static constexpr int reads = First::reads;

    template <class Found>
    using Then = Rule<All<Filters...>, State, Player, Found>;

    static constexpr bool passes(const State& state, const Player& player, const Inputs&... inputs) {
        if (!First::passes(state, player, inputs...)) return false;
        auto found = First::value(state, player, inputs...);
        return Then<decltype(found)>::passes(state, player, found);
    }

    static Refusal explain(const State& state, const Player& player, const Inputs&... inputs) {
        if (!First::passes(state, player, inputs...)) return First::explain(state, player, inputs...);
        auto found = First::value(state, player, inputs...);
        return Then<decltype(found)>::explain(state, player, found);
    }

    static constexpr auto value(const State& state, const Player& player, const Inputs&... inputs) {
        auto found = First::value(state, player, inputs...);
        return Prover::make<Proven<decltype(found), Filters...>>(found);
    }
};

}  // namespace riffle::detail
