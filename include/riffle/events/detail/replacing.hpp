#pragma once

#include <riffle/events/detail/happening.hpp>
#include <riffle/events/detail/listeners.hpp>
#include <riffle/stack/detail/loop_watch.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace riffle::detail {

// Offers proposed events to replacement effects. Its progress is a running item like any other: the item
// remembers its first event, the current one, and the replacements that have had their chance at it.
template <class Game>
struct Replacing {
    using Item = typename Game::Item;
    using Payload = typename Game::Payload;

    // A game that can propose no event compiles next to nothing of this.
    static constexpr bool is_needed() { return can_propose<Game>; }

    static constexpr MemorySlot first_slot = tally_slot;
    static constexpr MemorySlot current_slot = each_slot;
    static constexpr MemorySlot applied_slot = chosen_slot;

    RIFFLE_DETAIL_NOINLINE static void begin(Game& game) {
        auto& stack = state_of(game).stack;
        watch_for_loop(game);
        if (!is_needed() ||
            (stack.proposed.size() == stack.claimed + 1 && is_unheard(game, stack.proposed.back())))
            return happen_unheard(game);
        if constexpr (is_needed()) claim(game);
    }

    RIFFLE_DETAIL_NOINLINE static void claim(Game& game) {
        auto& stack = state_of(game).stack;
        const std::size_t first =
            std::exchange(stack.claimed, static_cast<std::uint32_t>(stack.proposed.size()));
        std::size_t current = first;
        while (current < stack.claimed && count_for(game, stack.proposed[current]) == 0) ++current;
        if (current == stack.claimed) return happen_together(game, first);
        Item& item = stack.running.emplace_back();
        item.stage = AbilityStage::replacing;
        item.memory.set_number(first_slot, static_cast<int>(first));
        item.memory.set_number(current_slot, static_cast<int>(current));
    }

    RIFFLE_DETAIL_NOINLINE static void go_on(Game& game) {
        auto& stack = state_of(game).stack;
        Item& item = stack.running.back();
        while (current_of(item) < stack.claimed) {
            const int applicable = count(game);
            if (applicable == 0) {
                item.memory.clear(applied_slot);
                item.memory.set_number(current_slot, item.memory.number(current_slot) + 1);
                item.picks = 0;
                continue;
            }
            const PlayerID player = affected(game);
            if (applicable == 1 || item.picks != 0 || !game.contains(player)) return apply(game, 0);
            stack.asked = player;
            return;
        }
        [[maybe_unused]] const auto first = static_cast<std::size_t>(item.memory.number(first_slot));
        stack.running.pop_back();
        if constexpr (is_needed()) happen_together(game, first);
    }

    RIFFLE_DETAIL_NOINLINE static int count(const Game& game) { return count_for(game, current(game)); }
    static AbilityID ability_at(const Game& game, int index) { return nth(game, index).first.ability; }
    static void keep_order(Game& game) { state_of(game).stack.running.back().picks = 1; }

    RIFFLE_DETAIL_NOINLINE static void apply(Game& game, int index) {
        auto [item, since] = nth(game, index);
        state_of(game).stack.running.back().memory.add(applied_slot, item.ability, since);
        Listeners<Game>::spend(game, item);
        item.stage = AbilityStage::resolving;
        state_of(game).stack.running.push_back(std::move(item));
    }

    // Takes the event back from the replacement that is ending, which runs just inside the item.
    static void accept(Game& game, const Payload& changed) {
        const auto& running = game.stack().running;
        expects(running.size() >= 2 && running[running.size() - 2].stage == AbilityStage::replacing,
                "a replacement effect was run without an event");
        state_of(game).stack.proposed[current_of(running[running.size() - 2])] = changed;
    }

private:
    static bool is_unheard(const Game& game, const Payload& event) {
        const std::size_t channel = 2 * event.which().index();
        return event.which().index() < Game::Events::List::size &&
               !game.catalog().riffle_has_listeners(channel) &&
               !game.catalog().riffle_has_listeners(channel + 1);
    }

    static std::size_t current_of(const Item& item) {
        return static_cast<std::size_t>(item.memory.number(current_slot));
    }
    static const Payload& current(const Game& game) {
        return game.stack().proposed[current_of(game.stack().running.back())];
    }

    static PlayerID affected(const Game& game) {
        const auto about = EventTraits<Game>::describe(game, current(game));
        if (game.contains(about.card)) return game.controller(about.card);
        return about.player ? about.player : game.players.acting();
    }

    // Outer items count too: an effect does not apply to the events that it put in another's place.
    static bool has_applied(const Game& game, const Listening& listener) {
        const Remembered mark{listener.since, listener.ability, {}, applied_slot};
        for (const Item& item : game.stack().running)
            if (item.stage == AbilityStage::replacing)
                for (const Remembered& entry : item.memory.entries)
                    if (entry == mark) return true;
        return false;
    }

    static void for_each_applicable(const Game& game, const Payload& event, auto&& visitor) {
        if (event.empty()) return;
        const std::size_t channel = 2 * event.which().index() + 1;
        if (!game.catalog().riffle_has_listeners(channel)) return;
        const auto about = EventTraits<Game>::describe(game, event);
        if (!about.possible) return;
        Listeners<Game>::for_each(game, channel, about.card, [&](const Listening& listener) {
            if (has_applied(game, listener)) return;
            Item item = Listeners<Game>::item_for(game, listener, about.card);
            item.what = event;
            if (Listeners<Game>::hears(game, item)) visitor(item, listener.since);
        });
    }

    static int count_for([[maybe_unused]] const Game& game, [[maybe_unused]] const Payload& event) {
        int found = 0;
        if constexpr (is_needed()) for_each_applicable(game, event, [&](const Item&, Timestamp) { ++found; });
        return found;
    }

    static std::pair<Item, Timestamp> nth([[maybe_unused]] const Game& game, [[maybe_unused]] int index) {
        std::pair<Item, Timestamp> found;
        if constexpr (is_needed())
            for_each_applicable(game, current(game), [&](const Item& item, Timestamp since) {
                if (index-- == 0) found = {item, since};
            });
        return found;
    }
};

}  // namespace riffle::detail
