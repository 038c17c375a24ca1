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
#include <cstdint>
#include <utility>

namespace riffle::detail {

// The one resolve loop of a game. It never recurses: all that is in flight is data in `game.stack`.
template <class Game>
struct Loop {
    static_assert(StackGame<Game>);

    // Does all that must be done before anybody gets priority, unless a question stops it.
    RIFFLE_DETAIL_NOINLINE static void settle(Game& game);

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
        if (top_is_due(game)) resolve_fully(game, Unrest::none);
    }

    // `settle`, then `resolve`.
    RIFFLE_DETAIL_NOINLINE static void play_out(Game& game);

private:
    // What a first look at a game has found. `waiting` is when only triggers are.
    enum class Unrest : std::uint8_t { none, halted, in_progress, changed, unchanged, waiting };

    RIFFLE_DETAIL_NOINLINE static void settle_fully(Game& game, Unrest found);
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void resolve_fully(Game& game, Unrest found);

    // Most actions leave nothing to do, and then this is all that runs. A game that is known to be `quiet` is
    // not halted, and has nothing in progress.
    RIFFLE_DETAIL_HOT static Unrest look(Game& game, bool quiet = false) {
        if (!quiet) {
            if (is_halted(game)) [[unlikely]]
                return Unrest::halted;
            if (is_in_progress(game)) return Unrest::in_progress;
        }
        if (check(game)) return Unrest::changed;
        if (has_begun_more(game) || resolves_whole_chain<Game>) return Unrest::unchanged;
        if (!game.stack().waiting.empty()) return Unrest::waiting;
        close_if_empty(game);
        return Unrest::none;
    }

    static bool is_halted(const Game& game) { return game.over() || game.stack().asked; }

    static bool has_begun_more(const Game& game) {
        if constexpr (Game::Storage::grows)
            return !game.stack().running.empty() || !game.stack().proposed.empty();
        else return (game.stack().running.size() | game.stack().proposed.size()) != 0;
    }

    static bool is_in_progress(const Game& game) {
        const auto& stack = game.stack();
        if constexpr (Game::Storage::grows) return has_begun_more(game) || stack.sorted != 0;
        else return (stack.running.size() | stack.proposed.size() | stack.sorted) != 0;
    }

    // Runs the state checks once, and says whether they changed anything.
    RIFFLE_DETAIL_HOT static bool check(Game& game) {
        if (!game.lasting().empty()) [[unlikely]]
            game.riffle_expire_lasting();
        game.riffle_check_states();
        return game.check_state();
    }

    static void close_if_empty(Game& game) {
        auto& stack = state_of(game).stack;
        if constexpr (has_trigger_bag<Game>) state_of(game).resolving_for = {};
        if (!stack.items.empty()) return;
        stack.inciting = {};
        stack.opened = {};
    }

    // Goes on from the state checks. If they found nothing, waiting triggers begin to go on the stack.
    RIFFLE_DETAIL_HOT static bool is_stable(Game& game, bool changed, FutileChecks<Game>* futile = nullptr) {
        auto& stack = state_of(game).stack;
        if (changed || has_begun_more(game)) {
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
        close_if_empty(game);
        return true;
    }

    // False if nothing is in progress: waiting triggers come after the state checks.
    RIFFLE_DETAIL_HOT static bool go_on(Game& game) {
        auto& stack = state_of(game).stack;
        if (stack.fresh != 0) take_up_fresh(game);
        game.riffle_check_states();
        if (stack.proposed.size() > stack.claimed) Game::RiffleReplacing::begin(game);
        else if (stack.running.empty() && stack.sorted == 0) return false;
        else if (stack.running.empty()) place(game);
        else if (stack.running.back().stage == AbilityStage::replacing) Game::RiffleReplacing::go_on(game);
        else if (!Running<Game>::end_if_done(game)) run_innermost(game);
        return true;
    }

    // Effects begun by one step run in the order in which they were begun.
    RIFFLE_DETAIL_NOINLINE static void take_up_fresh(Game& game) {
        auto& stack = state_of(game).stack;
        std::reverse(stack.running.end() - std::exchange(stack.fresh, 0), stack.running.end());
    }

    RIFFLE_DETAIL_NOINLINE static void place(Game& game) {
        if constexpr (!has_trigger_bag<Game>) Placing<Game>::go_on(game);
        else if (Bag<Game>::go_on(game)) Resolution<Game>::of_top(game);
    }

    RIFFLE_DETAIL_NOINLINE static void resolve_top(Game& game) {
        Resolution<Game>::of_top(game);
        // Usually the item is all that there is to run.
        if (game.stack().fresh == 0 && game.stack().proposed.empty() && !game.over()) run_innermost(game);
    }

    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void run_innermost(Game& game) {
        game.riffle_between_effects();
        Running<Game>::go_on(game);
        game.riffle_between_effects();
    }
};

template <class Game>
void Loop<Game>::settle(Game& game) {
    if (const Unrest found = look(game); found > Unrest::halted) settle_fully(game, found);
}

template <class Game>
void Loop<Game>::play_out(Game& game) {
    if (const Unrest found = look(game);
        found > Unrest::halted || (found == Unrest::none && !game.stack().items.empty()))
        resolve_fully(game, found);
}

template <class Game>
void Loop<Game>::run_effects(Game& game) {
    while (!is_halted(game) && go_on(game)) {
    }
}

template <class Game>
void Loop<Game>::settle_fully(Game& game, Unrest found) {
    if (found != Unrest::in_progress && is_stable(game, found == Unrest::changed)) return;
    FutileChecks<Game> futile;
    while (!is_halted(game))
        if (!go_on(game) && is_stable(game, check(game), &futile)) return;
}

template <class Game>
void Loop<Game>::resolve_fully(Game& game, Unrest found) {
    for (bool quiet = false;; found = look(game, quiet)) {
        quiet = !has_trigger_bag<Game> && found == Unrest::waiting && Placing<Game>::place_alone(game);
        if (quiet) continue;
        if (found > Unrest::halted) settle_fully(game, found);
        if ((found != Unrest::none && is_halted(game)) || game.stack().items.empty() || response_due(game))
            return;
        RIFFLE_DETAIL_ASSUME(game.stack().running.empty());
        if (const Ability<Game>* ability = Resolution<Game>::plain_ability_on_top(game)) [[likely]]
            quiet = Running<Game>::run_plain(game, Resolution<Game>::of_plain_top(game), *ability);
        else resolve_top(game);
    }
}

}  // namespace riffle::detail
