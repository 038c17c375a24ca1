#pragma once

#include <riffle/core/ids.hpp>

namespace riffle {

/// A triggered ability on the stack, with the event that triggered it. `EventAction<Death>` is the inciting
/// action of a stack that a `Death` began. In variants one `EventAction<EventManager::AnyEvent>` stands for
/// all events: `action.event.get_if<Death>()` gets the event back.
template <class Event>
struct EventAction {
    using TriggeringEvent = Event;  ///< The event's type.

    Event event;        ///< What triggered it.
    AbilityID ability;  ///< The triggered ability.
    CardRef source;     ///< Its card, as it was.
};

}  // namespace riffle
