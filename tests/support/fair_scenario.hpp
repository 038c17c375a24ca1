#pragma once

#include "support/catch.hpp"
#include "support/failure.hpp"
#include "support/fair.hpp"

#include <riffle/testing/scenario.hpp>

#include <map>
#include <set>
#include <string>

namespace support {

using riffle::PlayerID;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::carol, riffle::testing::dave;
using riffle::testing::Names;

inline constexpr PlayerID nobody{};

template <class Game, class Cast>
struct Booth : riffle::testing::Scenario<Game, Booth<Game, Cast>> {
    explicit Booth(const riffle::CardManager<typename Game::Events>& cards, std::size_t players = 2)
        : riffle::testing::Scenario<Game, Booth>{cards.new_game(players)} {}

    Booth& cast(PlayerID player, const riffle::testing::Pick& card) {
        return this->template play<Cast>(player, card);
    }

    // Random games from here pass every check, and are saved and loaded at every decision.
    Booth& conforms(const Names& telling = {}) {
        const auto result = riffle::testing::check_conformance(
            this->game(), {.games = 3, .follow = 2, .unlisted = 4, .most_decisions = 14, .telling = telling});
        if (!result) FAIL(result.error().message());
        return *this;
    }

    // What a player's zone holds, sorted, in each of 200 samples for a viewer.
    template <class Z>
    std::map<Names, int> guesses(PlayerID viewer, PlayerID player, const riffle::DeckGuess& guess = {}) {
        const riffle::Knowledge<Game> knowledge{this->match(1), viewer};
        riffle::Random random{1};
        std::map<Names, int> found;
        for (int i = 0; i < 200; ++i) {
            const riffle::Match<Game> sample = knowledge.sample(random, guess);
            Names keys;
            for (const riffle::CardID card : sample.game().template zone<Z>(player))
                keys.push_back(sample.game().definition(card).key);
            std::sort(keys.begin(), keys.end());
            ++found[keys];
        }
        return found;
    }
};

inline std::set<Names> kinds(const std::map<Names, int>& guesses) {
    std::set<Names> found;
    for (const auto& guess : guesses) found.insert(guess.first);
    return found;
}

// A search makes the next move, and everyone passes.
template <class Game>
void search_moves(riffle::Match<Game>& match, std::uint64_t seed, std::uint32_t playouts = 40) {
    riffle::MctsBot<Game> bot{seed, {.playouts = playouts}};
    match.apply(riffle::suggest(match, bot, match.to_move())).value();
    while (!match.over() && !match.game().stack().asked && !match.game().stack().items.empty())
        match.apply({match.to_move(), riffle::Pass{}}).value();
}

}  // namespace support

namespace fair {
using namespace support;
using Fair = support::Booth<Game, Cast>;
}  // namespace fair

namespace bazaar {
using namespace support;
using Bazaar = support::Booth<Game, Cast>;
}  // namespace bazaar
