#pragma once

#include <riffle/stack/detail/placing.hpp>
#include <riffle/stack/notices.hpp>
#include <riffle/stack/stack_keeping.hpp>

#include <cstddef>

namespace riffle::detail {

// The members of a game that copy the items on its stack, and change their targets.
template <class Game>
class Targeting {
public:
    /// Calls `visitor(Option)` for each thing that could take the place of an item's target, counted from 0
    /// as `for_each_target` gives them.
    void for_each_other_target(ItemID id, std::size_t target, auto&& visitor) const {
        const auto* item = game().stack().find(id);
        const Remembered* entry = item != nullptr ? nth_target(*item, target) : nullptr;
        if (entry == nullptr || !item->ability) return;
        const Situation<Game> situation{game(), *item};
        for (const Row<Game>& row : game().ability(item->ability).rows(AbilityStage::announcing)) {
            if (row.question == nullptr || row.question->slot != entry->slot || row.skipped(situation))
                continue;
            return row.question->options(situation, [&](Option option) {
                if (option != Option{id} && !is_taken(*item, entry->slot, option)) visitor(option);
            });
        }
    }

    /// Gives an item another target, and says whether that was one of the legal ones.
    bool retarget(ItemID id, std::size_t target, Option option) {
        bool legal = false;
        for_each_other_target(id, target, [&](Option other) { legal = legal || other == option; });
        if (!legal) return false;
        auto& item = const_cast<typename Game::Item&>(*game().stack().find(id));
        const Remembered old = *nth_target(item, target);
        for (Remembered& entry : item.memory.entries)
            if (entry.option == old.option && (entry.slot == old.slot || entry.slot == sharers_slot))
                entry = to_remember(game(), entry.slot, option);
        game().notify(Retargeted{id});
        return true;
    }

    /// Puts a copy of an item on top of the stack, with the same targets and choices, and returns it. Nothing
    /// is paid for it, and it takes no `afterwards` steps. None if the item has left the stack.
    ItemID copy_item(ItemID id, PlayerID controller) {
        const auto* original = game().stack().find(id);
        if (original == nullptr || !game().contains(controller)) return {};
        auto copy = *original;
        copy.id = {};
        copy.controller = controller;
        copy.memory.set_number(copy_slot, 1);
        detail::push(game(), copy);
        return game().stack().items.back().id;
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    const Remembered* nth_target(const auto& item, std::size_t target) const {
        for (const Remembered& entry : item.memory.entries)
            if (is_target(game(), item, entry) && target-- == 0) return &entry;
        return nullptr;
    }

    // A card that has become a new object is not the target that it was.
    bool is_taken(const auto& item, MemorySlot slot, Option option) const {
        for (const Remembered& entry : item.memory.entries)
            if (entry.slot == slot && entry.option == option && detail::is_still_there(game(), entry))
                return true;
        return false;
    }
};

}  // namespace riffle::detail
