#pragma once

#include <riffle/stack/ability.hpp>
#include <riffle/stack/memory.hpp>

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>

// What files call the slots of an effect's memory.

namespace riffle::detail {

struct SlotWord {
    std::string_view name;
    MemorySlot slot;
};

inline constexpr std::array<SlotWord, 13> library_slot_words{{{"subject", subject_slot},
                                                              {"remembered", remembered_slot},
                                                              {"tally", tally_slot},
                                                              {"lasting", lasting_slot},
                                                              {"chosen", chosen_slot},
                                                              {"targeted", targeted_slot},
                                                              {"each", each_slot},
                                                              {"former_subject", former_subject_slot},
                                                              {"prevented", prevented_slot},
                                                              {"answering", answering_slot},
                                                              {"is_copy", copy_slot},
                                                              {"sharers", sharers_slot},
                                                              {"shares", shares_slot}}};

// The slots of an ability's loops, modes and `may`s are "inner 0", "inner 1" and so on, as they are written.
inline constexpr unsigned inner_slots = 192;

// The number after `prefix`, if that is all of `text` and it is below `end`.
inline std::optional<unsigned> numbered(std::string_view text, std::string_view prefix, unsigned end) {
    if (!text.starts_with(prefix)) return std::nullopt;
    unsigned number = 0;
    const auto parsed = std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number);
    if (parsed.ec != std::errc{} || parsed.ptr != text.data() + text.size() || number >= end)
        return std::nullopt;
    return number;
}

inline MemorySlot slot_called(std::string_view name) {
    using Number = decltype(MemorySlot::number);
    for (const SlotWord& word : library_slot_words)
        if (word.name == name) return word.slot;
    if (const auto inner = numbered(name, "inner ", inner_slots))
        return MemorySlot{static_cast<Number>(MemorySlot::first_internal + *inner)};
    if (const auto number = numbered(name, "#", 1U << (8 * sizeof(Number))))
        return MemorySlot{static_cast<Number>(*number)};
    return MemorySlot{slot_number(name)};
}

// A slot goes by its number if its name is not known, or is one of the library's. `ability` may be null.
template <class Game>
std::string name_of_slot(MemorySlot slot, const Ability<Game>* ability) {
    for (const SlotWord& word : library_slot_words)
        if (word.slot == slot) return std::string{word.name};
    if (const unsigned inner = unsigned{slot.number} - MemorySlot::first_internal; inner < inner_slots)
        return fmt::format("inner {}", inner);
    if (ability != nullptr)
        for (const NamedSlot& named : ability->slots)
            if (named.number == slot.number && slot_called(named.name) == slot) return named.name;
    return fmt::format("#{}", slot.number);
}

}  // namespace riffle::detail
