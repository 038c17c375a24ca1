// Whether a cost can be paid, and with which lands.

#include "duel/actions.hpp"

#include <algorithm>

namespace duel {

namespace {

bool is_land_in_play(const Game& game, CardID card) {
    return game.place(card).is<Battlefield>() && game.printed(card).types.contains(Type::land);
}

bool gives_mana(const Game& game, CardID card, PlayerID player) {
    return game.marks(card).held_by == player && is_land_in_play(game, card) && game.can_tap(card) &&
           !riffle::traits_of(game, card, Layer::ability).abilities_lost;
}

Verdict<> can_pay(const Game& game, PlayerID player, const Mana& cost) {
    const Mana available = game.available_mana(player);
    if (available.covers(cost)) return {};
    if (available.total() < cost.total())
        return riffle::Refusal{TooExpensive{cost.total(), available.total()}};
    return riffle::Refusal{WrongColours{}};
}

// Takes what it can of a cost from a supply. Plain costs take plain mana, then the most plentiful colour.
Mana take(Mana& cost, Mana supply) {
    Mana taken;
    const auto spend = [&](Colour owed, Colour with, int amount) {
        cost[owed] -= amount;
        supply[with] -= amount;
        taken[with] += amount;
    };
    for (const Colour colour : riffle::enum_values<Colour>)
        spend(colour, colour, std::min(cost[colour], supply[colour]));
    while (cost[Colour::plain] > 0 && supply.total() > 0) {
        const auto most = std::max_element(supply.amounts.begin(), supply.amounts.end());
        spend(Colour::plain, static_cast<Colour>(most - supply.amounts.begin()), 1);
    }
    return taken;
}

}  // namespace

void Game::note_land(CardID id) {
    std::erase(lands.value, id);
    if (is_land_in_play(*this, id)) lands.value.push_back(id);
}

void Game::on_loaded() {
    lands.value.clear();
    for (const CardID id : zone<Battlefield>())
        if (is_land_in_play(*this, id)) lands.value.push_back(id);
}

bool Game::can_tap(CardID id) const {
    return !marks(id).tapped && (!marks(id).unready || !is(id, Type::creature) || has(id, Keyword::haste));
}

Mana Game::available_mana(PlayerID player, CardID spared) const {
    Mana available = seats[player].pool;
    for (const CardID id : lands.value)
        if (id != spared && gives_mana(*this, id, player)) ++available[printed(id).makes];
    return available;
}

void Game::pay(PlayerID player, Mana cost, CardID spared) {
    Mana untapped = available_mana(player, spared);
    riffle::expects(untapped.covers(cost), "{} cannot pay {}", player, to_text(cost));
    Mana& pool = seats[player].pool;
    for (const Colour colour : riffle::enum_values<Colour>) untapped[colour] -= pool[colour];

    const Mana from_pool = take(cost, pool);
    for (const Colour colour : riffle::enum_values<Colour>) pool[colour] -= from_pool[colour];
    Mana from_lands = take(cost, untapped);
    for (const CardID id : zone<Battlefield>()) {
        if (from_lands[printed(id).makes] == 0 || id == spared || !gives_mana(*this, id, player)) continue;
        --from_lands[printed(id).makes];
        marks(id).tapped = true;
    }
}

Verdict<> Affordable::filter(const Game& game, PlayerID player, CardID card) {
    return can_pay(game, player, game.consult(card, Price{game.printed(card).cost, player}).cost);
}

Verdict<> CanCycle::filter(const Game& game, PlayerID player, CardID card) {
    const std::optional<Mana>& cost = game.printed(card).cycling;
    return cost ? can_pay(game, player, *cost) : riffle::Refusal{NoCycling{}};
}

}  // namespace duel
