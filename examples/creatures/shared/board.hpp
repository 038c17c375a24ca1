#pragma once

// The zones and stats that both rule sets have.

#include "creatures/data/type.hpp"

#include <riffle/cards.hpp>
#include <riffle/core.hpp>
#include <riffle/events.hpp>
#include <riffle/stack.hpp>
#include <riffle/stats.hpp>
#include <riffle/validation.hpp>

#include <cstddef>
#include <string_view>

namespace creatures {

using riffle::AbilityID, riffle::CardID, riffle::PlayerID;

/// The place of the one creature that attacks and is attacked.
struct Active : riffle::InPlay<riffle::Slots<1>> {};

/// Where a player's other creatures wait. A game names its own as `Game::Bench`.
template <std::size_t Size>
struct BenchOf : riffle::InPlay<riffle::Slots<Size>> {
    RIFFLE_DECLARES(riffle_name);

    static constexpr std::string_view riffle_name = "Bench";
};

/// How much damage knocks a creature out.
struct HitPoints : riffle::StatOf<riffle::StatInt<>> {};
/// How many units of energy it discards to retreat.
struct RetreatCost : riffle::StatOf<riffle::StatInt<>> {};
/// What its attacks add to their damage to the defender.
struct DamageBonus : riffle::StatOf<riffle::StatInt<>> {};
/// What it takes off the damage that attacks do to it.
struct Armor : riffle::StatOf<riffle::StatInt<>> {};
/// How many prizes or points its knock-out gives.
struct Bounty : riffle::StatOf<riffle::StatInt<>> {};
/// The types of attacker that do more damage to it.
struct Weakness : riffle::StatOf<riffle::StatFlags<Type>> {};
/// The types of attacker that do less.
struct Resistance : riffle::StatOf<riffle::StatFlags<Type>> {};

/// The stats as values, for `game.stat` and `modifies`.
namespace stat {
inline constexpr HitPoints hit_points;
inline constexpr RetreatCost retreat_cost;
inline constexpr DamageBonus damage_bonus;
inline constexpr Armor armor;
inline constexpr Bounty bounty;
inline constexpr Weakness weakness;
inline constexpr Resistance resistance;
}  // namespace stat

/// How damage comes about, which decides what modifies it: an attack on the defender, the repeat of one,
/// an attack's damage to anything else, a confused creature's blow at itself, or no attack at all.
RIFFLE_ENUM(Harm, attack, repeated, splash, confusion, direct);

/// A player's Active creature, or none.
CardID active_creature(const auto& game, PlayerID player) {
    return game.template zone<Active>(player)[0];
}

/// Calls `visitor` for each of a player's creatures in play, the Active one first.
template <class Game>
void for_each_creature(const Game& game, PlayerID player, auto&& visitor) {
    if (const CardID card = active_creature(game, player)) visitor(card);
    riffle::for_each_card(game.template zone<typename Game::Bench>(player), visitor);
}

}  // namespace creatures
