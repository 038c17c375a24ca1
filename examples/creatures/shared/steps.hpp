#pragma once

// Steps that both rule sets' cards are made of. Each needs one member of the game:
//
//     void deal(CardID source, CardID target, int amount, Harm);  // applies the rules' own modifiers
//     void heal(CardID, int amount);                              // never below no damage
//     void poison(CardID, int amount);
//     void switch_in(CardID benched);                             // with its player's Active creature

#include "creatures/shared/selectors.hpp"

namespace creatures::effects {

/// This card damages the selected creatures.
constexpr auto hurt(auto which, auto amount, Harm harm = Harm::direct) {
    const auto step = []<class Game>(riffle::Context<Game>& context, const auto& victims,
                                     const auto& how_much, Harm how) {
        const int dealt = context.number(how_much);
        context.template for_each<CardID>(
            victims, [&](CardID card) { context.game.deal(context.source(), card, dealt, how); });
    };
    return word("hurt(cards, number, constant)", step, which, amount, harm);
}

/// The attack damages the defender.
constexpr auto deal(auto amount) {
    return word("deal(number)", hurt(defender, amount, Harm::attack), amount);
}

/// The attack does its printed damage.
inline constexpr auto hit = word("hit", deal(printed_damage));

/// The attack does its printed damage and this much more.
constexpr auto hit_plus(auto more) {
    return deal(printed_damage + more);
}

/// The attack does its printed damage, and more if a coin shows heads.
constexpr auto hit_plus_on_heads(int more) {
    return steps(flip_coins(1), hit_plus(tally * more));
}

/// The attack does its printed damage once for each of these coins that shows heads.
constexpr auto hit_per_heads(int coins) {
    return steps(flip_coins(coins), deal(tally * printed_damage));
}

/// The attack damages creatures other than the defender.
constexpr auto splash(auto which, auto amount) {
    return hurt(which, amount, Harm::splash);
}

/// The attack damages the attacker.
constexpr auto recoil(auto amount) {
    return splash(itself, amount);
}

/// Takes damage off the selected creatures.
constexpr auto heal(auto which, auto amount) {
    const auto step = []<class Game>(riffle::Context<Game>& context, const auto& patients,
                                     const auto& how_much) {
        const int healed = context.number(how_much);
        context.template for_each<CardID>(patients, [&](CardID card) { context.game.heal(card, healed); });
    };
    return word("heal(cards, number)", step, which, amount);
}

/// Poisons the selected creatures, for this much damage between turns.
constexpr auto poison(auto which, int amount = 10) {
    const auto step = []<class Game>(riffle::Context<Game>& context, const auto& victims, int dose) {
        context.template for_each<CardID>(victims, [&](CardID card) { context.game.poison(card, dose); });
    };
    return word("poison(cards, number)", step, which, amount);
}

/// The first selected creature, which is Benched, changes places with its player's Active one.
constexpr auto switch_in(auto which) {
    const auto step = []<class Game>(riffle::Context<Game>& context, const auto& benched) {
        if (const CardID card = context.card(benched)) context.game.switch_in(card);
    };
    return word("switch_in(card)", step, which);
}

/// The opponent picks one of their Benched creatures to change places with the defender.
inline constexpr auto drive_off =
    steps(choose(opposing_bench).by(opponent).asking("Choose your new Active creature"), switch_in(chosen));

}  // namespace creatures::effects
