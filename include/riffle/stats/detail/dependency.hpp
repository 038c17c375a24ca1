#pragma once

#include <riffle/stats/detail/small_vector.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>

namespace riffle::detail {

/// Which of `count` waiting effects, oldest first, applies next. `depends(a, b)` is tried once at most.
/// It allocates only for more than `Room` effects, or four times as many dependencies.
template <class Depends, std::size_t Room = 8>
class DependencyOrder {
public:
    DependencyOrder(std::size_t count, Depends depends) : depends_{depends} {
        spans_.assign(count, std::nullopt);
    }

    /// The oldest one that waits for nothing outside a loop of its own. There always is one.
    std::size_t next() {
        std::size_t candidate = 0;
        while (!ready(candidate)) ++candidate;
        return candidate;
    }

private:
    using Effects = SmallVector<std::size_t, Room>;

    // Where in `edges_` those that one effect waits for are.
    struct Span {
        std::size_t begin;
        std::size_t end;
    };

    bool ready(std::size_t effect) {
        if (const Span own = edges_of(effect); own.begin == own.end) return true;
        const Effects awaited = awaited_by(effect);
        return std::all_of(awaited.begin(), awaited.end(), [&](std::size_t other) {
            const Effects back = awaited_by(other);
            return std::find(back.begin(), back.end(), effect) != back.end();
        });
    }

    // The effect itself and all that it waits for, directly or not.
    Effects awaited_by(std::size_t effect) {
        SmallVector<bool, Room> seen;
        seen.assign(spans_.size(), false);
        Effects found;
        found.push_back(effect);
        seen[effect] = true;
        for (std::size_t i = 0; i < found.size(); ++i) {
            const Span span = edges_of(found[i]);
            for (std::size_t edge = span.begin; edge < span.end; ++edge) {
                const std::size_t other = edges_[edge];
                if (!seen[other]) found.push_back(other);
                seen[other] = true;
            }
        }
        return found;
    }

    Span edges_of(std::size_t effect) {
        auto& span = spans_[effect];
        if (span) return *span;
        const std::size_t begin = edges_.size();
        for (std::size_t other = 0; other < spans_.size(); ++other)
            if (other != effect && depends_(effect, other)) edges_.push_back(other);
        return span.emplace(Span{begin, edges_.size()});
    }

    Depends depends_;
    SmallVector<std::optional<Span>, Room> spans_;
    SmallVector<std::size_t, 4 * Room> edges_;
};

}  // namespace riffle::detail
