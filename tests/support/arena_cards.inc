// Arena's cards. Included after arena_pool.inc, in one source file for each storage policy.

// The rules' own procedure, and cards with no abilities: all that a test of its own cards needs.
void add_basics(Pool& pool) {
    using namespace riffle::effects;
    const auto excess = [](const riffle::Situation<Game>& situation) {
        return static_cast<int>(situation.game.zone<Hand>(situation.you()).size()) - 6;
    };
    pool.procedure(Rule::hand_limit, choose<CardIn<Hand>>().exactly(excess).asking("Discard down to six"),
                   discard(chosen));

    const riffle::DefinitionID cub = creature(pool, "Cub", 1, 3);
    const riffle::DefinitionID bear =
        creature(pool, "Bear", 3, 5).printed({.kind = Kind::stage, .evolves_from = cub});
    creature(pool, "Elder", 5, 8).printed({.kind = Kind::stage, .evolves_from = bear});
    creature(pool, "Ogre", 4, 4, 4);
    creature(pool, "Mite");
    pool.builder("Spark").printed({.kind = Kind::energy});
}

void add_cards(Pool& pool, riffle::DefinitionID token) {
    using namespace riffle::effects;
    creature(pool, "Wren")
        .on_summon(about_another<riffle::Yours>, choose<CardIn<Hand>>(), discard(chosen), draw(1));
    creature(pool, "Martyr").on_knock_out(itself, propose<Hurt>(opponent, 2));
    creature(pool, "Sniper", 1, 2)
        .on_summon(itself, target<CardIn<Board>>(each_opponent), propose<Damage>(targeted, 1));
    creature(pool, "Rooster").on_dawn(you, may(you, "Draw a card?", draw(1)));
    creature(pool, "Drummer", 1, 2).ability(modifies(about_another<CardIn<Board>>, power, +1));
    creature(pool, "Sage", 0, 2)
        .ability(named("Ponder"), once_per_turn, cost(choose<CardIn<Hand>>(), discard(chosen)), draw(2));
    creature(pool, "Bulwark", 0, 4)
        .ability(
            before<Damage>(about<riffle::Yours>, change<Damage>([](Damage& damage) { --damage.amount; })));
    pool.builder("Sword").printed({.kind = Kind::tool}).ability(modifies(its_host, power, +2));

    spell(pool, "Ember", 1, target(creatures | each_player), propose<Damage>(targeted, 3),
          propose<Hurt>(targeted, 3));
    spell(pool, "Negate", 2, target(stack_items), counter(targeted));
    spell(pool, "Growth", 1, target(creatures), modify(targeted, health, +3, until_end_of_turn));
    spell(pool, "Recall", 1, target(creatures), move_to<Hand>(targeted));
    spell(pool, "Gamble", 0, if_(heads, draw(2)).else_(propose<Hurt>(you, 1)));
    spell(pool, "Rummage", 1, search<Deck, Hand>(1));
    spell(pool, "Swarm", 2, create_tokens<Board>(token, 2));
    spell(pool, "Regress", 1, target(creatures), devolve(targeted));
    spell(pool, "Plague", 3, for_each(each_player, choose<CardIn<Board>>(each).by(each).adding()),
          knock_out(chosen));
}
