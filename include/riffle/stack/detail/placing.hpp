#pragma once

#include <riffle/stack/context.hpp>
#include <riffle/stack/notices.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/stack/timing.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace riffle::detail {

// Completes the arrival of the item that has just been put on top.
template <class Game>
void pushed(Game& game, typename Game::Item& item) {
    auto& stack = state_of(game).stack;
    if (!item.id) item.id = stack.new_id();
    if (stack.items.size() == 1) [[likely]] {
        stack.opened = item.id;
        if (stack.inciting.empty()) stack.inciting = item.what.which();
    }
    stack.passes = 0;
    game.notify(Stacked{item.id});
}

template <class Game>
void push(Game& game, const typename Game::Item& item) {
    state_of(game).stack.items.push_back(item);
    detail::pushed(game, state_of(game).stack.items.back());
}

// Moves waiting triggers onto the stack, asking their players for an order where the policy says so.
template <class Game>
struct Placing {
    using Item = typename Game::Item;
    using Order = typename Game::Setup::Order;

    static void begin(Game& game) {
        if (!place_alone(game)) arrange(game);
    }

    // Stacks the waiting trigger if there is only one, with nothing to announce, as is usual.
    static bool place_alone(Game& game) {
        auto& stack = state_of(game).stack;
        if (stack.waiting.size() != 1 || !goes_straight_on(game, stack.waiting.front())) return false;
        detail::pushed(game, detail::append(stack.items, std::move(stack.waiting.front())));
        stack.waiting.clear();
        return true;
    }

    // Stops at a question, or at an item that must run its announcement first.
    RIFFLE_DETAIL_NOINLINE static void go_on(Game& game) {
        auto& stack = state_of(game).stack;
        while (stack.placed < stack.sorted) {
            const PlayerID player = stack.waiting[stack.placed].controller;
            if (stack.placed == stack.ordered) {
                const bool several =
                    stack.ordered + 1 < stack.sorted && stack.waiting[stack.ordered + 1].controller == player;
                if (Order::players_choose && several && game.contains(player) &&
                    rank(game, stack.waiting[stack.placed]) == Rank::ordered) {
                    stack.asked = player;
                    return;
                }
                ++stack.ordered;
            }
            const Item& item = stack.waiting[stack.placed++];
            if (goes_straight_on(game, item)) detail::push(game, item);
            else if (game.contains(player)) return stack.running.push_back(item);
        }
        stack.waiting.erase(stack.waiting.begin(), stack.waiting.begin() + stack.sorted);
        stack.placed = stack.ordered = stack.sorted = 0;
    }

    // The end of the run of items that the asked player is ordering.
    static std::uint32_t end_of_run(const Game& game) {
        const auto& stack = game.stack();
        std::uint32_t end = stack.ordered;
        while (end < stack.sorted && stack.waiting[end].controller == stack.asked) ++end;
        return end;
    }

    static void put_next(Game& game, ItemID id) {
        auto& stack = state_of(game).stack;
        const auto first = stack.waiting.begin() + stack.ordered++;
        const auto found =
            std::find_if(first, stack.waiting.end(), [&](const Item& item) { return item.id == id; });
        std::rotate(first, found, found + 1);
    }

    // Players order neither what never meets the stack, nor the triggers of cards that are nobody's.
    enum class Rank { at_once, scripted, ordered };

    static Rank rank(const Game& game, const Item& item) {
        if (item.ability && game.riffle_ability(item.ability).at_once) return Rank::at_once;
        if constexpr (Game::riffle_has_ownerless)
            if (item.source && !game.card(item.source.card).controller) return Rank::scripted;
        return Rank::ordered;
    }

    static bool goes_straight_on(const Game& game, const Item& item) {
        if (detail::has_left(game, item.controller)) return false;
        if (!item.ability) return true;
        return game.riffle_ability(item.ability).goes_straight_on;
    }

private:
    // `std::sort` of items would be among the largest functions of a game.
    static void sort(auto& items, const auto& goes_first) {
        constexpr std::size_t few = 16;
        if (items.size() > few) return sort_many(items, goes_first);
        for (auto next = items.begin() + 1; next != items.end(); ++next) {
            Item item = std::move(*next);
            auto gap = next;
            for (; gap != items.begin() && goes_first(item, gap[-1]); --gap) *gap = std::move(gap[-1]);
            *gap = std::move(item);
        }
    }

    RIFFLE_DETAIL_NOINLINE static void sort_many(auto& items, const auto& goes_first) {
        std::make_heap(items.begin(), items.end(), goes_first);
        std::sort_heap(items.begin(), items.end(), goes_first);
    }

    RIFFLE_DETAIL_NOINLINE static void arrange(Game& game) {
        auto& waiting = state_of(game).stack.waiting;
        const auto goes_first = [&](const Item& a, const Item& b) {
            if constexpr (Order::players_choose) {
                if (rank(game, a) != rank(game, b)) return rank(game, a) < rank(game, b);
                if (rank(game, a) == Rank::scripted) return a.id > b.id;
            }
            return Order::goes_first(game, a, b);
        };
        if (!std::is_sorted(waiting.begin(), waiting.end(), goes_first)) sort(waiting, goes_first);
        state_of(game).stack.sorted = static_cast<std::uint32_t>(waiting.size());
    }
};

}  // namespace riffle::detail
