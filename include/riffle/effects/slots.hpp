#pragma once

// What an effect remembers from one step to the next.

#include <riffle/effects/selector.hpp>

#include <string_view>

namespace riffle {

namespace detail {

template <class Thing>
constexpr const char* slot_signature() {
    if constexpr (std::same_as<Thing, CardID>) return ": cards";
    else if constexpr (std::same_as<Thing, PlayerID>) return ": players";
    else if constexpr (std::same_as<Thing, ItemID>) return ": items";
    else if constexpr (std::same_as<Thing, AbilityID>) return ": abilities";
    else if constexpr (std::same_as<Thing, DefinitionID>) return ": definitions";
    else if constexpr (std::same_as<Thing, int>) return ": numbers";
    else if constexpr (std::same_as<Thing, bool>) return ": truths";
    else return ": things";
}

// What is still there of what a slot remembers.
template <class Thing>
struct Recall {
    using RiffleWord = void;

    MemorySlot slot;
    const char* name;
    const char* signature;

    template <class Game>
    void operator()(const Situation<Game>& situation, auto&& visitor) const {
        among(situation, visitor, nullptr);
    }

    // Only the entries that `wanted` picks, if it is a function.
    template <class Game, class Wanted>
    RIFFLE_DETAIL_ALWAYS_INLINE void among(const Situation<Game>& situation, auto& visitor,
                                           [[maybe_unused]] Wanted wanted) const {
        const auto& entries = situation.item.memory.entries;
        // By index and by value: the visitor may remember more.
        for (std::size_t i = 0, count = entries.size(); i < count; ++i) {
            if (entries[i].slot.number != slot.number) {
                if (situation.item.memory.is_long()) i = situation.item.memory.next_in(slot, i) - 1;
                continue;
            }
            const Remembered entry = entries[i];
            if constexpr (!std::is_null_pointer_v<Wanted>)
                if (!wanted(entry)) continue;
            const auto give = [&](auto thing) {
                if (detail::is_still_there(situation.game, thing, entry.generation)) visitor(thing);
            };
            if constexpr (std::same_as<Thing, Option>) entry.option.visit(give);
            else if (entry.option.is<Thing>()) give(entry.option.get<Thing>());
        }
    }

    void riffle_spell(Nodes& out) const { out.atom(signature, Op::slot, name, slot.number); }
};

}  // namespace detail

/// A place where an effect remembers cards, players or numbers: `constexpr Slot<CardID> victim{"victim"};`.
/// It selects what it holds, but for cards that have moved since. Saves know it by its name.
template <class Thing>
    requires(Option::Alternatives::contains<Thing> || std::same_as<Thing, Option>)
struct Slot : Selector<detail::Recall<Thing>> {
    constexpr explicit Slot(const char* name) : Slot{name, detail::MemorySlot{detail::slot_number(name)}} {}
    constexpr Slot(const char* name, detail::MemorySlot slot,
                   const char* signature = detail::slot_signature<Thing>())
        : Selector<detail::Recall<Thing>>{{slot, name, signature}} {}

    constexpr operator detail::MemorySlot() const { return this->each.slot; }
};

namespace effects {

/// The answers to the last `choose`.
inline constexpr Slot<Option> chosen{"chosen", detail::chosen_slot};
/// The ability's targets that are still legal.
inline constexpr Slot<Option> targeted{"targeted", detail::targeted_slot};
/// The thing that a `for_each` has reached.
inline constexpr Slot<Option> each{"each", detail::each_slot};
/// A count: of heads flipped, of events that triggered the ability together, or what `set` put there.
inline constexpr Slot<int> tally{"tally", detail::tally_slot};
/// The card that the event or query is about, as the event left it.
inline constexpr Slot<CardID> that_card{"that_card", detail::subject_slot};
/// The card that a lasting effect was told to remember.
inline constexpr Slot<CardID> remembered{"remembered", detail::remembered_slot};

/// Makes a slot hold a number, or what a selector selects now.
template <class Thing, class What>
constexpr auto set(Slot<Thing> slot, What what) {
    const auto fill = []<class Game>(Context<Game>& context, detail::MemorySlot into, const What& source) {
        auto& memory = context.riffle_memory();
        if constexpr (Selects<What>) {
            decltype(memory.entries) found{};
            if constexpr (std::convertible_to<What, detail::MemorySlot>) {
                // What was picked in secret stays so.
                for (const detail::Remembered& entry : memory.entries)
                    if (entry.slot == source.each.slot && detail::is_still_there(context.game, entry))
                        found.push_back({entry.generation, entry.option, entry.picker, into});
            } else {
                source.each(context, [&](auto thing) {
                    found.push_back(detail::to_remember(context.game, into, thing));
                });
            }
            memory.clear(into);
            for (const detail::Remembered& entry : found) memory.entries.push_back(entry);
        } else {
            memory.set_number(into, context.number(source));
        }
    };
    return word("set(slot, things|number)", fill, slot, what);
}

/// Makes `chosen` select one of what a selector selects, each equally likely.
constexpr auto pick_at_random(Selects auto options) {
    const auto pick = []<class Game>(Context<Game>& context, detail::MemorySlot into, const auto& offered) {
        Option picked;
        if (const int count = context.count(offered); count > 0) {
            std::size_t skip = context.game.random.below(static_cast<std::size_t>(count));
            offered.each(context, [&](auto option) {
                if (skip-- == 0) picked = option;
            });
        }
        context.forget(into);
        if (!picked.empty()) context.remember(into, picked);
    };
    return word("pick_at_random(things)", word("pick_into(slot, things)", pick, chosen, options), options);
}

}  // namespace effects

}  // namespace riffle
