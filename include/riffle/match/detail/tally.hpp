#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace riffle::detail {

// What a match knows of its past, besides its game and the number of its decisions.
struct Tally {
    // Who is still making a choice that began together with another player's.
    PlayerSet sealed{};
    // For each seat, the decisions that it has caused since half of the limit was used up.
    std::array<std::uint32_t, PlayerSet::capacity> late{};
    RIFFLE_FIELDS(Tally, sealed, late);

    // Whoever caused more than three quarters of those, if anybody did.
    PlayerID staller() const {
        std::uint64_t all = 0;
        for (const std::uint32_t caused : late) all += caused;
        for (std::size_t seat = 0; seat < late.size(); ++seat)
            if (4 * std::uint64_t{late[seat]} > 3 * all) return PlayerID{seat};
        return {};
    }
};

}  // namespace riffle::detail
