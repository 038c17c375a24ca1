#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/ids.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace riffle::detail {

// Finds, among the first rows of a long list, those that are about one card and those that may be about any.
class RowIndex {
public:
    // How many rows it has.
    std::size_t size() const { return next_.size(); }

    template <OnlyIfUsed = 0>
    void clear() {
        next_.clear();
        chains_.clear();
    }

    // Adds the next row. With no card, it may be about any.
    template <OnlyIfUsed = 0>
    void add(CardID about) {
        const auto row = static_cast<std::uint32_t>(size());
        if (key_of(about) >= chains_.size()) chains_.resize(key_of(about) + 1);
        Chain& chain = chains_[key_of(about)];
        (chain.first == no_row ? chain.first : next_[chain.last]) = row;
        chain.last = row;
        next_.push_back(no_row);
    }

    // The rows that may be about a card, in order.
    class Walk {
    public:
        Walk(const RowIndex& index, CardID card)
            : next_{index.next_}, general_{index.first_of({})}, own_{card ? index.first_of(card) : no_row} {}

        // After the last it gives `size()`.
        std::size_t take() {
            std::uint32_t& earlier = general_ < own_ ? general_ : own_;
            const std::uint32_t row = earlier;
            if (row == no_row) return next_.size();
            earlier = next_[row];
            return row;
        }

    private:
        const std::vector<std::uint32_t>& next_;
        std::uint32_t general_;
        std::uint32_t own_;
    };

private:
    static constexpr std::uint32_t no_row = UINT32_MAX;

    struct Chain {
        std::uint32_t first = no_row;
        std::uint32_t last = no_row;
    };

    static std::size_t key_of(CardID card) { return card ? card.index() + 1 : 0; }

    std::uint32_t first_of(CardID card) const {
        return key_of(card) < chains_.size() ? chains_[key_of(card)].first : no_row;
    }

    std::vector<std::uint32_t> next_;
    std::vector<Chain> chains_;
};

}  // namespace riffle::detail
