#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/stats/operation.hpp>

#include <algorithm>
#include <concepts>
#include <iterator>
#include <vector>

namespace riffle {

/// A kind of stat, such as keywords: the flags that some modifier grants and none denies.
template <detail::NamedEnum E>
class StatFlags {
public:
    using Operations = TypeList<op::Grant<Flags<E>>, op::Deny<Flags<E>>>;

    constexpr void apply(op::Grant<Flags<E>> grant) { granted_ |= grant.operand; }
    constexpr void apply(op::Deny<Flags<E>> deny) { denied_ |= deny.operand; }

    /// Applies all the operations that `other` has had.
    constexpr void join(StatFlags other) {
        granted_ |= other.granted_;
        denied_ |= other.denied_;
    }

    constexpr Flags<E> evaluate() const { return granted_ - denied_; }

private:
    Flags<E> granted_{};
    Flags<E> denied_{};

public:
    RIFFLE_FIELDS(StatFlags, granted_, denied_);
};

/// A kind of stat: the members that some modifier grants and none denies, in ascending order.
template <std::totally_ordered T>
class StatSet {
public:
    using Operations = TypeList<op::Grant<T>, op::Deny<T>>;

    void apply(const op::Grant<T>& grant) { insert(granted_, grant.operand); }
    void apply(const op::Deny<T>& deny) { insert(denied_, deny.operand); }

    /// Applies all the operations that `other` has had.
    void join(const StatSet& other) {
        for (const T& member : other.granted_) insert(granted_, member);
        for (const T& member : other.denied_) insert(denied_, member);
    }

    std::vector<T> evaluate() const {
        std::vector<T> members;
        std::set_difference(granted_.begin(), granted_.end(), denied_.begin(), denied_.end(),
                            std::back_inserter(members));
        return members;
    }

private:
    using Members = detail::SmallVector<T, 8>;

    static void insert(Members& members, const T& member) {
        if (!std::binary_search(members.begin(), members.end(), member)) members.insert_sorted(member);
    }

    Members granted_;
    Members denied_;

public:
    RIFFLE_FIELDS(StatSet, granted_, denied_);
};

/// A kind of stat that is true if any modifier grants `true`.
class StatExists {
public:
    using Operations = TypeList<op::Grant<bool>>;

    constexpr void apply(op::Grant<bool> grant) { exists_ = exists_ || grant.operand; }
    /// Applies all the operations that `other` has had.
    constexpr void join(StatExists other) { exists_ = exists_ || other.exists_; }
    constexpr bool evaluate() const { return exists_; }

private:
    bool exists_ = false;

public:
    RIFFLE_FIELDS(StatExists, exists_);
};

}  // namespace riffle
