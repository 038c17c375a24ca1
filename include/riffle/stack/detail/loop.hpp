#pragma once

#include <riffle/stack/detail/loop_watch.hpp>
#include <riffle/stack/detail/placing.hpp>
#include <riffle/stack/detail/resolving.hpp>
#include <riffle/stack/detail/running.hpp>
#include <riffle/stack/timing.hpp>

#include <algorithm>

namespace riffle::detail {

// The one resolve loop of a game. It never recurses: all that is in flight is data in `game.stack`.
template <class Game>
struct Loop {
    // Does all that must be done before anybody gets priority, unless a question stops it.
    static void settle(Game& game) {
        auto& stack = game.stack;
        while (!game.over() && !stack.asked) {
            if (stack.busy() && go_on(game)) continue;
            game.expire_lasting();
            if (game.check_state() || !stack.running.empty() || !stack.proposed.empty()) {
                watch_for_loop(game);
            } else if (!stack.waiting.empty()) {
                Placing<Game>::begin(game);
            } else {
                if (!stack.items.empty()) return;
                stack.inciting = {};
                stack.opened = {};
                return;
            }
        }
    }

    // Runs effects and events to their end, but leaves triggers waiting.
    static void run_effects(Game& game) {
        while (!game.over() && !game.stack.asked && go_on(game)) {
        }
    }

    static bool response_due(const Game& game) {
        using Responses = typename Game::Setup::Responses;
        static_assert(ResponsePolicy<Responses, Game>);
        return Responses::response_due(game);
    }

    static bool top_is_due(const Game& game) {
        return !game.stack.items.empty() && !game.over() && !game.stack.busy() && !response_due(game);
    }

    // Resolves a settled game's stack until it is empty or somebody must decide.
    static void resolve(Game& game) {
        while (top_is_due(game)) {
            Resolution<Game>::of_top(game);
            settle(game);
        }
    }

private:
    // False if only triggers are waiting, which the state checks come before.
    static bool go_on(Game& game) {
        auto& stack = game.stack;
        // Effects begun by one step run in the order in which they were begun.
        if (stack.fresh > 1) std::reverse(stack.running.end() - stack.fresh, stack.running.end());
        stack.fresh = 0;
        if (stack.proposed.size() > stack.claimed)
            Game::Replacing::begin(game);
        else if (stack.running.empty() && stack.sorted == 0)
            return false;
        else if (stack.running.empty())
            Placing<Game>::go_on(game);
        else if (stack.running.back().stage == Stage::replacing)
            Game::Replacing::go_on(game);
        else
            Running<Game>::go_on(game);
        return true;
    }
};

}  // namespace riffle::detail
