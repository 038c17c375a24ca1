#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/validation/combinators.hpp>
#include <riffle/validation/detail/walk.hpp>
#include <riffle/validation/refusal.hpp>

#include <optional>

namespace riffle {

/// A check that `State` can make on a player and `Inputs`: a combinator, or a struct with
/// `static ANSWER filter(const Game&, PlayerID, Inputs...)`, which may leave out the player and trailing
/// inputs. ANSWER is `bool` (the filter is then its own reason), a `Verdict`, or a `Result` that holds a
/// value found.
template <class Filter, class State, class... Inputs>
concept StateFilter = detail::WalkOver<State, Filter, TypeList<Inputs...>>::fits;

namespace detail {

template <class Filter, class Action, class State>
constexpr void require_fit() {
    static_assert(
        WalkFor<Filter, Action, State>::fits,
        "riffle: a filter does not fit this action. Write `static bool filter(const Game&, PlayerID, "
        "...)` with the action's fields in order, and wrap a filter for a later field in riffle::On.");
}

// Inputs may come from an untrusted client, so filters only ever see ids and enumerators that exist.
template <class Game, class Input>
constexpr bool exists(const Game& game, const Input& input) {
    if constexpr (NamedEnum<Input>) return static_cast<std::size_t>(input) < enum_count<Input>;
    else if constexpr (requires { game.contains(input); }) return game.contains(input);
    else return true;
}

template <class Game, class Action>
constexpr bool inputs_exist(const Game& game, const Action& action) {
    return apply_fields(action, [&](const auto&... inputs) { return (detail::exists(game, inputs) && ...); });
}

}  // namespace detail

/// A reason: the input names something that does not exist, other than a card, a player or an ability.
struct NoSuchInput {
    static constexpr auto text = "there is no such option";
};

/// Whether `player` and the fields of `inputs` exist and pass `Filter`.
template <class Filter, class State, detail::HasFields Inputs>
constexpr bool passes(const State& state, PlayerID player, const Inputs& inputs) {
    detail::require_fit<Filter, Inputs, State>();
    return detail::exists(detail::game_of(state), player) &&
           detail::inputs_exist(detail::game_of(state), inputs) &&
           detail::WalkFor<Filter, Inputs, State>::passes(detail::subject_of<Filter, Inputs>(state), player,
                                                          inputs);
}

/// The reason why `Filter` refuses these inputs, which must not pass it.
template <class Filter, class State, detail::HasFields Inputs>
RIFFLE_DETAIL_COLD Refusal refusal_of(const State& state, PlayerID player, const Inputs& inputs) {
    const auto& game = detail::game_of(state);
    if (!detail::exists(game, player)) return NoSuchPlayer{};
    std::optional<Refusal> missing;
    for_each_field(inputs, [&]<class T>(std::string_view, const T& input) {
        if (missing || detail::exists(game, input)) return;
        if constexpr (std::same_as<T, CardID>) missing = NoSuchCard{};
        else if constexpr (std::same_as<T, PlayerID>) missing = NoSuchPlayer{};
        else if constexpr (std::same_as<T, AbilityID>) missing = NoSuchAbility{};
        else missing = NoSuchInput{};
    });
    if (missing) return *missing;
    return detail::WalkFor<Filter, Inputs, State>::explain(detail::subject_of<Filter, Inputs>(state), player,
                                                           inputs);
}

}  // namespace riffle
