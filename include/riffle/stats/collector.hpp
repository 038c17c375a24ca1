#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/inline.hpp>
#include <riffle/stats/detail/recorder.hpp>
#include <riffle/stats/detail/relations.hpp>
#include <riffle/stats/explanation.hpp>
#include <riffle/stats/modifier.hpp>
#include <riffle/stats/operation.hpp>
#include <riffle/stats/stat.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace riffle {

/// Gathers the modifiers of one stat during a query: each stream is given one to write to.
template <class Querier, Stat S>
class Collector {
public:
    using Asked = S;                                ///< The stat.
    using World = typename Querier::World;          ///< The world's type.
    using Subject = detail::SubjectOf<Querier, S>;  ///< What the stat is of.
    using Value = typename S::Value;                ///< The stat's `StatValue`.
    using Qualifier = typename S::Qualifier;        ///< The stat's qualifier.

    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    ~Collector() = default;

    /// The world.
    const World& world() const { return world_; }
    /// The entity, or the pair, that the stat is asked of.
    const Subject& subject() const { return subject_; }
    /// What was asked for.
    const detail::QueryOf<S>& query() const { return query_; }

    /// Whether modifiers with this qualifier count. Ask before reading other stats on their behalf.
    bool matches(const Qualifier& qualifier) const { return query_.matches(qualifier); }

    /// Contributes an operation, if the query matches its qualifier.
    template <class Operation>
    RIFFLE_DETAIL_STAT_INLINE void apply(const Qualifier& qualifier, const Operation& operation) {
        constexpr bool stored = std::same_as<Operation, StatOperation<Value>>;
        static_assert(stored || detail::OperationOn<Operation, Value>,
                      "riffle: this stat's kind of value has no such operation. Use one of the kind's "
                      "Operations, or give the stat another kind.");
        if (!matches(qualifier)) return;
        if constexpr (stored) operation.apply_to(value_);
        else if constexpr (detail::OperationOn<Operation, Value>) value_.apply(operation);
        if (explaining()) [[unlikely]]
            recorder_->applied(qualifier, operation);
    }

    /// Contributes an unqualified operation.
    template <class Operation>
    RIFFLE_DETAIL_STAT_INLINE void apply(const Operation& operation) {
        apply(Qualifier{}, operation);
    }

    /// Contributes a modifier, if it is one of this stat.
    template <Stat Other>
    RIFFLE_DETAIL_STAT_INLINE void apply([[maybe_unused]] const Modifier<Other>& modifier) {
        if constexpr (std::same_as<Other, S>) apply(modifier.qualifier, modifier.operation);
    }
    template <class List, std::size_t Size>
    RIFFLE_DETAIL_STAT_INLINE void apply([[maybe_unused]] const OneOf<List, Size>& any) {
        if constexpr (List::template contains<Modifier<S>>)
            if (any.template is<Modifier<S>>()) apply(any.template get<Modifier<S>>());
    }

    /// Short for `apply(op::add(amount))`.
    template <class T>
    RIFFLE_DETAIL_STAT_INLINE void add(T amount) {
        apply(op::add(amount));
    }
    template <class T>
    RIFFLE_DETAIL_STAT_INLINE void add(const Qualifier& qualifier, T amount) {
        apply(qualifier, op::add(amount));
    }

    /// Contributes a range of modifiers, such as a `BaseStatMap`.
    template <class Modifiers>
    RIFFLE_DETAIL_STAT_INLINE void apply_all(const Modifiers& modifiers) {
        if (explaining() || query_.is_exact()) [[unlikely]]
            return apply_each(modifiers);
        // With those two questions out of the loop, and the query in a register, only the matching is left.
        const AskedFlags asked = query_.flags();
        Value& gathered = value_;
        for (const auto& modifier : modifiers) write(gathered, asked, modifier);
    }

    /// Contributes the `TimedModifiers` that aim at `target`, each in the name of its source.
    template <class Rows, class Ref>
    RIFFLE_DETAIL_STAT_INLINE void apply_lasting(const Rows& rows, const Ref& target) {
        for (const auto& row : rows) {
            if (!(row.target == target)) continue;
            if (explaining()) [[unlikely]]
                recorder_->name_lasting(world_, row);
            apply(row.what);
        }
        if (explaining()) [[unlikely]]
            recorder_->end_lasting();
    }

