#pragma once

// What happens without a player's asking: dealing, damage, knock-outs and the end of the game.
// It is all inline, so that it is compiled together with the match that plays it.

#include "creatures/pocket/state.hpp"

#include <algorithm>

namespace creatures::pocket {

inline void Game::start() {
    for (const PlayerID player : both_players) {
        riffle::CardList<Storage> basics;
        for (const CardID card : zone<DrawPile>(player))
            if (printed(card).stage == Stage::basic) basics.push_back(card);
        move<Hand>(basics[random.below(basics.size())]);
        shuffle(player);
        draw(player, 4);
    }
    set_active(PlayerID{flip(PlayerID{0}) ? 0 : 1});
}

inline bool Game::plausible(PlayerID viewer) const {
    const PlayerID other = players.after(viewer);
    if (!phase().is<SetUpPhase>() || !zone<Active>(other).empty()) return true;
    const Hand& hand = zone<Hand>(other);
    return std::any_of(hand.begin(), hand.end(),
                       [&](CardID card) { return printed(card).stage == Stage::basic; });
}

inline int Game::draw(PlayerID player, int count) {
    const std::size_t room = hand_limit - std::min(hand_limit, zone<Hand>(player).size());
    return Table::draw(player, std::min(count, static_cast<int>(room)));
}

inline void Game::deal(CardID source, CardID target, int amount, Harm harm) {
    if (amount <= 0) return;
    if (harm == Harm::attack) {
        amount += stat(stat::damage_bonus, source);
        if (stat(stat::weakness, target).contains(printed(source).type)) amount += 20;
    }
    propose(Damage{target, amount});
}

inline void Damage::happen(Game& game) const {
    game.marks(card).damage = static_cast<std::int16_t>(game.marks(card).damage + amount);
    game.needs_check = game.needs_check || game.is_knocked_out(card);
}

inline void Game::heal(CardID card, int amount) {
    marks(card).damage = static_cast<std::int16_t>(std::max(0, marks(card).damage - amount));
}

inline void KnockOut::happen(Game& game) const {
    auto& points = game.points[game.players.after(game.controller(card))];
    points = static_cast<std::uint8_t>(points + game.stat(stat::bounty, card));
    game.discard(card);
}

inline void Game::switch_in(CardID benched) {
    if (const CardID active = active_creature(*this, controller(benched))) swap_places(active, benched);
    else move<Active>(benched).value();
}

inline void Game::on_moved(CardID card, const Place& from) {
    if (!from.is<Active>()) return;
    if (!place(card).in_play) {
        needs_check = true;
        return;
    }
    marks(card).conditions = false;
    end_effects_on(
        card, [](const riffle::LastingAbility& row) { return row.what.mode != riffle::GrantMode::bars; });
}

inline bool Game::declare_result() {
    riffle::PlayerSet losers;
    for (const PlayerID player : both_players)
        if (points[players.after(player)] >= points_to_win) losers |= player;
    if (losers.empty())
        for (const PlayerID player : both_players)
            if (zone<Active>(player).empty() && zone<Bench>(player).empty()) losers |= player;
    eliminate(losers);
    if (players.turn() > last_turn) declare_draw();
    return over();
}

inline bool Game::settle_knock_outs() {
    for (const PlayerID player : both_players)
        for_each_creature(*this, player, [&](CardID card) {
            if (marks(card).damage > 0 && is_knocked_out(card)) knock_out(card);
        });
    if (stack().busy() || declare_result()) return true;
    needs_check = false;
    players.in_turn_order([&](PlayerID player) {
        if (!zone<Active>(player).empty()) return;
        // A draw that is due comes before the promotion.
        if (turn.must_draw) needs_check = true;
        else run(Procedure::promote, player);
    });
    return false;
}

}  // namespace creatures::pocket
