#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/hash.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/detail/memo.hpp>
#include <riffle/stats/detail/text.hpp>
#include <riffle/stats/error.hpp>
#include <riffle/stats/stat.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

// The bookkeeping of queries that read other queries. A query that reads none never comes here.
namespace riffle::detail {

/// Empty until a query fails, so that success costs one null pointer.
using ErrorSlot = std::unique_ptr<StatError>;

/// All that tells one query from another.
template <class Querier, class S>
struct Question {
    SubjectOf<Querier, S> subject;
    QueryOf<S> query;

    bool operator==(const Question& other) const { return subject == other.subject && query == other.query; }
    std::uint64_t hash() const {
        constexpr std::uint64_t of_stat = riffle::hash(type_name<S>());
        return of_stat ^ hash_entity(subject) ^ (riffle::hash(query.flags()) >> 1U);
    }
    std::string text(const typename Querier::World& world) const {
        return name_in(world, subject) + ' ' + query_text(query) + ' ' + std::string{type_name<S>()};
    }
};

/// A query that is still being computed, linked to the one that waits for it.
struct Frame {
    Memo& memo;
    const Frame* parent = nullptr;
    const char* type = nullptr;
    const void* question = nullptr;
    std::string (*text)(const void* world, const void* question) = nullptr;
    std::size_t depth = 0;
    std::size_t height = 1;

    template <class Querier, class S>
    Frame child(const Question<Querier, S>& asked) const {
        using Asked = Question<Querier, S>;
        const auto describe = [](const void* world, const void* erased) {
            return static_cast<const Asked*>(erased)->text(
                *static_cast<const typename Querier::World*>(world));
        };
        return {memo, this, &type_key<Asked>, &asked, describe, depth + 1};
    }
};

/// The error whose path runs from `first`, or from the outermost query, down to `last`.
template <OnlyIfUsed = 0>
RIFFLE_DETAIL_COLD ErrorSlot error_between(StatFault fault, const void* world, const Frame* first,
                                           const Frame& last) {
    auto error = std::make_unique<StatError>();
    error->fault = fault;
    for (const Frame* frame = &last; frame->depth > 0; frame = frame->parent) {
        error->path.push_back(frame->text(world, frame->question));
        if (frame == first) break;
    }
    std::reverse(error->path.begin(), error->path.end());
    return error;
}

template <OnlyIfUsed = 0>
[[noreturn]] RIFFLE_DETAIL_COLD void fail_with(const StatError& error) {
    fail("{}", error);
}

/// Runs a querier's streams. Defined with the querier.
template <class Querier>
struct Streams;

/// Answers a question that `parent` asks, each at most once for as long as the memo lives.
template <class Querier, class S>
RIFFLE_DETAIL_NOINLINE typename S::Value answer_within(Frame& parent, const typename Querier::World& world,
                                                       const Question<Querier, S>& asked, ErrorSlot& error,
                                                       bool remember = true) {
    using Value = typename S::Value;
    if (error) return Value{};

    // A remembered chain counts at its full length, so that remembering never changes an answer.
    const auto* const known = parent.memo.find<Value>(asked);
    if (known != nullptr && parent.depth + known->height <= max_stat_depth) {
        parent.height = (std::max)(parent.height, known->height + 1);
        return known->value;
    }

    Frame frame = parent.child(asked);
    for (const Frame* open = &parent; open != nullptr; open = open->parent) {
        if (open->type == frame.type && *static_cast<const Question<Querier, S>*>(open->question) == asked) {
            error = error_between(StatFault::cycle, &world, open, frame);
            return Value{};
        }
    }
    if (frame.depth > max_stat_depth) {
        error = error_between(StatFault::too_deep, &world, nullptr, frame);
        return Value{};
    }

    Value value{};
    Streams<Querier>::template gather<S>(world, asked.subject, asked.query, value, error, &frame, nullptr);
    if (error) return Value{};
    parent.height = (std::max)(parent.height, frame.height + 1);
    if (remember) parent.memo.insert(asked, value, frame.height);
    return value;
}

/// Answers a question that an outermost query asks. Only now does that query get a frame and a memo.
template <class Querier, class Outer, class S>
RIFFLE_DETAIL_NOINLINE typename S::Value answer_first(Question<Querier, Outer> outer,
                                                      const typename Querier::World& world,
                                                      Question<Querier, S> asked, ErrorSlot& error) {
    Memo memo;
    const Frame outside{memo};
    Frame frame = outside.child(outer);
    return detail::answer_within(frame, world, asked, error, false);
}

}  // namespace riffle::detail
