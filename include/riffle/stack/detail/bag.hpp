#pragma once

#include <riffle/stack/detail/placing.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tuple>

namespace riffle::detail {

// Takes the place of `Placing` under a `TriggerBag`: it gives out one waiting trigger at a time.
template <class Game>
struct Bag {
    using Item = typename Game::Item;
    using Rank = typename Placing<Game>::Rank;

    // Brings to the front those that the next one is picked from.
    static void open(Game& game) {
        auto& stack = state_of(game).stack;
        PlayerID& turn = state_of(game).resolving_for;
        const std::size_t first = (turn ? turn : game.players.acting()).index();
        const std::size_t seats = game.players.count();
        const auto key = [&](const Item& item) {
            return std::tuple{Placing<Game>::rank(game, item),
                              (item.controller.index() + seats - first) % seats, item.id};
        };
        std::sort(stack.waiting.begin(), stack.waiting.end(),
                  [&](const Item& a, const Item& b) { return key(a) < key(b); });
        const Item& next = stack.waiting.front();
        stack.sorted = 1;
        if (Placing<Game>::rank(game, next) != Rank::ordered || !game.contains(next.controller)) return;
        turn = next.controller;
        while (stack.sorted < stack.waiting.size() && stack.waiting[stack.sorted].controller == turn)
            ++stack.sorted;
    }

    // Asks, announces or stacks, and says whether the trigger is now on top of the stack, to be resolved.
    static bool go_on(Game& game) {
        auto& stack = state_of(game).stack;
        const Item& item = stack.waiting.front();
        if (stack.placed != 0) {
            const bool arrived = !stack.items.empty() && stack.items.back().id == item.id;
            stack.waiting.erase(stack.waiting.begin());
            stack.placed = stack.ordered = stack.sorted = 0;
            return arrived;
        }
        if (stack.ordered == 0 && stack.sorted > 1 && game.contains(item.controller)) {
            stack.asked = item.controller;
            return false;
        }
        stack.placed = stack.ordered = stack.sorted = 1;
        if (Placing<Game>::goes_straight_on(game, item)) detail::push(game, item);
        else if (game.contains(item.controller)) stack.running.push_back(item);
        return false;
    }
};

}  // namespace riffle::detail
