#pragma once

#include <riffle/cards/card_moving.hpp>
#include <riffle/cards/selectors.hpp>
#include <riffle/events/lasting_steps.hpp>
#include <riffle/stack/assembler.hpp>
#include <riffle/stack/steps.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace riffle::effects {

/// A step that calls `action(context, card)` for each card selected as it begins.
constexpr auto with_cards(Selects auto which, auto action) {
    detail::require_selects<CardID, decltype(which)>();
    return [=]<class Game>(Context<Game>& context) {
        for (const CardID card : context.cards(which)) action(context, card);
    };
}

/// A step that calls `action(context, player)` for each player selected as it begins.
constexpr auto with_players(Selects auto players, auto action) {
    detail::require_selects<PlayerID, decltype(players)>();
    return [=]<class Game>(Context<Game>& context) {
        for (const PlayerID player : context.players(players)) action(context, player);
    };
}

/// The ability works while its card is in one of these zones, instead of in play.
template <class... Zs>
inline constexpr Clause from{[]<class Game>(Assembler<Game>& assembler) {
    assembler.ability.places = (Game::Place::template in<Zs>({}).riffle_bit() | ...);
}};

/// The selected players draw cards.
template <Selects Who = detail::You>
constexpr auto draw(auto how_many, Who who = you) {
    return with_players(
        who, [=](auto& context, PlayerID player) { context.game.draw(player, context.value(how_many)); });
}

/// The selected cards go to their owners' discard piles.
constexpr auto discard(Selects auto which) {
    return with_cards(which, [](auto& context, CardID card) { context.game.discard(card); });
}

/// The selected cards go to a zone: their owners', or the selected player's. Those that do not fit stay.
/// Whatever slots remember them go on doing so in their new place.
template <class Z, Selects Whose = std::remove_const_t<decltype(detail::nothing)>,
          class Position = std::size_t>
constexpr auto move_to(Selects auto which, Whose whose = detail::nothing, Position position = on_top) {
    detail::require_selects<PlayerID, Whose>();
    return with_cards(which, [=](auto& context, CardID card) {
        const Timestamp was = context.game.ref(card).generation;
        const To to{context.player(whose), static_cast<std::size_t>(context.value(position))};
        static_cast<void>(context.game.template move<Z>(card, to));
        for (Remembered& entry : context.item.memory.entries)
            if (entry.generation == was && entry.option == Option{card})
                entry.generation = context.game.ref(card).generation;
    });
}

/// The selected players shuffle a zone, by default their deck.
template <class Z = void, Selects Who = detail::You>
constexpr auto shuffle(Who who = you) {
    return with_players(who,
                        [](auto& context, PlayerID player) { context.game.template shuffle<Z>(player); });
}

/// Everyone sees the selected cards.
constexpr auto reveal(Selects auto which) {
    return with_cards(which, [](auto& context, CardID card) { context.game.reveal(card); });
}

/// You see the selected cards.
constexpr auto look_at(Selects auto which) {
    return with_cards(which, [](auto& context, CardID card) { context.game.reveal(card, context.you()); });
}

/// You look through your zone `Source`, move up to `how_many` cards that pass the filters to `Destination`,
/// and shuffle. Cards found by a filter are revealed; with no filter you must find as many as you can.
template <class Source, class Destination, class... Filters>
constexpr auto search(auto how_many) {
    const auto pick = choose<CardIn<Source>, Filters...>().asking("Search for a card");
    const auto look = look_at(cards<CardIn<Source>>());
    const auto take = move_to<Destination>(chosen, you);
    if constexpr (sizeof...(Filters) == 0)
        return steps(look, pick.exactly(how_many), take, shuffle<Source>());
    else return steps(look, pick.up_to(how_many), take, reveal(chosen), shuffle<Source>());
}

/// Makes `chosen` select one of what a selector selects, each equally likely.
constexpr auto pick_at_random(Selects auto options) {
    return [=]<class Game>(Context<Game>& context) {
        const int offered = context.count(options);
        Option picked;
        if (offered > 0) {
            std::size_t skip = context.game.random.below(static_cast<std::size_t>(offered));
            options.each(context, [&](auto option) {
                if (skip-- == 0) picked = option;
            });
        }
        context.item.memory.clear(chosen);
        if (!picked.empty()) context.remember(chosen, picked);
    };
}

/// The selected players get tokens in a zone, as far as they fit. If the game's storage cannot hold them all,
/// none is made and the game's `on_size_limit` runs.
template <class Z, Selects Who = detail::You, class Position = std::size_t>
constexpr auto create_tokens(DefinitionID token, auto how_many, Who who = you, Position position = on_top) {
    return with_players(who, [=](auto& context, PlayerID player) {
        const int wanted = context.value(how_many);
        if (wanted > 0 && !context.game.has_room_for(static_cast<std::size_t>(wanted)))
            return context.game.on_size_limit();
        const To to{.position = static_cast<std::size_t>(context.value(position))};
        for (int made = 0; made < wanted; ++made)
            static_cast<void>(context.game.template create_token<Z>(token, player, to));
    });
}

/// Attaches the selected cards to the selected host, as far as its limit allows.
template <NamedEnum Kind>
constexpr auto attach(Selects auto which, Selects auto host, Kind kind) {
    detail::require_selects<CardID, decltype(host)>();
    return with_cards(which, [=](auto& context, CardID card) {
        if (const CardID holder = context.card(host))
            static_cast<void>(context.game.attach(card, holder, kind));
    });
}

/// Makes the first cards of two selectors change places.
constexpr auto swap_places(Selects auto first, Selects auto second) {
    detail::require_selects<CardID, decltype(first)>();
    detail::require_selects<CardID, decltype(second)>();
    return [=]<class Game>(Context<Game>& context) {
        const CardID a = context.card(first);
        const CardID b = context.card(second);
        if (a && b) context.game.swap_places(a, b);
    };
}

/// Knocks out the selected cards together.
constexpr auto knock_out(Selects auto which) {
    return with_cards(which, [](auto& context, CardID card) { context.game.knock_out(card); });
}

/// Takes stages off the selected cards, to a zone: by default the hand. One whose damage then reaches its hit
/// points is knocked out.
template <class Z = void, class Stages = int>
constexpr auto devolve(Selects auto which, Stages how_many = 1) {
    return with_cards(which, [=](auto& context, CardID card) {
        const auto done = context.game.template devolve<Z>(card, context.value(how_many));
        if (done && done->knocked_out) context.game.knock_out(done->top);
    });
}

}  // namespace riffle::effects
