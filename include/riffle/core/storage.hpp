#pragma once

#include <riffle/core/fixed_vector.hpp>
#include <riffle/core/ids.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <deque>
#include <vector>

namespace riffle {

/// How much a game with `Fixed` storage has room for. Going past a capacity calls the failure hook.
struct Capacity {
    std::size_t cards = 256;     ///< Cards and tokens in the whole game.
    std::size_t players = 2;     ///< Seats.
    std::size_t stack = 16;      ///< Items on the stack, and triggers waiting to go there.
    std::size_t nesting = 8;     ///< Effects running inside one another.
    std::size_t memory = 8;      ///< Targets, choices and counts that one effect remembers.
    std::size_t events = 16;     ///< Events proposed together.
    std::size_t listeners = 32;  ///< Printed abilities listening at once.
    std::size_t lasting = 16;    ///< Delayed, granted and timed effects.
    std::size_t moves = 128;     ///< Legal moves at one decision.
};

/// Storage of fixed capacities: the game is trivially copyable and never touches the heap.
template <Capacity Limits = Capacity{}>
struct Fixed {
    static_assert(Limits.players >= 1 && Limits.players <= PlayerSet::capacity,
                  "riffle: a game has 1 to 8 players. Change Capacity::players.");
    static_assert(Limits.cards < CardID::none, "riffle: a game has at most 65,534 cards.");

    static constexpr Capacity capacity = Limits;  ///< The capacities.
    static constexpr bool grows = false;          ///< Whether lists grow past them.

    /// A list of at most `N`.
    template <class T, std::size_t N>
    using Vector = FixedVector<T, N>;
    /// A list whose elements stay put as it grows.
    template <class T, std::size_t N>
    using StableVector = FixedVector<T, N>;
};

/// Storage that grows on the heap, for games with unbounded tokens or stacks.
template <std::size_t Players = 4>
struct Growing {
    static_assert(Players >= 1 && Players <= PlayerSet::capacity, "riffle: a game has 1 to 8 players.");

    /// The limits, of which only `cards` and `players` are enforced.
    static constexpr Capacity capacity{.cards = CardID::none - 1, .players = Players};
    static constexpr bool grows = true;  ///< Whether lists grow past their capacities.

    /// A list of any length.
    template <class T, std::size_t>
    using Vector = std::vector<T>;
    /// A list whose elements stay put as it grows.
    template <class T, std::size_t>
    using StableVector = std::deque<T>;
};

namespace detail {

// `Fixed` or `Growing`.
template <class S>
concept StoragePolicy = requires {
    { S::capacity } -> std::convertible_to<Capacity>;
    typename S::template Vector<int, 1>;
};

}  // namespace detail

/// A list that holds at most `N` values under `Fixed` storage, and any number under `Growing`.
template <class Storage, class T, std::size_t N>
using Vector = typename Storage::template Vector<T, N>;

/// A list with room for every card of a game.
template <class Storage>
using CardList = Vector<Storage, CardID, Storage::capacity.cards>;

/// One value for each seat.
template <class T, std::size_t Players = 2>
struct PerPlayer {
    std::array<T, Players> seats{};  ///< In seat order.
    RIFFLE_FIELDS(PerPlayer, seats);

    constexpr PerPlayer() = default;
    /// Gives every seat the same value.
    constexpr PerPlayer(const T& each) { seats.fill(each); }

    constexpr T& operator[](PlayerID player) { return seats[seat_of(player)]; }
    constexpr const T& operator[](PlayerID player) const { return seats[seat_of(player)]; }

private:
    static constexpr std::size_t seat_of(PlayerID player) {
        expects(player.index() < Players, "there is no seat for {}", player);
        return player.index();
    }
};

}  // namespace riffle
