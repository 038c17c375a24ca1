#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/stack/answers.hpp>
#include <riffle/stack/detail/loop.hpp>
#include <riffle/stack/reasons.hpp>
#include <riffle/validation/detail/action_contract.hpp>
#include <riffle/validation/refusal.hpp>
#include <riffle/validation/state.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <utility>

namespace riffle::detail {

template <class Game>
bool is_target(const Game& game, const typename Game::Item& item, const Remembered& entry) {
    return !entry.option.empty() && (entry.slot == targeted_slot ||
                                     (item.ability && game.ability(item.ability).holds_targets(entry.slot)));
}

// The members of a game that work with its stack.
template <class Game>
class StackKeeping {
public:
    /// Runs one of the rules' own effects once the current step or action is over, without using the stack.
    /// It finds `amount`, if there is one, in `tally`.
    template <NamedEnum Procedure>
    void run(Procedure procedure, PlayerID player, CardID source = {}, std::optional<int> amount = {}) {
        run(game().catalog().procedure(procedure), player, source, amount);
    }

    /// Runs the effect of any ability in the same way, with no targets or costs: to copy it, for instance.
    void run(AbilityID ability, PlayerID player, CardID source = {}, std::optional<int> amount = {}) {
        auto& stack = state_of(game()).stack;
        auto& item = stack.running.emplace_back();
        ++stack.fresh;
        if (source) item.source = game().ref(source);
        item.ability = ability;
        item.stage = AbilityStage::resolving;
        item.controller = player;
        if (amount) item.memory.add(tally_slot, *amount);
    }

    /// Calls `visitor(Option)` for each target of an item, in all its groups.
    void for_each_target(const auto& item, auto&& visitor) const {
        for (const Remembered& entry : item.memory.entries)
            if (is_target(game(), item, entry)) visitor(entry.option);
    }

    /// Checks an action, pays for it, and makes it wait with the triggers, to go on the stack together with
    /// them.
    template <class Action>
    Verdict<> schedule(PlayerID player, const Action& action) {
        if constexpr (HasFields<Action>) {
            static_assert(checked_action<Action, Game>);
            using Filter = CostAndFilterOf<Action>;
            if (!riffle::passes<Filter>(game(), player, action))
                return riffle::refusal_of<Filter>(game(), player, action);
            detail::pay(game(), player, action);
        }
        schedule_free(player, action);
        return {};
    }

    /// As `schedule`, but without paying for the action.
    template <class Action>
    void schedule_free(PlayerID player, const Action& action) {
        static_assert(Game::Stackables::template contains<Action> && !std::derived_from<Action, Activation>,
                      "riffle: this cannot be scheduled. List it in the setup's StackMoves or in an event's "
                      "stackable list; an Activation can only be taken by a player.");
        auto& stack = state_of(game()).stack;
        stack.waiting.push_back({.id = stack.new_id(), .controller = player, .what = action});
    }

    /// Removes an item from anywhere in the stack, unresolved, and says whether it was there.
    /// Its `on_cancel(game, player)` member and its `afterwards` steps still run.
    bool counter(ItemID id) {
        auto& stack = state_of(game()).stack;
        const auto* found = stack.find(id);
        if (found == nullptr) return false;
        game().notify(Cancelled{id});
        stack.running.push_back(*found);
        ++stack.fresh;
        stack.items.erase(stack.items.begin() + (found - stack.items.data()));
        if (stack.items.empty()) stack.inciting = {};
        Resolution<Game>::abandon(game(), stack.running.back());
        return true;
    }

    /// Whether the open stack's inciting action lets `Action` go on top.
    template <class Action>
    bool stack_allows() const {
        return inciting_where([](auto list) { return decltype(list)::template contains<Action>; });
    }

    /// Whether the open stack's inciting action lets anything go on top.
    bool stack_allows_responses() const {
        return inciting_where([](auto list) { return decltype(list)::size > 0; });
    }

    template <class Action>
    static constexpr bool riffle_resolves() {
        return checked_stackable<Action, Game>();
    }

    /// For `Validator`: whether it is this player's moment for this kind of action.
    template <class Action>
    Verdict<> riffle_admits(PlayerID player) const {
        const auto& stack = game().stack();
        if (game().over()) return Refusal{GameOver{}};
        if constexpr (Answers::contains<Action>) {
            if (!stack.asked) return Refusal{NothingToAnswer{}};
            if (player != stack.asked && !Questions<Game>::answering(game()).contains(player))
                return Refusal{NotYourDecision{}};
        } else if (stack.asked) {
            return player == stack.asked ? Refusal{AnswerFirst{}} : Refusal{NotYourDecision{}};
        } else if (!stack.idle()) {
            if (player != stack.holder) return Refusal{NotYourDecision{}};
            if (stack.busy() || !(is_any_time<Action> || stack_allows<Action>()))
                return Refusal{StackIsOpen{}};
        } else if constexpr (!Game::Automatic::template contains<Action>) {
            if (!is_entitled(player)) return Refusal{NotYourDecision{}};
            if (std::same_as<Action, Pass> && !Game::Moves::template contains<Pass>)
                return Refusal{NothingToAnswer{}};
        }
        return {};
    }

    /// For `Validator`: keeps priority and the loop watch up to date as an action is taken.
    template <class Action>
    void riffle_acted(PlayerID player) {
        auto& stack = state_of(game()).stack;
        if constexpr (Game::Automatic::template contains<Action>) {
            stack.give_priority(player);
            watch_for_loop(game());
        } else if constexpr (std::same_as<Action, Pass>) {
            // Passing does not break a loop on the stack: nobody is obliged to respond.
            if (stack.items.empty()) stack.loop = {};
        } else if constexpr (Answers::contains<Action>) {
            if (Questions<Game>::breaks_loop(game(), std::same_as<Action, Done>)) stack.loop = {};
        } else {
            stack.give_priority(player);
            stack.loop = {};
        }
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    bool is_entitled(PlayerID player) const {
        if constexpr (several_may_act<Game>) return game().may_act().contains(player);
        else return player == game().stack().holder;
    }

    // The inciting action's list, held at run time as one table lookup.
    template <class Predicate>
    bool inciting_where(Predicate /*predicate*/) const {
        static constexpr auto table = []<class... Causes>(TypeList<Causes...>) {
            return std::array<bool, sizeof...(Causes)>{
                Predicate{}(typename Incited<Game, IncitingOf<Game, Causes>>::Stackable{})...};
        }(typename Game::Payload::Alternatives{});
        const std::size_t index = game().stack().inciting.index();
        return index < table.size() && table[index];
    }
};

}  // namespace riffle::detail
