#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/stack/memory.hpp>
#include <riffle/validation/state.hpp>

#include <climits>
#include <concepts>
#include <type_traits>
#include <utility>

namespace riffle {

/// Picks out cards, players, stack items or numbers, anew each time that it is used.
template <class S>
concept Selects = requires { typename S::RiffleSelector; };

namespace detail {

template <class S>
constexpr bool require_selector() {
    static_assert(
        Selects<S>,
        "riffle: this is not a selector. Say who or what first and then how much, as in draw(opponent, 2). "
        "Write one such as you, itself or cards<Filters...>(whose), and join two with |.");
    return Selects<S>;
}

template <class Wanted, class Selector, class Situation, class Visitor>
void each_of([[maybe_unused]] const Selector& selector, [[maybe_unused]] const Situation& situation,
             [[maybe_unused]] Visitor&& visitor) {
    if constexpr (require_selector<Selector>())
        selector.each(situation, [&]<class T>([[maybe_unused]] T found) {
            if constexpr (std::same_as<T, Wanted>) visitor(found);
        });
}

template <class Selector, class Situation, class T>
bool selects(const Selector& selector, const Situation& situation, T wanted) {
    bool found = false;
    each_of<T>(selector, situation, [&](T value) { found = found || value == wanted; });
    return found;
}

template <class Game>
RIFFLE_DETAIL_HOT inline Remembered to_remember(const Game& game, MemorySlot slot, Option option) {
    const auto card = option.get_if<CardID>();
    return {card ? game.ref(*card).generation : Timestamp{}, option, {}, slot};
}

template <class Game, class T>
bool is_still_there([[maybe_unused]] const Game& game, [[maybe_unused]] T thing,
                    [[maybe_unused]] Timestamp generation) {
    if constexpr (std::same_as<T, CardID>) return game.contains(CardRef{thing, generation});
    else if constexpr (std::same_as<T, PlayerID> || std::same_as<T, ItemID>) return game.contains(thing);
    else return true;
}

template <class Game>
bool is_still_there(const Game& game, const Remembered& entry) {
    bool there = false;
    entry.option.visit([&](auto thing) { there = detail::is_still_there(game, thing, entry.generation); });
    return there;
}

// With two seats on two sides, a game is over before anybody can have left it.
template <class Game>
constexpr bool may_outlast_a_player() {
    return Game::Storage::capacity.players > 2 || declares<Game>("team_of");
}

// These players, and those who see all that they see.
template <class Game>
PlayerSet confidants([[maybe_unused]] const Game& game, PlayerSet players) {
    if constexpr (Game::Setup::teams_share_sight)
        for (const PlayerID player : players& game.players.all()) players |= game.team_of(player);
    return players;
}

template <class Game, class T>
bool has_left([[maybe_unused]] const Game& game, [[maybe_unused]] T thing) {
    if constexpr (std::same_as<T, PlayerID> && may_outlast_a_player<Game>())
        return thing && !game.contains(thing);
    else return false;
}

// A whole number as an `int`, or the nearest that there is.
template <class T>
constexpr int saturated(T number) {
    static_assert(std::is_integral_v<T>, "riffle: this must be a whole number, or a value that gives one.");
    if constexpr (sizeof(T) < sizeof(int) || std::same_as<T, int>) return number;
    else
        return std::cmp_less(number, INT_MIN)      ? INT_MIN
               : std::cmp_greater(number, INT_MAX) ? INT_MAX
                                                   : static_cast<int>(number);
}

}  // namespace detail

/// What a condition, a value or a selector may read: the game, and the ability that is asking.
template <class G>
struct Situation {
    using Game = G;  ///< The game's type.

    const Game& game;                 ///< The game.
    const typename Game::Item& item;  ///< The ability in flight, with its event and its memory.

    /// The ability's controller.
    PlayerID you() const { return item.controller; }
    /// The card whose ability this is, wherever it is now.
    CardID source() const { return item.source.card; }

    /// The event that triggered the ability, or that it is replacing.
    template <class Event>
    Event event() const {
        return item.what.template get<Event>();
    }

    /// Calls `visitor` for each `T` that a selector selects.
    template <class T, class Selector, std::invocable<T> Visitor>
    void for_each(const Selector& selector, Visitor&& visitor) const {
        detail::each_of<T>(selector, *this, visitor);
    }

    /// The first `T` that a selector selects; a default-made one if there is none.
    template <class T, class Selector>
    T first(const Selector& selector) const {
        T found{};
        bool any = false;
        for_each<T>(selector, [&](T value) {
            if (!any) found = value;
            any = true;
        });
        return found;
    }

    CardID card(const auto& selector) const { return first<CardID>(selector); }
    PlayerID player(const auto& selector) const { return first<PlayerID>(selector); }

    /// How many things a selector selects.
    int count(const auto& selector) const {
        int found = 0;
        selector.each(*this, [&](auto) { ++found; });
        return found;
    }

    /// A value: a constant, a function of the situation, or the number that a selector selects.
    template <class Value>
    auto value(const Value& expression) const {
        if constexpr (std::invocable<const Value&, const Situation&>) return expression(*this);
        else if constexpr (Selects<Value>) return first<int>(expression);
        else return expression;
    }

    /// A value that is a whole number, held within the limits of an `int`.
    int number(const auto& expression) const { return detail::saturated(value(expression)); }

    /// The game's own data on the ability, with that of the modes that have been picked.
    auto facts() const {
        const auto& ability = game.ability(item.ability);
        auto all = ability.facts;
        for (const auto& edit : ability.facts_of_modes)
            if (edit.applies(*this)) edit.apply(edit.data, &all);
        return all;
    }
};

/// What a step works with: a `Situation` whose game and locals it may change.
template <class G>
struct Context : Situation<G> {
    G& game;  ///< The game, to change.

    Context(G& played, typename G::Item& running) : Situation<G>{played, running}, game{played} {}

    /// The id that this ability has on the stack. One that is still being paid for gets it now.
    ItemID item_id() {
        if (!this->item.id) riffle_item().id = detail::state_of(game).stack.new_id();
        return this->item.id;
    }

    /// Adds to what a slot remembers.
    void remember(detail::MemorySlot slot, Option option) {
        riffle_memory().entries.push_back(detail::to_remember(game, slot, option));
    }

    /// Empties a slot.
    void forget(detail::MemorySlot slot) { riffle_memory().clear(slot); }

    // The constructor took it as one to change.
    auto& riffle_item() { return const_cast<typename G::Item&>(this->item); }
    auto& riffle_memory() { return riffle_item().memory; }

    /// The cards that a selector selects now, safe to move while going through them.
    auto cards(const auto& selector) const {
        CardList<typename G::Storage> found;
        this->template for_each<CardID>(selector, [&](CardID id) { found.push_back(id); });
        return found;
    }

    /// The players that a selector selects now, in its order, but for any who have left the game.
    auto players(const auto& selector) const {
        FixedVector<PlayerID, PlayerSet::capacity> found;
        this->template for_each<PlayerID>(selector, [&](PlayerID id) {
            if (!detail::has_left(game, id)) found.push_back(id);
        });
        return found;
    }
};

}  // namespace riffle
