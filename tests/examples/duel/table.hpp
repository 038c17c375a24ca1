#pragma once

// Plain stand-in cards, which cost nothing unless they say so, and a scenario with Duel's own verbs.

#include "duel/effects.hpp"
#include "duel/library.hpp"
#include "support/catch.hpp"

#include <riffle/testing/scenario.hpp>

namespace duel_test {

using namespace duel;
using namespace duel::effects;
using riffle::Ending;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::carol;
using riffle::testing::Names, riffle::testing::Pick;

/// Power and toughness.
using Size = std::pair<int, int>;

/// The built-in cards, and the stand-ins that many tests need. Each test adds its own.
struct StandIns : Library {
    StandIns() {
        land("land", Colour::grove);
        for (const auto& [power, toughness] : {Size{1, 1}, Size{2, 2}, Size{3, 3}, Size{1, 3}})
            creature(fmt::format("{}/{}", power, toughness), "", power, toughness);
        for (int amount = 1; amount <= 4; ++amount)
            instant(fmt::format("damage {}", amount), "", any_target, damage(targeted, amount));
        instant("boost", "", target_creature, this_turn(targeted, gets(3, 3)));
        instant("destroy", "", target_creature, destroy(targeted));
        instant("counter", "", target(spells), counter(targeted));
        instant("to hand", "", target_creature, send(targeted, Fate::hand));
        instant("out and back", "", target_creature, out_and_back(targeted));
        instant("steal", "", target_creature, this_turn(targeted, under_your_control));
        instant("silence", "", target_creature, this_turn(targeted, silenced));
        instant("destroy all", "", destroy(creatures));
        instant("gain 1", "", gain_life(1));
        enchantment("mourner", "").ability(when_dies(a_creature, gain_life(1)));
        enchantment("exiler", "")
            .ability(before<Leaves>(a_creature && bound_for(Fate::graveyard), instead_to(Fate::exile)));
        creature("scholar", "", 2, 2).ability(when_dies(itself, draw(1)));
    }
};

/// It is Alice's first main phase, and everyone has 20 life and ten lands in their deck.
struct Duel : riffle::testing::Scenario<Game, Duel> {
    explicit Duel(const Library& library, std::size_t players = 2) : Scenario{library.new_game(players)} {
        turn(5, alice).phase<FirstMain>();
        for (const PlayerID player : game().players.all()) deck(player, std::vector<Pick>(10, "land"));
    }

    CardID in_play(PlayerID owner, const Pick& key) { return add<Battlefield>(owner, key); }
    Duel& board(PlayerID owner, const std::vector<Pick>& keys) { return put<Battlefield>(owner, keys); }

    /// The player casts a card that appears in their hand. Whoever has priority before them passes.
    template <class... Targets>
    Duel& cast(PlayerID player, const Pick& key, const Targets&... targets) {
        const CardID spell = add<Hand>(player, key);
        while (priority() && priority() != player) pass(priority());
        play<Cast>(player, spell);
        if constexpr (sizeof...(Targets) > 0) target(targets...);
        return *this;
    }

    /// Everyone passes, and nobody attacks, until the step begins or something else is asked.
    template <class Step>
    Duel& go_to() {
        do {
            if (priority()) pass(priority());
            else if (question().text == "Choose an attacker") done();
            else break;
        } while (!game().phase().is<Step>() && !game().over());
        return *this;
    }

    int life(PlayerID player) const { return game().life(player); }
    std::size_t cards_in_hand(PlayerID player) const { return game().zone<Hand>(player).size(); }
    Size size(CardID id) const { return {game().traits(id).power, game().traits(id).toughness}; }

    template <class Z>
    bool is_in(CardID id) const {
        return game().place(id).is<Z>();
    }
};

}  // namespace duel_test
