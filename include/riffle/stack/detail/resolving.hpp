#pragma once

#include <riffle/stack/activation.hpp>
#include <riffle/stack/detail/announcing.hpp>
#include <riffle/stack/detail/loop_watch.hpp>
#include <riffle/stack/detail/resolution.hpp>
#include <riffle/stack/detail/stackable.hpp>
#include <riffle/stack/resolver.hpp>
#include <riffle/stack/timing.hpp>
#include <riffle/validation/action.hpp>
#include <riffle/validation/phase.hpp>
#include <riffle/validation/state.hpp>

#include <array>
#include <concepts>
#include <type_traits>
#include <utility>

namespace riffle::detail {

// Takes the top item off the stack and begins to run it.
template <class Game>
class Resolution {
public:
    using Item = typename Game::Item;
    using Resolver = typename Game::Resolver;

    static Resolved<Game> of_top(Game& game) {
        static_assert(checked_resolver<Resolver, Game>());
        const auto inciting = game.stack().inciting;
        Resolution resolution{game, take_top(game), inciting};
        resolution.begin();
        watch_for_loop(game);
        return resolution.report_;
    }

    // The top item's ability, if nobody is watching and there is no more to resolving it than running its
    // rows.
    static const Ability<Game>* plain_ability_on_top(const Game& game) {
        static constexpr auto by_rows = []<class... Causes>(TypeList<Causes...>) {
            return std::array<bool, sizeof...(Causes)>{is_left_to_its_ability<Causes>()...};
        }(typename Game::Payload::Alternatives{});
        const Item& item = game.stack().items.back();
        const std::size_t cause = item.what.which().index();
        if (!std::same_as<Resolver, DefaultResolver> || game.watched() || !item.ability ||
            !(cause < Game::Events::List::size || (cause < by_rows.size() && by_rows[cause])))
            return nullptr;
        const Ability<Game>& ability = game.riffle_ability(item.ability);
        return ability.resolves_plainly ? &ability : nullptr;
    }

    // What `of_top` comes to for such an item.
    static Item& of_plain_top(Game& game) {
        Item& item = take_top(game);
        watch_for_loop(game);
        return item;
    }

    // For an item that leaves the stack unresolved.
    static void abandon(Game& game, Item& item) {
        item.riffle_go_to(AbilityStage::finishing);
        if (item.is_copy()) {
            item.ability = {};
            return;
        }
        visit_action(item, [&](const auto& action) {
            if constexpr (requires { action.on_cancel(game, item.controller); })
                action.on_cancel(game, item.controller);
        });
    }

    // Calls `visitor` with the item's action, unless it is a trigger. No code is made for each event.
    static void visit_action(const Item& item, auto&& visitor) {
        Game::Stackables::at(
            item.what.which().index() - Game::Events::List::size,
            [&]<class Action>(std::type_identity<Action>) { visitor(item.what.template get<Action>()); });
    }

private:
    Resolution(Game& game, Item& item, Which<typename Game::Payload::Alternatives> inciting)
        : game_{game}, item_{item}, inciting_{inciting} {}

    static Item& take_top(Game& game) {
        auto& stack = detail::state_of(game).stack;
        Item& item = detail::append(stack.running, std::move(stack.items.back()));
        stack.items.pop_back();
        item.riffle_go_to(AbilityStage::resolving);
        if (stack.items.empty()) stack.inciting = {};
        if constexpr (may_outlast_a_player<Game>()) stack.give_priority(game.players.acting());
        else stack.give_priority(game.players.active());
        if constexpr (resolves_whole_chain<Game>) state_of(game).resolving_for = stack.holder;
        return item;
    }

    template <class Action>
    static constexpr bool is_left_to_its_ability() {
        if constexpr (std::derived_from<Action, Activation> && std::same_as<Resolver, DefaultResolver>)
            return std::same_as<FilterOf<Action>, All<>> && !resolves_itself<Action>(typename Game::Phases{});
        else return false;
    }

