#pragma once

// The ready-made selectors of players, cards, stack items and abilities.

#include <riffle/effects/conditions.hpp>
#include <riffle/effects/slots.hpp>
#include <riffle/validation/candidates.hpp>

namespace riffle {

namespace detail {

template <Reach Whom>
struct SelectNearby {
    using RiffleWord = void;

    void operator()(const auto& situation, auto&& visitor) const {
        if (!situation.game.contains(situation.item.source)) return;
        if constexpr (Whom == Reach::itself) visitor(situation.source());
        else if (const CardID host = situation.game.place(situation.source()).host) visitor(host);
    }

    static void riffle_spell(Nodes& out) {
        if constexpr (Whom == Reach::itself) out.atom("itself: cards", Op::itself);
        else out.atom("its_host: cards", Op::its_host);
    }
};

template <Reach Whom>
struct Nearby : Selector<SelectNearby<Whom>> {
    static constexpr Reach riffle_reach = Whom;
    constexpr Nearby() : Selector<SelectNearby<Whom>>{{}} {}
};

struct SelectYou {
    using RiffleWord = void;
    void operator()(const auto& situation, auto&& visitor) const { visitor(situation.you()); }
    static void riffle_spell(Nodes& out) { out.atom("you: players", Op::leaf); }
};

using You = Selector<SelectYou>;

struct OneCard {
    CardID card;
    RIFFLE_FIELDS(OneCard, card);
};

// Calls `find(thing, visitor)` for each `Thing` that `things` selects, and gives once what several of them
// share.
template <class Thing, class Situation, class Things>
void gather(const Situation& situation, auto& visitor, const Things& things, const auto& find) {
    if constexpr (std::same_as<Things, You> || Indexed<Things>) {
        situation.template for_each<Thing>(things, [&](Thing thing) { find(thing, visitor); });
    } else {
        MarkedIn<Situation> given;
        const auto once = [&](auto found) {
            if (given.add(found)) visitor(found);
        };
        situation.template for_each<Thing>(things, [&](Thing thing) { find(thing, once); });
    }
}

template <bool Owner>
struct PlayerOf {
    static PlayerID of(const auto& game, CardID card) {
        return Owner ? game.card(card).owner : game.controller(card);
    }

