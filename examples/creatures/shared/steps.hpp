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
constexpr auto hurt(riffle::Selects auto which, auto amount, Harm harm = Harm::direct) {
    return [=]<class Game>(riffle::Context<Game>& context) {
        const int dealt = context.value(amount);
        context.template for_each<CardID>(
            which, [&](CardID card) { context.game.deal(context.source(), card, dealt, harm); });
    };
}

/// The attack damages the defender.
constexpr auto deal(auto amount) {
    return hurt(defender, amount, Harm::attack);
}

/// The attack does its printed damage.
inline constexpr auto hit = deal(printed_damage);

/// The attack does its printed damage and this much more.
constexpr auto hit_plus(auto more) {
    return deal(plus(printed_damage, more));
}

/// The attack does its printed damage, and more if a coin shows heads.
constexpr auto hit_plus_on_heads(int more) {
    return steps(flip_coins(1), hit_plus(times(tally, more)));
}

/// The attack does its printed damage once for each of these coins that shows heads.
constexpr auto hit_per_heads(int coins) {
    return steps(flip_coins(coins), deal(times(tally, printed_damage)));
}

/// The attack damages creatures other than the defender.
constexpr auto splash(riffle::Selects auto which, auto amount) {
    return hurt(which, amount, Harm::splash);
}

/// The attack damages the attacker.
constexpr auto recoil(auto amount) {
    return splash(itself, amount);
}

/// Takes damage off the selected creatures.
constexpr auto heal(riffle::Selects auto which, auto amount) {
    return [=]<class Game>(riffle::Context<Game>& context) {
        const int healed = context.value(amount);
        context.template for_each<CardID>(which, [&](CardID card) { context.game.heal(card, healed); });
    };
}

/// Poisons the selected creatures, for this much damage between turns.
constexpr auto poison(riffle::Selects auto which, int amount = 10) {
    return [=]<class Game>(riffle::Context<Game>& context) {
        context.template for_each<CardID>(which, [&](CardID card) { context.game.poison(card, amount); });
    };
}

/// The first selected creature, which is Benched, changes places with its player's Active one.
constexpr auto switch_in(riffle::Selects auto which) {
    return [=]<class Game>(riffle::Context<Game>& context) {
        if (const CardID card = context.card(which)) context.game.switch_in(card);
    };
}

/// The opponent picks one of their Benched creatures to change places with the defender.
inline constexpr auto drive_off =
    steps(choose(opposing_bench).by(opponent).asking("Choose your new Active creature"), switch_in(chosen));

}  // namespace creatures::effects
