#pragma once

#include <riffle/stack/assembler.hpp>
#include <riffle/stack/conditions.hpp>
#include <riffle/stack/detail/loop_watch.hpp>
#include <riffle/stack/selectors.hpp>

#include <algorithm>
#include <cstddef>

// Steps that shape an effect: sequences, branches and loops.
namespace riffle::effects {

/// Several steps as one.
constexpr auto steps(auto... parts) {
    return Clause{[=]([[maybe_unused]] auto& assembler) { (assembler.add(parts), ...); }};
}

/// The step that `if_` makes.
template <class Test, class Then>
struct If {
    Test test;  ///< The condition.
    Then then;  ///< The steps.

    void assemble(auto& assembler) const {
        const auto skip = assembler.branch(test);
        assembler.add(then);
        assembler.land(skip);
    }

    /// Adds the steps to take when the condition does not hold.
    constexpr auto else_(auto... parts) const {
        return Clause{[self = *this, otherwise = steps(parts...)](auto& assembler) {
            const auto skip = assembler.branch(self.test);
            assembler.add(self.then);
            const auto done = assembler.jump();
            assembler.land(skip);
            assembler.add(otherwise);
            assembler.land(done);
        }};
    }
};

/// Takes steps only if a condition holds.
template <class Test>
constexpr auto if_(Test test, auto... parts) {
    const auto then = steps(parts...);
    return If<Test, std::remove_const_t<decltype(then)>>{test, then};
}

/// A condition for `if_` and `repeat_while` that flips a coin.
inline constexpr auto heads = []<class Game>(Context<Game>& context) {
    return context.game.flip(context.you());
};

/// The opposite of `heads`.
inline constexpr auto tails = []<class Game>(Context<Game>& context) { return !heads(context); };

/// Skips the rest of the effect.
inline constexpr Clause stop{[](auto& assembler) { assembler.jump(); }};

/// Makes a slot hold a value, or what a selector selects now.
constexpr auto set(MemorySlot slot, auto what) {
    return [=]<class Game>(Context<Game>& context) {
        auto& memory = context.item.memory;
        if constexpr (Selects<decltype(what)>) {
            decltype(memory.entries) found{};
            what.each(context,
                      [&](auto thing) { found.push_back(detail::to_remember(context.game, slot, thing)); });
            memory.clear(slot);
            for (const Remembered& entry : found) memory.entries.push_back(entry);
        } else {
            memory.set_number(slot, context.value(what));
        }
    };
}

/// Flips coins, and puts the number of heads in `tally`.
constexpr auto flip_coins(auto coins) {
    return [=]<class Game>(Context<Game>& context) {
        int found = 0;
        for (int left = context.value(coins); left > 0; --left) found += heads(context) ? 1 : 0;
        context.item.memory.set_number(tally, found);
    };
}

/// Takes steps again and again while a condition holds. One that always holds is an endless loop.
constexpr auto repeat_while(auto test, auto... parts) {
    return Clause{[=](auto& assembler) {
        const auto top = assembler.branch(test);
        (assembler.add(parts), ...);
        assembler.add([]<class Game>(Context<Game>& context) { detail::watch_for_loop(context.game); });
        assembler.jump(top);
        assembler.land(top);
    }};
}

/// Takes steps a number of times, which is a value.
constexpr auto repeat(auto rounds, auto... parts) {
    return Clause{[=](auto& assembler) {
        const MemorySlot left = assembler.new_slot();
        assembler.add([=]<class Game>(Context<Game>& context) {
            context.item.memory.set_number(left, context.value(rounds));
        });
        const auto top = assembler.branch([left](auto& context) {
            const int remaining = context.item.memory.number(left);
            context.item.memory.clear(left);
            if (remaining > 0) context.item.memory.add(left, remaining - 1);
            return remaining > 0;
        });
        (assembler.add(parts), ...);
        assembler.jump(top);
        assembler.land(top);
    }};
}

/// Takes steps for each thing that a selector selects at the start, with `current` selecting that thing.
constexpr auto for_each_as(MemorySlot current, Selects auto things, auto... parts) {
    return Clause{[=](auto& assembler) {
        const MemorySlot left = assembler.new_slot();
        assembler.add([=]<class Game>(Context<Game>& context) {
            auto& entries = context.item.memory.entries;
            const auto before = static_cast<std::ptrdiff_t>(entries.size());
            things.each(context, [&](auto thing) { context.remember(left, thing); });
            std::reverse(entries.begin() + before, entries.end());
        });
        const auto top = assembler.branch([=](auto& context) {
            auto& memory = context.item.memory;
            memory.clear(current);
            const Remembered* next = memory.find(left);
            if (next != nullptr)
                memory.entries[static_cast<std::size_t>(next - memory.entries.data())].slot = current;
            return next != nullptr;
        });
        assembler.add(if_(any(Local{current}), parts...));
        assembler.jump(top);
        assembler.land(top);
    }};
}

/// Takes steps for each thing that a selector selects at the start, with `each` selecting that thing.
constexpr auto for_each(Selects auto things, auto... parts) {
    return for_each_as(each, things, parts...);
}

/// Removes the selected items from the stack, unresolved.
constexpr auto counter(Selects auto items) {
    return Clause{[=]<class Game>(Assembler<Game>& assembler) {
        const Local item{assembler.new_slot()};  // Not `each`, which a loop around this one may be using.
        assembler.add(for_each_as(item, items, [item](Context<Game>& context) {
            context.game.counter(context.template first<ItemID>(item));
        }));
    }};
}

}  // namespace riffle::effects
