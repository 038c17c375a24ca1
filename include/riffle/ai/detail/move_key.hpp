#pragma once

#include <riffle/core/hash.hpp>
#include <riffle/match/detail/rewrite.hpp>
#include <riffle/match/move.hpp>

#include <cstdint>

namespace riffle::detail {

// What a card is to the player who picks it. Copies in one pile count as one, as do all its unknown cards.
template <class Game>
std::uint64_t card_key(const Game& game, PlayerID player, CardID id) {
    if (!game.contains(id)) return 0;
    const auto& card = game.card(id);
    const std::uint64_t face = card.known_to.contains(player) ? card.definition.value : DefinitionID::none;
    const bool in_a_pile = card.place.where == Where::in_zone && !card.place.in_play && !card.face_down;
    if (!in_a_pile) return face | std::uint64_t{card.generation.value} << 32U;
    std::uint64_t pile = face | card.place.zone.index() << 16U | card.place.player.index() << 24U;
    if (card.known_to.contains(player) && !riffle::detail::equal(card.copy, typename Game::Copy{}))
        pile ^= riffle::hash(card.copy);
    return riffle::detail::equal(card.marks, typename Game::Marks{}) ? pile : pile ^ riffle::hash(card.marks);
}

// Equal for moves that mean the same in different samples, where one card may have different ids.
template <class Game>
std::uint64_t move_key(const Game& game, const Move<Game>& move) {
    Hasher<TypeList<CardID, CardRef>> hasher{move.action.which().index() << 8U | move.player.index()};
    const auto add_card = [&](CardID& id, Timestamp*) {
        hasher.mix(detail::card_key(game, move.player, id));
    };
    move.action.visit([&](auto action) {
        hasher.add(action);
        Rewrite{add_card}(action);
    });
    hasher.mix(0);
    return hasher.state;
}

}  // namespace riffle::detail
