#pragma once

#include <riffle/cards/card_pool.hpp>
#include <riffle/cards/detail/mover.hpp>
#include <riffle/cards/zone.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/result.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/validation/refusal.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace riffle {

/// Where in a zone a card goes.
struct To {
    PlayerID player{};  ///< Whose zone. By default its owner's or, from play to play, its controller's.
    std::size_t position = on_top;  ///< From the bottom, or a slot's number.
    bool face_down = false;         ///< Only the zone's player sees it arrive.
};

/// What a transformed card is: the `same_object`, with its marks and the lasting effects on it, or a
/// `new_object`, with neither.
RIFFLE_ENUM(As, same_object, new_object);

namespace detail {

// The members of a game that create cards and move them between zones.
template <class Game>
class CardMoving {
public:
    /// Moves a card from wherever it is. A `FiniteZone` returns a `Verdict<ZoneFull>`, and a card that it
    /// refuses stays where it was. A token that leaves play ceases to exist, and moving it again does
    /// nothing.
    template <class Z>
    auto move(CardID id, To to = {}) {
        const auto& card = game().card(id);
        constexpr bool in_play = detail::is_in_play<Z>;
        if (!to.player) to.player = in_play && card.place.in_play ? card.controller : card.owner;
        if constexpr (Game::riffle_has_ownerless && !detail::is_shared<Z>)
            if (!to.player) to.player = card.controller ? card.controller : game().players.acting();
        const auto go = [&] {
            if (card.place.where != Where::nowhere)
                Mover::template relocate<Z>(game(), id, to.player, to.position, to.face_down);
        };
        if constexpr (FiniteZone<Z>) {
            if (!game().template zone<Z>(to.player).accepts(id, to.position))
                return Verdict<ZoneFull>{ZoneFull{}};
            go();
            return Verdict<ZoneFull>{};
        } else {
            go();
        }
    }

    /// Moves all the cards of one of a player's zones to another, in the same order.
    template <class Source, InfiniteZone Destination>
    void move_all(PlayerID player = {}) {
        CardList<typename Game::Storage> all;
        for (const CardID id : game().template zone<Source>(player)) all.push_back(id);
        for (const CardID id : all) move<Destination>(id, {player});
    }

    /// Moves a card to a player's zone and makes it their own, as when they buy it. It returns what `move`
    /// does.
    template <class Z>
    auto gain(CardID id, PlayerID player) {
        if constexpr (FiniteZone<Z>) {
            const Verdict<ZoneFull> moved = move<Z>(id, {player});
            if (moved) set_owner(id, player);
            return moved;
        } else {
            move<Z>(id, {player});
            set_owner(id, player);
        }
    }

    /// Makes a new card in a zone and returns it; for a `FiniteZone`, as a `Result<CardID, ZoneFull>`. In a
    /// shared zone it needs no owner.
    template <class Z>
    auto create(DefinitionID definition, PlayerID owner = {}, To to = {}) {
        return make<Z>(definition, owner, to, false);
    }

    /// As `create`, but the card ceases to exist when it leaves play.
    template <class Z>
    auto create_token(DefinitionID definition, PlayerID owner, To to = {}) {
        return make<Z>(definition, owner, to, true);
    }

    /// As `create`, for one of a pool's cards. Whoever does not see it knows only the pool.
    template <class Z>
    auto create_from(CardPool pool, DefinitionID definition, PlayerID owner, To to = {}) {
        return make<Z>(definition, owner, to, false, pool.number);
    }

    /// As `create_from`, for a random card of the pool, each equally likely.
    template <class Z>
    auto create_at_random(CardPool pool, PlayerID owner, To to = {}) {
        const auto& members = game().catalog()[pool];
        return create_from<Z>(pool, members[game().random.below(members.size())], owner, to);
    }

    /// Whether the game's storage has room for this many more cards.
    bool has_room_for(std::size_t more) const {
        std::size_t room = Game::Storage::capacity.cards - game().cards().size();
        for (CardID id = state_of(game()).first_free; id && room < more; id = game().card(id).next) ++room;
        return room >= more;
    }

    /// Takes a card out of the game. Its id may later name a new card.
    void remove_from_game(CardID id) {
        if (game().contains(id)) Mover::destroy(game(), id);
    }

    /// Makes two cards change places, even if their zones or hosts are full. Each is in a zone or attached,
    /// and neither holds the other.
    void swap_places(CardID a, CardID b) {
        const auto first = game().card(a).place;
        const auto second = game().card(b).place;
        expects(riffle_can_swap(a, b),
                "only cards in zones and their attachments can be swapped, and not with their hosts");
        if (a == b) return;
        if (first.where == Where::attached) return swap_attached(a, b);
        if (second.where == Where::attached) return swap_attached(b, a);
        Mover::forget_on_swap(game(), a, second);
        Mover::forget_on_swap(game(), b, first);
        const CardID gap{CardID::none - 1};
        typename Mover::Landing for_b = take_place(first, a, gap);
        typename Mover::Landing for_a = take_place(second, b, a);
        state_of(game()).zones.visit(first.zone, first.player, [&](auto& zone) { zone.replace(gap, b); });
        Mover::land(game(), a, for_a);
        Mover::land(game(), b, for_b);
    }

