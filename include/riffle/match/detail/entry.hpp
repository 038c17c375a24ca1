#pragma once

#include <riffle/match/detail/referee.hpp>
#include <riffle/match/move.hpp>

#include <vector>

namespace riffle::detail {

// The referee for callers that are not hot, so that they share one compiled copy of the rules.
template <class Game>
struct Entry {
    // Whatever the game's storage, so that it never fails for want of room.
    static std::vector<Move<Game>> moves_of(const Game& game, PlayerID player);
    static Verdict<> apply(Game& game, const Move<Game>& move);
    static void proceed(Game& game);
    static bool same(const Game& a, const Game& b);
};

template <class Game>
std::vector<Move<Game>> Entry<Game>::moves_of(const Game& game, PlayerID player) {
    std::vector<Move<Game>> moves;
    const auto add = [&](const auto& action) { moves.push_back({player, action}); };
    if (Referee<Game>::deciders(game).contains(player)) Referee<Game>::for_each_legal(game, player, add);
    return moves;
}

template <class Game>
Verdict<> Entry<Game>::apply(Game& game, const Move<Game>& move) {
    return Referee<Game>::apply(game, move);
}

template <class Game>
void Entry<Game>::proceed(Game& game) {
    Referee<Game>::catch_up(game);
}

template <class Game>
bool Entry<Game>::same(const Game& a, const Game& b) {
    return riffle::detail::equal(a, b);
}

}  // namespace riffle::detail
