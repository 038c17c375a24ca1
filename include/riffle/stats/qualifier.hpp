#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/flags.hpp>

#include <fmt/format.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>

namespace riffle {

template <detail::NamedEnum E, std::size_t Groups>
class QualifierQuery;

/// Says when a modifier counts: the query must have all of its flags, and one flag from each of its groups.
template <detail::NamedEnum E, std::size_t Groups = 2>
class Qualifier {
public:
    using Enum = E;                           ///< The enum of its flags.
    using Query = QualifierQuery<E, Groups>;  ///< What it is matched against.

    /// The qualifier that every aggregate query matches.
    constexpr Qualifier() = default;
    constexpr Qualifier(Flags<E> all) : all_{all} {}
    template <std::same_as<E>... Rest>
    constexpr Qualifier(E first, Rest... rest) : all_{first, rest...} {}
    /// Changes the room for groups; those in use must fit.
    template <std::size_t Other>
    constexpr Qualifier(const Qualifier<E, Other>& other) : all_{other.all()} {
        for (const Flags<E> group : other.groups()) *this = and_any_of(group);
    }

    /// Applies when all of `flags` are asked for.
    static constexpr Qualifier all_of(Flags<E> flags) { return flags; }
    /// Applies when at least one of `group` is asked for.
    static constexpr Qualifier any_of(Flags<E> group) { return Qualifier{}.and_any_of(group); }

    /// This qualifier, also needing all of `flags`.
    [[nodiscard]] constexpr Qualifier and_all_of(Flags<E> flags) const {
        Qualifier narrower = *this;
        narrower.all_ |= flags;
        return narrower;
    }

    /// This qualifier, also needing one of `group`. Groups are never merged, and an empty one is ignored.
    [[nodiscard]] constexpr Qualifier and_any_of(Flags<E> group) const {
        if (group.empty()) return *this;
        Qualifier narrower = *this;
        for (Flags<E>& slot : narrower.groups_) {
            if (slot.empty()) slot = group;
            if (slot == group) return narrower;
        }
        fail("this qualifier has room for {} any-groups. Declare it as Qualifier<{}, {}>.", Groups,
             detail::type_name<E>(), Groups + 1);
    }

    /// Whether an aggregate query for `flags` gathers this.
    constexpr bool applies_to(Flags<E> flags) const {
        if (!flags.contains(all_)) return false;
        for (const Flags<E>& group : groups_) {
            if (group.empty()) break;
            if (!group.overlaps(flags)) return false;
        }
        return true;
    }

    /// The flags that must all be asked for.
    constexpr Flags<E> all() const { return all_; }
    /// The any-groups; those not in use are empty and come last.
    constexpr const std::array<Flags<E>, Groups>& groups() const { return groups_; }

private:
    Flags<E> all_{};
    std::array<Flags<E>, Groups> groups_{};

public:
    RIFFLE_FIELDS(Qualifier, all_, groups_);
};

/// Which qualifiers a query gathers. Plain flags convert to an aggregate query.
template <detail::NamedEnum E, std::size_t Groups = 2>
class QualifierQuery {
public:
    /// The query that gathers unqualified modifiers alone.
    constexpr QualifierQuery() = default;
    constexpr QualifierQuery(Flags<E> flags) : asked_{flags} {}
    template <std::same_as<E>... Rest>
    constexpr QualifierQuery(E first, Rest... rest) : asked_{first, rest...} {}

    /// Gathers everything that applies to `flags`, however general.
    static constexpr QualifierQuery aggregate(Flags<E> flags) { return flags; }

    /// Gathers only qualifiers with these very flags, and with a group around each group named here.
    static constexpr QualifierQuery exact(const Qualifier<E, Groups>& qualifier) {
        QualifierQuery query;
        query.asked_ = qualifier;
        query.exact_ = true;
        return query;
    }

    /// Whether a modifier with this qualifier counts.
    template <std::size_t Other>
    constexpr bool matches(const Qualifier<E, Other>& qualifier) const {
        if (exact_) [[unlikely]]
            return matches_exactly(asked_, qualifier);
        return qualifier.applies_to(asked_.all());
    }
    constexpr bool matches(Flags<E> all) const { return matches(Qualifier<E, 0>{all}); }

    /// Whether it asks for exactly one qualifier.
    constexpr bool is_exact() const { return exact_; }
    /// The flags that the query names outside any group.
    constexpr Flags<E> flags() const { return asked_.all(); }
    /// The flags and groups that the query names.
    constexpr const Qualifier<E, Groups>& asked() const { return asked_; }

private:
    template <std::size_t Other>
    static constexpr bool matches_exactly(Qualifier<E, Groups> asked, Qualifier<E, Other> qualifier) {
        if (qualifier.all() != asked.all()) return false;
        for (const Flags<E> named : asked.groups()) {
            bool inside = named.empty();
            for (const Flags<E> group : qualifier.groups()) inside = inside || group.contains(named);
            if (!inside) return false;
        }
        return true;
    }

    Qualifier<E, Groups> asked_{};
    bool exact_ = false;

public:
    RIFFLE_FIELDS(QualifierQuery, asked_, exact_);
};

/// The qualifier, and the query, of a stat that has no flags.
struct Unqualified {
    using Query = Unqualified;

    static constexpr bool matches(Unqualified) { return true; }
    static constexpr bool applies_to(Unqualified) { return true; }
    static constexpr bool is_exact() { return false; }
    static constexpr Unqualified flags() { return {}; }
    friend constexpr bool operator==(Unqualified, Unqualified) { return true; }
};

namespace detail {

template <class E, std::size_t Groups>
std::string qualifier_text(const Qualifier<E, Groups>& qualifier) {
    std::string text = qualifier.all().empty() ? "" : detail::formatted("{}", qualifier.all());
    for (const Flags<E> group : qualifier.groups())
        if (!group.empty()) text += detail::formatted("{}any({})", text.empty() ? "" : " ", group);
    return text;
}
inline std::string qualifier_text(Unqualified) {
    return {};
}

template <class E, std::size_t Groups>
std::string query_text(const QualifierQuery<E, Groups>& query) {
    return (query.is_exact() ? "Exact(" : "Aggregate(") + qualifier_text(query.asked()) + ')';
}
inline std::string query_text(Unqualified) {
    return "Aggregate()";
}

}  // namespace detail

}  // namespace riffle

/// Prints as `magic any(fire water)`, or "none".
template <riffle::detail::NamedEnum E, std::size_t Groups>
struct fmt::formatter<riffle::Qualifier<E, Groups>>
    : riffle::detail::TextFormatter<riffle::Qualifier<E, Groups>> {
    static std::string text(const riffle::Qualifier<E, Groups>& qualifier) {
        const std::string names = riffle::detail::qualifier_text(qualifier);
        return names.empty() ? "none" : names;
    }
};

/// Prints as `Aggregate(fire magic)` or `Exact(magic)`.
template <riffle::detail::NamedEnum E, std::size_t Groups>
struct fmt::formatter<riffle::QualifierQuery<E, Groups>>
    : riffle::detail::TextFormatter<riffle::QualifierQuery<E, Groups>> {
    static std::string text(const riffle::QualifierQuery<E, Groups>& query) {
        return riffle::detail::query_text(query);
    }
};
