#pragma once

#include <riffle/core/ids.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace riffle::detail {

template <class T>
concept Markable = std::same_as<T, CardID> || std::same_as<T, PlayerID>;

// The cards and players that a selector has given so far, so that it gives each once, in linear time.
template <class Storage>
class Marked {
public:
    // Says whether it is new.
    bool add(CardID card) {
        std::uint64_t& word = word_of(card);
        const bool fresh = (word & bit_of(card)) == 0;
        word |= bit_of(card);
        return fresh;
    }

    bool add(PlayerID player) {
        const bool fresh = !players_.contains(player);
        players_ |= player;
        return fresh;
    }

    bool contains(CardID card) { return (word_of(card) & bit_of(card)) != 0; }
    bool contains(PlayerID player) const { return players_.contains(player); }

private:
    static constexpr std::size_t near_words = Storage::grows ? 4 : (Storage::capacity.cards + 63) / 64;

    static std::uint64_t bit_of(CardID card) { return std::uint64_t{1} << (card.index() % 64); }

    std::uint64_t& word_of(CardID card) {
        const std::size_t index = card.index() / 64;
        if constexpr (Storage::grows) {
            if (index >= near_words) {
                if (index >= far_.size()) far_.resize(2 * index);
                return far_[index];
            }
        }
        return near_[index % near_words];
    }

    std::array<std::uint64_t, near_words> near_{};
    std::conditional_t<Storage::grows, std::vector<std::uint64_t>, std::false_type> far_{};
    PlayerSet players_;
};

template <class Situation>
using MarkedIn = Marked<typename Situation::Game::Storage>;

}  // namespace riffle::detail