    bool riffle_can_swap(CardID a, CardID b) const { return can_leave(a, b) && can_leave(b, a); }

    /// Moves up to `count` cards from the top of a player's deck to their hand, and returns how many. For the
    /// rest it calls the game's `on_full_hand` or `on_empty_deck`.
    int draw(PlayerID player, int count = 1) {
        using Hand = ZoneFor<Game, Role::hand>;
        using Deck = ZoneFor<Game, Role::deck>;
        const Deck& deck = game().template zone<Deck>(player);
        int drawn = 0;
        for (; count > 0 && (deck.size() > 0 || reshuffle(player)); --count) {
            if constexpr (FiniteZone<Hand>) {
                if (!game().template zone<Hand>(player).accepts(CardID{}, on_top)) {
                    game().on_full_hand(player, detail::from_top(deck, 0));
                    continue;
                }
            }
            Mover::template relocate_top<Deck, Hand>(game(), player);
            ++drawn;
        }
        if (count > 0) game().on_empty_deck(player, count);
        return drawn;
    }

    /// Moves a card to its owner's discard pile.
    void discard(CardID id) { move<ZoneFor<Game, Role::discard>>(id); }

    /// Shuffles a zone, by default the deck. Afterwards nobody knows a card that they cannot see.
    template <class Z = void>
    void shuffle(PlayerID player = {}) {
        if constexpr (std::is_void_v<Z>) {
            shuffle<ZoneFor<Game, Role::deck>>(player);
        } else {
            Z& zone = state_of(game()).zones.template get<Z>(player);
            zone.shuffle(game().random);
            if constexpr (detail::is_in_play<Z>) forget_traits(game());
            if constexpr (Game::Setup::tracks_knowledge) blur_shuffled(zone, player);
            for (const CardID id : zone) {
                auto& card = Mover::known(game(), id);
                card.known_to = Z::seen == Seen::by_everyone && card.face_down
                                    ? PlayerSet{}
                                    : detail::viewers<Z>(game(), player, false);
                // Views show these cards' generations, by which they could be followed through the shuffle.
                if (Z::seen == Seen::by_everyone ? card.face_down : detail::is_in_play<Z>) {
                    Mover::reindex(game(), id, card.place.riffle_bit(), 0);
                    Mover::renew(game(), card);
                    Mover::reindex(game(), id, 0, card.place.riffle_bit());
                }
            }
            game().notify(Shuffled<typename Game::Place>{Game::Place::template in<Z>(player)});
        }
    }

    /// Lets players know a card, until a shuffle or an unseen move makes them lose track of it.
    void reveal(CardID id, PlayerSet to = PlayerSet::everyone()) {
        to = detail::confidants(game(), to);
        Mover::at(game(), id).known_to |= to;
        state_of(game()).glimpsed = true;
        game().notify(Revealed{id, to});
    }

    /// Turns a face-down card face up, which reveals it.
    void turn_face_up(CardID id) {
        Mover::at(game(), id).face_down = false;
        reveal(id);
    }

    /// Turns a card face down. Whoever knew it still does, until they lose track of it.
    void turn_face_down(CardID id) {
        if (!std::exchange(Mover::at(game(), id).face_down, true)) game().notify(Concealed{id});
    }

    /// Makes a card a player's own, or nobody's. It stays where it is.
    void set_owner(CardID id, PlayerID player) {
        expects(player ? game().players.all().contains(player) : Game::riffle_has_ownerless,
                "{} cannot own a card in this game", player);
        auto& card = Mover::at(game(), id);
        if (card.owner == player) return;
        if (!(game().players.all() - card.known_to).empty()) state_of(game()).lists_mixed = true;
        card.owner = player;
        game().notify(OwnerChanged{id, player});
    }

    /// Gives a card in play to another player, moving it to their zone if each has one. It stays the same
    /// object.
    Verdict<ZoneFull> set_controller(CardID id, PlayerID player) {
        auto& card = Mover::at(game(), id);
        expects(card.place.in_play, "only a card in play can change control");
        Verdict<ZoneFull> verdict;
        if (!card.place.player || card.place.player == player) {
            card.controller = player;
            return verdict;
        }
        Game::Zones::at(card.place.zone.index(), [&]<class Z>(std::type_identity<Z>) {
            const To to{.player = player, .face_down = card.face_down};
            if constexpr (FiniteZone<Z>) verdict = this->template move<Z>(id, to);
            else this->template move<Z>(id, to);
        });
        return verdict;
    }

