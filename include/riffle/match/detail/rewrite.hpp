#pragma once

#include <riffle/cards/table.hpp>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/match/secret.hpp>
#include <riffle/stack/memory.hpp>
#include <riffle/validation/state.hpp>

#include <concepts>
#include <cstddef>
#include <cstring>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>

namespace riffle::detail {

template <class T>
void zero_unused(T& /*value*/) {}

template <class T, std::size_t N>
    requires std::is_trivially_copyable_v<T>
void zero_unused(FixedVector<T, N>& list) {
    if constexpr (N > 0) std::memset(static_cast<void*>(list.end()), 0, (N - list.size()) * sizeof(T));
}

template <class T>
    requires(std::is_trivially_copyable_v<T> &&
             (is_instance<T, std::optional> || is_instance<T, std::variant>))
void zero_unused(T& value) {
    const T old = value;
    std::memset(static_cast<void*>(&value), 0, sizeof(T));
    if constexpr (is_instance<T, std::variant>) std::visit([&](const auto& held) { value = held; }, old);
    else if (old) value = *old;
    else value.reset();
}

// Changes every mention of a card inside a listed value. It is not a template of its visitor, so that each
// type of a game is walked by one function, whatever the purpose.
struct Rewrite {
    // The generation is null for a bare `CardID`.
    FunctionRef<void(CardID&, Timestamp*)> card;
    // If there is one, the secrets that they do not see are wiped.
    std::optional<PlayerID> viewer{};
    // If there is one, it changes every mention of a stack item.
    FunctionRef<void(ItemID&)> item{};
    // Also zeroes the bytes that are no part of a value, such as the unused cells of a fixed list.
    bool tidy = false;

    void operator()(ItemID& id) const {
        if (id && item) item(id);
    }
    void operator()(CardID& id) const {
        if (id) card(id, nullptr);
    }
    void operator()(CardRef& ref) const {
        if (ref.card) card(ref.card, &ref.generation);
    }
    void operator()(Remembered& entry) const {
        CardID id = entry.option.get_if<CardID>().value_or(CardID{});
        if (!id) return (*this)(entry.option);
        card(id, &entry.generation);
        entry.option = id;
    }

    template <class T>
    void operator()(Secret<T>& secret) const {
        if (viewer && !sees(*viewer, secret.known_to)) secret.value = T{};
        else (*this)(secret.value);
    }

