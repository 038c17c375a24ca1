#pragma once

#include <riffle/cards/filters.hpp>
#include <riffle/events/selectors.hpp>
#include <riffle/stack/choices.hpp>
#include <riffle/stack/conditions.hpp>
#include <riffle/stack/selectors.hpp>
#include <riffle/validation/candidates.hpp>

#include <algorithm>
#include <cstddef>

namespace riffle {

namespace detail {

struct OneCard {
    CardID card;
    RIFFLE_FIELDS(OneCard, card);
};

using You = std::remove_const_t<decltype(effects::you)>;

// Selects what `function(situation, card, visitor)` finds for each selected card.
template <class Thing, Selects Cards>
constexpr auto for_cards(Cards cards, auto function) {
    require_selects<CardID, Cards>();
    return detail::selector<Thing>([=](const auto& situation, auto&& visitor) {
        each_of<CardID>(cards, situation, [&](CardID card) { function(situation, card, visitor); });
    });
}

}  // namespace detail

namespace effects {

/// The next player in turn order.
inline constexpr auto opponent = detail::selector<PlayerID>(
    [](const auto& situation, auto&& visitor) { visitor(situation.game.players.after(situation.you())); });
/// The player whose turn it is.
inline constexpr auto active_player = detail::selector<PlayerID>(
    [](const auto& situation, auto&& visitor) { visitor(situation.game.players.acting()); });
/// All players, in turn order from the active one.
inline constexpr auto each_player = detail::selector<PlayerID>(
    [](const auto& situation, auto&& visitor) { situation.game.players.in_turn_order(visitor); });
/// All other players, in turn order from the active one.
inline constexpr auto each_opponent = each_player.except(you);

/// The cards that pass these filters for each selected player: `cards<CardIn<Hand>, IsSpell>(opponent)`.
template <class... Filters, Selects Whose = detail::You>
constexpr auto cards(Whose whose = you) {
    detail::require_selects<PlayerID, Whose>();
    return detail::selector<CardID>([=](const auto& situation, auto&& visitor) {
        detail::each_of<PlayerID>(whose, situation, [&](PlayerID player) {
            for_each_passing<detail::OneCard, All<Filters...>>(
                situation.game, player, [&](detail::OneCard found) { visitor(found.card); });
        });
    });
}

/// A predicate for `where`: the card passes these filters for you.
template <class... Filters>
inline constexpr auto is = []<class Game>(const Situation<Game>& situation, CardID card) {
    return riffle::passes<All<Filters...>>(situation.game, situation.you(), detail::OneCard{card});
};

/// A condition: the event or query is about a card that passes these filters for you.
template <class... Filters>
inline constexpr auto about = any(that_card.where(is<Filters...>));

/// As `about`, but not about this card.
template <class... Filters>
inline constexpr auto about_another = any(that_card.where(is<Filters...>).except(itself));

/// `choose(cards<Filters...>(whose))`.
template <class First, class... Filters, Selects Whose = detail::You>
    requires(!Selects<First>)
constexpr auto choose(Whose whose = you) {
    return choose(cards<First, Filters...>(whose));
}

/// `target(cards<Filters...>(whose))`.
template <class First, class... Filters, Selects Whose = detail::You>
    requires(!Selects<First>)
constexpr auto target(Whose whose = you) {
    return target(cards<First, Filters...>(whose));
}

/// The top cards of the selected players' zone, the topmost first.
template <ArrayZone Z, Selects Whose = detail::You>
constexpr auto top_of(auto how_many, Whose whose = you) {
    detail::require_selects<PlayerID, Whose>();
    return detail::selector<CardID>([=](const auto& situation, auto&& visitor) {
        detail::each_of<PlayerID>(whose, situation, [&](PlayerID player) {
            const Z& zone = situation.game.template zone<Z>(player);
            int left = situation.value(how_many);
            for (std::size_t depth = 0; depth < zone.size() && left > 0; ++depth, --left)
                visitor(detail::from_top(zone, depth));
        });
    });
}

/// The controllers of the selected cards.
constexpr auto controller_of(Selects auto which) {
    return detail::for_cards<PlayerID>(which, [](const auto& situation, CardID card, auto& visitor) {
        visitor(situation.game.controller(card));
    });
}

/// The owners of the selected cards.
constexpr auto owner_of(Selects auto which) {
    return detail::for_cards<PlayerID>(which, [](const auto& situation, CardID card, auto& visitor) {
        visitor(situation.game.card(card).owner);
    });
}

/// What is attached to the selected cards.
constexpr auto attached_to(Selects auto hosts) {
    return detail::for_cards<CardID>(hosts, [](const auto& situation, CardID host, auto& visitor) {
        for (const CardID card : situation.game.attachments(host)) visitor(card);
    });
}

/// What is attached to the selected cards under one kind.
template <NamedEnum Kind>
constexpr auto attached_to(Selects auto hosts, Kind kind) {
    return attached_to(hosts).where([kind]<class Game>(const Situation<Game>& situation, CardID card) {
        return situation.game.place(card).kind == kind;
    });
}

/// The earlier stages of the selected cards, the latest first.
constexpr auto stages_of(Selects auto tops) {
    return detail::for_cards<CardID>(tops, [](const auto& situation, CardID top, auto& visitor) {
        for (const CardID card : situation.game.stages(top)) visitor(card);
    });
}

/// The cards that the selected ones are attached to, or underneath.
constexpr auto host_of(Selects auto which) {
    return detail::for_cards<CardID>(which, [](const auto& situation, CardID card, auto& visitor) {
        if (const CardID host = situation.game.place(card).host) visitor(host);
    });
}

/// The items on the stack that come from the selected cards, top first.
constexpr auto items_of(Selects auto which) {
    return stack_items.where([=]<class Game>(const Situation<Game>& situation, ItemID item) {
        return detail::selects(which, situation, situation.game.stack().find(item)->source.card);
    });
}

/// The selected cards' activated abilities of one kind.
template <NamedEnum Use>
constexpr auto abilities_of(Selects auto which, Use use) {
    return detail::for_cards<AbilityID>(which, [use](const auto& situation, CardID card, auto& visitor) {
        situation.game.for_each_activated(card, static_cast<std::uint8_t>(use), visitor);
    });
}

}  // namespace effects

}  // namespace riffle
