#pragma once

// What a balance report counts. It is all whole numbers, so the order of the games cannot matter.

#include <riffle/runtime/detail/balance_schedule.ipp>
#include <riffle/runtime/detail/survey.hpp>

#include <algorithm>
#include <compare>
#include <cstdint>
#include <map>
#include <vector>

namespace riffle::detail::runtime::balance {

namespace {

struct Sum {
    std::uint64_t total = 0;
    std::uint64_t count = 0;

    void add(std::uint64_t value) { *this += {value, 1}; }
    double mean() const { return static_cast<double>(total) / static_cast<double>(count); }

    void operator+=(Sum other) {
        total += other.total;
        count += other.count;
    }
    friend Sum operator+(Sum a, Sum b) { return {a.total + b.total, a.count + b.count}; }
    friend Sum operator-(Sum a, Sum b) { return {a.total - b.total, a.count - b.count}; }
};

struct Results {
    Sum first{};  // Wins, of the seats that went first.
    Sum later{};
    Sum turns{};
    std::uint64_t draws = 0;

    Sum wins() const { return first + later; }

    void operator+=(const Results& other) {
        first += other.first;
        later += other.later;
        turns += other.turns;
        draws += other.draws;
    }
};

// A card's games are compared only within one of these. Otherwise a deck that wins its long games, in which
// it draws more, would seem to gain from every card.
struct Stratum {
    std::size_t deck = 0;
    bool first = false;
    std::uint32_t cards = 0;  // In the deck. It varies in a game that builds its decks.
    std::uint32_t drawn = 0;
    bool gained = false;  // It is of the cards of a supply, and `drawn` counts those that were gained.

    friend auto operator<=>(const Stratum&, const Stratum&) = default;
};

// A card's games within a stratum, with so many copies in the deck.
struct CardGames {
    std::size_t card = 0;
    std::uint32_t copies = 0;
    Sum drawn{};  // Wins.
    Sum not_drawn{};

    bool operator<(const CardGames& other) const {
        return card != other.card ? card < other.card : copies < other.copies;
    }
};

void merge(std::vector<CardGames>& sorted, const CardGames& more) {
    const auto place = std::lower_bound(sorted.begin(), sorted.end(), more);
    if (place == sorted.end() || more < *place) {
        sorted.insert(place, more);
    } else {
        place->drawn += more.drawn;
        place->not_drawn += more.not_drawn;
    }
}

// The counts of some games.
struct Counts {
    Results all{};
    std::vector<Results> sides{};
    std::uint64_t shared = 0;
    std::uint64_t cut_short = 0;
    std::map<int, std::uint64_t> lengths{};
    std::map<Stratum, std::vector<CardGames>> cards{};

    void add(const Survey& game, const Schedule& schedule, const std::vector<std::size_t>& seating) {
        const auto add_game = [&](Results& results) {
            results.turns.add(static_cast<std::uint64_t>(game.turns));
            results.draws += game.outcome.winner ? 0U : 1U;
        };
        add_game(all);
        cut_short += game.outcome.ending == Ending::decision_limit ? 1U : 0U;
        shared += game.outcome.winners.size() > 1 ? 1U : 0U;
        ++lengths[game.turns];
        for (auto side = seating.begin(); side != seating.end(); ++side) {
            const PlayerID player{side - seating.begin()};
            if (std::find(seating.begin(), side, *side) == side) add_game(sides[*side]);
            const std::uint64_t won = game.outcome.winners.contains(player) ? 1 : 0;
            for (Results* results : {&all, &sides[*side]})
                (player == game.first ? results->first : results->later).add(won);
            add_cards(game, player, schedule.sides[*side].deck, won);
            if (!game.draws.gains().empty()) add_gains(game, player, schedule.sides[*side].deck, won);
        }
    }

    void operator+=(const Counts& other) {
        all += other.all;
        for (std::size_t side = 0; side < sides.size(); ++side) sides[side] += other.sides[side];
        shared += other.shared;
        cut_short += other.cut_short;
        for (const auto& [turns, games] : other.lengths) lengths[turns] += games;
        for (const auto& [stratum, theirs] : other.cards) {
            std::vector<CardGames>& ours = cards[stratum];
            for (const CardGames& games : theirs) merge(ours, games);
        }
    }

private:
    // A good player takes at least one of nearly every card, so what counts is taking more than the others
    // do.
    void add_gains(const Survey& game, PlayerID player, std::size_t deck, std::uint64_t won) {
        Stratum stratum{.deck = deck, .first = player == game.first, .gained = true};
        const int others = (std::max)(1, static_cast<int>(game.bots.size()) - 1);
        std::map<DefinitionID, int> lead;
        for (const Draws::Gain& gain : game.draws.gains()) {
            lead[gain.card] += gain.player == player ? others : -1;
            stratum.drawn += gain.player == player ? 1U : 0U;
        }
        for (const DefinitionID card : game.draws.supply()) {
            CardGames games{card.index()};
            (lead[card] > 0 ? games.drawn : games.not_drawn).add(won);
            merge(cards[stratum], games);
        }
    }

    void add_cards(const Survey& game, PlayerID player, std::size_t deck, std::uint64_t won) {
        Stratum stratum{deck, player == game.first};
        std::vector<std::size_t> copies;  // Twice the card, and one more if the copy was drawn.
        copies.reserve(game.draws.copies().size());
        for (const Draws::Copy& copy : game.draws.copies()) {
            if (!copy.in_deck_of.contains(player)) continue;
            const std::uint32_t drawn = copy.drawn_by.contains(player) ? 1 : 0;
            copies.push_back(2 * copy.card.index() + drawn);
            ++stratum.cards;
            stratum.drawn += drawn;
        }
        std::sort(copies.begin(), copies.end());
        std::vector<CardGames>& known = cards[stratum];
        for (std::size_t begin = 0, end = 0; begin < copies.size(); begin = end) {
            while (end < copies.size() && copies[end] / 2 == copies[begin] / 2) ++end;
            CardGames games{copies[begin] / 2, static_cast<std::uint32_t>(end - begin)};
            (copies[end - 1] % 2 == 1 ? games.drawn : games.not_drawn).add(won);
            merge(known, games);
        }
    }
};

}  // namespace

}  // namespace riffle::detail::runtime::balance
