#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/stack/memory.hpp>

#include <cstdint>
#include <utility>

namespace riffle {

namespace detail {

// The part of its ability that an item is in. `replacing` offers proposed events to replacement effects.
RIFFLE_ENUM(AbilityStage, announcing, paying, resolving, finishing, replacing);

// An action or a triggered ability in flight: waiting, on the stack, or running. A paused effect is one of
// these.
template <class Payload, StoragePolicy Storage>
struct alignas(8) StackItem {
    using RiffleInitialisesItself = void;
    static constexpr auto riffle_capacity =
        "Capacity::stack (or Capacity::nesting, for effects inside one another)";

    ItemID id{};                                    // None until it waits or is on the stack.
    CardRef source{};                               // The ability's card, as it was.
    AbilityID ability{};                            // None for an action that uses no ability.
    std::uint16_t step = 0;                         // The next row of this stage.
    std::uint16_t picks = 0;                        // Answers given so far to that row's question.
    AbilityStage stage = AbilityStage::announcing;  // The part that runs next.
    PlayerID controller{};                          // Whose item it is.
    Payload what{};                                 // The action, or the event that triggered it.
    detail::Memory<Storage> memory{};               // Its targets, choices and counts.
    RIFFLE_FIELDS(StackItem, id, source, ability, step, picks, stage, controller, what, memory);

    // Whether it is a copy of another item, and so stands for no card of its own.
    bool is_copy() const { return memory.find(copy_slot) != nullptr; }

    void riffle_go_to(AbilityStage next) {
        stage = next;
        step = picks = 0;
    }
    void riffle_next_step() {
        ++step;
        picks = 0;
    }
};

// Puts an item at the end of a list. Most remember one thing at most, and the rest of their room is not
// copied.
template <class List, class Item>
auto& append(List& list, Item&& item) {
    if constexpr (requires { list.riffle_push_start_of(item, 0); }) {
        const auto& entries = item.memory.entries;
        if (entries.max_size() > 2 && entries.size() <= 1) [[likely]]
            return list.riffle_push_start_of(item, detail::bytes_between(&item, entries.data() + 1));
    }
    list.push_back(std::forward<Item>(item));
    return list.back();
}

// Notices a loop of mandatory actions: it counts the steps since a player last chose anything.
struct LoopWatch {
    std::uint64_t marked_hash = 0;
    std::uint32_t marked_depth = 0;
    std::uint32_t steps = 0;
    RIFFLE_FIELDS(LoopWatch, marked_hash, marked_depth, steps);
};

}  // namespace detail

/// What `game.stack()` gives to read: the stack's items, waiting triggers, running effects and priority.
template <class Payload, detail::StoragePolicy Storage>
struct Stack {
    using Item = detail::StackItem<Payload, Storage>;        ///< One action or trigger.
    static constexpr Capacity capacity = Storage::capacity;  ///< The storage's capacities.

    PlayerID holder{0};                                ///< Who has priority.
    PlayerID asked{};                                  ///< Who must answer a question first, if anyone.
    std::uint8_t passes = 0;                           ///< Players who have passed in a row.
    Which<typename Payload::Alternatives> inciting{};  ///< The action or event that began this stack.
    ItemID opened{};                                   ///< The first item of this stack.
    ItemID next_id{0};                                 ///< The id of the next item.
    std::uint32_t fresh = 0;    ///< Effects at the end of `running` that were begun by the last step.
    std::uint32_t claimed = 0;  ///< Events at the front of `proposed` that are being offered for replacement.
    std::uint32_t sorted = 0;   ///< How many items at the front of `waiting` are going on the stack together.
    std::uint32_t ordered = 0;  ///< How many of the `sorted` items have their order settled.
    std::uint32_t placed = 0;   ///< How many of the `sorted` items have gone on the stack.
    detail::LoopWatch loop{};
    Vector<Storage, Item, capacity.stack> items{};                              ///< The stack, bottom first.
    Vector<Storage, Item, capacity.stack> waiting{};                            ///< Triggers not yet on it.
    typename Storage::template StableVector<Item, capacity.nesting> running{};  ///< Effects, innermost last.
    Vector<Storage, Payload, capacity.events> proposed{};                       ///< Events about to happen.
    RIFFLE_FIELDS(Stack, holder, asked, passes, inciting, opened, next_id, fresh, claimed, sorted, ordered,
                  placed, loop, items, waiting, running, proposed);

    /// Whether anything must run or be answered before a player gets priority.
    bool busy() const {
        if constexpr (Storage::grows) return !running.empty() || !waiting.empty() || !proposed.empty();
        else return (running.size() | waiting.size() | proposed.size()) != 0;
    }
    /// Whether nothing at all is in flight.
    bool idle() const { return items.empty() && !busy(); }

    /// The item on the stack with this id, if it is still there.
    const Item* find(ItemID id) const {
        for (std::size_t i = items.size(); i-- > 0;)
            if (items[i].id == id) return &items[i];
        return nullptr;
    }

    /// An id that no item has had.
    ItemID new_id() { return ItemID{next_id.value++}; }

    /// Gives a player priority, and forgets the passes.
    void give_priority(PlayerID player) {
        holder = player;
        passes = 0;
    }
};

}  // namespace riffle
