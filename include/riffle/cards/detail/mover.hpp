#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/detail/state.hpp>
#include <riffle/cards/detail/tracing.hpp>
#include <riffle/cards/notices.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stats/detail/known_traits.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace riffle::detail {

template <class Z, class Game>
constexpr PlayerSet viewers(const Game& game, PlayerID player, bool face_down) {
    if (Z::seen == Seen::by_nobody) return {};
    return Z::seen == Seen::by_owner || face_down ? detail::confidants(game, player) : PlayerSet::everyone();
}

// The one way that a card moves: `lift` takes it out of its place, the caller links it into another, and
// `land` brings all that depends on places up to date.
template <class Game>
struct Mover {
    using Card = typename Game::Card;
    using Place = typename Game::Place;

    struct Landing {
        Place place;
        PlayerID controller;
        PlayerSet seen_by = PlayerSet::everyone();
        bool face_down = false;
    };

    // A card to change. The layers may have read it.
    static Card& at(Game& game, CardID id) {
        forget_traits(game);
        return const_cast<Card&>(game.card(id));
    }

    // For an id that has been checked already, or that a zone holds.
    static Card& known(Game& game, CardID id) { return state_of(game).cards.data()[id.index()]; }

    // Moves one of the game's cards to a zone that has room for it.
    template <class Z>
    static void relocate(Game& game, CardID id, PlayerID player, std::size_t position, bool face_down) {
        if (position != on_top || face_down) return relocate_anyhow<Z>(game, id, player, position, face_down);
        static_cast<void>(game.template zone<Z>(player));
        lift(game, id, viewers<Z>(game, player, false));
        put_on_top<Z>(game, id, player);
    }

    // The same, from the top of one of a player's zones to the top of another.
    template <class From, class Z>
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void relocate_top(Game& game, PlayerID player) {
        From& from = state_of(game).zones.template get<From>(player);
        const CardID id = detail::from_top(from, 0);
        const PlayerSet seen_by = viewers<Z>(game, player, false);
        lift_from(game, from, id, seen_by);
        state_of(game).zones.template get<Z>(player).insert(id, on_top);
        arrive(game, id, Place::template in<From>(player), {Place::template in<Z>(player), player, seen_by});
    }

    static void lift(Game& game, CardID id, PlayerSet seen_by = PlayerSet::everyone()) {
        static constexpr auto lifters = []<class... Zs>(TypeList<Zs...>) {
            return std::array{&lift_from_zone<Zs>...};
        }(typename Game::Zones{});
        const Place& place = game.place(id);
        if (place.zone.empty()) lift_from_host(game, id);
        else lifters[place.zone.index()](game, id, seen_by);
    }

    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void land(Game& game, CardID id, const Landing& to) {
        arrive(game, id, at(game, id).place, to);
    }

    static void renew(Game& game, Card& card) {
        card.generation = game.tick();
        card.entered_turn = static_cast<std::uint16_t>(game.players.turn());
        card.marks = {};
    }

    RIFFLE_DETAIL_NOINLINE static void destroy(Game& game, CardID id) {
        lift(game, id, {});
        at(game, id).token = false;  // Or leaving play would destroy it again.
        land(game, id, {.place = {}, .controller = at(game, id).owner, .seen_by = {}});
        at(game, id).generation = {};
        at(game, id).next = std::exchange(state_of(game).first_free, id);
    }

    // As much of `lift` as a swap needs: what others forget as a card leaves for the zone at `to`.
    static void forget_on_swap(Game& game, CardID id, const Place& to) {
        const Place from = game.place(id);
        bool from_hand = false;
        Game::Zones::at(from.zone.index(),
                        [&]<class Z>(std::type_identity<Z>) { from_hand = Z::seen == Seen::by_owner; });
        if (!from_hand || from == to) return;
        PlayerSet seen_by = PlayerSet::everyone();
        if (to.where == Where::in_zone)
            state_of(game).zones.visit(to.zone, to.player,
                                       [&]<class Z>(Z&) { seen_by = viewers<Z>(game, to.player, false); });
        state_of(game).zones.visit(from.zone, from.player, [&]<class Z>([[maybe_unused]] Z& zone) {
            if constexpr (Z::seen == Seen::by_owner) lose_track(game, id, zone, seen_by);
        });
    }

    // For a card that is about to change where it lies.
    static void forget_unless_seen(Game& game, CardID id) {
        Card& card = at(game, id);
        if (card.place.where != Where::in_zone) return;
        state_of(game).zones.visit(
            card.place.zone, card.place.player, [&]<class Z>([[maybe_unused]] Z& zone) {
                const PlayerSet seen_by = viewers<Z>(game, card.place.player, card.face_down);
                if constexpr (Z::seen == Seen::by_owner) lose_track(game, id, zone, seen_by);
                card.known_to = card.known_to & seen_by;
            });
    }

