#pragma once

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
    if (stack.items.size() == 1) {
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

    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void begin(Game& game) {
        auto& waiting = state_of(game).stack.waiting;
        if (waiting.size() == 1 && goes_straight_on(game, waiting.front())) {
            detail::push(game, waiting.front());
            return waiting.clear();
        }
        arrange(game);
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
        if (item.ability && game.ability(item.ability).at_once) return Rank::at_once;
        if constexpr (Game::riffle_has_ownerless)
            if (item.source && !game.card(item.source.card).controller) return Rank::scripted;
        return Rank::ordered;
    }

    static bool goes_straight_on(const Game& game, const Item& item) {
        if (!game.contains(item.controller)) return false;
        if (!item.ability) return true;
        const auto& ability = game.ability(item.ability);
        return !ability.at_once && ability.rows(AbilityStage::announcing).empty() &&
               ability.rows(AbilityStage::paying).empty();
    }

private:
    RIFFLE_DETAIL_NOINLINE static void arrange(Game& game) {
        auto& waiting = state_of(game).stack.waiting;
        const auto goes_first = [&](const Item& a, const Item& b) {
            if constexpr (Order::players_choose) {
                if (rank(game, a) != rank(game, b)) return rank(game, a) < rank(game, b);
                if (rank(game, a) == Rank::scripted) return a.id > b.id;
            }
            return Order::goes_first(game, a, b);
        };
        if (!std::is_sorted(waiting.begin(), waiting.end(), goes_first))
            std::sort(waiting.begin(), waiting.end(), goes_first);
        state_of(game).stack.sorted = static_cast<std::uint32_t>(waiting.size());
    }
};

}  // namespace riffle::detail
