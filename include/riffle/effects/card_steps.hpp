#pragma once

// Steps that move, show and make cards.

#include <riffle/cards/card_moving.hpp>
#include <riffle/cards/filters.hpp>
#include <riffle/effects/choices.hpp>

namespace riffle {

namespace detail {

// The slots that remember an object go on to remember the one that has taken its place.
template <class Game>
RIFFLE_DETAIL_HOT inline void follow(Context<Game>& context, CardRef was, CardID now) {
    for (Remembered& entry : context.riffle_memory().entries)
        if (entry.generation == was.generation && entry.option == Option{was.card})
            entry = to_remember(context.game, entry.slot, now);
}

template <class Z>
struct MoveTo {
    template <class Game>
    void operator()(Context<Game>& context, const auto& which) const {
        for (const CardID card : context.cards(which)) move(context, card, {});
    }

    template <class Game, class Whose, class Position = std::size_t>
    void operator()(Context<Game>& context, const auto& which, const Whose& whose,
                    const Position& position = on_top) const {
        const auto players = context.players(whose);
        if (players.empty()) return;
        for (const CardID card : context.cards(which)) {
            PlayerID player = players[0];
            // With the owners or controllers of several cards, each goes to its own.
            if constexpr (requires { whose.each.function.of(context.game, card); })
                if (players.size() > 1)
                    if (const PlayerID own = whose.each.function.of(context.game, card)) player = own;
            move(context, card, {player, static_cast<std::size_t>(context.value(position))});
        }
    }

    template <class Game>
    static void move(Context<Game>& context, CardID card, To to) {
        const CardRef was = context.game.ref(card);
        static_cast<void>(context.game.template move<Z>(card, to));
        detail::follow(context, was, card);
    }
};

template <class Z>
struct CreateTokens {
    template <class Game, class Position = std::size_t>
    void operator()(Context<Game>& context, const auto& who, DefinitionID token, const auto& how_many,
                    const Position& position = on_top) const {
        for (const PlayerID player : context.players(who)) {
            auto wanted = static_cast<std::size_t>((std::max)(0, context.number(how_many)));
            if constexpr (FiniteZone<Z>)
                wanted = (std::min)(wanted, Z::capacity - context.game.template zone<Z>(player).size());
            if (!context.game.has_room_for(wanted)) return context.game.on_size_limit();
            const To to{.position = static_cast<std::size_t>(context.value(position))};
            for (; wanted > 0; --wanted)
                static_cast<void>(context.game.template create_token<Z>(token, player, to));
        }
    }
};

// `word<Z>`, or for a zone that was left out, a word with no such argument.
template <class Z>
constexpr auto word_in(const char* signature, auto meaning, auto... arguments) {
    if constexpr (std::is_void_v<Z>) return riffle::word(signature, meaning, arguments...);
    else return riffle::word<Z>(signature, meaning, arguments...);
}

}  // namespace detail

namespace effects {

/// A step that calls `action(context, card)` for each card selected as it begins.
constexpr auto with_cards(auto which, auto action) {
    const auto each_card = []<class Game>(Context<Game>& context, const auto& all, const auto& act) {
        for (const CardID card : context.cards(all)) act(context, card);
    };
    return word("with_cards(cards, function)", each_card, which, action);
}

/// A step that calls `action(context, player)` for each player selected as it begins.
constexpr auto with_players(auto players, auto action) {
    const auto each_one = []<class Game>(Context<Game>& context, const auto& all, const auto& act) {
        for (const PlayerID player : context.players(all)) act(context, player);
    };
    return word("with_players(players, function)", each_one, players, action);
}

/// The selected players, or you, draw cards.
constexpr auto draw(auto who, auto how_many) {
    const auto step = []<class Game>(Context<Game>& context, const auto& players, const auto& count) {
        for (const PlayerID player : context.players(players))
            context.game.draw(player, context.number(count));
    };
    return word("draw(players, number)", step, who, how_many);
}

constexpr auto draw(auto how_many) {
    return draw(you, how_many);
}

/// The selected cards go to their owners' discard piles.
constexpr auto discard(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.discard(card);
    };
    return word("discard(cards)", step, which);
}

/// The selected cards leave the game for good.
constexpr auto remove_from_game(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.remove_from_game(card);
    };
    return word("remove_from_game(cards)", step, which);
}

/// The selected cards go to a zone: their owners', or the selected player's, and there to a position. Those
/// that do not fit stay. Whatever slots remember them go on doing so in their new place.
template <class Z>
constexpr auto move_to(auto which, auto... whose_and_position) {
    return word<Z>("move_to(cards, player, number)", detail::MoveTo<Z>{}, which, whose_and_position...);
}

/// The selected players, or you, shuffle a zone: by default the deck.
template <class Z = void, class Who = detail::You>
constexpr auto shuffle(Who who = you) {
    const auto step = []<class Game>(Context<Game>& context, const Who& players) {
        for (const PlayerID player : context.players(players)) context.game.template shuffle<Z>(player);
    };
    return detail::word_in<Z>("shuffle(players)", step, who);
}

/// Everyone sees the selected cards.
constexpr auto reveal(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.reveal(card);
    };
    return word("reveal(cards)", step, which);
}

/// You see the selected cards.
constexpr auto look_at(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.reveal(card, context.you());
    };
    return word("look_at(cards)", step, which);
}

}  // namespace effects

namespace detail {

template <bool Filtered>
constexpr auto searching(auto all, auto options, auto how_many, auto take, auto mix) {
    using namespace effects;
    const auto pick = choose(options).asking("Search for a card");
    if constexpr (Filtered) return steps(look_at(all), pick.up_to(how_many), take, reveal(chosen), mix);
    else return steps(look_at(all), pick.exactly(how_many), take, mix);
}

}  // namespace detail