    // Tells the traces that a viewer is losing track within a zone, and of one more card if there is one.
    static void blur(Game& game, PlayerID viewer, const auto& zone, CardID also, bool with_known) {
        CardList<typename Game::Storage> cards;
        for (const CardID card : zone)
            if (card != also) cards.push_back(card);
        if (also) cards.push_back(also);
        Tracing<Game>::blur(game, viewer, cards, with_known);
    }

    static void link_last(Game& game, CardID host, CardID id) {
        CardID* link = &at(game, host).first_attached;
        while (*link) link = &at(game, *link).next;
        *link = id;
    }

    // Points the stages underneath `top` at it, with their depths.
    static void claim_stages(Game& game, CardID top) {
        std::uint8_t depth = 0;
        for (const CardID stage : game.stages(top)) {
            at(game, stage).place.host = top;
            at(game, stage).place.depth = ++depth;
        }
    }

    RIFFLE_DETAIL_NOINLINE static void reindex(Game& game, CardID id, std::uint32_t from, std::uint32_t to) {
        forget_traits(game);
        for (const auto& listed : game.definition(id).riffle_filing.listening) {
            const std::uint32_t places = game.ability(listed.ability).places;
            if ((places & from) != 0) state_of(game).listeners.remove(listed.key, id, listed.ability);
            if ((places & to) != 0)
                state_of(game).listeners.add(listed.key, {at(game, id).generation, id, listed.ability});
        }
    }

    // Hands each card that `first` leads to over to the game, which must move it.
    static void release(Game& game, CardID host, CardID Card::*first) {
        while (const CardID orphan = at(game, host).*first) {
            game.on_orphaned(orphan);
            expects(at(game, host).*first != orphan, "on_orphaned must move the card");
        }
    }

private:
    template <class Z>
    RIFFLE_DETAIL_NOINLINE static void relocate_anyhow(Game& game, CardID id, PlayerID player,
                                                       std::size_t position, bool face_down) {
        Z& zone = state_of(game).zones.template get<Z>(player);
        const PlayerSet seen_by = viewers<Z>(game, player, face_down);
        lift(game, id, seen_by);
        zone.insert(id, position);
        land(game, id, {Place::template in<Z>(player), player, seen_by, face_down});
    }

    template <class Z>
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void put_on_top(Game& game, CardID id,
                                                                        PlayerID player) {
        RIFFLE_DETAIL_ASSUME(is_shared<Z> || player.index() < Game::Storage::capacity.players);
        state_of(game).zones.template get<Z>(player).insert(id, on_top);
        arrive(game, id, known(game, id).place,
               {Place::template in<Z>(player), player, viewers<Z>(game, player, false)});
    }

    template <class Z>
    static void lift_from(Game& game, Z& zone, CardID id, [[maybe_unused]] PlayerSet seen_by) {
        if constexpr (Z::seen == Seen::by_owner)
            if (Game::Setup::tracks_knowledge || Game::Setup::teams_share_sight || state_of(game).glimpsed)
                return lift_from_glimpsed(game, zone, id, seen_by);
        zone.remove(id);
    }

    RIFFLE_DETAIL_NOINLINE static void lift_from_glimpsed(Game& game, auto& hand, CardID id,
                                                          PlayerSet seen_by) {
        hand.remove(id);
        lose_track(game, id, hand, seen_by);
    }

    template <class Z>
    RIFFLE_DETAIL_FLATTEN static void lift_from_zone(Game& game, CardID id, PlayerSet seen_by) {
        const PlayerID player = known(game, id).place.player;
        RIFFLE_DETAIL_ASSUME(is_shared<Z> || player.index() < Game::Storage::capacity.players);
        lift_from(game, state_of(game).zones.template get<Z>(player), id, seen_by);
    }

    RIFFLE_DETAIL_NOINLINE static void lift_from_host(Game& game, CardID id) {
        const Place& place = at(game, id).place;
        if (place.where == Where::attached) {
            unlink(game, id, at(game, place.host).first_attached, &Card::next);
        } else if (place.where == Where::underneath) {
            unlink(game, id, at(game, place.host).beneath, &Card::beneath);
            claim_stages(game, place.host);
        }
    }

