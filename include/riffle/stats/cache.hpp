#pragma once

#include <riffle/core/result.hpp>
#include <riffle/core/revision.hpp>
#include <riffle/stats/detail/memo.hpp>
#include <riffle/stats/detail/relations.hpp>
#include <riffle/stats/error.hpp>
#include <riffle/stats/querier.hpp>
#include <riffle/stats/stat.hpp>

#include <cstddef>
#include <utility>

namespace riffle {

/// Remembers a `StatQuerier`'s answers until the world is next edited; use one on each thread.
template <class Querier>
class StatCache {
public:
    using World = typename Querier::World;  ///< The world's type.

    StatCache() = default;
    /// A cache is no part of a game's value, so a copy starts empty and assignment changes nothing.
    StatCache(const StatCache&) noexcept {}
    StatCache& operator=(const StatCache&) noexcept {
        return *this;
    }  // NOLINT(*-self-assignment, cert-oop54-cpp)
    ~StatCache() = default;

    /// As `StatQuerier::value`.
    template <detail::RevisionOf<World> Holder, Stat S>
    [[nodiscard]] detail::Evaluated<S> value(const Holder& world, S,
                                             const detail::SubjectOf<Querier, S>& subject,
                                             const detail::QueryOf<S>& which = {}) {
        detail::ErrorSlot error;
        const typename S::Value found = answer<S>(world, {subject, which}, error);
        if (error) [[unlikely]]
            detail::fail_with(*error);
        return found.evaluate();
    }

    /// As `StatQuerier::query`.
    template <detail::RevisionOf<World> Holder, Stat S>
    Result<detail::Evaluated<S>, StatError> query(const Holder& world, S,
                                                  const detail::SubjectOf<Querier, S>& subject,
                                                  const detail::QueryOf<S>& which = {}) {
        detail::ErrorSlot error;
        const typename S::Value found = answer<S>(world, {subject, which}, error);
        if (error) return std::move(*error);
        return found.evaluate();
    }

    /// As `StatQuerier::components`.
    template <detail::RevisionOf<World> Holder, Stat S>
    Result<typename S::Value, StatError> components(const Holder& world, S,
                                                    const detail::SubjectOf<Querier, S>& subject,
                                                    const detail::QueryOf<S>& which = {}) {
        detail::ErrorSlot error;
        typename S::Value found = answer<S>(world, {subject, which}, error);
        if (error) return std::move(*error);
        return found;
    }

    /// How many answers are remembered, nested ones included.
    std::size_t size() const { return memo_.size(); }

private:
    class InUse {
    public:
        explicit InUse(bool& flag) : flag_{flag} { flag_ = true; }
        InUse(const InUse&) = delete;
        InUse& operator=(const InUse&) = delete;
        ~InUse() { flag_ = false; }

    private:
        bool& flag_;
    };

    template <class S, class Holder>
    typename S::Value answer(const Holder& holder, const detail::Question<Querier, S>& asked,
                             detail::ErrorSlot& error) {
        const World& world = holder.get();
        const detail::Revision revision = holder.revision();
        // A stream that comes back to this cache may be asking about another world.
        if (revision == detail::Revision::none || in_use_) {
            typename S::Value fresh{};
            detail::Streams<Querier>::template gather<S>(world, asked.subject, asked.query, fresh, error,
                                                         nullptr, nullptr);
            return fresh;
        }
        const InUse in_use{in_use_};
        if (std::exchange(revision_, revision) != revision) memo_.clear();
        detail::Frame outside{memo_};
        return detail::answer_within(outside, world, asked, error);
    }

    detail::Memo memo_;
    detail::Revision revision_ = detail::Revision::none;
    bool in_use_ = false;
};

}  // namespace riffle
