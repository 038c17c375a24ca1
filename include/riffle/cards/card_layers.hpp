#pragma once

// The traits of a game's cards.

#include <riffle/cards/detail/layer_entry.hpp>
#include <riffle/core/detail/attributes.hpp>

#include <concepts>
#include <cstddef>
#include <span>

namespace riffle {

/// What a layered effect may read. It must not ask the game for traits or controllers, which are being built.
template <class Game>
struct LayerContext {
    /// The traits built so far: `source_traits()`, and `traits_of` and `count` if it is `reading_others`.
    const typename detail::CardRule<Game>::Context& board;

    /// The game. What an effect makes of it cannot be kept, and is worked out again for each query.
    const Game& game() const { return board.world().read_in(board.data().effect->first); }
    /// The card that has the ability.
    CardID source() const { return board.source(); }
    /// The card being changed.
    CardID target() const { return board.target(); }
    /// When the effect began.
    Timestamp since() const {
        board.world().read_age_in(board.data().effect->first);
        return board.data().since;
    }
    /// What `with_amount` gave it.
    int amount() const { return board.data().row != nullptr ? board.data().row->what.amount : 0; }

    /// Who controls the effect.
    PlayerID you() const {
        const auto& use = board.data();
        if (use.row != nullptr && (use.effect->resolved || !use.row->target)) return use.row->what.controller;
        if constexpr (detail::declares<typename Game::Setup::Traits>("controller"))
            return board.source_traits().controller;
        else return board.world().riffle_game.card(source()).controller;
    }
};

/// A card's traits at the end of the layer `last`. Outside play they are its base traits.
template <class Game>
RIFFLE_DETAIL_HOT inline auto
traits_of(const Game& game, CardID card,
          typename Game::Setup::Layer last = enum_values<typename Game::Setup::Layer>.back()) {
    const auto layer = static_cast<std::size_t>(last);
    if (const auto* known = detail::KnownTraits<Game>::of(game); known != nullptr && layer < known->sure)
        if (const auto* row = known->find(card)) return row->after[layer];
    return detail::LayerEntry<Game>::of(game, card, last);
}

/// Calls `visitor(card, traits)` for each card in play, in time linear in their number. It must move no card,
/// and is given the traits as they were when this began.
template <class Game, std::invocable<CardID, const typename Game::Setup::Traits&> Visitor>
RIFFLE_DETAIL_FLATTEN void
for_each_traits(const Game& game, const Visitor& visitor,
                typename Game::Setup::Layer last = enum_values<typename Game::Setup::Layer>.back()) {
    using Entry = detail::LayerEntry<Game>;
    auto* known = Entry::vouched_for(game, {}, last);
    if (known == nullptr) return Entry::each_afresh(game, {}, last, visitor);
    const typename Entry::Pin pin{*known};
    for (const auto& row : known->rows) visitor(row.card, row.after[static_cast<std::size_t>(last)]);
}

/// The same for some of the cards in play.
template <class Game, std::invocable<CardID, const typename Game::Setup::Traits&> Visitor>
RIFFLE_DETAIL_FLATTEN void for_each_traits(const Game& game, std::span<const CardID> cards,
                                           const Visitor& visitor) {
    using Entry = detail::LayerEntry<Game>;
    constexpr auto last = enum_values<typename Game::Setup::Layer>.back();
    if (cards.empty()) return;
    auto* known = Entry::vouched_for(game, cards, last);
    if (known == nullptr) return Entry::each_afresh(game, cards, last, visitor);
    const typename Entry::Pin pin{*known};
    for (const CardID card : cards) {
        const auto* row = known->find(card);
        visitor(card, row != nullptr ? row->after.back() : Entry::of(game, card, last));
    }
}

/// A card's base traits, then each effect on it in the order in which it applied.
template <class Game>
Explanation explain_traits(const Game& game, CardID card) {
    const detail::LayeredWorld<Game> world{game};
    return Layers<detail::CardLayerSource<Game>>{world}.explain(card);
}

}  // namespace riffle