namespace effects {

/// You look through your zone `Source`, move up to `how_many` cards that pass the filters to `Destination`,
/// and shuffle. Cards found by a filter are revealed; with no filter you must find as many as you can.
template <class Source, class Destination, class... Filters>
constexpr auto search(auto how_many) {
    return word<Source, Destination, Filters...>(
        "search(number)",
        detail::searching<sizeof...(Filters) != 0>(cards<CardIn<Source>>(),
                                                   cards<CardIn<Source>, Filters...>(), how_many,
                                                   move_to<Destination>(chosen, you), shuffle<Source>()),
        how_many);
}

/// You look at the top cards of the selected player's zone, or your own, and put them back in any order, the
/// topmost first.
template <class Z>
    requires ArrayZone<Z> && InfiniteZone<Z>
constexpr auto rearrange(auto whose, auto how_many) {
    const auto put_back = []<class Game>(Context<Game>& context, const auto& player, const auto& picks) {
        const auto order = context.cards(picks);
        for (std::size_t i = order.size(); i-- > 0;)
            context.game.template move<Z>(order[i], {context.player(player)});
    };
    const auto top = top_of<Z>(whose, how_many);
    return word<Z>("rearrange(player, number)",
                   steps(look_at(top),
                         choose(top).exactly(how_many).asking("Put the cards in order, from the top"),
                         word("put_back(player, cards)", put_back, whose, chosen)),
                   whose, how_many);
}

template <class Z>
constexpr auto rearrange(auto how_many) {
    return rearrange<Z>(you, how_many);
}

/// The selected players, or you, get tokens in a zone, as far as they fit there. If the game's storage cannot
/// hold those, none is made and the game's `on_size_limit` runs.
template <class Z>
constexpr auto create_tokens(Selects auto who, DefinitionID token, auto how_many, auto... position) {
    return word<Z>("create_tokens(players, constant, number, number)", detail::CreateTokens<Z>{}, who, token,
                   how_many, position...);
}

template <class Z>
constexpr auto create_tokens(DefinitionID token, auto how_many) {
    return create_tokens<Z>(you, token, how_many);
}

/// Attaches the selected cards to the selected host, as far as its limit allows. A game with one kind of
/// attachment leaves the kind out.
template <class... Kind>
    requires(sizeof...(Kind) <= 1 && (std::is_enum_v<Kind> && ...))
constexpr auto attach(auto which, auto host, Kind... kind) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all, const auto& onto, Kind... how) {
        for (const CardID card : context.cards(all))
            if (const CardID holder = context.card(onto))
                static_cast<void>(context.game.attach(card, holder, how...));
    };
    return word("attach(cards, card, constant)", step, which, host, kind...);
}

/// As `attach`, but only each card's controller sees it arrive.
template <class... Kind>
    requires(sizeof...(Kind) <= 1 && (std::is_enum_v<Kind> && ...))
constexpr auto attach_face_down(auto which, auto host, Kind... kind) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all, const auto& onto, Kind... how) {
        for (const CardID card : context.cards(all))
            if (const CardID holder = context.card(onto))
                static_cast<void>(context.game.attach_face_down(card, holder, how...));
    };
    return word("attach_face_down(cards, card, constant)", step, which, host, kind...);
}

/// Turns the selected cards face down.
constexpr auto turn_face_down(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.turn_face_down(card);
    };
    return word("turn_face_down(cards)", step, which);
}

/// Turns the selected cards face up, which reveals them.
constexpr auto turn_face_up(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.turn_face_up(card);
    };
    return word("turn_face_up(cards)", step, which);
}

/// Makes the first cards of two selectors change places, unless one is an earlier stage or holds the other.
constexpr auto swap_places(auto first, auto second) {
    const auto step = []<class Game>(Context<Game>& context, const auto& one, const auto& other) {
        const CardID a = context.card(one);
        const CardID b = context.card(other);
        if (a && b && context.game.riffle_can_swap(a, b)) context.game.swap_places(a, b);
    };
    return word("swap_places(card, card)", step, first, second);
}

/// Makes the selected cards copies of another definition, where they are. Slots go on remembering them.
constexpr auto transform(auto which, DefinitionID definition, As what) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all, DefinitionID into, As how) {
        for (const CardID card : context.cards(all)) {
            const CardRef was = context.game.ref(card);
            context.game.transform(card, into, how);
            detail::follow(context, was, card);
        }
    };
    return word("transform(cards, constant, constant)", step, which, definition, what);
}

/// Knocks out the selected cards together.
constexpr auto knock_out(auto which) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all) {
        for (const CardID card : context.cards(all)) context.game.knock_out(card);
    };
    return word("knock_out(cards)", step, which);
}

/// Takes stages off the selected cards, to a zone: by default the hand. Slots go on to remember the stage
/// that is left. One whose damage then reaches its hit points is knocked out.
template <class Z = void, class Stages = int>
constexpr auto devolve(auto which, Stages how_many = 1) {
    const auto step = []<class Game>(Context<Game>& context, const auto& all, const Stages& count) {
        for (const CardID card : context.cards(all)) {
            const auto& place = context.game.place(card);
            if (!place.in_play || place.where != Where::in_zone) continue;
            const CardRef was = context.game.ref(card);
            const auto done = context.game.template devolve<Z>(card, context.number(count));
            if (done) detail::follow(context, was, done->top);
            if (done && done->knocked_out) context.game.knock_out(done->top);
        }
    };
    return detail::word_in<Z>("devolve(cards, number)", step, which, how_many);
}

}  // namespace effects

}  // namespace riffle
