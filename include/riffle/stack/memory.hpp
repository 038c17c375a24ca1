#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/storage.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace riffle {

/// Something that a player can pick, or an effect can remember.
using Option = OneOf<TypeList<CardID, PlayerID, ItemID, AbilityID, int, bool>>;

/// A name under which an effect remembers options. Yours are `Slot::custom(0)` to `Slot::custom(47)`.
struct Slot {
    std::uint8_t number = 0;
    RIFFLE_FIELDS(Slot, number);

    static constexpr std::uint8_t first_custom = 16;
    static constexpr std::uint8_t first_internal = 64;

    static constexpr Slot custom(int index) {
        expects(index >= 0 && index < first_internal - first_custom, "there is no custom slot {}", index);
        return {static_cast<std::uint8_t>(first_custom + index)};
    }
};

namespace detail {
inline constexpr Slot subject_slot{0};
inline constexpr Slot remembered_slot{1};
inline constexpr Slot tally_slot{2};
inline constexpr Slot lasting_slot{3};
inline constexpr Slot chosen_slot{4};
inline constexpr Slot also_chosen_slot{5};
inline constexpr Slot targeted_slot{6};
inline constexpr Slot also_targeted_slot{7};
inline constexpr Slot each_slot{8};
inline constexpr Slot former_subject_slot{9};
inline constexpr Slot prevented_slot{10};
}  // namespace detail

/// One thing remembered. A card is remembered with its generation.
struct Remembered {
    Timestamp generation;
    Option option;
    Slot slot;
    RIFFLE_FIELDS(Remembered, generation, option, slot);
};

/// An effect's locals: its targets, choices and counts, as plain data.
template <StoragePolicy Storage>
struct Memory {
    Vector<Storage, Remembered, Storage::capacity.memory> entries{};
    RIFFLE_FIELDS(Memory, entries);

    void add(Slot slot, Option option, Timestamp generation = {}) {
        entries.push_back({generation, option, slot});
    }

    void clear(Slot slot) {
        remove_if([&](const Remembered& entry) { return entry.slot.number == slot.number; });
    }

    template <std::predicate<const Remembered&> Predicate>
    void remove_if(Predicate forget) {
        if (!entries.empty())
            entries.erase(std::remove_if(entries.begin(), entries.end(), forget), entries.end());
    }

    /// The newest entry of a slot, if it has any.
    const Remembered* find(Slot slot) const {
        for (std::size_t i = entries.size(); i-- > 0;)
            if (entries[i].slot.number == slot.number) return &entries[i];
        return nullptr;
    }

    bool contains(Slot slot, Option option) const {
        for (const Remembered& entry : entries)
            if (entry.slot.number == slot.number && entry.option == option) return true;
        return false;
    }

    /// The number in a slot; zero if there is none.
    int number(Slot slot) const {
        const Remembered* entry = find(slot);
        return entry != nullptr ? entry->option.get_if<int>().value_or(0) : 0;
    }

    void set_number(Slot slot, int value) {
        clear(slot);
        add(slot, value);
    }
};

}  // namespace riffle
