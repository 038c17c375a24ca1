#pragma once

#include <riffle/validation/action.hpp>

#include <utility>

namespace riffle {

namespace detail {

template <class Resolver>
struct CallInciting {
    template <class Self = Resolver, class State, class Item>
    static auto call(State&& state, const PlayerID& player, const Item& item)
        -> decltype(Self::resolve_inciting(std::forward<State>(state), player, item)) {
        return Resolver::resolve_inciting(std::forward<State>(state), player, item);
    }
};

template <class Resolver>
struct CallStacked {
    template <class Self = Resolver, class State, class Item>
    static auto call(State&& state, const PlayerID& player, const Item& item)
        -> decltype(Self::resolve_stacked(std::forward<State>(state), player, item)) {
        return Resolver::resolve_stacked(std::forward<State>(state), player, item);
    }
};

}  // namespace detail

/// Resolves `Action` where it began the stack, in place of its `with_valid_input`:
/// `static RESOLUTION resolve_inciting(State, PlayerID, const Action&)`.
template <class Resolver, class State, class Action>
concept IncitingResolver = detail::handover<detail::CallInciting<Resolver>, State, PlayerID, Action>() !=
                           detail::Handover::impossible;

/// Resolves `Item` where it went on top of another, in place of its `with_valid_input`:
/// `static RESOLUTION resolve_stacked(State, PlayerID, const Item&)`. `State` may be a typed
/// `PriorityStack&`.
template <class Resolver, class State, class Item>
concept StackResolver =
    detail::handover<detail::CallStacked<Resolver>, State, PlayerID, Item>() != detail::Handover::impossible;

namespace detail {

// Lets every item resolve itself. A game's own resolver needs overloads only for the items that it treats
// differently, and `static void conclude(Game&, const Extra&)` for the extra resolutions that it acts on.
struct DefaultResolver {};

}  // namespace detail

}  // namespace riffle
