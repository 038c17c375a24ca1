#pragma once

#include <riffle/core/detail/attributes.hpp>

#include <cstddef>
#include <map>
#include <vector>

namespace riffle::detail {

// Which rows of a large board the effects of one layer can reach. Without it, each effect would be tried on
// every row, and against every other effect.
template <class Rule, class Live>
struct LayerReach {
    explicit LayerReach(std::size_t rows) : aimed_at(rows), exposed(rows) {}

    std::vector<std::vector<const Live*>> aimed_at;  // By row.
    Dependent<Rule, std::vector<bool>> exposed;      // By row: an effect with no target may change it.
    // The rows that a rule's filter does not turn down for their traits alone.
    std::map<const Rule*, std::vector<std::size_t>> candidates;
};

}  // namespace riffle::detail
