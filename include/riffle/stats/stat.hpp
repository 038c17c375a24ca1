#pragma once

#include <riffle/core/enum.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/stats/operation.hpp>
#include <riffle/stats/qualifier.hpp>

#include <type_traits>
#include <utility>

namespace riffle {

/// An empty tag that names a quantity, with its kind of value, its qualifier and what it is asked of.
template <class S>
concept Stat = std::is_empty_v<S> && StatValue<typename S::Value> && requires {
    typename S::Qualifier::Query;
    typename S::Subject;
};

namespace detail {

template <class Tags>
struct QualifierOver : std::type_identity<Tags> {};
template <NamedEnum E>
struct QualifierOver<E> : std::type_identity<Qualifier<E>> {};

}  // namespace detail

/// The base of a stat. `Tags` is an enum or a `Qualifier`; `About` replaces the querier's entity type.
template <StatValue Kind, class Tags = Unqualified, class About = void>
struct StatOf {
    using Value = Kind;  ///< Its `StatValue`.

    /// What its modifiers are qualified by.
    using Qualifier = typename detail::QualifierOver<Tags>::type;
    using Subject = About;  ///< What it is a stat of.
};

/// Two entities, in order: what a distance or an allegiance is asked of.
template <class Entity>
struct Between {
    Entity from{};  ///< Whose stat it is.
    Entity to{};    ///< The entity that it is measured towards.
    RIFFLE_FIELDS(Between, from, to);
};

/// The base of a stat of a pair of entities.
template <StatValue Kind, class Entity, class Tags = Unqualified>
using PairStatOf = StatOf<Kind, Tags, Between<Entity>>;

namespace detail {

// What a query for `S` answers with.
template <Stat S>
using Evaluated = std::remove_cvref_t<decltype(std::declval<const typename S::Value&>().evaluate())>;

// The `QualifierQuery` of a stat.
template <Stat S>
using QueryOf = typename S::Qualifier::Query;

// What `S` is asked of in `Querier`: its entity, unless the stat names another subject.
template <class Querier, Stat S>
using SubjectOf =
    std::conditional_t<std::is_void_v<typename S::Subject>, typename Querier::Entity, typename S::Subject>;

}  // namespace detail

}  // namespace riffle
