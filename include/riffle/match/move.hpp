#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/one_of.hpp>
#include <riffle/core/print.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/stack/answers.hpp>
#include <riffle/stack/question.hpp>

#include <concepts>
#include <optional>
#include <string>

namespace riffle {

namespace detail {

// Every action that a player of `Game` can choose.
template <class Game>
using ActionsOf =
    detail::Union<typename Game::Moves, typename Game::StackMoves, TypeList<Pass>, detail::Answers>;

// One of those actions, or none.
template <class Game>
using ActionOf = OneOf<ActionsOf<Game>>;

}  // namespace detail

/// A player and one of their actions: `Move<Game>{alice, PlayCard{card}}`.
template <class Game>
struct alignas(8) Move {
    PlayerID player{};                ///< Who moves.
    detail::ActionOf<Game> action{};  ///< What they do.
    RIFFLE_FIELDS(Move, player, action);
    static constexpr auto riffle_capacity = "Capacity::moves";
};

/// A list with room for the legal moves of any decision.
template <class Game>
using MoveList = Vector<typename Game::Storage, Move<Game>, Game::Storage::capacity.moves>;

namespace detail {

// Overloads that take these turn "no matching function" into advice.
template <class Game>
struct UnlistedAction {
    template <class Action>
        requires(!std::convertible_to<Action, ActionOf<Game>>)
    UnlistedAction(const Action& /*action*/) {
        static_assert(always_false<Action>,
                      "riffle: this action is not listed. Add it to the setup's Moves or StackMoves.");
    }
};
template <class Game>
struct UnlistedMove {
    UnlistedMove(PlayerID /*player*/, UnlistedAction<Game> /*action*/) {}
};

// Whether a move answers with a number that the question allows, though it need not list it.
template <class Game>
bool names_number_in_range(const std::optional<riffle::Question>& question, const Move<Game>& move) {
    const auto number =
        move.action.template get_if<Choose>().value_or(Choose{}).option.template get_if<int>();
    return number && question && question->numbers && question->numbers->contains(*number);
}

template <class Game>
struct Naming {
    const Game& game;

    // Templates, so that no other type converts to these.
    template <std::same_as<CardID> Id>
    void operator()(std::string& out, Id card) const {
        out += card.index() < game.cards().size() ? detail::formatted("{} {}", game.name_of(card), card)
                                                  : detail::formatted("{}", card);
    }
    template <std::same_as<DefinitionID> Id>
    void operator()(std::string& out, Id card) const {
        out +=
            card.index() < game.catalog().size() ? game.catalog()[card].name : detail::formatted("{}", card);
    }
    template <std::same_as<AbilityID> Id>
    void operator()(std::string& out, Id ability) const {
        out += game.contains(ability) ? game.ability(ability).name : detail::formatted("{}", ability);
    }
};

}  // namespace detail

/// Any listed value in words, with its cards and abilities by name. It hides nothing, so it is for logs and
/// tests.
template <class Game, class T>
std::string describe(const Game& game, const T& value) {
    std::string out;
    detail::print_to(out, value, detail::Naming<Game>{game});
    return out;
}

}  // namespace riffle