    template <class T>
    void operator()([[maybe_unused]] T& value) const {
        if constexpr (HasFields<T>) {
            for_each_member<T>([&](std::string_view, auto member) { (*this)(value.*member); });
        } else if constexpr (Sequence<T>) {
            if constexpr (std::is_class_v<typename T::value_type>)
                for (auto& part : value) (*this)(part);
            if (tidy) detail::zero_unused(value);
        } else if constexpr (is_instance<T, std::optional>) {
            if (value) (*this)(*value);
            if (tidy) detail::zero_unused(value);
        } else if constexpr (is_instance<T, std::variant>) {
            std::visit(*this, value);
            if (tidy) detail::zero_unused(value);
        } else if constexpr (requires { value.which(); }) {
            value.visit([&](auto held) {
                (*this)(held);
                if (tidy) value = {};
                value = held;
            });
        }
    }
};

// Calls `visitor(name, member)` for each field that a game adds to its `Table`.
template <class Game, class Visitor>
void for_each_own_member(Visitor&& visitor) {
    for_each_member<Game>([&]<class Field, class Owner>([[maybe_unused]] std::string_view name,
                                                        [[maybe_unused]] Field Owner::*member) {
        if constexpr (!std::same_as<Owner, typename Game::RiffleBase>) visitor(name, member);
    });
}

// The mentions in what the game itself keeps.
template <class Game>
void rewrite_own_mentions(Game& game, const Rewrite& rewrite) {
    for (auto& card : state_of(game).cards) {
        rewrite(card.marks);
        rewrite(card.copy);
    }
    for_each_own_member<Game>([&](std::string_view, auto member) { rewrite(game.*member); });
}

// Every mention of a card that is not a link of the table itself, in a fixed order.
template <class Game>
void rewrite_mentions(Game& game, const Rewrite& rewrite) {
    rewrite(state_of(game).stack);
    state_of(game).lasting.riffle_drop_index();
    rewrite(state_of(game).lasting);
    detail::rewrite_own_mentions(game, rewrite);
}

// Rebuilds what follows from the cards.
template <class Game>
void index_cards(Game& game) {
    detail::look_up_definitions(game);
    state_of(game).listeners = {};
    for (std::size_t i = 0; i < game.cards().size(); ++i)
        Mover<Game>::reindex(game, CardID{i}, 0, game.cards()[i].place.riffle_bit());
}

// Exchanges all that is hidden with two cards.
template <class Game>
void trade_faces(Game& game, CardID a, CardID b) {
    auto& first = state_of(game).cards[a.index()];
    auto& second = state_of(game).cards[b.index()];
    const DefinitionID was = first.definition;
    detail::define(game, a, second.definition);
    detail::define(game, b, was);
    std::swap(first.made_from, second.made_from);
    if constexpr (!std::is_empty_v<typename Game::Copy>) std::swap(first.copy, second.copy);
}

// A game's own `Derived` fields.
template <class Game>
void rebuild_own([[maybe_unused]] Game& game) {
    if constexpr (requires { game.on_loaded(); }) game.on_loaded();
}

// Whether a viewer can follow a card, known or not, for as long as it stays in this place.
template <class Game>
bool can_follow(const Game& game, PlayerID viewer, const typename Game::Place& place) {
    if (place.where != Where::in_zone || place.in_play) return place.where != Where::nowhere;
    Seen seen{};
    Game::Zones::at(place.zone.index(), [&]<class Z>(std::type_identity<Z>) { seen = Z::seen; });
    return seen == Seen::by_everyone ||
           (seen == Seen::by_owner && confidants(game, place.player).contains(viewer));
}

// Not inside the lambda below, where clang 21 fails on it.
template <class Z>
inline constexpr bool has_public_marks = requires { requires Z::public_marks; };

// Whether a viewer sees the marks of the cards in a place.
template <class Game>
bool sees_marks(const Game& game, PlayerID viewer, const typename Game::Place& place) {
    bool open = false;
    Game::Zones::at(place.zone.index(), [&]<class Z>(std::type_identity<Z>) { open = has_public_marks<Z>; });
    return open || can_follow(game, viewer, place);
}

// Whether a place is a hand whose order the viewer does not know.
template <class Game>
bool is_closed_hand(const Game& game, PlayerID viewer, const typename Game::Place& place) {
    bool hand = false;
    Game::Zones::at(place.zone.index(),
                    [&]<class Z>(std::type_identity<Z>) { hand = Z::seen == Seen::by_owner; });
    return hand && !can_follow(game, viewer, place);
}

// Whether a viewer sees what stays with a card. In another's hand it may change unseen, known or not.
template <class Game>
bool sees_copy(const Game& game, PlayerID viewer, const typename Game::Card& card) {
    return sees(viewer, card.known_to) && !is_closed_hand(game, viewer, card.place);
}

// Whether an entry is part of an answer that is kept from a viewer.
template <class Game>
bool is_kept_from(const Game& game, PlayerID viewer, const Remembered& entry) {
    return entry.picker.secret() && !confidants(game, entry.picker.player()).contains(viewer);
}

// Whether another player is announcing the ability of a card that the viewer cannot point to. Until it is
// paid for it may be taken back, so it is not shown.
template <class Game>
bool announces_unseen(const Game& game, PlayerID viewer) {
    if (!game.stack().asked || game.stack().asked == viewer || game.stack().running.empty()) return false;
    const auto& item = game.stack().running.back();
    if (item.stage != AbilityStage::announcing || item.controller == viewer || !item.source ||
        game.ability(item.ability).kind != AbilityKind::activated)
        return false;
    const auto& card = game.card(item.source.card);
    return !sees(viewer, card.known_to) || !can_follow(game, viewer, card.place);
}

}  // namespace riffle::detail
