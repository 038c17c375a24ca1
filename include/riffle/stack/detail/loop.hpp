#pragma once

#include <riffle/stack/detail/bag.hpp>
#include <riffle/stack/detail/loop_watch.hpp>
#include <riffle/stack/detail/placing.hpp>
#include <riffle/stack/detail/resolving.hpp>
#include <riffle/stack/detail/running.hpp>
#include <riffle/stack/timing.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <concepts>
#include <utility>

namespace riffle::detail {

// The one resolve loop of a game. It never recurses: all that is in flight is data in `game.stack`.
template <class Game>
struct Loop {
    static_assert(StackGame<Game>);

    // Does all that must be done before anybody gets priority, unless a question stops it.
    static void settle(Game& game) {
        if (game.over() || game.stack().asked) return;
        // Most actions leave nothing to do, and then this is all that runs.
        if (in_progress(game) || !is_stable(game)) settle_fully(game);
    }

    // Runs effects and events to their end, but leaves triggers waiting.
    static void run_effects(Game& game);

    static bool response_due(const Game& game) {
        using Responses = typename Game::Setup::Responses;
        return Responses::response_due(game);
    }

    static bool top_is_due(const Game& game) {
        return !game.stack().items.empty() && !game.over() && !game.stack().busy() && !response_due(game);
    }

    // Resolves a settled game's stack until it is empty or somebody must decide.
    static void resolve(Game& game) {
        if (!game.stack().items.empty()) resolve_fully(game);
    }

private:
    RIFFLE_DETAIL_NOINLINE static void resolve_fully(Game& game);

    RIFFLE_DETAIL_NOINLINE static void settle_fully(Game& game);

    static bool in_progress(const Game& game) {
        return !game.stack().running.empty() || !game.stack().proposed.empty() || game.stack().sorted != 0;
    }

    // Runs the state checks once. If they find nothing, waiting triggers begin to go on the stack.
    static bool is_stable(Game& game, FutileChecks<Game>* futile = nullptr) {
        auto& stack = state_of(game).stack;
        if (!game.lasting().empty()) game.riffle_expire_lasting();
        game.riffle_check_states();
        if (game.check_state() || !stack.running.empty() || !stack.proposed.empty()) {
            if (futile == nullptr || stack.proposed.empty() || !stack.running.empty() ||
                !futile->repeats(game)) {
                watch_for_loop(game);
                return false;
            }
            stack.proposed.clear();
        }
        if constexpr (resolves_whole_chain<Game>) {
            if (std::exchange(state_of(game).resolving_for, PlayerID{}) && !stack.items.empty()) {
                Resolution<Game>::of_top(game);
                return false;
            }
        }
        if (!stack.waiting.empty()) {
            if constexpr (has_trigger_bag<Game>) Bag<Game>::open(game);
            else Placing<Game>::begin(game);
            return false;
        }
        if constexpr (has_trigger_bag<Game>) state_of(game).resolving_for = {};
        if (stack.items.empty()) {
            stack.inciting = {};
            stack.opened = {};
        }
        return true;
    }

    // False if nothing is in progress: waiting triggers come after the state checks.
    static bool go_on(Game& game) {
        auto& stack = state_of(game).stack;
        // Effects begun by one step run in the order in which they were begun.
        if (stack.fresh > 1) std::reverse(stack.running.end() - stack.fresh, stack.running.end());
        stack.fresh = 0;
        game.riffle_check_states();
        if (stack.proposed.size() > stack.claimed) Game::RiffleReplacing::begin(game);
        else if (stack.running.empty() && stack.sorted == 0) return false;
        else if (stack.running.empty()) place(game);
        else if (stack.running.back().stage == AbilityStage::replacing) Game::RiffleReplacing::go_on(game);
        else run_innermost(game);
        return true;
    }

    static void place(Game& game) {
        if constexpr (!has_trigger_bag<Game>) Placing<Game>::go_on(game);
        else if (Bag<Game>::go_on(game)) Resolution<Game>::of_top(game);
    }

    static void run_innermost(Game& game) {
        game.riffle_between_effects();
        Running<Game>::go_on(game);
        game.riffle_between_effects();
    }
};

template <class Game>
void Loop<Game>::run_effects(Game& game) {
    while (!game.over() && !game.stack().asked && go_on(game)) {
    }
}

template <class Game>
void Loop<Game>::resolve_fully(Game& game) {
    while (top_is_due(game)) {
        Resolution<Game>::of_top(game);
        // Usually the item is all that there is to run.
        if (game.stack().fresh == 0 && game.stack().proposed.empty() && !game.over()) run_innermost(game);
        settle(game);
    }
}

template <class Game>
void Loop<Game>::settle_fully(Game& game) {
    FutileChecks<Game> futile;
    while (!game.over() && !game.stack().asked)
        if (!go_on(game) && is_stable(game, &futile)) return;
}

}  // namespace riffle::detail
