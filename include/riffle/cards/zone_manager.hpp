#pragma once

#include <riffle/cards/zone.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/type_list.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace riffle {

namespace detail {

template <class Z, std::size_t Players>
struct ZoneCopies {
    std::array<Z, is_shared<Z> ? 1 : Players> copies{};
};

}  // namespace detail

/// One of each of `TypeList<Zones...>` for every player, and one of each `Shared` zone for the table.
template <class Zones, std::size_t Players = 2>
class ZoneManager;

template <class... Zs, std::size_t Players>
class ZoneManager<TypeList<Zs...>, Players> : private detail::ZoneCopies<Zs, Players>... {
    static_assert((detail::checked_zone<Zs>() && ...));
    static_assert(sizeof...(Zs) >= 1 && sizeof...(Zs) <= 28, "riffle: a game has 1 to 28 kinds of zone.");

public:
    using Zones = TypeList<Zs...>;  ///< The list of zones.

    /// A player's zone. A shared zone needs no player.
    template <class Z>
    const Z& get([[maybe_unused]] PlayerID player = {}) const {
        static_assert(Zones::template contains<Z>,
                      "riffle: this zone is not listed. Add it to the setup's Zones.");
        const auto& all = static_cast<const detail::ZoneCopies<Z, Players>&>(*this).copies;
        if constexpr (detail::is_shared<Z>) return all[0];
        expects(player.index() < all.size(), "{} has no such zone", player);
        return all[player.index()];
    }

    template <class Z>
    Z& get(PlayerID player = {}) {
        return const_cast<Z&>(std::as_const(*this).template get<Z>(player));
    }

    /// Calls `visitor` with the zone that `which` names.
    void visit(Which<Zones> which, PlayerID player, auto&& visitor) {
        Zones::at(which.index(),
                  [&]<class Z>(std::type_identity<Z>) { visitor(this->template get<Z>(player)); });
    }
    void visit(Which<Zones> which, PlayerID player, auto&& visitor) const {
        Zones::at(which.index(),
                  [&]<class Z>(std::type_identity<Z>) { visitor(this->template get<Z>(player)); });
    }

    /// Whether that zone is `InPlay`.
    static constexpr bool in_play(Which<Zones> which) {
        return ((detail::is_in_play<Zs> && which.template is<Zs>()) || ...);
    }

    // Its fields are its zones, by name.
    using RiffleListed = ZoneManager;
    static constexpr void riffle_fields(auto&& visitor) {
        (visitor(detail::type_name<Zs>(), member<Zs>()), ...);
    }
    bool operator==(const ZoneManager& other) const { return riffle::detail::equal(*this, other); }

private:
    template <class Z>
    static constexpr auto member() {
        using Copies = detail::ZoneCopies<Z, Players>;
        return static_cast<decltype(Copies::copies) ZoneManager::*>(&Copies::copies);
    }
};

namespace detail {

template <Role Wanted, class... Zs>
auto zone_with_role(TypeList<Zs...> /*zones*/) {
    using Found = Concat<std::conditional_t<has_role<Zs, Wanted>, TypeList<Zs>, TypeList<>>...>;
    static_assert(Found::size == 1,
                  "riffle: this needs exactly one zone with this Role. List riffle::Deck, Hand or "
                  "DiscardPile in the setup's Zones, or give your zone `static constexpr Role role`.");
    return typename Found::template Apply<std::type_identity>{};
}

// The game's zone that has a `Role`.
template <class Game, Role Wanted>
using ZoneFor = typename decltype(detail::zone_with_role<Wanted>(typename Game::Zones{}))::type;

}  // namespace detail

}  // namespace riffle