    void operator()(const auto& situation, auto& visitor, const auto& cards) const {
        detail::gather<CardID>(situation, visitor, cards, [&](CardID card, auto& give) {
            if (const PlayerID player = of(situation.game, card)) give(player);
        });
    }
};

}  // namespace detail

namespace effects {

/// The ability's controller.
inline constexpr detail::You you{{}};

/// The next opponent in turn order.
inline constexpr Selector opponent{
    word("opponent: players", []<class Game>(const Situation<Game>& situation, auto& visitor) -> void {
        PlayerID next = situation.game.players.after(situation.you());
        if constexpr (detail::declares<Game>("team_of")) {
            const PlayerSet rivals = situation.game.opponents_of(situation.you());
            if (rivals.empty()) return;
            while (!rivals.contains(next)) next = situation.game.players.after(next);
        }
        if (next != situation.you()) visitor(next);
    })};

/// The player whose turn it is.
inline constexpr Selector active_player{
    word("active_player: players",
         [](const auto& situation, auto& visitor) -> void { visitor(situation.game.players.acting()); })};

/// All players, in turn order from the active one.
inline constexpr Selector each_player{
    word("each_player: all_players", [](const auto& situation, auto& visitor) -> void {
        situation.game.players.in_turn_order(visitor);
    })};

/// All opponents, in turn order from the active one.
inline constexpr Selector each_opponent{
    word("each_opponent: all_players", [](const auto& situation, auto& visitor) -> void {
        situation.game.players.in_turn_order([&](PlayerID player) {
            if (!situation.game.team_of(situation.you()).contains(player)) visitor(player);
        });
    })};

/// The others on your team, in turn order from the active one.
inline constexpr Selector each_teammate{
    word("each_teammate: all_players", [](const auto& situation, auto& visitor) -> void {
        const PlayerSet mates = situation.game.team_of(situation.you()) - situation.you();
        situation.game.players.in_turn_order([&](PlayerID player) {
            if (mates.contains(player)) visitor(player);
        });
    })};

/// The controllers of the selected cards.
constexpr auto controller_of(auto which) {
    return Selector{word("controller_of(cards): players", detail::PlayerOf<false>{}, which)};
}

/// The owners of the selected cards.
constexpr auto owner_of(auto which) {
    return Selector{word("owner_of(cards): players", detail::PlayerOf<true>{}, which)};
}

/// The card whose ability this is, unless it has become a new object since.
inline constexpr detail::Nearby<detail::Reach::itself> itself{};

/// The card that this one is attached to.
inline constexpr detail::Nearby<detail::Reach::host> its_host{};

/// The cards that pass these filters for each selected player: `cards<CardIn<Hand>, IsSpell>(opponent)`.
template <class... Filters, Selects Whose = detail::You>
constexpr auto cards(Whose whose = you) {
    const auto find = [](const auto& situation, auto& visitor, const Whose& players) -> void {
        detail::gather<PlayerID>(situation, visitor, players, [&](PlayerID player, auto& give) {
            for_each_passing<detail::OneCard, All<Filters...>>(
                situation.game, player, [&](detail::OneCard found) { give(found.card); });
        });
    };
    return Selector{word<Filters...>("cards(players): cards", find, whose)};
}

/// A predicate for `where`: the card passes these filters for you.
template <class... Filters>
inline constexpr auto is =
    word<Filters...>("is: predicate", []<class Game>(const Situation<Game>& situation, CardID card) -> bool {
        return riffle::passes<All<Filters...>>(situation.game, situation.you(), detail::OneCard{card});
    });

/// A condition: the event or query is about a card that passes these filters for you.
template <class... Filters>
inline constexpr auto about = word<Filters...>("about: condition", any(that_card.where(is<Filters...>)));

/// As `about`, but not about this card.
template <class... Filters>
inline constexpr auto about_another =
    word<Filters...>("about_another: condition", any(that_card.where(is<Filters...>).except(itself)));

/// The top cards of the selected players' zone, the topmost first.
template <ArrayZone Z>
constexpr auto top_of(auto whose, auto how_many) {
    const auto find = [](const auto& situation, auto& visitor, const auto& players,
                         const auto& count) -> void {
        detail::gather<PlayerID>(situation, visitor, players, [&](PlayerID player, auto& give) {
            const Z& zone = situation.game.template zone<Z>(player);
            int left = situation.number(count);
            for (std::size_t depth = 0; depth < zone.size() && left > 0; ++depth, --left)
                give(detail::from_top(zone, depth));
        });
    };
    return Selector{word<Z>("top_of(players, number): cards", find, whose, how_many)};
}

template <ArrayZone Z>
constexpr auto top_of(auto how_many) {
    return top_of<Z>(you, how_many);
}

/// What is attached to the selected cards: all of it, or under one kind.
template <class... Kind>
    requires(sizeof...(Kind) <= 1 && (std::is_enum_v<Kind> && ...))
constexpr auto attached_to(auto hosts, Kind... kind) {
    const auto find = [](const auto& situation, auto& visitor, const auto& all, Kind... wanted) -> void {
        const auto& game = situation.game;
        const auto fits = [&]([[maybe_unused]] CardID card) {
            return ((game.place(card).kind == wanted) && ...);
        };
        situation.template for_each<CardID>(all, [&](CardID host) {
            for (const CardID card : game.attachments(host))
                if (fits(card)) visitor(card);
        });
    };
    return Selector{word("attached_to(cards, constant): cards", find, hosts, kind...)};
}

/// The earlier stages of the selected cards, the latest first.
constexpr auto stages_of(auto tops) {
    const auto find = [](const auto& situation, auto& visitor, const auto& all) -> void {
        detail::gather<CardID>(situation, visitor, all, [&](CardID top, auto& give) {
            for (const CardID card : situation.game.stages(top)) give(card);
        });
    };
    return Selector{word("stages_of(cards): cards", find, tops)};
}

/// The cards that the selected ones are attached to, or underneath.
constexpr auto host_of(auto which) {
    const auto find = [](const auto& situation, auto& visitor, const auto& all) -> void {
        detail::gather<CardID>(situation, visitor, all, [&](CardID card, auto& give) {
            if (const CardID host = situation.game.place(card).host) give(host);
        });
    };
    return Selector{word("host_of(cards): cards", find, which)};
}

/// The items on the stack, top first.
inline constexpr Selector stack_items{
    word("stack_items: items", [](const auto& situation, auto& visitor) -> void {
        const auto& items = situation.game.stack().items;
        for (std::size_t i = items.size(); i-- > 0;) visitor(items[i].id);
    })};

/// The items on the stack that come from the selected cards, top first.
constexpr auto items_of(auto which) {
    const auto find = []<class Situation>(const Situation& situation, auto& visitor,
                                          const auto& all) -> void {
        detail::MarkedIn<Situation> sources;
        situation.template for_each<CardID>(all, [&](CardID card) { sources.add(card); });
        const auto& items = situation.game.stack().items;
        for (std::size_t i = items.size(); i-- > 0;)
            if (items[i].source && sources.contains(items[i].source.card)) visitor(items[i].id);
    };
    return Selector{word("items_of(cards): items", find, which)};
}

/// The ability that is running: in a copied effect, the one that was copied.
inline constexpr Selector this_ability{
    word("this_ability: abilities",
         [](const auto& situation, auto& visitor) -> void { visitor(situation.item.ability); })};

/// The selected cards' activated abilities of one kind. Copies of a card have the same ones.
template <detail::NamedEnum Use>
constexpr auto abilities_of(auto which, Use use) {
    const auto find = []<class Game>(const Situation<Game>& situation, auto& visitor, const auto& all,
                                     Use kind) -> void {
        Vector<typename Game::Storage, AbilityID, Game::Storage::capacity.moves> given;
        situation.template for_each<CardID>(all, [&](CardID card) {
            situation.game.for_each_activated(card, static_cast<std::uint8_t>(kind), [&](AbilityID ability) {
                if (std::find(given.begin(), given.end(), ability) != given.end()) return;
                given.push_back(ability);
                visitor(ability);
            });
        });
    };
    return Selector{word("abilities_of(cards, constant): abilities", find, which, use)};
}

}  // namespace effects

}  // namespace riffle
