#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/operation.hpp>
#include <riffle/stats/stat.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

namespace riffle {

/// One change to a stat, as plain data: an operation, and the qualifier that says when it counts.
template <Stat S>
struct Modifier {
    RIFFLE_DECLARES(riffle_name);
    static constexpr std::string_view riffle_name = detail::type_name<S>();

    typename S::Qualifier qualifier{};             ///< Where it applies.
    StatOperation<typename S::Value> operation{};  ///< What it does.
    RIFFLE_FIELDS(Modifier, qualifier, operation);

    constexpr Modifier() = default;
    Modifier(S, StatOperation<typename S::Value> does) : operation{does} {}
    Modifier(typename S::Qualifier when, S, StatOperation<typename S::Value> does)
        : qualifier{when}, operation{does} {}
};

namespace detail {

template <class... Stats>
using ModifiersOf = TypeList<Modifier<Stats>...>;

template <class First, class...>
struct FirstOf : std::type_identity<First> {};

template <class S>
using BaseOperation = typename S::Value::Operations::template Apply<FirstOf>::type;

}  // namespace detail

/// A modifier of any stat in the `TypeList`.
template <class Stats>
using AnyModifier = OneOf<typename Stats::template Apply<detail::ModifiersOf>>;

/// Modifiers with a source, a target and a `Duration`; see `Collector::apply_lasting`.
template <class Stats, class Ref = CardRef, detail::StoragePolicy Storage = Growing<>>
using TimedModifiers = LastingList<AnyModifier<Stats>, Ref, Storage>;

namespace detail {

// What a base value of `S` is: the operand of its kind's first operation (add, grant or give).
template <Stat S>
using BaseOf = typename detail::BaseOperation<S>::Operand;

}  // namespace detail

/// An entity's base values, at most one for each stat and qualifier; `Room` counts under `Fixed` storage.
template <class Stats, detail::StoragePolicy Storage = Growing<>, std::size_t Room = Stats::size>
class BaseStatMap {
public:
    /// Sets a base value, in place of any that the stat had under this qualifier.
    template <Stat S>
    BaseStatMap& set(const typename S::Qualifier& qualifier, S stat, detail::BaseOf<S> base) {
        static_assert(Stats::template contains<S>,
                      "riffle: this BaseStatMap does not hold this stat. Add the stat to its TypeList.");
        const Modifier<S> modifier{qualifier, stat, detail::BaseOperation<S>{base}};
        const std::size_t index = find<S>(qualifier);
        if (index == rows_.size()) rows_.push_back(modifier);
        else rows_[index] = modifier;
        return *this;
    }
    template <Stat S>
    BaseStatMap& set(S stat, detail::BaseOf<S> base) {
        return set(typename S::Qualifier{}, stat, base);
    }

    /// The base value under this very qualifier, if there is one.
    template <Stat S>
    std::optional<detail::BaseOf<S>> get(const typename S::Qualifier& qualifier, S) const {
        const std::size_t index = find<S>(qualifier);
        if (index == rows_.size()) return std::nullopt;
        return rows_[index]
            .template get<Modifier<S>>()
            .operation.get()
            .template get<detail::BaseOperation<S>>()
            .operand;
    }
    template <Stat S>
    std::optional<detail::BaseOf<S>> get(S stat) const {
        return get(typename S::Qualifier{}, stat);
    }

    /// Removes a base value, and says whether there was one.
    template <Stat S>
    bool erase(const typename S::Qualifier& qualifier, S) {
        const std::size_t index = find<S>(qualifier);
        if (index == rows_.size()) return false;
        rows_.erase(rows_.begin() + static_cast<std::ptrdiff_t>(index));
        return true;
    }
    template <Stat S>
    bool erase(S stat) {
        return erase(typename S::Qualifier{}, stat);
    }

    /// The base values as modifiers, for `Collector::apply_all`.
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }
    std::size_t size() const { return rows_.size(); }

private:
    template <class S>
    std::size_t find(const typename S::Qualifier& qualifier) const {
        static_assert(Stats::template contains<S>,
                      "riffle: this BaseStatMap does not hold this stat. Add the stat to its TypeList.");
        const auto row = std::find_if(begin(), end(), [&](const AnyModifier<Stats>& any) {
            const auto modifier = any.template get_if<Modifier<S>>();
            return modifier && modifier->qualifier == qualifier;
        });
        return static_cast<std::size_t>(row - begin());
    }

    Vector<Storage, AnyModifier<Stats>, Room> rows_{};

public:
    RIFFLE_FIELDS(BaseStatMap, rows_);
};

}  // namespace riffle
