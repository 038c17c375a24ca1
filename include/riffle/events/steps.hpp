#pragma once

#include <riffle/events/event.hpp>
#include <riffle/events/selectors.hpp>
#include <riffle/stack/assembler.hpp>

#include <type_traits>

namespace riffle {

namespace detail {

template <class Event, class... Fields>
concept MadeFrom = requires(Fields... fields) { Event{fields...}; };

// A selector may give several types, and those that the event cannot begin with are passed over.
template <class Event, class... Values, class... Things>
constexpr bool can_begin(TypeList<Things...> /*things*/) {
    return (MadeFrom<Event, Things, Values...> || ...);
}

// A function of its own: g++ 12 crashes on a captured pack inside a lambda's `requires`.
template <class Event, class Game, class Visitor, class Thing, class... Values>
void visit_event(const Context<Game>& context, Visitor& visitor, [[maybe_unused]] Thing thing,
                 [[maybe_unused]] const Values&... values) {
    if constexpr (requires { Event{thing, context.value(values)...}; })
        visitor(Event{thing, context.value(values)...});
    else
        static_assert(can_begin<Event, decltype(context.value(values))...>(Option::Alternatives{}),
                      "riffle: these values do not make this event. Select its first field, and give the "
                      "others in order, each of exactly its field's type.");
}

// Makes an `Event` from each selected thing that it can begin with, and the values.
template <class Event, class Game, class S>
void for_each_event(const Context<Game>& context, const S& selector, auto&& visitor, const auto&... values) {
    if constexpr (!std::is_void_v<Selected<S>>)
        static_assert(
            MadeFrom<Event, Selected<S>, decltype(context.value(values))...>,
            "riffle: these values do not make this event. Select its first field, such as cards for "
            "a CardID or players for a PlayerID, and give the others in order, each of exactly its "
            "field's type.");
    selector.each(context,
                  [&](auto thing) { detail::visit_event<Event>(context, visitor, thing, values...); });
}

}  // namespace detail

namespace effects {

/// Proposes `Event{thing, values...}` for each thing selected. They happen together.
template <class Event>
constexpr auto propose(Selects auto things, auto... values) {
    return [=]<class Game>(Context<Game>& context) {
        detail::for_each_event<Event>(
            context, things, [&](const Event& event) { context.game.propose(event); }, values...);
    };
}

/// Raises `Event{thing, values...}` for each thing selected.
template <class Event>
constexpr auto raise(Selects auto things, auto... values) {
    return [=]<class Game>(Context<Game>& context) {
        detail::for_each_event<Event>(
            context, things, [&](const Event& event) { context.game.raise(event); }, values...);
    };
}

/// In a replacement: the event does not happen, and triggers nothing. Later steps can still read it.
inline constexpr auto prevent = []<class Game>(Context<Game>& context) {
    context.item.memory.set_number(detail::prevented_slot, 1);
};

/// In a replacement: `edit(event)` or `edit(context, event)` changes the event, or returns another in its
/// place.
template <class Event, class Edit>
constexpr auto change(Edit edit) {
    return [=]<class Game>(Context<Game>& context) {
        auto event = context.template event<Event>();
        const auto call = [&]() -> decltype(auto) {
            if constexpr (std::invocable<const Edit&, Event&>) return edit(event);
            else return edit(context, event);
        };
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            context.item.what = event;
        } else {
            static_assert(
                Replaceable<decltype(call()), Game>,
                "riffle: an event can be replaced only by one that has `void happen(Game&) const`.");
            context.item.what = call();
        }
    };
}

/// A value: a field of the event that triggered the ability, such as `event_field(&Damage::amount)`.
template <class Event, class Field>
constexpr auto event_field(Field Event::*field) {
    return [=](const auto& situation) { return situation.template event<Event>().*field; };
}

/// Selects the player or card in a field of the event that triggered the ability, if it is still in the game.
template <class Event, class Field>
constexpr auto event_party(Field Event::*field) {
    return detail::selector<Field>([=](const auto& situation, auto&& visitor) {
        if (const Field found = situation.template event<Event>().*field; situation.game.contains(found))
            visitor(found);
    });
}

}  // namespace effects

}  // namespace riffle
