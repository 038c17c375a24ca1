#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/validation/phase.hpp>

#include <algorithm>
#include <concepts>

namespace riffle {

/// What the stack needs of a game. A `Table` has it all.
template <class Game>
concept StackGame =
    PhasedGame<Game> && requires(Game& game, AbilityID ability, PlayerID player, CardID card) {
        typename Game::Item;
        typename Game::Stackables;
        typename Game::Resolver;
        game.stack().items;
        game.ability(ability).key;
        { game.over() } -> std::same_as<bool>;
        { game.players.acting() } -> std::same_as<PlayerID>;
        { game.contains(player) } -> std::same_as<bool>;
        { game.ref(card) } -> std::same_as<CardRef>;
    };

/// Says whether a player may still respond before the top of the stack resolves.
template <class Policy, class Game>
concept ResponsePolicy = requires(const Game& game) {
    { Policy::response_due(game) } -> std::same_as<bool>;
};

/// A `ResponsePolicy` in which nobody responds: the stack resolves as soon as it can.
struct NoResponses {
    static constexpr bool response_due(const auto& /*game*/) { return false; }
};

/// Whoever acts keeps priority, and the top item resolves once all players have passed in a row.
/// Then the active player has priority. A stack that allows no responses asks for no passes.
struct PassPriority {
    static constexpr bool response_due(const auto& game) {
        return game.stack().passes < game.players.remaining().size() && game.stack_allows_responses();
    }
};

/// As `PassPriority`, but once all have passed the whole stack resolves, with no priority in between. What
/// triggers meanwhile waits, and then begins a new stack.
struct WholeChain : PassPriority {
    using RiffleWholeChain = void;
};

/// Puts simultaneous actions in the order in which they go on the stack; the last resolves first.
/// If `players_choose`, a player may then reorder each run of their own.
template <class Policy, class Game>
concept OrderPolicy = requires(const Game& game, const typename Game::Item& item) {
    { Policy::players_choose } -> std::convertible_to<bool>;
    { Policy::goes_first(game, item, item) } -> std::same_as<bool>;
};

/// An `OrderPolicy`: the active player's triggers go on the stack first, then the others' in turn order, and
/// each player orders their own.
struct ActivePlayerFirst {
    static constexpr bool players_choose = true;
    static constexpr bool goes_first(const auto& game, const auto& a, const auto& b) {
        if (a.controller == b.controller) return a.id < b.id;
        return game.players.seats_from_active(a.controller) < game.players.seats_from_active(b.controller);
    }
};

/// Triggers wait in a bag, and each resolves as it is taken out. The active player picks from their own until
/// they have none, new ones included. Then the next player does.
struct TriggerBag : ActivePlayerFirst {
    using RiffleTriggerBag = void;
};

/// An `OrderPolicy`: simultaneous triggers resolve in the order in which they triggered.
struct OrderOfArrival {
    static constexpr bool players_choose = false;
    static constexpr bool goes_first(const auto& /*game*/, const auto& a, const auto& b) {
        return a.id > b.id;
    }
};

/// An `OrderPolicy`: simultaneous triggers resolve in the order in which their cards reached their zones.
struct OrderOfPlay {
    static constexpr bool players_choose = false;
    static constexpr bool goes_first(const auto& /*game*/, const auto& a, const auto& b) {
        return a.source.generation == b.source.generation ? a.id > b.id
                                                          : a.source.generation > b.source.generation;
    }
};

namespace detail {

template <class Game>
inline constexpr bool resolves_whole_chain = requires { typename Game::Setup::Responses::RiffleWholeChain; };

template <class Game>
inline constexpr bool has_trigger_bag = requires { typename Game::Setup::Order::RiffleTriggerBag; };

}  // namespace detail

}  // namespace riffle