    /// Contributes every operation in `components`, such as those of another query.
    void join(const Qualifier& qualifier, const Value& components) {
        if (!matches(qualifier)) return;
        value_.join(components);
        if (explaining()) [[unlikely]]
            recorder_->joined(qualifier, components);
    }
    void join(const Value& components) { join(Qualifier{}, components); }

    /// Reads another stat, unevaluated. If that fails, the whole query does, and this is an empty value.
    template <Stat Other>
    typename Other::Value components(Other, const detail::SubjectOf<Querier, Other>& of,
                                     const detail::QueryOf<Other>& which = {}) {
        const detail::Question<Querier, Other> asked{of, which};
        typename Other::Value answer =
            frame_ != nullptr
                ? detail::answer_within(*frame_, world_, asked, error_)
                : detail::answer_first(detail::Question<Querier, S>{subject_, query_}, world_, asked, error_);
        if (explaining()) [[unlikely]]
            recorder_->read(world_, asked, answer);
        return answer;
    }

    /// Reads another stat. If that fails, the whole query does, and this is the value of no modifiers.
    template <Stat Other>
    detail::Evaluated<Other> value(Other stat, const detail::SubjectOf<Querier, Other>& of,
                                   const detail::QueryOf<Other>& which = {}) {
        return components(stat, of, which).evaluate();
    }

    /// Whether this query is for `explain`. Test it before building a costly name.
    bool explaining() const { return recorder_ != nullptr; }

    /// Names the source of what follows: a string, an entity or anything printable.
    template <class Source>
    Collector& from(const Source& source) {
        if (explaining()) [[unlikely]]
            recorder_->name(world_, source);
        return *this;
    }

    /// Adds a line to the explanation, if there is one, without changing the value.
    void note(detail::Contribution line) {
        if (explaining()) recorder_->note(std::move(line));
    }

private:
    friend struct detail::Streams<Querier>;
    using AskedFlags = decltype(detail::QueryOf<S>{}.flags());

    Collector(const World& world, const Subject& of, const detail::QueryOf<S>& which, Value& value,
              detail::ErrorSlot& error, detail::Frame* frame, detail::Recorder* recorder)
        : world_{world}, subject_{of}, query_{which}, value_{value}, error_{error}, frame_{frame},
          recorder_{recorder} {}

    template <class Modifiers>
    RIFFLE_DETAIL_STAT_INLINE void apply_each(const Modifiers& modifiers) {
        for (const auto& modifier : modifiers) apply(modifier);
    }

    template <Stat Other>
    RIFFLE_DETAIL_STAT_INLINE static void write([[maybe_unused]] Value& gathered,
                                                [[maybe_unused]] AskedFlags asked,
                                                [[maybe_unused]] const Modifier<Other>& modifier) {
        if constexpr (std::same_as<Other, S>)
            if (modifier.qualifier.applies_to(asked)) modifier.operation.apply_to(gathered);
    }
    template <class List, std::size_t Size>
    RIFFLE_DETAIL_STAT_INLINE static void write([[maybe_unused]] Value& gathered,
                                                [[maybe_unused]] AskedFlags asked,
                                                [[maybe_unused]] const OneOf<List, Size>& any) {
        if constexpr (List::template contains<Modifier<S>>)
            if (any.template is<Modifier<S>>()) write(gathered, asked, any.template get<Modifier<S>>());
    }

    const World& world_;
    Subject subject_;
    const detail::QueryOf<S>& query_;
    Value& value_;
    detail::ErrorSlot& error_;
    detail::Frame* frame_;  // Null in an outermost query.
    detail::Recorder* recorder_;
};

/// A `Collector` of one of these stats: write `CollectorOf<Attack> auto& out` in a stream.
template <class C, class... Stats>
concept CollectorOf =
    (std::same_as<typename C::Asked, Stats> || ...) || requires { typename C::RiffleAnyStat; };

}  // namespace riffle
