#pragma once

// What each player can still tell of the cards that they have lost sight of, in a game that tracks knowledge.
//
// For one viewer, hidden cards that could have traded places lie in one *lot*. Each card also stands for a
// face that the viewer knows to be somewhere, with the lots in which it may be. A sample deals the faces to
// the places in any way that those allow. Nothing that decides the lots is hidden from the viewer.

#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/storage.hpp>
#include <riffle/validation/state.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <utility>

namespace riffle::detail {

struct Trace {
    static constexpr std::uint8_t no_lot = UINT8_MAX;
    static constexpr std::uint8_t lots = 64;

    std::uint64_t may_be_in = 0;  // A bit for each lot.
    std::uint8_t lot = no_lot;    // None while the viewer knows the card.
    bool seen = false;            // They have seen this face, and need no deck list to know of it.
    RIFFLE_FIELDS(Trace, may_be_in, lot, seen);
};

// By card, then by viewer. A view or a sample has none.
template <class Storage>
using Traces = Vector<Storage, std::array<Trace, Storage::capacity.players>, Storage::capacity.cards>;

template <class Game>
struct Tracing {
    static bool is_on(const Game& game) { return state_of(game).traces.size() == game.cards().size(); }

    static Trace& of(Game& game, PlayerID viewer, CardID card) {
        return state_of(game).traces[card.index()][viewer.index()];
    }

    // A new card joins those of its owner's list that the viewer has never seen. One from a pool stands
    // alone.
    static void created(Game& game, CardID id, PlayerSet seen_by) {
        auto& traces = state_of(game).traces;
        if (traces.size() == id.index() && id.index() + 1 == game.cards().size()) traces.emplace_back();
        if (!is_on(game)) return;
        traces[id.index()] = {};
        const auto& card = game.card(id);
        if (card.made_from != 0) return;
        const auto lot = static_cast<std::uint8_t>(card.token   ? tokens_lot
                                                   : card.owner ? card.owner.value
                                                                : tables_lot);
        for (const PlayerID viewer : game.players.all() - seen_by) {
            Trace& own = of(game, viewer, id) = {bit(lot), lot};
            for_each_traced(game, viewer, [&](const auto& other, Trace& trace) {
                if (trace.seen || other.made_from != 0 || other.owner != card.owner ||
                    other.token != card.token)
                    return;
                own.may_be_in |= trace.may_be_in |= bit(lot);
            });
        }
    }

    // The viewer is about to lose track of which of these cards is which. `with_known` includes those that
    // they know.
    static void blur(Game& game, PlayerID viewer, const CardList<typename Game::Storage>& cards,
                     bool with_known) {
        if (!is_on(game)) return;
        settle(game, viewer);
        const std::uint8_t fresh = free_lot(game, viewer);
        std::uint64_t lots = 0;
        bool any_known = false;
        for (const CardID card : cards) {
            const std::uint8_t lot = of(game, viewer, card).lot;
            if (lot != Trace::no_lot) lots |= bit(lot);
            else any_known = with_known;
        }
        if (!any_known && std::popcount(lots) <= 1) return;
        for_each_traced(game, viewer, [&](const auto&, Trace& trace) {
            if ((trace.may_be_in & lots) != 0) trace.may_be_in |= bit(fresh);
        });
        for (const CardID card : cards) {
            Trace& trace = of(game, viewer, card);
            if (trace.lot != Trace::no_lot) trace.lot = fresh;
            else if (with_known) trace = {bit(fresh), fresh, true};
        }
    }

    // Catches up with the cards that the viewer has come to know, or has lost sight of one by one.
    static void settle(Game& game, PlayerID viewer) {
        while (const CardID found = next_found(game, viewer)) take_out(game, viewer, found);
        for (std::size_t i = 0; i < game.cards().size(); ++i) {
            if (game.cards()[i].known_to.contains(viewer) || of(game, viewer, CardID{i}).lot != Trace::no_lot)
                continue;
            const std::uint8_t lot = free_lot(game, viewer);
            of(game, viewer, CardID{i}) = {bit(lot), lot, true};
        }
    }

private:
    // The lots before these are the seats' lists.
    static constexpr std::uint8_t tables_lot = PlayerSet::capacity;
    static constexpr std::uint8_t tokens_lot = tables_lot + 1;

    static constexpr std::uint64_t bit(std::uint8_t lot) { return std::uint64_t{1} << lot; }

    static void for_each_traced(Game& game, PlayerID viewer, const auto& visitor) {
        for (std::size_t i = 0; i < game.cards().size(); ++i)
            if (Trace& trace = of(game, viewer, CardID{i}); trace.lot != Trace::no_lot)
                visitor(game.cards()[i], trace);
    }

    // In an order that does not depend on the cards' ids.
    static CardID next_found(Game& game, PlayerID viewer) {
        const auto key = [&](CardID id) {
            return std::pair{game.card(id).definition, of(game, viewer, id).lot};
        };
        CardID first;
        for (std::size_t i = 0; i < game.cards().size(); ++i) {
            const CardID id{i};
            const bool found =
                game.card(id).known_to.contains(viewer) && of(game, viewer, id).lot != Trace::no_lot;
            if (found && (!first || key(id) < key(first))) first = id;
        }
        return first;
    }

    // The viewer cannot tell which of several equal faces has turned up, so what is left could be any of
    // them.
    static void take_out(Game& game, PlayerID viewer, CardID id) {
        const auto& card = game.card(id);
        const Trace found = std::exchange(of(game, viewer, id), Trace{});
        const auto could_have_been = [&](const auto& other, const Trace& trace) {
            return (trace.may_be_in & bit(found.lot)) != 0 &&
                   std::tie(other.definition, other.owner, other.made_from) ==
                       std::tie(card.definition, card.owner, card.made_from);
        };
        std::uint64_t anywhere = found.may_be_in;
        for_each_traced(game, viewer, [&](const auto& other, const Trace& trace) {
            if (could_have_been(other, trace)) anywhere |= trace.may_be_in;
        });
        bool accounted_for = found.seen;
        for_each_traced(game, viewer, [&](const auto& other, Trace& trace) {
            if (!could_have_been(other, trace)) return;
            trace.may_be_in = anywhere;
            if (!accounted_for) accounted_for = std::exchange(trace.seen, false);
        });
    }

    // If all are in use, the last two become one, which only makes the viewer forget.
    static std::uint8_t free_lot(Game& game, PlayerID viewer) {
        constexpr std::uint8_t last = Trace::lots - 1;
        std::uint64_t used = bit(tokens_lot + 1) - 1;
        for_each_traced(game, viewer, [&](const auto&, const Trace& trace) { used |= bit(trace.lot); });
        const bool full = used == UINT64_MAX;
        const auto lot = full ? last : static_cast<std::uint8_t>(std::countr_one(used));
        for_each_traced(game, viewer, [&](const auto&, Trace& trace) {
            if (full && (trace.may_be_in & bit(last)) != 0) trace.may_be_in |= bit(last - 1);
            if (trace.lot == lot) trace.lot = last - 1;
            trace.may_be_in &= ~bit(lot);
        });
        return lot;
    }
};

}  // namespace riffle::detail
