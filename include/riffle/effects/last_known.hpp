#pragma once

// The words for cards that have become new objects.

#include <riffle/cards/card_layers.hpp>
#include <riffle/effects/selectors.hpp>

namespace riffle {

/// The object that `itself` stands for, even if it is gone.
template <class Game>
CardRef object_of(const Situation<Game>& situation, detail::Nearby<detail::Reach::itself> /*itself*/) {
    return situation.item.source;
}

/// The object that a slot such as `targeted` remembers, even if it is gone. For `that_card` and an event that
/// looks back, it is the object that the card was before the event.
template <class Game>
CardRef object_of(const Situation<Game>& situation, detail::MemorySlot slot) {
    const auto& memory = situation.item.memory;
    const detail::Remembered* entry =
        slot == detail::subject_slot ? memory.find(detail::former_subject_slot) : nullptr;
    if (entry == nullptr) entry = memory.find(slot);
    if (entry == nullptr || !entry->option.is<CardID>()) return {};
    return {entry->option.get<CardID>(), entry->generation};
}

template <class Game>
auto object_of(const Situation<Game>& situation, const auto& object)
    -> decltype(object.riffle_object(situation)) {
    return object.riffle_object(situation);
}

namespace effects {

/// A value: a field of `game.as_last_known(object)`, or a stat that is one, for `itself` or a slot such as
/// `that_card`.
template <class Snapshot, class Field>
constexpr auto last_known(auto which, Field Snapshot::*field) {
    const auto read = [](const auto& situation, const auto& object, Field Snapshot::*wanted) -> Field {
        return situation.game.as_last_known(riffle::object_of(situation, object)).*wanted;
    };
    return word(std::is_arithmetic_v<Field> ? "last_known(object, constant): number"
                                            : "last_known(object, constant): constant",
                read, which, field);
}

template <detail::TraitBacked S>
constexpr auto last_known(auto which, S /*stat*/) {
    return last_known(which, S::riffle_field);
}

/// Makes a slot select again those of its cards that an event has just moved to the zone `Z`.
template <class Z, class Thing>
constexpr auto follow_to(Slot<Thing> slot) {
    const auto step = []<class Game>(Context<Game>& context, detail::MemorySlot followed) {
        for (detail::Remembered& entry : context.riffle_memory().entries)
            if (const auto card = entry.option.get_if<CardID>(); card && entry.slot == followed)
                if (context.game.place(*card).template is<Z>())
                    entry.generation = context.game.ref(*card).generation;
    };
    return word<Z>("follow_to(object)", step, slot);
}

}  // namespace effects

}  // namespace riffle
