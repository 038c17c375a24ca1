#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/stack/memory.hpp>
#include <riffle/validation/state.hpp>

#include <concepts>
#include <type_traits>

namespace riffle {

namespace detail {

template <class Wanted, class Selector, class Situation, class Visitor>
void each_of(const Selector& selector, const Situation& situation, Visitor&& visitor) {
    selector.each(situation, [&]<class T>([[maybe_unused]] T found) {
        if constexpr (std::same_as<T, Wanted>) visitor(found);
    });
}

template <class Game>
Remembered to_remember(const Game& game, MemorySlot slot, Option option) {
    const auto card = option.get_if<CardID>();
    return {card ? game.ref(*card).generation : Timestamp{}, option, slot};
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
        else if constexpr (requires { typename Value::RiffleSelector; }) return first<int>(expression);
        else return expression;
    }
};

/// What a step works with: a `Situation` whose game and locals it may change.
template <class G>
struct Context : Situation<G> {
    G& game;                 ///< The game, to change.
    typename G::Item& item;  ///< The running ability.

    Context(G& played, typename G::Item& running)
        : Situation<G>{played, running}, game{played}, item{running} {}

    /// The id that this ability has on the stack. One that is still being paid for gets it now.
    ItemID item_id() {
        if (!item.id) item.id = detail::state_of(game).stack.new_id();
        return item.id;
    }

    /// Adds to what a slot remembers.
    void remember(MemorySlot slot, Option option) {
        item.memory.entries.push_back(detail::to_remember(game, slot, option));
    }

    /// The cards that a selector selects now, safe to move while going through them.
    auto cards(const auto& selector) const {
        CardList<typename G::Storage> found;
        this->template for_each<CardID>(selector, [&](CardID id) { found.push_back(id); });
        return found;
    }

    /// The players that a selector selects now, in its order.
    auto players(const auto& selector) const {
        FixedVector<PlayerID, PlayerSet::capacity> found;
        this->template for_each<PlayerID>(selector, [&](PlayerID id) { found.push_back(id); });
        return found;
    }
};

}  // namespace riffle