    static void arrive(Game& game, CardID id, const Place from, const Landing& to) {
        Card& card = known(game, id);
        const Timestamp was = card.generation;
        const bool stays = to.place.in_play
                               ? from.in_play
                               : to.place.where == Where::in_zone && from.zone == to.place.zone &&
                                     from.player == to.place.player;
        if (!stays) renew(game, card);
        card.place = to.place;
        card.controller = to.controller;
        card.face_down = to.face_down;
        card.known_to |= to.seen_by;
        if (from.in_play || to.place.in_play || !game.lasting().empty()) forget_traits(game);
        if (to.seen_by != PlayerSet::everyone() && !to.seen_by.empty() && card.known_to != to.seen_by)
            [[unlikely]]
            state_of(game).glimpsed = true;
        if (state_of(game).definitions.data()[id.index()]->riffle_filing.has_listening || game.watched())
            [[unlikely]]
            return announce(game, id, was, from);
        follow(game, id, from, to.place.in_play);
    }

    RIFFLE_DETAIL_NOINLINE static void announce(Game& game, CardID id, Timestamp was, Place from) {
        const Place to = game.place(id);
        if (game.definition(id).riffle_filing.has_listening)
            reindex(game, id, from.riffle_bit(), to.riffle_bit());
        game.notify(Moved<Place>{id, was, from, to});
        follow(game, id, from, to.in_play);
    }

    static void follow(Game& game, CardID id, const Place& from, bool in_play) {
        game.on_moved(id, from);
        if ((!from.in_play && from.where != Where::underneath) || in_play) return;
        if (const Card& left = known(game, id); left.first_attached || left.beneath || left.token)
            leave_play(game, id);
    }

    static void unlink(Game& game, CardID id, CardID& first, CardID Card::*next) {
        CardID* link = &first;
        while (*link != id) link = &(at(game, *link).*next);
        *link = std::exchange(at(game, id).*next, CardID{});
    }

    RIFFLE_DETAIL_NOINLINE static void leave_play(Game& game, CardID id) {
        release(game, id, &Card::first_attached);
        if constexpr (Game::Setup::Evolution::evolving.pile) take_stages_along(game, id);
        if (at(game, id).place.where != Where::underneath) release(game, id, &Card::beneath);
        if (at(game, id).token && at(game, id).place.where != Where::underneath) destroy(game, id);
    }

    // Each goes directly below the card, as far as its zone has room.
    static void take_stages_along(Game& game, CardID top) {
        const Place place = at(game, top).place;
        state_of(game).zones.visit(place.zone, place.player, [&]<class Z>(Z& zone) {
            std::size_t position = 0;
            for (auto card = zone.begin(); card != zone.end() && *card != top; ++card) ++position;
            while (const CardID stage = at(game, top).beneath) {
                if constexpr (FiniteZone<Z>) {
                    if (!zone.accepts(stage, position)) position = on_top;
                    if (!zone.accepts(stage, position)) return;
                }
                relocate<Z>(game, stage, place.player ? place.player : at(game, stage).owner, position,
                            at(game, top).face_down);
            }
        });
    }

    // Others cannot tell a hand's cards apart. If they do not see which one leaves, they no longer know any
    // of them. If they do, it counts as the copy that they knew about, or they would learn of a second.
    static void lose_track(Game& game, CardID id, const auto& hand, PlayerSet seen_by) {
        const PlayerSet insiders = detail::confidants(game, known(game, id).place.player);
        if constexpr (Game::Setup::tracks_knowledge)
            for (const PlayerID viewer : game.players.all() - insiders)
                blur(game, viewer, hand, id, !seen_by.contains(viewer));
        PlayerSet informed = known(game, id).known_to;
        for (const CardID other : hand) informed |= known(game, other).known_to;
        if (informed != insiders) [[unlikely]]
            forget(game, id, hand, seen_by);
    }

    RIFFLE_DETAIL_NOINLINE static void forget(Game& game, CardID id, const auto& hand, PlayerSet seen_by) {
        Card& card = at(game, id);
        const PlayerSet others = PlayerSet::everyone() - detail::confidants(game, card.place.player);
        const PlayerSet blind = others - seen_by;
        PlayerSet surprised = (others & seen_by) - card.known_to;
        card.known_to -= blind;
        for (const CardID other_id : hand) {
            Card& other = at(game, other_id);
            if ((other.known_to & others).empty()) continue;
            const PlayerSet mistaken =
                other.definition == card.definition ? other.known_to & surprised : PlayerSet{};
            other.known_to -= blind | mistaken;
            if constexpr (Game::Setup::tracks_knowledge)
                for (const PlayerID viewer :
                     Tracing<Game>::is_on(game) ? mistaken& game.players.all() : PlayerSet{})
                    std::swap(Tracing<Game>::of(game, viewer, id), Tracing<Game>::of(game, viewer, other_id));
            surprised -= mistaken;
        }
    }
};

}  // namespace riffle::detail
