#pragma once

// The words that hear, raise and change events.

#include <riffle/effects/selector.hpp>
#include <riffle/stats/modifier.hpp>
#include <riffle/validation/detail/walk.hpp>

namespace riffle {

namespace detail {

template <class Event, class First, class... Fields>
concept MadeFrom = requires(First first, Fields... fields) {
    Event{first, fields...};
};

template <class Event, class... Values, class... Things>
constexpr bool can_begin(TypeList<Things...> /*things*/) {
    return (MadeFrom<Event, Things, Values...> || ...);
}

// Makes an `Event` from each selected thing that it can begin with, and the values.
template <class Event, bool Proposed>
struct Announce {
    template <class Game>
    void operator()(Context<Game>& context, const auto& things, const auto&... values) const {
        static_assert(can_begin<Event, decltype(context.value(values))...>(Option::Alternatives{}),
                      "riffle: these values do not make this event. Select its first field, and give the "
                      "others in order, each of exactly its field's type.");
        using First = typename InputsOf<Event>::template Apply<FirstOf>::type;
        context.template for_each<First>(things, [&](First thing) {
            if (detail::has_left(context.game, thing)) return;
            if constexpr (Proposed) context.game.propose(Event{thing, context.value(values)...});
            else context.game.raise(Event{thing, context.value(values)...});
        });
    }

    static constexpr const char* signature() {
        using First = typename InputsOf<Event>::template Apply<FirstOf>::type;
        if (std::same_as<First, CardID>)
            return Proposed ? "propose(cards, value...)" : "raise(cards, value...)";
        if (std::same_as<First, PlayerID>)
            return Proposed ? "propose(players, value...)" : "raise(players, value...)";
        if (std::same_as<First, ItemID>)
            return Proposed ? "propose(items, value...)" : "raise(items, value...)";
        if (std::same_as<First, int>)
            return Proposed ? "propose(numbers, value...)" : "raise(numbers, value...)";
        return Proposed ? "propose(abilities|truths, value...)" : "raise(abilities|truths, value...)";
    }
};

// A trigger or a replacement. `Body` spells it with its steps alone.
template <class Event, Op Which, class About, class Body>
struct Head {
    About about;
    Body body;

    template <class Game>
    void operator()(TreeBuilder<Game>& out) const {
        static_assert(Which == Op::when || Replaceable<Event, Game>,
                      "riffle: this event cannot be replaced. Give it `void "
                      "happen(Game&) const`, and raise it with game.propose(event).");
        out.open_head(Which, event_facts<Event, Game>(), type_name<Event>());
        out.template about<std::conditional_t<TreeBuilder<Game>::template hears_unread<About>, void, Event>>(
            about);
        body.add_parts(out);
        out.close();
    }
};

template <class Event, Op Which, class About>
constexpr auto head(const About& about, const auto&... parts) {
    const auto body = detail::spelling("", Which, detail::as_step(parts)...);
    return Structure{Head<Event, Which, About, std::remove_const_t<decltype(body)>>{about, body}};
}

}  // namespace detail

namespace effects {

/// Makes the ability a trigger. `about` is `itself`, `its_host`, a selector of the event's `card` or
/// `player`, a condition, or a function of the situation and the event. An ability may have several.
template <class Event>
constexpr auto when(auto about, auto... parts) {
    return detail::head<Event, detail::Op::when>(about, parts...);
}

/// Makes the ability a replacement: its steps run before the event, and may `change` or `prevent` it.
template <class Event>
constexpr auto before(auto about, auto... parts) {
    return detail::head<Event, detail::Op::before>(about, parts...);
}

/// Proposes `Event{thing, values...}` for each thing selected. They happen together.
template <class Event>
constexpr auto propose(auto things, auto... values) {
    using Proposing = detail::Announce<Event, true>;
    return word<Event>(Proposing::signature(), Proposing{}, things, values...);
}

/// Raises `Event{thing, values...}` for each thing selected.
template <class Event>
constexpr auto raise(auto things, auto... values) {
    using Raising = detail::Announce<Event, false>;
    return word<Event>(Raising::signature(), Raising{}, things, values...);
}

/// In a replacement: the event does not happen, and triggers nothing. Later steps can still read it.
inline constexpr auto prevent =
    detail::special(detail::Op::changes_event, word("prevent", []<class Game>(Context<Game>& context) {
                        context.riffle_memory().set_number(detail::prevented_slot, 1);
                    }));

/// In a replacement: `edit(event)` or `edit(context, event)` changes the event, or returns another in its
/// place.
template <class Event, class Edit>
constexpr auto change(Edit edit) {
    const auto apply = []<class Game>(Context<Game>& context, const Edit& editor) {
        auto event = context.template event<Event>();
        const auto call = [&]() -> decltype(auto) {
            if constexpr (std::invocable<const Edit&, Event&>) return editor(event);
            else return editor(context, event);
        };
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
            context.riffle_item().what = event;
        } else {
            static_assert(
                detail::Replaceable<decltype(call()), Game>,
                "riffle: an event can be replaced only by one that has `void happen(Game&) const`.");
            context.riffle_item().what = call();
        }
    };
    return detail::special(detail::Op::changes_event, word<Event>("change(function)", apply, edit));
}

/// A value: a field of the event that triggered the ability, such as `event_field(&Damage::amount)`.
template <class Event, class Field>
constexpr auto event_field(Field Event::*field) {
    const auto read = [](const auto& situation, Field Event::*wanted) -> Field {
        return situation.template event<Event>().*wanted;
    };
    return detail::special(detail::Op::reads_event,
                           word<Event>(std::is_arithmetic_v<Field> ? "event_field(constant): number"
                                                                   : "event_field(constant): constant",
                                       read, field));
}

/// Selects the player, card or item in a field of the event that triggered the ability, if it is still in the
/// game.
template <class Event, class Field>
    requires(detail::Markable<Field> || std::same_as<Field, ItemID>)
constexpr auto event_party(Field Event::*field) {
    const auto find = [](const auto& situation, auto& visitor, Field Event::*wanted) -> void {
        if (const Field found = situation.template event<Event>().*wanted; situation.game.contains(found))
            visitor(found);
    };
    const char* signature = std::same_as<Field, CardID>     ? "event_party(constant): cards"
                            : std::same_as<Field, PlayerID> ? "event_party(constant): players"
                                                            : "event_party(constant): items";
    return Selector{detail::special(detail::Op::reads_event, word<Event>(signature, find, field))};
}

}  // namespace effects

}  // namespace riffle
