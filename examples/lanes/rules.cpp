#include "lanes/game.hpp"

#include <utility>

namespace lanes {

namespace {

constexpr int most_mana = 12;
constexpr int between_runes = 5;
constexpr int last_turn_with_a_deck = 100;
constexpr PlayerID first{0};
constexpr PlayerID second{1};

}  // namespace

bool Game::damage(CardID card, int amount) {
    if (amount <= 0 || !place(card).in_play) return false;
    const bool warded = has(card, Keyword::ward);
    if (warded) marks(card).lost |= Keyword::ward;
    else boost(card, 0, -amount);
    return !warded;
}

void Game::damage(PlayerID player, int amount) {
    if (amount <= 0) return;
    Player& seat = seats[player];
    seat.health = sum(seat.health, -amount);
    for (; seat.rune > 0 && seat.health <= seat.rune; seat.rune -= between_runes) ++seat.extra_draws;
}

void Game::heal(PlayerID player, int amount) {
    seats[player].health = sum(seats[player].health, std::max(0, amount));
}

void Game::boost(CardID card, int more_attack, int more_defense) {
    Marks& own = marks(card);
    own.attack = std::max(sum(own.attack, more_attack), -int{printed(card).attack});
    own.defense = sum(own.defense, more_defense);
    if (defense(card) <= 0) wounded.value = true;
}

void Game::fight(CardID attacker, CardID defender) {
    const auto strike = [&](CardID from, CardID to) {
        const bool hurt = damage(to, attack(from));
        if (hurt && has(from, Keyword::lethal)) boost(to, 0, -std::max(0, defense(to)));
        return hurt;
    };
    const int excess = attack(attacker) - defense(defender);
    if (strike(attacker, defender)) {
        if (has(attacker, Keyword::breakthrough)) damage(controller(defender), excess);
        if (has(attacker, Keyword::drain)) heal(controller(attacker), attack(attacker));
    }
    strike(defender, attacker);
}

void Game::use(PlayerID player, const Used& item) {
    seats[player].mana -= printed(item.card).cost;
    discard(item.card);
    raise(item);
}

void Game::start() {
    if (zone<Deck>(first).empty()) return run(Procedure::draft, first);
    for (const PlayerID player : players.all()) shuffle(player);
    begin_battle();
}

void Game::begin_battle() {
    draw(first, 4);
    draw(second, 5);
    seats[second].bonus_mana = 1;
    take_turn(first);
}

void Game::take_turn(PlayerID player) {
    begin_turn(player);
    Player& seat = seats[player];
    const int own_turns = (players.turn() + 1) / 2;
    if (own_turns > 1 && seat.mana == 0) seat.bonus_mana = 0;
    seat.mana = std::min(own_turns, most_mana) + seat.bonus_mana;
    for (const CardID card : zone<Board>(player)) {
        marks(card).settled = true;
        marks(card).has_attacked = false;
    }

    for (int due = 1 + std::exchange(seat.extra_draws, 0); due > 0 && seat.health > 0; --due) {
        if (zone<Deck>(player).empty() || players.turn() > last_turn_with_a_deck)
            seat.health = std::exchange(seat.rune, std::max(0, seat.rune - between_runes));
        else if (zone<Hand>(player).full()) break;
        else draw(player);
    }
}

void Game::count_fronts(PlayerID player) {
    auto& own = fronts.value[player] = {};
    for (const CardID card : zone<Board>(player)) {
        Front& lane = own[static_cast<std::size_t>(marks(card).lane)];
        ++lane.creatures;
        if (has(card, Keyword::guard)) ++lane.guards;
        if (defense(card) <= 0) wounded.value = true;
    }
}

bool Game::settle() {
    if (is_down(first) || is_down(second)) {
        const PlayerID waiting = players.after(players.active());
        eliminate(is_down(waiting) ? waiting : players.active());
        return true;
    }
    for (const PlayerID player : std::exchange(changed.value, {})) count_fronts(player);
    return std::exchange(wounded.value, false) &&
           knock_out_if<Board>([this](CardID card) { return defense(card) <= 0; });
}

void Game::on_loaded() {
    count_fronts(first);
    count_fronts(second);
}

}  // namespace lanes
