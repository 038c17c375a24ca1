#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/core/storage.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace riffle::detail {

// The printed abilities now listening to other cards' events, grouped by channel, oldest card first.
// It follows from where the cards are, so it is never saved.
template <std::size_t Channels, StoragePolicy Storage>
class ListenerIndex {
public:
    struct Entry {
        Timestamp since;
        CardID card;
        AbilityID ability;
        static constexpr auto riffle_capacity = "Capacity::listeners";
    };

    bool any(std::size_t channel) const { return ends_[channel] != ends_[channel + 1]; }

    // The visitor must move no card.
    void for_each(std::size_t channel, auto&& visitor) const {
        const Entry* const end = entries_.data() + ends_[channel + 1];
        for (const Entry* entry = entries_.data() + ends_[channel]; entry != end; ++entry) visitor(*entry);
    }

    void add(std::size_t channel, Entry entry) {
        std::size_t at = ends_[channel + 1];
        while (at > ends_[channel] && later(entries_[at - 1], entry)) --at;
        entries_.insert(entries_.begin() + static_cast<std::ptrdiff_t>(at), entry);
        while (++channel <= Channels) ++ends_[channel];
    }

    void remove(std::size_t channel, CardID card, AbilityID ability) {
        for (std::size_t at = ends_[channel]; at < ends_[channel + 1]; ++at) {
            if (entries_[at].card != card || entries_[at].ability != ability) continue;
            entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(at));
            while (++channel <= Channels) --ends_[channel];
            return;
        }
    }

    // For a view, which wipes the unused cells.
    auto& entries() { return entries_; }

private:
    static bool later(const Entry& a, const Entry& b) {
        return a.since == b.since ? a.ability > b.ability : a.since > b.since;
    }

    std::array<std::conditional_t<Storage::grows, std::uint32_t, std::uint16_t>, Channels + 1> ends_{};
    Vector<Storage, Entry, Storage::capacity.listeners> entries_{};
};

}  // namespace riffle::detail
