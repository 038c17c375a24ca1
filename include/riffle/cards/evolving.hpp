#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/detail/mover.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/declares.hpp>
#include <riffle/core/result.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/validation/state.hpp>

#include <concepts>
#include <type_traits>

namespace riffle {

/// What passes from one stage to the next. `damage` and `conditions` are the fields of the game's `Marks`
/// with those names, if it has them; its other fields always pass.
struct Keeps {
    bool attachments = true;    ///< Whether attachments pass on; otherwise they are orphaned.
    bool damage = true;         ///< The mark `damage`.
    bool conditions = true;     ///< The mark `conditions`.
    bool modifiers = true;      ///< Lasting effects on the card.
    bool entered_turn = false;  ///< When it arrived, so that a new stage is not new this turn.
    bool pile = false;  ///< For `evolving`: the stages go wherever the top card goes, and are not orphaned.
};

namespace detail {

// Evolving ends conditions and lasting effects; devolving keeps everything.
struct DefaultEvolution {
    // What passes to a later stage.
    static constexpr Keeps evolving{.conditions = false, .modifiers = false};
    // What passes to an earlier one.
    static constexpr Keeps devolving{};
};

}  // namespace detail

/// A reason: the card is at its first stage, so it cannot devolve.
struct NothingUnderneath {
    static constexpr auto text = "it has no earlier stage";
};

/// The result of `game.devolve`.
struct Devolved {
    CardID top;        ///< The card that is now in play.
    int stages;        ///< How many were taken off.
    bool knocked_out;  ///< Its damage has reached its hit points.
};

/// An event: a card is knocked out. List it in the event manager to let abilities hear it, or move the card,
/// its attachments or its stages elsewhere `before` it.
struct KnockOut {
    CardID card;  ///< The card.
    RIFFLE_FIELDS(KnockOut, card);

    RIFFLE_DECLARES(possible, looks_back);
    static constexpr bool looks_back = true;
    bool possible(const auto& game) const { return game.place(card).in_play; }
    void happen(auto& game) const { game.discard(card); }
};

namespace detail {

RIFFLE_DETAIL_CONTRACT(MarksContract, "the struct Marks of a game that evolves cards",
                       RIFFLE_DETAIL_STORED_NAMES, damage, conditions);

template <class T>
constexpr bool checked_marks() {
    static_assert(MarksContract::holds<T>());
    RIFFLE_DETAIL_SIGNATURE(
        damage, "int damage = 0;", requires(T& marks) { marks.damage = {}; });
    RIFFLE_DETAIL_SIGNATURE(
        conditions, "Conditions conditions{};", requires(T& marks) { marks.conditions = {}; });
    return true;
}

// The members of a game that stack cards in stages.
template <class Game>
class Evolving {
public:
    /// The earlier stages of a card, the latest first.
    auto stages(CardID top) const {
        return CardChain{game().cards().data(), &Game::Card::beneath, game().card(top).beneath};
    }

    /// Puts a card in the place of one in a zone in play, which goes underneath it.
    void evolve(CardID id, CardID onto) {
        expect_on_board(onto);
        expects(game().contains(id) && !game().place(id).in_play,
                "only a card from outside play can evolve another");
        expects(stages(onto).size() < UINT8_MAX, "a card has at most 255 earlier stages");
        Mover::lift(game(), id);
        Mover::at(game(), id).beneath = onto;
        succeed(onto, id, Game::Setup::Evolution::evolving);
        Mover::land(game(), onto,
                    {{.where = Where::underneath, .host = id, .depth = 1}, game().card(onto).owner});
        Mover::claim_stages(game(), id);
    }

    /// Takes up to `count` stages off a card, each to its owner's zone `Z`: by default the hand.
    template <class Z = void>
    Result<Devolved, NothingUnderneath> devolve(CardID top, int count = 1) {
        if constexpr (std::is_void_v<Z>) {
            return devolve<ZoneFor<Game, Role::hand>>(top, count);
        } else {
            static_assert(InfiniteZone<Z> && !detail::is_in_play<Z>,
                          "riffle: devolving needs a zone outside play that cannot be full.");
            expect_on_board(top);
            if (!game().card(top).beneath) return NothingUnderneath{};
            int taken = 0;
            for (; taken < count && game().card(top).beneath; ++taken) {
                const CardID earlier = std::exchange(Mover::at(game(), top).beneath, CardID{});
                const PlayerID owner = game().card(top).owner;
                succeed(top, earlier, Game::Setup::Evolution::devolving);
                Mover::claim_stages(game(), earlier);
                state_of(game()).zones.template get<Z>(owner).insert(top, on_top);
                Mover::land(
                    game(), top,
                    {Game::Place::template in<Z>(owner), owner, detail::viewers<Z>(game(), owner, false)});
                top = earlier;
            }
            return Devolved{top, taken, game().is_knocked_out(top)};
        }
    }

    /// Sends a card in play, its attachments and its stages each to its owner's discard pile. If the setup's
    /// `KnockOut` event is listed, it is proposed, and this happens when the current step is over.
    void knock_out(CardID id) {
        using Event = typename Game::Setup::KnockOut;
        if constexpr (Game::Events::List::template contains<Event>) game().propose(Event{id});
        else game().discard(id);
    }

    /// Knocks out together the cards in anybody's zone `Z` for which `beaten(card)` holds, and says whether
    /// there were any.
    template <class Z, std::predicate<CardID> Predicate>
    bool knock_out_if(Predicate beaten) {
        CardList<typename Game::Storage> found;
        for (std::size_t seat = 0; seat < (detail::is_shared<Z> ? 1 : Game::Storage::capacity.players);
             ++seat)
            for (const CardID id : game().template zone<Z>(PlayerID{seat})) {
                RIFFLE_DETAIL_ASSUME(game().riffle_has_had(id));
                if (beaten(id)) found.push_back(id);
            }
        for (const CardID id : found) knock_out(id);
        return !found.empty();
    }

private:
    using Mover = detail::Mover<Game>;

    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    void expect_on_board(CardID id) const {
        expects(game().place(id).where == Where::in_zone && game().place(id).in_play,
                "card {} is not in a zone in play", id);
    }

    // Gives `heir` the position of `old`, and what it keeps. The caller then lands `old` somewhere.
    void succeed(CardID old, CardID heir, Keeps keeps) {
        const auto before = game().card(old);
        state_of(game()).zones.visit(before.place.zone, before.place.player,
                                     [&](auto& zone) { zone.replace(old, heir); });
        Mover::land(game(), heir, {before.place, before.controller});
        auto& card = Mover::at(game(), heir);
        card.marks = before.marks;
        if (keeps.entered_turn) card.entered_turn = before.entered_turn;
        using Marks = typename Game::Marks;
        static_assert(checked_marks<Marks>());
        if constexpr (declares<Marks>("damage"))
            if (!keeps.damage) card.marks.damage = {};
        if constexpr (declares<Marks>("conditions"))
            if (!keeps.conditions) card.marks.conditions = {};
        if (keeps.attachments) {
            card.first_attached = std::exchange(Mover::at(game(), old).first_attached, CardID{});
            for (const CardID attached : game().attachments(heir))
                Mover::at(game(), attached).place.host = heir;
        }
        if (!keeps.modifiers) return;
        state_of(game()).lasting.riffle_drop_index();
        for (LastingAbility& row : lasting_to_change(game()))
            if (row.target == CardRef{old, before.generation}) row.target = game().ref(heir);
    }
};

}  // namespace detail

}  // namespace riffle
