#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/match/knowledge.hpp>
#include <riffle/match/match.hpp>
#include <riffle/match/move.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace riffle {

/// One decision, as the player who makes it may know it. Nothing else can be reached from here.
/// The view is made on first use; after that, several threads may use the seat at once.
template <class Game>
class Seat {
public:
    /// `moves` holds the player's legal moves. Making the view puts them in its order, so a bot's answer is
    /// always a position in `moves`.
    Seat(const Match<Game>& match, PlayerID player, MoveList<Game>& moves)
        : match_{&match}, moves_{&moves}, player_{player} {}

    /// Who decides.
    PlayerID player() const { return player_; }
    /// How many legal moves there are: at least one.
    std::size_t move_count() const { return moves_->size(); }
    /// How many decisions came before this one.
    std::uint32_t decision() const { return match_->riffle_shown_decisions(); }

    /// What they may know.
    const View<Game>& view() const { return knowledge().view(); }
    /// The legal moves, in the view's ids.
    const std::vector<Move<Game>>& moves() const { return view().moves; }

    /// The position of the first legal move of this type, if there is one.
    template <class Action>
    std::optional<std::size_t> find() const {
        return find<Action>([](const Action& /*action*/) { return true; });
    }

    /// The same for a move whose `card` has this key.
    template <class Action>
        requires std::same_as<decltype(Action::card), CardID>
    std::optional<std::size_t> find(std::string_view key) const {
        const Game& game = view().game;
        const DefinitionID wanted = game.catalog().at(key);
        return find<Action>(
            [&](const Action& action) { return game.card(action.card).definition == wanted; });
    }

    /// The same for a move that passes a test.
    template <class Action, std::predicate<const Action&> Test>
    std::optional<std::size_t> find(const Test& test) const {
        for (std::size_t i = 0; i < moves().size(); ++i)
            if (const auto action = moves()[i].action.template get_if<Action>(); action && test(*action))
                return i;
        return std::nullopt;
    }

    /// A full match that agrees with all that the player knows, and has the same `moves()`.
    Match<Game> sample(Random& random, const DeckGuess& guess = {}) const {
        return knowledge().sample(random, guess);
    }

private:
    const Knowledge<Game>& knowledge() const {
        if (!knowledge_) learn();
        return *knowledge_;
    }

    RIFFLE_DETAIL_NOINLINE void learn() const {
        knowledge_ = std::make_unique<const Knowledge<Game>>(*match_, player_);
        const auto& seen = knowledge_->view().moves;
        expects(seen.size() == moves_->size(),
                "the legal moves depend on the cards' ids or on a hand's order");
        for (std::size_t i = 0; i < seen.size(); ++i) (*moves_)[i] = knowledge_->actual(seen[i]);
    }

    const Match<Game>* match_;
    MoveList<Game>* moves_;
    PlayerID player_;
    mutable std::unique_ptr<const Knowledge<Game>> knowledge_;
};

}  // namespace riffle
