#pragma once

#include <riffle/core/type_list.hpp>
#include <riffle/stack/notices.hpp>

#include <concepts>
#include <optional>
#include <type_traits>
#include <variant>

namespace riffle::detail {

// What became of the item that a step of the stack resolved.
template <class Game>
struct Resolved {
    ItemID item{};                             // None if the step only went on with what was running.
    bool fizzled = false;                      // It did nothing.
    typename Game::CustomResolution custom{};  // The extra resolution type that it gave, if any.
};

// The parts of a result that are neither the state nor an event raised on it.
template <class Result, class State>
struct Extras {
    using Type = std::conditional_t<std::same_as<Result, State> || std::same_as<Result, Fizzled>, TypeList<>,
                                    TypeList<Result>>;
};
template <class Result, class State>
    requires std::same_as<typename Result::RaisedOn, State>
struct Extras<Result, State> {
    using Type = TypeList<>;
};
template <class... Results, class State>
struct Extras<std::variant<Results...>, State> {
    using Type = Concat<typename Extras<Results, State>::Type...>;
};
template <class Result, class State>
struct Extras<std::optional<Result>, State> : Extras<Result, State> {};

template <class Result, class State>
using ExtrasOf = typename Extras<Result, State>::Type;

template <class Allowed, class... Extra>
constexpr void require_resolutions(TypeList<Extra...> /*extras*/) {
    static_assert(
        (Allowed::template contains<Extra> && ...),
        "riffle: this resolution is not in the event's variant. Return the state or a TriggeredEvent "
        "on it, or add the type to the event's resolution list in RIFFLE_EVENT_MANAGER.");
}

// Passes an extra resolution on to the game's resolver, and notes it in `report`.
template <class State, class Game, class Result>
void conclude(Game& game, const Result& result, Resolved<Game>* report = nullptr) {
    using Listed = typename Game::CustomResolution::Alternatives;
    require_resolutions<Listed>(ExtrasOf<Result, State>{});
    if constexpr (is_instance<Result, std::variant>) {
        std::visit([&](const auto& held) { detail::conclude<State>(game, held, report); }, result);
    } else if constexpr (is_instance<Result, std::optional>) {
        if (result) detail::conclude<State>(game, *result, report);
    } else if constexpr (std::same_as<Result, Fizzled>) {
        if (report != nullptr) report->fizzled = true;
    } else if constexpr (Listed::template contains<Result>) {
        if (report != nullptr) report->custom = result;
        game.notify(result);
        using Resolver = typename Game::Resolver;
        if constexpr (requires { Resolver::conclude(game, result); }) Resolver::conclude(game, result);
    }
}

}  // namespace riffle::detail
