#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/stats/detail/known_traits.hpp>
#include <riffle/stats/integers.hpp>
#include <riffle/stats/sets.hpp>
#include <riffle/stats/stat.hpp>

#include <concepts>

namespace riffle {

/// A setup's `Layers`: effects change each card's `TraitsType` in the order of the enum `LayerType`.
/// `TraitStats` are those that card files may name.
template <std::regular TraitsType, detail::NamedEnum LayerType, Stat... TraitStats>
struct Layered {
    using RiffleStats = TypeList<TraitStats...>;
    using Traits = TraitsType;  ///< What a card is now.
    using Layer = LayerType;    ///< The layers, in order.
};

namespace detail {

template <class Field>
struct KindOfTrait {
    static_assert(std::integral<Field>,
                  "riffle: a TraitStat is a whole number or Flags. Change other traits with in_layer.");
    using Type = StatInt<Field>;
};

template <class E>
struct KindOfTrait<Flags<E>> {
    using Type = StatFlags<E>;
};

template <class Field, class Traits>
KindOfTrait<Field> kind_of_trait(Field Traits::*);

template <class S>
concept TraitBacked = Stat<S> && requires { S::riffle_layer; };

RIFFLE_DETAIL_CONTRACT(TraitsContract, "the struct of traits", RIFFLE_DETAIL_STORED_NAMES, controller,
                       abilities_lost);

template <class T, class Layer>
constexpr bool checked_traits() {
    static_assert(TraitsContract::holds<T>());
    RIFFLE_DETAIL_SIGNATURE(
        controller, "PlayerID controller{};`, with a layer called `control", requires {
            requires std::same_as<decltype(T::controller), PlayerID>;
            Layer::control;
        });
    RIFFLE_DETAIL_SIGNATURE(
        abilities_lost, "Timestamp abilities_lost{};`, with a layer called `ability", requires {
            requires std::same_as<decltype(T::abilities_lost), Timestamp>;
            Layer::ability;
        });
    return true;
}

}  // namespace detail

/// The base of a stat that is a field of the game's traits, and that `modifies` and `modify` change in the
/// layer `In`: `struct Power : riffle::TraitStat<&Traits::power, Layer::size> {};`
template <auto Field, detail::NamedEnum auto In>
struct TraitStat : StatOf<typename decltype(detail::kind_of_trait(Field))::Type> {
    static constexpr auto riffle_field = Field;
    static constexpr auto riffle_layer = In;
};

}  // namespace riffle
