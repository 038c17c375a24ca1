#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/type_list.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>

namespace riffle {

/// Who sees the faces of a zone's cards. Others also lose track of the order of a zone seen by its owner.
RIFFLE_ENUM(Seen, by_everyone, by_owner, by_nobody);

/// What the library's steps use a zone for: `draw` goes from the deck to the hand, and so on.
RIFFLE_ENUM(Role, none, deck, hand, discard);

/// The position that means "on top", or "the first free slot".
inline constexpr std::size_t on_top = SIZE_MAX;
/// The position at the bottom of a pile.
inline constexpr std::size_t at_bottom = 0;

/// Something that holds cards. Only the game may change one: to move a card, call `game.move`.
template <class Z>
concept Zone = detail::HasFields<Z> && requires(Z& zone, const Z& seen, CardID card, std::size_t position) {
    { Z::seen } -> std::convertible_to<Seen>;
    { seen.size() } -> std::convertible_to<std::size_t>;
    { *seen.begin() } -> std::convertible_to<CardID>;
    seen.begin() != seen.end();
    zone.insert(card, position);
    zone.remove(card);
    zone.replace(card, card);
};

/// A zone whose cards have positions, such as a deck.
template <class Z>
concept ArrayZone = Zone<Z> && requires(const Z& zone, std::size_t position) {
    { zone[position] } -> std::convertible_to<CardID>;
};

/// A zone that can be full, and then refuses a card.
template <class Z>
concept FiniteZone = Zone<Z> && requires(const Z& zone, CardID card, std::size_t position) {
    { Z::capacity } -> std::convertible_to<std::size_t>;
    { zone.accepts(card, position) } -> std::same_as<bool>;
};

/// A zone with room for every card of the game.
template <class Z>
concept InfiniteZone = Zone<Z> && !FiniteZone<Z>;

/// Calls `visitor(CardID)` for each card of a zone, in the quickest way that the zone has.
template <Zone Z, std::invocable<CardID> Visitor>
constexpr void for_each_card(const Z& zone, Visitor&& visitor) {
    if constexpr (requires { zone.riffle_for_each(visitor); }) zone.riffle_for_each(visitor);
    else
        for (const CardID card : zone) visitor(card);
}

/// Marks a zone as in play. Abilities listen there by default, and a card that moves between such zones stays
/// the same object, with its marks and attachments.
template <Zone Z>
struct InPlay : Z {
    static constexpr bool riffle_in_play = true;
};

/// Marks a zone as one for the whole table, rather than one for each player.
template <Zone Z>
struct Shared : Z {
    static constexpr bool riffle_shared = true;
};

/// A reason: the zone has no room for the card, which stays where it was.
struct ZoneFull {
    static constexpr auto text = "there is no room for it there";
};

namespace detail {

RIFFLE_DETAIL_CONTRACT(ZoneContract, "this zone", "seen " RIFFLE_DETAIL_STORED_NAMES, role, capacity, accepts,
                       public_marks);

template <class T>
constexpr bool checked_zone() {
    static_assert(Zone<T>,
                  "riffle: this is not a zone. Derive it from riffle::Pile, Row or Slots, or give it "
                  "seen, size, begin, end, insert, remove and replace.");
    static_assert(ZoneContract::holds<T>());
    RIFFLE_DETAIL_SIGNATURE(
        role, "static constexpr riffle::Role role = riffle::Role::hand;",
        requires { typename std::integral_constant<Role, T::role>; });
    RIFFLE_DETAIL_SIGNATURE(
        capacity, "static constexpr std::size_t capacity = 5;",
        requires { typename std::integral_constant<std::size_t, T::capacity>; });
    RIFFLE_DETAIL_SIGNATURE(
        accepts, "bool accepts(CardID, std::size_t position) const", requires(const T& zone) {
            { zone.accepts(CardID{}, on_top) } -> std::same_as<bool>;
        });
    RIFFLE_DETAIL_SIGNATURE(
        public_marks, "static constexpr bool public_marks = true;",
        requires { requires is_flag<T::public_marks, decltype(T::public_marks)>; });
    static_assert(declares<T>("capacity") == declares<T>("accepts"),
                  "riffle: a zone that can be full needs both capacity and accepts.");
    return true;
}

// The card with `depth` others above it. Positions would not do, since a zone may have gaps.
template <class Z>
constexpr CardID from_top(const Z& zone, std::size_t depth) {
    auto card = zone.begin();
    if constexpr (std::random_access_iterator<decltype(card)>)
        card += static_cast<std::ptrdiff_t>(zone.size() - 1 - depth);
    else
        for (std::size_t below = zone.size() - 1 - depth; below > 0; --below) ++card;
    return *card;
}

template <class Z>
inline constexpr bool is_in_play = requires { requires Z::riffle_in_play; };
template <class Z>
inline constexpr bool is_shared = requires { requires Z::riffle_shared; };
template <class Zones>
inline constexpr bool has_shared_zone = false;
template <class... Zs>
inline constexpr bool has_shared_zone<TypeList<Zs...>> = (is_shared<Zs> || ...);

template <class Z, Role Wanted>
inline constexpr bool has_role = requires { requires Z::role == Wanted; };

}  // namespace detail

}  // namespace riffle
