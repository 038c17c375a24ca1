#pragma once

#include "creatures/classic/setup.hpp"

#include <optional>
#include <string>

namespace creatures::classic {

/// A game under the 1999 rules. `Library::opening` makes one, and game.hpp has its moves.
struct Game : riffle::Table<Game, Setup> {
    using Bench = classic::Bench;

    riffle::PlayerSet ready{};            ///< Who has finished setting up.
    riffle::PerPlayer<int> prizes_due{};  ///< Earned by knock-outs, and not yet taken.
    bool energy_attached = false;         ///< This turn's one attachment is spent.
    bool tied = false;                    ///< Both have won, and sudden death is about to begin.
    bool sudden_death = false;
    int first_turn = 1;  ///< The number of this game's first turn; sudden death counts on.
    AbilityID attack{};  ///< The attack declared this turn.
    RIFFLE_FIELDS(Game, ready, prizes_due, energy_attached, tied, sudden_death, first_turn, attack);
    RIFFLE_DECLARES(hit_points, start, check_state, may_act, has_ability, attachment_limit, could_be,
                    plausible, why_invalid);

    /// A player's Active creature, or none.
    CardID active(PlayerID player) const { return active_creature(*this, player); }

    /// How many prizes each player begins with.
    int prizes_dealt() const { return sudden_death ? 1 : prize_count; }

    /// The damage that knocks a creature out.
    int hit_points(CardID card) const;

    /// The energy that a creature discards to retreat.
    int retreat_cost(CardID card) const;

    /// Whether an exception to the rules holds for a creature.
    bool has(CardID card, Trait trait) const;

    /// What a card provides as energy; no units if it is not energy.
    Energy energy(CardID card) const;

    /// All the energy attached to a creature.
    EnergyCount energy_on(CardID creature) const;

    /// What is left of some damage after weakness, resistance, bonuses and armor, as far as they apply.
    int damage_to(CardID source, CardID target, int amount, Harm harm) const;

    /// Proposes damage, with its modifiers.
    void deal(CardID source, CardID target, int amount, Harm harm);

    /// Takes up to this much damage off a creature.
    void heal(CardID card, int amount);

    /// Replaces a creature's conditions, unless it is immune to them.
    void set_conditions(CardID card, Conditions conditions);

    /// Poisons a creature, in place of any earlier poison.
    void poison(CardID card, int amount);

    /// Swaps a Benched creature with the Active one, whose conditions and attack effects end.
    void switch_in(CardID benched);

    /// Runs an attack's steps against the defender, unless it is shielded, and notes them on it.
    void affect_defender(CardID striker, AbilityID effect, int choice);

    /// What this turn's attack has done to a creature, to add to.
    Struck& struck_now(CardID card);

    // What Riffle asks of a game.
    void start();
    bool check_state();
    riffle::PlayerSet may_act() const {
        return phase().is<SetUpPhase>() ? players.all() - ready : riffle::PlayerSet{stack().holder};
    }
    bool has_ability(CardID id, AbilityID /*ability*/, riffle::Timestamp /*granted*/) const {
        return !card(id).face_down;
    }
    static std::optional<int> attachment_limit(CardID /*host*/, Attached kind) {
        return kind == Attached::tool ? std::optional{1} : std::nullopt;
    }

    // What the rules give away about hidden cards, for bots that guess them.
    bool could_be(CardID unknown, riffle::DefinitionID guess) const {
        return !card(unknown).face_down || catalog()[guess].printed.facts.is_basic_creature();
    }
    bool plausible(PlayerID viewer) const;

    /// What is wrong with a saved game, if anything is.
    std::string why_invalid() const {
        for (const int due : prizes_due.seats)
            if (due < 0 || due > 2 * prize_count) return fmt::format("{} prizes cannot be due", due);
        return first_turn >= 0 ? "" : "first_turn is below zero";
    }
};

}  // namespace creatures::classic
