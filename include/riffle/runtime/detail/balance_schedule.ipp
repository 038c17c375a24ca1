#pragma once

// Which decks meet in a balance report, and in which seats.

#include <riffle/runtime/detail/interface.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace riffle::detail::runtime::balance {

namespace {

constexpr std::size_t most_seatings = 2000;

// Game `i` is played at seating `i % seatings.size()`.
struct Schedule {
    // One deck's side of a pairing.
    struct Side {
        std::size_t deck;
        std::vector<std::size_t> opponents;
    };

    std::vector<Side> sides{};
    std::vector<std::vector<std::size_t>> seatings{};  // The side in each seat.

    // Adds a pairing in every order of its seats, one after another, so that stopping early favours none.
    void add(const std::vector<std::size_t>& decks) {
        std::vector<std::size_t> seating;
        for (std::size_t seat = 0; seat < decks.size(); ++seat) {
            if (seat == 0 || decks[seat] != decks[seat - 1]) {
                sides.push_back({decks[seat], decks});
                std::vector<std::size_t>& others = sides.back().opponents;
                others.erase(others.begin() + static_cast<std::ptrdiff_t>(seat));
            }
            seating.push_back(sides.size() - 1);
        }
        do {
            if (seatings.size() == most_seatings)
                refuse(fmt::format("these decks can be seated in more than {} ways. Name fewer.",
                                   most_seatings));
            seatings.push_back(seating);
        } while (std::next_permutation(seating.begin(), seating.end()));
    }
};

// Every choice of decks that shares the seats out as evenly as can be. So a deck meets itself only where
// there are too few to fill a table.
Schedule schedule_for(std::size_t decks, std::size_t players) {
    Schedule schedule;
    std::vector<std::size_t> seats(decks, players / decks);
    for (std::size_t deck = 0; deck < players % decks; ++deck) ++seats[deck];
    do {
        std::vector<std::size_t> pairing;
        for (std::size_t deck = 0; deck < decks; ++deck) pairing.insert(pairing.end(), seats[deck], deck);
        schedule.add(pairing);
    } while (std::prev_permutation(seats.begin(), seats.end()));
    return schedule;
}

}  // namespace

}  // namespace riffle::detail::runtime::balance
