#pragma once

// The words by which players come by cards, and improve them: from a supply, or from a pool of definitions.

#include <riffle/cards/card_pool.hpp>
#include <riffle/effects/card_steps.hpp>
#include <riffle/effects/choices.hpp>
#include <riffle/effects/flow.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace riffle {

namespace detail {

inline constexpr Slot<DefinitionID> offer_slot{"offer to discover"};

}  // namespace detail

namespace effects {

/// The selected cards become the selected player's own, and go to that player's zone. Those that do not fit
/// stay.
template <class Z>
constexpr auto gain_cards(auto who, auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& player, const auto& all) {
        const auto gainers = context.players(player);
        if (gainers.empty()) return;
        for (const CardID card : context.cards(all)) {
            detail::MoveTo<Z>::move(context, card, {gainers[0]});
            if (context.game.place(card) == Game::Place::template in<Z>(gainers[0]))
                context.game.set_owner(card, gainers[0]);
        }
    };
    return word<Z>("gain_cards(player, cards)", step, who, which);
}

template <class Z>
constexpr auto gain_cards(auto which) {
    return gain_cards<Z>(you, which);
}

/// The definitions in a pool, or in the whole catalog.
constexpr auto in_pool(CardPool pool = {}) {
    const auto find = [](const auto& situation, auto& visitor, CardPool wanted) -> void {
        for (const DefinitionID member : situation.game.catalog()[wanted]) visitor(member);
    };
    return Selector{word("in_pool(constant): definitions", find, pool)};
}

/// The definitions of the selected cards, to compare with one that was named or to make more.
constexpr auto definition_of(auto which) {
    const auto find = []<class Game>(const Situation<Game>& situation, auto& visitor,
                                     const auto& all) -> void {
        Vector<typename Game::Storage, DefinitionID, Game::Storage::capacity.cards> given;
        situation.template for_each<CardID>(all, [&](CardID card) {
            const DefinitionID found = situation.game.card(card).definition;
            if (std::find(given.begin(), given.end(), found) != given.end()) return;
            given.push_back(found);
            visitor(found);
        });
    };
    return Selector{word("definition_of(cards): definitions", find, which)};
}

/// The selected players, or you, get a new card of each selected definition, as far as they fit in the zone.
/// Whoever does not see one knows only that it is from the ability's pool.
template <class Z>
constexpr auto create_cards(auto who, auto definitions) {
    const auto step = []<class Game>(Context<Game>& context, const auto& players, const auto& all) {
        Vector<typename Game::Storage, DefinitionID, Game::Storage::capacity.cards> wanted;
        context.template for_each<DefinitionID>(all, [&](DefinitionID one) { wanted.push_back(one); });
        const CardPool pool =
            context.game.catalog().riffle_pool(context.game.ability(context.item.ability).pool);
        for (const PlayerID player : context.players(players))
            for (const DefinitionID one : wanted) {
                if (!context.game.has_room_for(1)) return context.game.on_size_limit();
                static_cast<void>(context.game.template create_from<Z>(pool, one, player));
            }
    };
    return word<Z>("create_cards(players, definitions)", step, who, definitions);
}

template <class Z>
constexpr auto create_cards(auto definitions) {
    return create_cards<Z>(you, definitions);
}

/// You are shown a few of the selected definitions at random, and get a new card of the one that you pick.
template <class Z>
constexpr auto discover(auto definitions, auto how_many) {
    return word<Z>(
        "discover(definitions, number)",
        steps(choose(definitions).exactly(how_many).at_random().secretly().into(detail::offer_slot),
              choose(detail::offer_slot).secretly().asking("Choose a card to take"), create_cards<Z>(chosen)),
        definitions, how_many);
}

/// Adds to a field of the selected cards' `Copy`, which stays with them wherever they go.
template <std::integral Field, class Copy>
constexpr auto upgrade_copy(auto which, Field Copy::*field, auto amount) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all, Field Copy::*raised,
                                     const auto& how_much) {
        using Limits = std::numeric_limits<Field>;
        const int added = context.number(how_much);
        for (const CardID card : context.cards(all)) {
            Field& value = context.game.copy_of(card).*raised;
            value = static_cast<Field>(
                std::clamp(detail::saturated(std::int64_t{detail::saturated(value)} + added),
                           detail::saturated(Limits::lowest()), detail::saturated((Limits::max)())));
        }
    };
    return word("upgrade_copy(cards, constant, number)", step, which, field, amount);
}

/// A value: a field of the first selected card's `Copy`; zero if there is no card.
template <std::integral Field, class Copy>
constexpr auto copy_field(auto which, Field Copy::*field) {
    const auto read = [](const auto& situation, const auto& subject, Field Copy::*wanted) -> Field {
        const CardID card = situation.card(subject);
        return card ? situation.game.copy_of(card).*wanted : Field{};
    };
    return word("copy_field(card, constant): number", read, which, field);
}

}  // namespace effects

}  // namespace riffle
