#pragma once

#include <riffle/core/random.hpp>
#include <riffle/match/detail/dealer.hpp>
#include <riffle/match/view.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace riffle {

/// One viewer's knowledge of a match at one decision. It stays on the host, which sends only its `view()`.
template <class Game>
class Knowledge {
public:
    Knowledge(const Match<Game>& match, PlayerID viewer);

    /// What the viewer may be sent.
    const View<Game>& view() const { return viewing_.view; }

    /// A full match that agrees with the view, in its ids and with its moves in the same order. Each player's
    /// unknown cards are dealt afresh among themselves, so deck lists count as open information, unless there
    /// is a `guess`. A game may have `could_be(card, definition)`, `guess_secrets(viewer, random)` and
    /// `plausible(viewer)`.
    Match<Game> sample(Random& random, const DeckGuess& guess = {}) const {
        for (int tried = 0; tried < most_tries; ++tried)
            if (auto match = try_sample(random, guess)) return *std::move(match);
        fail("no deal in {} agrees with what {} knows. Tell the game's could_be what its rules give away.",
             most_tries, view().viewer);
    }

    /// One attempt at a sample: none if the game vetoes the deal, or if it changes the viewer's moves.
    std::optional<Match<Game>> try_sample(Random& random, const DeckGuess& guess = {}) const;

    /// A move in the view's ids, as the match knows it. An id that the view lacks becomes none.
    Move<Game> actual(Move<Game> move) const;
    CardID actual(CardID id) const {
        return id.index() < viewing_.actual_ids.size() ? viewing_.actual_ids[id.index()] : CardID{};
    }

    /// The id that one of the match's cards has in the view.
    CardID in_view(CardID card) const {
        const auto& ids = viewing_.actual_ids;
        const auto found = std::find(ids.begin(), ids.end(), card);
        return found == ids.end() ? CardID{} : CardID{found - ids.begin()};
    }

private:
    static constexpr int most_tries = 10'000;

    detail::Viewing<Game> viewing_;
    detail::Dealer<Game> dealer_;
};

template <class Game>
Knowledge<Game>::Knowledge(const Match<Game>& match, PlayerID viewer)
    : viewing_{match, viewer}, dealer_{viewing_.view.game, std::move(viewing_.blanks), viewer} {
    viewing_.drop_stand_ins();
}

template <class Game>
std::optional<Match<Game>> Knowledge<Game>::try_sample(Random& random, const DeckGuess& guess) const {
    Game game = dealer_.undealt();
    if (!dealer_.deal(game, random, guess)) return std::nullopt;
    std::optional<Match<Game>> match{Match<Game>::resume(game, view().decision)};
    if (view().moves.empty()) return match;
    MoveList<Game> moves;
    match->list_moves(view().viewer, moves);
    if (!std::equal(moves.begin(), moves.end(), view().moves.begin(), view().moves.end())) match.reset();
    return match;
}

template <class Game>
Move<Game> Knowledge<Game>::actual(Move<Game> move) const {
    const auto translate = [&](CardID& id, Timestamp*) { id = actual(id); };
    const auto translate_item = [&](ItemID& id) { id = viewing_.items.actual(id); };
    detail::Rewrite{.card = translate, .item = translate_item}(move);
    return move;
}

}  // namespace riffle
