#pragma once

// The words that divide an amount among targets, and that copy or redirect what is on the stack.

#include <riffle/effects/choices.hpp>
#include <riffle/effects/clauses.hpp>
#include <riffle/effects/flow.hpp>
#include <riffle/effects/numbers.hpp>
#include <riffle/stack/stack_keeping.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace riffle {

namespace detail {

inline constexpr Slot<Option> sharers{"sharers", sharers_slot};
inline constexpr Slot<int> shares{"shares", shares_slot};

// What the next of some things may get, if each needs `Least` and the last takes the rest.
template <int Least>
struct NextShare {
    bool lowest;

    int operator()(const auto& situation, const auto& amount, const auto& things) const {
        std::int64_t left = situation.number(amount);
        int later = situation.count(things) - 1;
        situation.template for_each<int>(shares, [&](int share) {
            left -= share;
            --later;
        });
        if (lowest) return later == 0 ? (std::max)(saturated(left), Least) : Least;
        return saturated(left - Least * later);
    }
};

template <int Least>
constexpr auto dividing(auto amount, auto things) {
    using namespace effects;
    const auto range =
        number_from(word("least_share(number, things): number", NextShare<Least>{true}, amount, things),
                    word("most_share(number, things): number", NextShare<Least>{false}, amount, things));
    return steps(choose(range)
                     .exactly(count(things))
                     .into(shares)
                     .asking("Choose the next share")
                     .with("", Op::repeating, RareWord<Op::repeating>{}),
                 set(sharers, things));
}

inline constexpr Slot<ItemID> redirected{"item to redirect"};
inline constexpr Slot<int> old_target{"target to change"};
inline constexpr Slot<Option> new_target{"new target"};

constexpr auto redirecting(auto items, int least) {
    using namespace effects;
    const auto count_targets = [](const auto& situation, const auto& item) -> int {
        int found = 0;
        if (const auto* stacked = situation.game.stack().find(situation.template first<ItemID>(item)))
            situation.game.for_each_target(*stacked, [&](Option) { ++found; });
        return found;
    };
    const auto find = [](const auto& situation, auto& visitor, const auto& item, const auto& target) -> void {
        situation.game.for_each_other_target(situation.template first<ItemID>(item),
                                             static_cast<std::size_t>(situation.number(target)),
                                             [&](Option option) { option.visit(visitor); });
    };
    const auto change = []<class Game>(Context<Game>& context, const auto& item, const auto& target,
                                       MemorySlot pick) {
        if (const Remembered* entry = context.item.memory.find(pick))
            context.game.retarget(context.template first<ItemID>(item),
                                  static_cast<std::size_t>(context.number(target)), entry->option);
    };
    const Selector others{word("other_targets(items, number): things", find, redirected, old_target)};
    const auto each_target =
        for_each(number_from(0, word("count_targets(items): number", count_targets, redirected) - 1),
                 choose(others).between(least, 1).into(new_target).asking("Choose a new target"),
                 word("retarget(items, number, things)", change, redirected, old_target, new_target));
    return for_each(items, each_target.into(old_target)).into(redirected);
}

}  // namespace detail

namespace effects {

/// As the ability is announced, you divide an amount among its targets, at least 1 to each.
constexpr auto divide_among(auto targets, auto amount) {
    return word("divide_among(things, number)", cost(detail::dividing<1>(amount, targets)), targets, amount);
}

/// You divide an amount among the selected things now, and may give some of them none.
constexpr auto distribute_among(auto things, auto amount) {
    return word("distribute_among(things, number)", detail::dividing<0>(amount, things), things, amount);
}

/// A value: how much of what was divided the selected thing has.
constexpr auto share_of(auto thing) {
    const auto read = [](const auto& situation, const auto& whose, detail::MemorySlot among,
                         detail::MemorySlot amounts) -> int {
        Option wanted;
        whose.each(situation, [&](auto found) {
            if (wanted.empty()) wanted = found;
        });
        // A target that is gone keeps its position.
        std::size_t position = 0;
        for (const detail::Remembered& entry : situation.item.memory.entries) {
            if (entry.slot == among && entry.option == wanted) break;
            if (entry.slot == among) ++position;
        }
        for (const detail::Remembered& entry : situation.item.memory.entries)
            if (entry.slot == amounts && position-- == 0) return entry.option.get<int>();
        return 0;
    };
    return word(
        "share_of(things): number",
        word("share_among(things, things, things): number", read, thing, detail::sharers, detail::shares),
        thing);
}

/// What the selected stack items target.
constexpr auto targets_of(auto items) {
    const auto find = []<class Game>(const Situation<Game>& situation, auto& visitor,
                                     const auto& all) -> void {
        Vector<typename Game::Storage, Option, Game::Storage::capacity.moves> given;
        situation.template for_each<ItemID>(all, [&](ItemID id) {
            const auto& item = *situation.game.stack().find(id);
            for (const detail::Remembered& entry : item.memory.entries) {
                if (!detail::is_target(situation.game, item, entry) ||
                    !detail::is_still_there(situation.game, entry) || entry.picker.secret() ||
                    std::find(given.begin(), given.end(), entry.option) != given.end())
                    continue;
                given.push_back(entry.option);
                entry.option.visit(visitor);
            }
        });
    };
    return Selector{word("targets_of(items): things", find, items)};
}

/// You pick another legal target for each target of the selected stack items. With none, nothing is asked.
constexpr auto change_targets(auto items) {
    return word("change_targets(items)", detail::redirecting(items, 1), items);
}

/// As `change_targets`, but you may leave a target as it is.
constexpr auto may_change_targets(auto items) {
    return word("may_change_targets(items)", detail::redirecting(items, 0), items);
}

/// The items that `copy_items` has made.
inline constexpr Slot<ItemID> item_copies{"item_copies"};

/// You put a copy of each selected stack item on top of the stack.
constexpr auto copy_items(auto items) {
    const auto step = []<class Game>(Context<Game>& context, detail::MemorySlot into, const auto& all) {
        Vector<typename Game::Storage, ItemID, Game::Storage::capacity.stack> originals;
        context.template for_each<ItemID>(all, [&](ItemID id) { originals.push_back(id); });
        context.forget(into);
        for (const ItemID id : originals)
            if (const ItemID copy = context.game.copy_item(id, context.you())) context.remember(into, copy);
    };
    return word("copy_items(items)", word("copy_into(slot, items)", step, item_copies, items), items);
}

}  // namespace effects

}  // namespace riffle
