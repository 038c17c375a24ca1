#pragma once

#include <riffle/cards/notices.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/context.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>

namespace riffle::detail {

// The members of a game that pass the turn and end the game.
template <class Game>
class TurnKeeping {
public:
    /// Whether the game has ended.
    bool over() const { return game().outcome().ending != Ending::not_yet; }

    /// Makes a player active and gives them priority, without beginning a turn: for set-up.
    void set_active(PlayerID player) {
        Seating::set_active(game().players, player);
        state_of(game()).stack.give_priority(player);
    }

    /// Ends the turn in progress, if there is one, and begins a player's.
    void begin_turn(PlayerID player) {
        if (game().players.turn() > 0) end_turn();
        open_turn(player);
    }

    /// Ends what lasts until the end of the turn.
    void end_turn() {
        if (!game().lasting().empty()) lasting_to_change(game()).end_turn();
    }

    /// Ends this turn and begins the next player's.
    void next_turn() {
        end_turn();
        open_turn(game().players.after(game().players.active()));
    }

    /// Flips a coin for a player: true for heads.
    bool flip(PlayerID player) {
        const bool heads = game().random.flip();
        game().notify(Flipped{player, heads});
        return heads;
    }

    /// Ends the game, unless it has ended already. Nothing more resolves.
    void end_game(Outcome outcome) {
        if (!over()) state_of(game()).outcome = outcome;
    }
    /// Ends the game with a winner, whose team wins too.
    void declare_winner(PlayerID player) {
        if constexpr (declares<Game>("team_of"))
            declare_winners(player ? game().team_of(player) : PlayerSet{});
        else end_game({Ending::by_the_rules, player});
    }

    /// Ends the game with these winners, who share the win.
    void declare_winners(PlayerSet winners, Ending why = Ending::by_the_rules) {
        winners = winners & game().players.all();
        end_game({why, winners.empty() ? PlayerID{} : *winners.begin(), winners});
    }

    /// The remaining players who are not on a player's team.
    PlayerSet opponents_of(PlayerID player) const {
        return game().players.remaining() - game().team_of(player);
    }
    /// Ends the game with no winner.
    void declare_draw(Ending why = Ending::by_the_rules) { end_game({why}); }

    /// Makes players lose at the same moment. The last side left wins, unless it was the only one. If the
    /// game goes on, their cards and their items on the stack leave it, and the cards that they had taken go
    /// back to their owners.
    RIFFLE_DETAIL_NOINLINE void eliminate(PlayerSet losers, Ending why = Ending::by_the_rules) {
        losers = losers & game().players.remaining();
        if (losers.empty() || over()) return;
        Seating::remove(game().players, losers);
        forget_traits(game());
        for (const PlayerID player : losers) game().notify(Eliminated{player});
        const PlayerSet rest = game().players.remaining();
        if (rest.empty()) return end_game({why});
        const PlayerSet side = game().team_of(*rest.begin());
        if ((rest - side).empty() && !(game().players.all() - side).empty())
            return declare_winners(side, why);
        go_on_without(losers);
    }

    /// Eliminates together the players for whom `loses(player)` holds, and says whether there were any.
    template <std::predicate<PlayerID> Predicate>
    bool eliminate_if(Predicate loses) {
        PlayerSet losers;
        for (const PlayerID player : game().players.remaining())
            if (loses(player)) losers |= player;
        if (losers.empty()) return false;
        eliminate(losers);
        return true;
    }

    /// For `enter`.
    void riffle_phase_entered() {
        state_of(game()).stack.give_priority(game().players.acting());
        game().notify(PhaseBegan<typename Game::Phases>{game().phase()});
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }

    void open_turn(PlayerID player) {
        if constexpr (may_outlast_a_player<Game>())
            if (game().players.remaining() != game().players.all()) pass_empty_seats(player);
        set_active(player);
        Seating::set_turn(game().players, game().players.turn() + 1);
        if (!game().lasting().empty()) state_of(game()).lasting.begin_turn(player);
        game().notify(TurnBegan{player, game().players.turn()});
    }

    // What lasts through the next turn of a player who has left ends when that turn would have begun.
    RIFFLE_DETAIL_COLD void pass_empty_seats(PlayerID next) {
        const PlayerManager& players = game().players;
        for (const PlayerID gone : players.all() - players.remaining()) {
            const std::size_t seats = players.seats_from_active(gone);
            if (seats > 0 && seats < players.seats_from_active(next))
                lasting_to_change(game()).remove_if(
                    [&](const auto& row) { return row.duration == Duration::through_next_turn_of(gone); });
        }
    }

    RIFFLE_DETAIL_COLD void go_on_without(PlayerSet losers) {
        auto& stack = state_of(game()).stack;
        const auto theirs = [&](const auto& item) { return losers.contains(item.controller); };
        stack.items.erase(std::remove_if(stack.items.begin(), stack.items.end(), theirs), stack.items.end());
        if (stack.items.empty()) stack.inciting = {};
        // An open question is asked again, since its player or its options may be gone.
        stack.asked = {};
        stack.give_priority(losers.contains(stack.holder) ? game().players.after(stack.holder)
                                                          : stack.holder);
        for (const PlayerID player : losers) game().on_eliminated(player);
        const auto cards = cards_as_they_lie();
        for (const CardID id : cards)
            if (losers.contains(game().card(id).owner)) game().remove_from_game(id);
        for (const CardID id : cards) {
            const auto& card = game().card(id);
            if (card.place.in_play && losers.contains(card.controller) &&
                !(card.owner && game().set_controller(id, card.owner)))
                game().remove_from_game(id);
        }
    }

    // Not in the order of their ids, which follows the deck lists and would give hidden cards away.
    auto cards_as_they_lie() const {
        CardList<typename Game::Storage> cards;
        Game::Zones::for_each([&]<class Z>(std::type_identity<Z>) {
            for (const PlayerID player : is_shared<Z> ? PlayerSet::first(1) : game().players.all())
                for (const CardID id : game().template zone<Z>(player)) cards.push_back(id);
        });
        for (std::size_t i = 0; i < cards.size(); ++i) {
            const CardID host = cards[i];
            for (const CardID attached : game().attachments(host)) cards.push_back(attached);
            if (const CardID stage = game().card(host).beneath) cards.push_back(stage);
        }
        return cards;
    }
};

}  // namespace riffle::detail