    void begin() {
        report_.item = item_.id;
        game_.notify(Resolving{item_.id});
        report_.fizzled = item_.ability && !ability_still_applies();
        if (!report_.fizzled && item_.what.which().index() < Game::Events::List::size) {
            if constexpr (!std::same_as<Resolver, DefaultResolver>) resolve(Game::Events::action_of(item_));
        } else if (!report_.fizzled) {
            visit_action(item_, [&](const auto& action) { this->recheck_and_resolve(action); });
        }
        if (!report_.fizzled) return;
        game_.notify(Fizzled{item_.id});
        abandon(game_, item_);
    }

    bool ability_still_applies() {
        const auto& ability = game_.riffle_ability(item_.ability);
        return ability.conditions_hold({game_, item_}) &&
               (!ability.has_targets || recheck_targets(game_, item_));
    }

    template <class Action>
    void recheck_and_resolve(const Action& action) {
        if constexpr (!std::same_as<FilterOf<Action>, All<>>)
            in_phase<!phase_free<Action, Game>()>([&]<class State>(const State& state) {
                if constexpr (WalkFor<FilterOf<Action>, Action, State>::fits)
                    report_.fizzled = !riffle::passes<FilterOf<Action>>(state, item_.controller, action);
            });
        if constexpr (!std::derived_from<Action, Activation> || !std::same_as<Resolver, DefaultResolver> ||
                      resolves_itself<Action>(typename Game::Phases{}))
            if (!report_.fizzled) resolve(action);
    }

    template <class Action>
    void resolve(const Action& action) {
        constexpr bool typed = !std::same_as<Resolver, DefaultResolver> || !phase_free<Action, Game>();
        in_phase<typed>([&]<class State>(State& state) {
            const PlayerID player = item_.controller;
            const auto finish = [&](const auto& result) { conclude<State>(game_, result, &report_); };
            if (item_.id == game_.stack().opened) {
                if constexpr (IncitingResolver<Resolver, State, Action>)
                    return finish(hand_over<CallInciting<Resolver>>(state, player, action));
            } else if constexpr (StackResolver<Resolver, State, Action>) {
                return finish(hand_over<CallStacked<Resolver>>(state, player, action));
            } else if constexpr (!std::same_as<Resolver, DefaultResolver>) {
                if (this->resolve_on_typed_stack(state, action)) return;
            }
            if constexpr (ValidAction<Action, State>)
                finish(perform<CallAction<Action>, FilterOf<Action>>(state, player, action));
            else
                expects(static_cast<bool>(item_.ability),
                        "nothing resolves {} here. Give it a with_valid_input, or the game's Resolver an "
                        "overload.",
                        type_name<Action>());
        });
    }

    // The typed stack is recovered only where the resolver asks for it.
    template <class State, class Action>
    bool resolve_on_typed_stack(State& state, const Action& action) {
        bool resolved = false;
        Game::Payload::Alternatives::at(inciting_.index(), [&]<class Cause>(std::type_identity<Cause>) {
            using Inciting = IncitingOf<Game, Cause>;
            if constexpr (Incited<Game, Inciting>::Stackable::template contains<Action>) {
                using Typed = PriorityStack<State, Inciting>;
                if constexpr (StackResolver<Resolver, Typed, Action>) {
                    auto typed = Typed::riffle_reopen(Reopening{}, std::move(state));
                    const auto result = hand_over<CallStacked<Resolver>>(typed, item_.controller, action);
                    require_resolutions<typename Incited<Game, Inciting>::Resolutions>(
                        ExtrasOf<std::remove_const_t<decltype(result)>, Typed>{});
                    conclude<Typed>(game_, result, &report_);
                    resolved = true;
                }
            }
        });
        return resolved;
    }

    template <bool Typed>
    void in_phase(auto&& visitor) {
        using States = std::conditional_t<Typed, typename Game::Phases, TypeList<Handle<Game>>>;
        States::at(Typed ? game_.phase().index() : 0, [&]<class State>(std::type_identity<State>) {
            State state{game_};
            visitor(state);
        });
    }

    Game& game_;
    Item& item_;
    Which<typename Game::Payload::Alternatives> inciting_;
    Resolved<Game> report_;
};

}  // namespace riffle::detail
