// The cards of Tavern, and the table at the start of a game.
#pragma once

#include "rules.hpp"

namespace tavern {

using Pool = riffle::CardManager<Events>;

inline constexpr int hero_health = 20;

inline Pool make_cards() {
    using namespace riffle::effects;
    Pool pool;

    const auto minion = [&](const char* name, int mana, int its_power, int its_health) {
        return pool.builder(name)
            .printed({Kind::minion, mana})
            .stat(power, its_power)
            .stat(health, its_health);
    };
    const auto spell = [&](const char* name, int mana) {
        return pool.builder(name).printed({Kind::spell, mana});
    };
    // All secrets cost the same, or the mana spent would give them away.
    const auto secret = [&](const char* name) { return pool.builder(name).printed({Kind::secret, 2}); };

    const auto damage = [](auto whom, int amount) { return propose<Damage>(whom, amount); };
    const auto all_minions = cards<CardIn<Board>>(each_player);
    const auto enemy_hero = cards<CardIn<Hero>>(opponent);
    const auto your_other_minions = about_another<CardIn<Board>>;

    pool.builder("Innkeeper").printed({Kind::hero}).stat(health, hero_health);
    const riffle::DefinitionID gosling = minion("Gosling", 1, 1, 1);

    minion("Pot Washer", 1, 2, 1);
    minion("Cellar Troll", 4, 4, 5);

    // Deathrattle: summon two Goslings in its place.
    minion("Yard Goose", 3, 2, 2)
        .on_death(itself, create_tokens<Board>(you, gosling, 2, last_known(itself, &Remains::position)));

    // Deathrattle: deal 1 damage to all minions.
    minion("Swollen Cask", 1, 0, 2).on_death(itself, damage(all_minions, 1));

    // Your other minions have +1/+1.
    minion("Fiddler", 3, 1, 2)
        .ability(modifies(your_other_minions, power, +1))
        .ability(modifies(your_other_minions, health, +1));

    // When you play this, draw two cards, discard a card, then deal 1 damage to the enemy hero.
    minion("Dice Cheat", 2, 2, 1)
        .on_played(itself, draw(2), choose<CardIn<Hand>>(), discard(chosen), damage(enemy_hero, 1));

    // Deal 2 damage to a minion or a hero.
    spell("Flying Tankard", 1).ability(target<CardIn<Board, Hero>>(each_player), damage(targeted, 2));

    // Deal 2 damage to all minions.
    spell("Closing Time", 3).ability(damage(all_minions, 2));

    // A secret stays hidden if an earlier one has already dealt with its victim.
    const auto spring = steps(only_while(any(that_card)), discard(itself));

    // When an enemy minion attacks, deal 3 damage to it.
    secret("Loose Floorboard").on_attacking(opponent, spring, damage(that_card, 3));

    // When your opponent plays a minion, return it to their hand.
    secret("Members Only").on_played(opponent, spring, move_to<Hand>(that_card));

    return pool;
}

/// Each player has a hero and two copies of every card that is not a token.
inline Game opening(const Pool& pool) {
    Game game = pool.new_game(2);
    for (const PlayerID player : game.players.all()) {
        game.create<Hero>(game.catalog().at("Innkeeper"), player).value();
        for (const char* key :
             {"Pot Washer", "Cellar Troll", "Yard Goose", "Swollen Cask", "Fiddler", "Dice Cheat",
              "Flying Tankard", "Closing Time", "Loose Floorboard", "Members Only"})
            for (int copy = 0; copy < 2; ++copy) game.create<Deck>(game.catalog().at(key), player);
    }
    return game;
}

}  // namespace tavern
