#pragma once

#include <riffle/ai/seat.hpp>
#include <riffle/core/random.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/move.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

namespace riffle {

/// Plays a game: `choose` returns the position of its move among the legal ones.
template <class B, class Game>
concept Bot = requires(B& bot, const Seat<Game>& seat) {
    { bot.choose(seat) } -> std::convertible_to<std::size_t>;
};

/// Picks any legal move, each equally likely.
class RandomBot {
public:
    explicit RandomBot(std::uint64_t seed = 0) : random_{seed} {}

    template <class Game>
    std::size_t choose(const Seat<Game>& seat) {
        return riffle_pick(seat.move_count());
    }

    std::size_t riffle_pick(std::size_t count) { return count == 1 ? 0 : random_.below(count); }

private:
    Random random_;
};

/// Any bot of one game, for choosing a kind of bot at run time.
template <class Game>
class AnyBot {
public:
    template <Bot<Game> B>
        requires(!std::same_as<B, AnyBot>)
    AnyBot(B bot)
        : choose_{[held = std::move(bot)](const Seat<Game>& seat) mutable -> std::size_t {
              return held.choose(seat);
          }} {}

    std::size_t choose(const Seat<Game>& seat) { return choose_(seat); }

private:
    std::function<std::size_t(const Seat<Game>&)> choose_;
};

namespace detail {

// A bot's choice among a player's legal moves, checked.
template <class Game, Bot<Game> B>
std::size_t choice_of(B& bot, const Seat<Game>& seat) {
    const std::size_t count = seat.move_count();
    expects(count > 0, "{} has no legal move", seat.player());
    const std::size_t picked = bot.choose(seat);
    expects(picked < count, "a bot chose move {} of {}", picked, count);
    return picked;
}

}  // namespace detail

/// The move that a bot would make for one of the deciders, which is not applied: a hint, for instance.
template <class Game, Bot<Game> B>
Move<Game> suggest(const Match<Game>& match, B& bot, PlayerID player) {
    MoveList<Game> moves;
    match.list_moves(player, moves);
    const std::size_t picked = detail::choice_of(bot, Seat<Game>{match, player, moves});
    return moves[picked];
}

namespace detail {

template <class Game, Bot<Game> B>
const Move<Game>& play_move_for(PlayerID player, Match<Game>& match, B& bot, MoveList<Game>& moves) {
    match.riffle_list(player, moves);
    const Revision listed = match.revised().revision();
    const std::size_t picked = detail::choice_of(bot, Seat<Game>{match, player, moves});
    expects(match.revised().revision() == listed, "the match changed while a bot was choosing");
    match.riffle_apply_listed(moves[picked]);
    return moves.data()[picked];
}

}  // namespace detail

/// Lets a bot make the next decision, and returns its move. `moves` is scratch space, to be used again.
template <class Game, Bot<Game> B>
Move<Game> play_move(Match<Game>& match, B& bot, MoveList<Game>& moves) {
    const PlayerID player = match.to_move();
    expects(static_cast<bool>(player), "nobody is to move");
    return detail::play_move_for(player, match, bot, moves);
}

/// Plays a match to its end. `bots[seat]` decides for each player.
template <class Game, class Bots>
    requires requires(Bots& bots) {
        { bots[0] } -> Bot<Game>;
    }
Outcome play(Match<Game>& match, Bots& bots) {
    if constexpr (std::same_as<decltype(bots[0]), RandomBot&> && Game::Setup::inline_rules &&
                  !detail::HasLayers<Game>) {
        match.riffle_play_blind(
            [&](PlayerID player, std::size_t count) { return bots[player.index()].riffle_pick(count); });
    } else {
        MoveList<Game> moves;
        while (!match.over()) {
            const PlayerID player = match.to_move();
            expects(static_cast<bool>(player), "nobody is to move");
            detail::play_move_for(player, match, bots[player.index()], moves);
        }
    }
    return match.outcome();
}

}  // namespace riffle