    /// Makes a card a copy of another definition, where it is. Only those who see its face learn which.
    void transform(CardID id, DefinitionID definition, As what) {
        static_cast<void>(game().catalog()[definition]);
        const auto bit = game().place(id).riffle_bit();
        Mover::reindex(game(), id, bit, 0);
        Mover::forget_unless_seen(game(), id);
        const Transformed notice{id, game().card(id).definition, game().card(id).generation};
        detail::define(game(), id, definition);
        // Others could else work out what it has become, from the deck lists.
        if (!(game().players.all() - game().card(id).known_to).empty())
            Mover::at(game(), id).made_from = CardPool{}.number;
        if (what == As::new_object) Mover::renew(game(), Mover::at(game(), id));
        Mover::reindex(game(), id, 0, bit);
        game().notify(notice);
        game().on_transformed(id);
    }

private:
    using Mover = detail::Mover<Game>;

    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    // Says whether an empty deck has cards again.
    bool reshuffle([[maybe_unused]] PlayerID player) {
        if constexpr (Game::Setup::reshuffles) {
            using Deck = ZoneFor<Game, Role::deck>;
            using Discards = ZoneFor<Game, Role::discard>;
            if (game().template zone<Discards>(player).size() == 0) return false;
            move_all<Discards, Deck>(player);
            shuffle<Deck>(player);
            return game().template zone<Deck>(player).size() > 0;
        } else {
            return false;
        }
    }

    bool can_leave(CardID id, CardID other) const {
        for (CardID above = game().place(id).host; above; above = game().place(above).host)
            if (above == other) return false;
        return game().place(id).where == Where::in_zone || game().place(id).where == Where::attached;
    }

    void swap_attached(CardID attached, CardID other) {
        const typename Mover::Landing for_other{game().place(attached), game().card(attached).controller};
        typename Mover::Landing for_attached{game().place(other), game().card(other).controller};
        Mover::lift(game(), attached);
        if (for_attached.place.where == Where::attached) {
            Mover::lift(game(), other);
            Mover::link_last(game(), for_attached.place.host, attached);
        } else {
            Mover::forget_on_swap(game(), other, for_other.place);
            for_attached = take_place(for_attached.place, other, attached);
        }
        Mover::link_last(game(), for_other.place.host, other);
        Mover::land(game(), other, for_other);
        Mover::land(game(), attached, for_attached);
    }

    auto take_place(const auto& place, CardID leaving, CardID arriving) {
        typename Mover::Landing landing{place, game().card(leaving).controller};
        state_of(game()).zones.visit(place.zone, place.player, [&]<class Z>(Z& zone) {
            zone.replace(leaving, arriving);
            landing.seen_by = detail::viewers<Z>(game(), place.player, false);
        });
        return landing;
    }

    template <class Z>
    void blur_shuffled(const Z& zone, PlayerID player) {
        CardList<typename Game::Storage> hidden;
        for (const CardID id : zone)
            if (Z::seen != Seen::by_everyone || game().card(id).face_down) hidden.push_back(id);
        const PlayerSet sighted =
            Z::seen == Seen::by_owner ? detail::confidants(game(), player) : PlayerSet{};
        for (const PlayerID viewer : game().players.all() - sighted)
            Tracing<Game>::blur(game(), viewer, hidden, true);
    }

    template <class Z>
    auto make(DefinitionID definition, PlayerID owner, To to, bool token, std::uint8_t made_from = 0) {
        static_cast<void>(game().catalog()[definition]);
        expects(game().players.all().contains(owner) || (!owner && detail::is_shared<Z>),
                "there is no seat for {}. Only a card in a shared zone needs no owner.", owner);
        if (!to.player) to.player = owner;
        Z& zone = state_of(game()).zones.template get<Z>(to.player);
        const auto go = [&] {
            expects(has_room_for(1),
                    "the game is full at {} cards. Raise Capacity::cards, or ask has_room_for first.",
                    Game::Storage::capacity.cards);
            CardID id = state_of(game()).first_free;
            if (id) {
                state_of(game()).first_free = game().card(id).next;
            } else {
                id = CardID{game().cards().size()};
                state_of(game()).cards.emplace_back();
                state_of(game()).definitions.emplace_back();
            }
            Mover::at(game(), id) = {.owner = owner, .token = token, .made_from = made_from};
            detail::define(game(), id, definition);
            const PlayerSet seen_by = detail::viewers<Z>(game(), to.player, to.face_down);
            if constexpr (Game::Setup::tracks_knowledge) Tracing<Game>::created(game(), id, seen_by);
            zone.insert(id, to.position);
            Mover::land(game(), id,
                        {Game::Place::template in<Z>(to.player), to.player, seen_by, to.face_down});
            if (has_left(game(), owner) || has_left(game(), to.player)) [[unlikely]]
                remove_from_game(id);
            return id;
        };
        if constexpr (FiniteZone<Z>) {
            using Made = Dependent<Game, Result<CardID, ZoneFull>>;
            return zone.accepts(CardID{}, to.position) ? Made{go()} : Made{ZoneFull{}};
        } else {
            return go();
        }
    }
};

}  // namespace detail

}  // namespace riffle
