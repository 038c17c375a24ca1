#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/notices.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/core/detail/attributes.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace riffle::detail {

template <class Z>
constexpr PlayerSet viewers(PlayerID player, bool face_down) {
    if (Z::seen == Seen::by_nobody) return {};
    return Z::seen == Seen::by_owner || face_down ? PlayerSet{player} : PlayerSet::everyone();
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

    static Card& at(Game& game, CardID id) { return const_cast<Card&>(game.card(id)); }

    // Moves a card to a zone that has room for it. `From` is the zone that it is in, where the caller knows.
    template <class Z, class From = void>
    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void relocate(Game& game, CardID id, PlayerID player,
                                                                      std::size_t position, bool face_down) {
        Z& zone = game.zones.template get<Z>(player);
        const PlayerSet seen_by = viewers<Z>(player, face_down);
        if constexpr (std::is_void_v<From>) lift(game, id, seen_by);
        else lift_from(game, game.zones.template get<From>(at(game, id).place.player), id, seen_by);
        zone.insert(id, position);
        arrive(game, id, {Place::template in<Z>(player), player, seen_by, face_down});
    }

    RIFFLE_DETAIL_NOINLINE RIFFLE_DETAIL_FLATTEN static void lift(Game& game, CardID id,
                                                                  PlayerSet seen_by = PlayerSet::everyone()) {
        const Place& place = at(game, id).place;
        if (place.where == Where::in_zone) {
            game.zones.visit(place.zone, place.player,
                             [&](auto& zone) { lift_from(game, zone, id, seen_by); });
        } else if (place.where == Where::attached) {
            unlink(game, id, at(game, place.host).first_attached, &Card::next);
        } else if (place.where == Where::underneath) {
            unlink(game, id, at(game, place.host).beneath, &Card::beneath);
            claim_stages(game, place.host);
        }
    }

    RIFFLE_DETAIL_NOINLINE static void land(Game& game, CardID id, const Landing& to) {
        arrive(game, id, to);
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
        at(game, id).next = std::exchange(game.first_free, id);
    }

    // As much of `lift` as a swap needs: what others forget as a card leaves for the zone at `to`.
    static void forget_on_swap(Game& game, CardID id, const Place& to) {
        const Place from = at(game, id).place;
        PlayerSet seen_by;
        game.zones.visit(to.zone, to.player, [&]<class Z>(Z&) { seen_by = viewers<Z>(to.player, false); });
        game.zones.visit(from.zone, from.player, [&]<class Z>([[maybe_unused]] Z& zone) {
            if constexpr (Z::seen == Seen::by_owner)
                if (from != to) lose_track(game, id, zone, seen_by);
        });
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
        for (const auto& listed : game.definition(id).listening) {
            const std::uint32_t places = game.ability(listed.ability).places;
            if ((places & from) != 0) game.listeners.value.remove(listed.key, id, listed.ability);
            if ((places & to) != 0)
                game.listeners.value.add(listed.key, {at(game, id).generation, id, listed.ability});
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
    static void lift_from(Game& game, Z& zone, CardID id, [[maybe_unused]] PlayerSet seen_by) {
        zone.remove(id);
        if constexpr (Z::seen == Seen::by_owner) lose_track(game, id, zone, seen_by);
    }

    static void arrive(Game& game, CardID id, const Landing& to) {
        Card& card = at(game, id);
        const Place from = card.place;
        const Timestamp was = card.generation;
        const bool stays = from.in_play ? to.place.in_play
                                        : from.zone == to.place.zone && from.player == to.place.player &&
                                              from.where == Where::in_zone;
        if (!stays) renew(game, card);
        card.place = to.place;
        card.controller = to.controller;
        card.face_down = to.face_down;
        card.known_to |= to.seen_by;
        if (!game.definition(id).listening.empty()) reindex(game, id, from.bit(), to.place.bit());
        game.notify(Moved<Place>{id, was, from, to.place});
        game.on_moved(id, from);
        if ((from.in_play || from.where == Where::underneath) && !to.place.in_play) leave_play(game, id);
    }

    static void unlink(Game& game, CardID id, CardID& first, CardID Card::*next) {
        CardID* link = &first;
        while (*link != id) link = &(at(game, *link).*next);
        *link = std::exchange(at(game, id).*next, CardID{});
    }

    RIFFLE_DETAIL_NOINLINE static void leave_play(Game& game, CardID id) {
        release(game, id, &Card::first_attached);
        if (at(game, id).place.where != Where::underneath) release(game, id, &Card::beneath);
        if (at(game, id).token && at(game, id).place.where != Where::underneath) destroy(game, id);
    }

    // Others cannot tell a hand's cards apart. If they do not see which one leaves, they no longer know any
    // of them. If they do, it counts as the copy that they knew about, or they would learn of a second.
    static void lose_track(Game& game, CardID id, const auto& hand, PlayerSet seen_by) {
        Card& card = at(game, id);
        const PlayerSet others = PlayerSet::everyone() - card.place.player;
        const PlayerSet blind = others - seen_by;
        PlayerSet surprised = (others & seen_by) - card.known_to;
        card.known_to -= blind;
        for (const CardID other_id : hand) {
            Card& other = at(game, other_id);
            if ((other.known_to & others).empty()) continue;
            const PlayerSet mistaken =
                other.definition == card.definition ? other.known_to & surprised : PlayerSet{};
            other.known_to -= blind | mistaken;
            surprised -= mistaken;
        }
    }
};

}  // namespace riffle::detail
