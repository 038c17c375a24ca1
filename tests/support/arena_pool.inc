// What builds Arena's cards. Included after arena_rules.inc.

using Pool = riffle::CardManager<EventManager>;

inline constexpr auto creatures = riffle::effects::cards<CardIn<Board>>(riffle::effects::each_player);

inline auto creature(Pool& pool, const std::string& key, int strength = 1, int toughness = 1, int cost = 1) {
    return pool.builder(key).printed({.cost = cost}).stat(power, strength).stat(health, toughness);
}

template <class... Parts>
void spell(Pool& pool, const std::string& key, int cost, const Parts&... parts) {
    pool.builder(key)
        .printed({.kind = Kind::spell, .cost = cost})
        .ability(riffle::effects::used_as(Use::spell), parts...);
}

// These are in arena_cards.inc.
void add_basics(Pool& pool);
void add_cards(Pool& pool, riffle::DefinitionID token);

// A pool that a test may add its own cards to.
inline Pool make_pool() {
    Pool pool;
    add_basics(pool);
    add_cards(pool, pool.builder("Gnat").stat(power, 1).stat(health, 1));
    return pool;
}

inline const Pool& pool() {
    static const Pool shared = make_pool();
    return shared;
}

// A table with a deck for each player, for a Match: each card once, and three more Cubs.
inline Game opening(std::size_t players = 2) {
    Game game = pool().new_game(players);
    const auto& catalog = game.catalog();
    for (const PlayerID player : game.players.all()) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            if (catalog[riffle::DefinitionID{i}].key != "Gnat")
                game.create<Deck>(riffle::DefinitionID{i}, player);
        for (int copy = 0; copy < 3; ++copy) game.create<Deck>(catalog.find("Cub"), player);
    }
    return game;
}
