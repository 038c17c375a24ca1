#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/storage.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace riffle {

/// Something that a player can pick, or an effect can remember.
using Option = OneOf<TypeList<CardID, PlayerID, ItemID, AbilityID, int, bool, DefinitionID>>;

namespace detail {

// Where an effect remembers options: one of the library's slots below, one that a loop or a mode has taken,
// or one that an author has named.
struct MemorySlot {
    std::uint16_t number = 0;
    RIFFLE_FIELDS(MemorySlot, number);

    static constexpr std::uint16_t first_internal = 64;
    static constexpr std::uint16_t first_named = 256;

    constexpr bool is_internal() const { return number >= first_internal && number < first_named; }
};

// The number of an author's slot, from FNV-1a of its name. Saves depend on it.
constexpr std::uint16_t slot_number(std::string_view name) {
    std::uint32_t state = 0x811C9DC5U;
    for (const char letter : name) state = (state ^ static_cast<unsigned char>(letter)) * 0x01000193U;
    return static_cast<std::uint16_t>(MemorySlot::first_named +
                                      state % (UINT16_MAX - MemorySlot::first_named));
}

inline constexpr MemorySlot subject_slot{0};
inline constexpr MemorySlot remembered_slot{1};
inline constexpr MemorySlot tally_slot{2};
inline constexpr MemorySlot lasting_slot{3};
inline constexpr MemorySlot chosen_slot{4};
inline constexpr MemorySlot targeted_slot{6};
inline constexpr MemorySlot each_slot{8};
inline constexpr MemorySlot former_subject_slot{9};
inline constexpr MemorySlot prevented_slot{10};
inline constexpr MemorySlot answering_slot{11};  // Who has yet to answer a question that is put to several.
inline constexpr MemorySlot copy_slot{12};       // It is filled in an item that is a copy of another.
inline constexpr MemorySlot sharers_slot{13};    // Those among whom an amount is divided,
inline constexpr MemorySlot shares_slot{14};     // and how much each has.

// Who made a pick that was not made in the open, and whether it is still a secret.
struct Picker {
    std::uint8_t bits = 0;
    RIFFLE_FIELDS(Picker, bits);

    static constexpr Picker of(PlayerID player, bool secret) {
        return {static_cast<std::uint8_t>(player ? 2 * (player.index() + 1) + (secret ? 1 : 0) : 0)};
    }
    constexpr PlayerID player() const { return bits == 0 ? PlayerID{} : PlayerID{bits / 2 - 1}; }
    constexpr bool secret() const { return bits % 2 != 0; }
};

/// One thing remembered. A card is remembered with its generation.
struct Remembered {
    Timestamp generation;  ///< A card's generation at the time.
    Option option;         ///< The thing.
    Picker picker;         ///< A secret entry with no option says only that its player has been asked.
    MemorySlot slot;       ///< The name that it goes under.
    RIFFLE_FIELDS(Remembered, generation, option, picker, slot);
    static constexpr auto riffle_capacity = "Capacity::memory";
};

/// An effect's locals: its targets, choices and counts, as plain data.
template <StoragePolicy Storage>
struct Memory {
    Vector<Storage, Remembered, Storage::capacity.memory> entries{};  ///< Oldest first.
    RIFFLE_FIELDS(Memory, entries);

    /// Adds to a slot. For a card, `Context::remember` finds the generation.
    template <std::convertible_to<Option> Thing>
    void add(MemorySlot slot, Thing thing, Timestamp generation = {}) {
        Remembered& entry = entries.emplace_back();
        entry.generation = generation;
        entry.option = thing;
        entry.slot = slot;
    }

    /// Empties a slot.
    void clear(MemorySlot slot) {
        const auto in_slot = [&](const Remembered& entry) { return entry.slot.number == slot.number; };
        if (!is_long()) return remove_if(in_slot);
        const auto first = entries.begin() + static_cast<std::ptrdiff_t>(next_in(slot, 0));
        entries.erase(std::remove_if(first, entries.end(), in_slot), entries.end());
    }

    // Whether a loop may have so many things to go that they are worth skipping.
    bool is_long() const {
        constexpr std::size_t few = 32;
        return (Storage::grows || Storage::capacity.memory > few) && entries.size() > few;
    }

    // The first entry of a slot from a position on, or the end. What a loop has to go lies together.
    RIFFLE_DETAIL_NOINLINE std::size_t next_in(MemorySlot slot, std::size_t from) const {
        auto entry = entries.begin() + static_cast<std::ptrdiff_t>(from);
        while (entry != entries.end() && entry->slot.number != slot.number) {
            const MemorySlot passed = (entry++)->slot;
            if (passed.is_internal())
                entry = std::partition_point(entry, entries.end(), [&](const Remembered& other) {
                    return other.slot.number == passed.number;
                });
        }
        return static_cast<std::size_t>(entry - entries.begin());
    }

    /// Drops the entries that `forget` picks.
    template <std::predicate<const Remembered&> Predicate>
    void remove_if(Predicate forget) {
        if (!entries.empty())
            entries.erase(std::remove_if(entries.begin(), entries.end(), forget), entries.end());
    }

    /// The newest entry of a slot, if it has any.
    const Remembered* find(MemorySlot slot) const {
        if (is_long() && !slot.is_internal()) return find_among_many(slot);
        for (std::size_t i = entries.size(); i-- > 0;)
            if (entries[i].slot.number == slot.number) return &entries[i];
        return nullptr;
    }

    RIFFLE_DETAIL_NOINLINE const Remembered* find_among_many(MemorySlot slot) const {
        for (auto entry = entries.end(); entry != entries.begin();) {
            const MemorySlot passed = (--entry)->slot;
            if (passed.number == slot.number) return &*entry;
            if (passed.is_internal())
                entry = std::partition_point(entries.begin(), entry, [&](const Remembered& other) {
                    return other.slot.number != passed.number;
                });
        }
        return nullptr;
    }

    /// Whether a slot holds this.
    bool contains(MemorySlot slot, Option option) const {
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if (is_long() && entries[i].slot.number != slot.number &&
                (i = next_in(slot, i)) == entries.size())
                break;
            if (entries[i].slot.number == slot.number && entries[i].option == option) return true;
        }
        return false;
    }

    /// The number in a slot; zero if there is none.
    int number(MemorySlot slot) const {
        const Remembered* entry = find(slot);
        return entry != nullptr ? entry->option.get_if<int>().value_or(0) : 0;
    }

    /// Makes a slot hold just this number.
    void set_number(MemorySlot slot, int value) {
        clear(slot);
        add(slot, value);
    }
};

}  // namespace detail

}  // namespace riffle
