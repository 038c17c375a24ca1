#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace riffle::detail {

/// Which of `count` waiting effects, oldest first, applies next. `depends(a, b)` is tried once at most.
template <class Depends>
class DependencyOrder {
public:
    DependencyOrder(std::size_t count, Depends depends) : depends_{depends}, edges_(count) {}

    /// The oldest one that waits for nothing outside a loop of its own. There always is one.
    std::size_t next() {
        std::size_t candidate = 0;
        while (!ready(candidate)) ++candidate;
        return candidate;
    }

private:
    bool ready(std::size_t effect) {
        if (edges_of(effect).empty()) return true;
        const std::vector<std::size_t> awaited = awaited_by(effect);
        return std::all_of(awaited.begin(), awaited.end(), [&](std::size_t other) {
            const std::vector<std::size_t> back = awaited_by(other);
            return std::find(back.begin(), back.end(), effect) != back.end();
        });
    }

    // The effect itself and all that it waits for, directly or not.
    std::vector<std::size_t> awaited_by(std::size_t effect) {
        std::vector<bool> seen(edges_.size());
        std::vector<std::size_t> found{effect};
        seen[effect] = true;
        for (std::size_t i = 0; i < found.size(); ++i) {
            for (const std::size_t other : edges_of(found[i])) {
                if (!seen[other]) found.push_back(other);
                seen[other] = true;
            }
        }
        return found;
    }

    const std::vector<std::size_t>& edges_of(std::size_t effect) {
        auto& edges = edges_[effect];
        if (edges) return *edges;
        edges.emplace();
        for (std::size_t other = 0; other < edges_.size(); ++other)
            if (other != effect && depends_(effect, other)) edges->push_back(other);
        return *edges;
    }

    Depends depends_;
    std::vector<std::optional<std::vector<std::size_t>>> edges_;
};

}  // namespace riffle::detail
