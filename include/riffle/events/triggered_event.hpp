#pragma once

#include <riffle/core/one_of.hpp>
#include <riffle/events/event_action.hpp>
#include <riffle/stack/priority.hpp>
#include <riffle/validation/state.hpp>

#include <concepts>
#include <utility>

namespace riffle {

/// A state on which an event has just been raised. An action returns one so that the event incites the stack
/// of whatever has triggered, and its stackable list says which responses are allowed.
template <class State, class Event>
class TriggeredEvent {
public:
    using RaisedOn = State;  ///< The state's type.

    /// Raises the event.
    TriggeredEvent(State state, const Event& event) : state_{std::move(state)}, event_{event} {
        auto& game = detail::game_of(state_);
        game.raise(event);
        auto& inciting = detail::state_of(game).stack.inciting;
        using Cause = std::remove_reference_t<decltype(inciting)>;
        // For an unlisted event, `raise` gives the only error.
        if constexpr (Cause::Alternatives::template contains<Event>)
            if (inciting.empty() && game.stack().items.empty()) inciting = Cause::template of<Event>();
    }

    /// Forgets which event it was, to fit a resolution variant. `event().get_if<E>()` gets it back.
    template <class Specific>
        requires(detail::Tagged<Event> && std::convertible_to<Specific, Event> &&
                 !std::same_as<Specific, Event>)
    TriggeredEvent(TriggeredEvent<State, Specific>&& other)
        : state_{std::move(other.state_)}, event_{other.event_} {}

    /// The event.
    const Event& event() const { return event_; }
    /// The game.
    auto& state() { return detail::game_of(state_); }
    const auto& state() const { return detail::game_of(state_); }

    /// Puts what has triggered on the stack. An event that nobody listens to starts none.
    auto stack() && {
        if constexpr (detail::Tagged<Event>) return riffle::settle(std::move(state_));
        else return riffle::settle<EventAction<Event>>(std::move(state_));
    }

private:
    template <class, class>
    friend class TriggeredEvent;

    State state_;
    Event event_;
};

template <class State, class Event>
TriggeredEvent(State, Event) -> TriggeredEvent<State, Event>;

}  // namespace riffle
