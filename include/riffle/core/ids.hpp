#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/fields.hpp>

#include <fmt/format.h>

#include <bit>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

namespace riffle {

/// A small number that names one kind of thing. A default-made id names nothing.
template <class Tag, std::unsigned_integral Number>
struct ID {
    static constexpr Number none = static_cast<Number>(-1);  ///< The value that names nothing.
    Number value = none;                                     ///< The number, from zero.

    constexpr ID() = default;
    template <std::integral Index>
    constexpr explicit ID(Index index) : value{static_cast<Number>(index)} {}

    /// The number, for indexing.
    constexpr std::size_t index() const { return value; }
    constexpr explicit operator bool() const { return value != none; }
    friend constexpr bool operator==(ID, ID) = default;
    friend constexpr auto operator<=>(ID, ID) = default;
};

namespace detail::tag {
struct Player;
struct Card;
struct Definition;
struct Ability;
struct Item;
struct Time;
}  // namespace detail::tag

/// A seat at the table, counted from zero in turn order.
using PlayerID = ID<detail::tag::Player, std::uint8_t>;
/// One physical card or token, for as long as it exists.
using CardID = ID<detail::tag::Card, std::uint16_t>;
/// A card definition in a `Catalog`.
using DefinitionID = ID<detail::tag::Definition, std::uint16_t>;
/// An ability in a `Catalog`.
using AbilityID = ID<detail::tag::Ability, std::uint16_t>;
/// An item on the stack; never used again in the same game.
using ItemID = ID<detail::tag::Item, std::uint32_t>;
/// A moment in a game: later ones compare greater.
using Timestamp = ID<detail::tag::Time, std::uint32_t>;

/// A card as it was at one time. Once the card has moved, the reference names nothing: it is a new object.
struct CardRef {
    CardID card;           ///< The physical card.
    Timestamp generation;  ///< The card's generation when the reference was made; a move gives it a new one.
    RIFFLE_FIELDS(CardRef, card, generation);

    constexpr explicit operator bool() const { return static_cast<bool>(card); }
};

/// A set of players.
class PlayerSet {
public:
    static constexpr std::size_t capacity = 8;  ///< The most seats that a game can have.

    constexpr PlayerSet() = default;
    constexpr PlayerSet(PlayerID player)
        : bits_{static_cast<std::uint8_t>(player.value < capacity ? 1U << player.value : 0U)} {}

    /// Every seat that a game can have.
    static constexpr PlayerSet everyone() { return from_bits(0xFF); }
    /// The first `count` seats.
    static constexpr PlayerSet first(std::size_t count) { return from_bits((1 << count) - 1); }

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool contains(PlayerID player) const {
        return player.value < capacity && ((static_cast<unsigned>(bits_) >> player.value) & 1U) != 0;
    }
    constexpr int size() const {
        int count = 0;
        for (unsigned rest = bits_; rest != 0; rest &= rest - 1) ++count;
        return count;
    }

    friend constexpr PlayerSet operator|(PlayerSet a, PlayerSet b) { return from_bits(a.bits_ | b.bits_); }
    friend constexpr PlayerSet operator&(PlayerSet a, PlayerSet b) { return from_bits(a.bits_ & b.bits_); }
    friend constexpr PlayerSet operator-(PlayerSet a, PlayerSet b) { return from_bits(a.bits_ & ~b.bits_); }
    friend constexpr bool operator==(PlayerSet a, PlayerSet b) { return a.bits_ == b.bits_; }
    constexpr PlayerSet& operator|=(PlayerSet other) { return *this = *this | other; }
    constexpr PlayerSet& operator-=(PlayerSet other) { return *this = *this - other; }

    /// Visits the players in seat order.
    struct Iterator {
        using value_type = PlayerID;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = PlayerID;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;

        unsigned rest;

        constexpr PlayerID operator*() const { return PlayerID{std::countr_zero(rest)}; }
        constexpr Iterator& operator++() {
            rest &= rest - 1;
            return *this;
        }
        constexpr Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend constexpr bool operator==(Iterator, Iterator) = default;
    };
    constexpr Iterator begin() const { return {bits_}; }
    static constexpr Iterator end() { return {0}; }

private:
    static constexpr PlayerSet from_bits(int bits) {
        PlayerSet set;
        set.bits_ = static_cast<std::uint8_t>(bits);
        return set;
    }

    std::uint8_t bits_ = 0;

public:
    RIFFLE_FIELDS(PlayerSet, bits_);
};

}  // namespace riffle

template <class Tag, class Number>
struct fmt::formatter<riffle::ID<Tag, Number>> : riffle::detail::TextFormatter<riffle::ID<Tag, Number>> {
    static std::string text(riffle::ID<Tag, Number> id) {
        if (!id) return "none";
        constexpr bool player = std::same_as<Tag, riffle::detail::tag::Player>;
        return riffle::detail::formatted(player ? "player {}" : "#{}", id.index() + (player ? 1 : 0));
    }
};
