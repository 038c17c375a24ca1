#pragma once

// What the compiler can tell of a stack: which items go on it, in which phases, and who resolves them.

#include <riffle/core/declares.hpp>
#include <riffle/stack/detail/resolution.hpp>
#include <riffle/stack/resolver.hpp>
#include <riffle/validation/action.hpp>
#include <riffle/validation/phase.hpp>

#include <type_traits>

namespace riffle {

template <class State, class Inciting>
class PriorityStack;

namespace detail {

// Only the engine can make one of these, and so a handle to a stack that is open already.
class Reopening {
    Reopening() = default;
    friend struct Stacking;
    template <class>
    friend class Resolution;
};

// What may go on a stack that `Inciting` began, and what such items may resolve into besides the state.
template <class Game, class Inciting>
struct Incited {
    static auto stackable() {
        if constexpr (requires { typename Inciting::Stackable; }) return typename Inciting::Stackable{};
        else return TypeList<>{};
    }
    using Cause = Inciting;
    using Stackable = decltype(stackable());
    using Resolutions = typename Game::CustomResolution::Alternatives;
};
template <class Game, class Inciting>
    requires requires { typename Inciting::TriggeringEvent; }
struct Incited<Game, Inciting> {
    using Cause = typename Inciting::TriggeringEvent;
    using Stackable = typename Game::Events::template StackableOn<Cause>;
    using Resolutions = typename Game::Events::template ResolutionsOn<Cause>;
};

// The inciting action that an alternative of the payload stands for.
template <class Game, class Cause>
using IncitingOf = std::conditional_t<Game::Events::List::template contains<Cause>,
                                      typename Game::Events::template IncitingAction<Cause>, Cause>;

template <class Action, class... Phases>
constexpr bool resolves_itself(TypeList<Phases...> /*phases*/) {
    return (ValidAction<Action, Phases> || ...);
}

// Whether neither an action nor its filters ask for the phase, so that one instantiation serves all phases.
template <class Action, class Game>
constexpr bool phase_free() {
    if constexpr (!HasFields<Action>) return true;
    else if constexpr (!WalkOver<Game, CostAndFilterOf<Action>, InputsOf<Action>>::fits) return false;
    else if constexpr (how_performed<CallAction<Action>, FilterOf<Action>, Handle<Game>, Action>() ==
                       Handover::game)
        return true;
    else
        return Game::Stackables::template contains<Action> &&
               !resolves_itself<Action>(typename Game::Phases{});
}

// An action with a `with_valid_input` for only some phases can be stacked only in those.
template <class Action, class State>
constexpr bool stackable_in() {
    if constexpr (phase_free<Action, GameOf<State>>()) return true;
    else return ValidAction<Action, State> || !resolves_itself<Action>(typename GameOf<State>::Phases{});
}

template <class Action, class State>
auto own_extras() {
    if constexpr (ValidAction<Action, State>)
        return ExtrasOf<decltype(perform<CallAction<Action>, FilterOf<Action>>(
                            std::declval<State&>(), PlayerID{}, std::declval<const Action&>())),
                        State>{};
    else return TypeList<>{};
}

template <class Action, class State>
auto stacked_extras() {
    using Resolver = typename GameOf<State>::Resolver;
    if constexpr (StackResolver<Resolver, State, Action>)
        return ExtrasOf<decltype(hand_over<CallStacked<Resolver>>(std::declval<State&>(), PlayerID{},
                                                                  std::declval<const Action&>())),
                        State>{};
    else return own_extras<Action, State>();
}

RIFFLE_DETAIL_CONTRACT(ResolverContract, "the resolver", "", resolve_inciting, resolve_stacked, conclude);

// Whether a resolver has an overload for any of these items, in any of these states.
template <template <class> class Call, class Resolver, class... States, class... Items>
constexpr bool resolves_any(TypeList<States...> /*states*/, TypeList<Items...> /*items*/) {
    [[maybe_unused]] constexpr auto in = []<class State>(std::type_identity<State>) {
        return ((handover<Call<Resolver>, State, PlayerID, Items>() != Handover::impossible) || ...);
    };
    return (in(std::type_identity<States>{}) || ...);
}

template <class Game, class... Phases, class... Causes>
auto typed_stacks(TypeList<Phases...> /*phases*/, TypeList<Causes...> /*causes*/) {
    [[maybe_unused]] constexpr auto in = []<class Phase>(std::type_identity<Phase>) {
        return TypeList<PriorityStack<Phase, IncitingOf<Game, Causes>>...>{};
    };
    return Concat<decltype(in(std::type_identity<Phases>{}))...>{};
}

template <class Resolver, class Game, class Items>
constexpr bool resolves_stacked() {
    using Phases = typename Game::Phases;
    if constexpr (resolves_any<CallStacked, Resolver>(Phases{}, Items{})) return true;
    else
        return resolves_any<CallStacked, Resolver>(
            decltype(typed_stacks<Game>(Phases{}, typename Game::Payload::Alternatives{})){}, Items{});
}

template <class Resolver, class Game, class Extra>
concept Concludes = requires(Game& game, const Extra& extra) { Resolver::conclude(game, extra); };

template <class Resolver, class Game, class... Extras>
constexpr bool concludes_any(TypeList<Extras...> /*extras*/) {
    return (Concludes<Resolver, Game, Extras> || ...);
}

// Something must resolve a stack move: its ability, its own `with_valid_input`, or the game's resolver.
template <class T, class Game>
constexpr bool checked_stackable() {
    constexpr bool own = resolves_itself<T>(typename Game::Phases{});
    if constexpr (requires { typename T::RiffleActivation; }) {
        RIFFLE_DETAIL_SIGNATURE(with_valid_input, "static void with_valid_input(Game&, PlayerID, fields...)",
                                own);
    } else if constexpr (!own) {
        using Resolver = typename Game::Resolver;
        static_assert(resolves_any<CallInciting, Resolver>(typename Game::Phases{}, TypeList<T>{}) ||
                          resolves_stacked<Resolver, Game, TypeList<T>>(),
                      "riffle: nothing resolves this action. Give it `static void with_valid_input(Game&, "
                      "PlayerID, fields...)`, or give the game's Resolver an overload for it.");
    }
    return true;
}

template <class T, class Game>
constexpr bool checked_resolver() {
    using Items =
        Concat<typename Game::Stackables,
               TypeList<typename Game::Events::template IncitingAction<typename Game::Events::AnyEvent>>>;
    static_assert(ResolverContract::holds<T>());
    if constexpr (declares<T>("resolve_inciting"))
        RIFFLE_DETAIL_SIGNATURE(resolve_inciting,
                                "static auto resolve_inciting(Game&, PlayerID, const Item&)",
                                resolves_any<CallInciting, T>(typename Game::Phases{}, Items{}));
    if constexpr (declares<T>("resolve_stacked"))
        RIFFLE_DETAIL_SIGNATURE(resolve_stacked, "static auto resolve_stacked(Game&, PlayerID, const Item&)",
                                resolves_stacked<T, Game, Items>());
    RIFFLE_DETAIL_SIGNATURE(conclude, "static void conclude(Game&, const ExtraResolution&)",
                            concludes_any<T, Game>(typename Game::CustomResolution::Alternatives{}));
    return true;
}

}  // namespace detail

}  // namespace riffle
