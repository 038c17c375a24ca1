#pragma once

// Relic, the game that the fixtures were recorded with. Its rules and cards are frozen with them: change its
// spelling when the library's changes, but never what it does.

#include <riffle/json.hpp>
#include <riffle/riffle.hpp>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace relic {

using riffle::All, riffle::CardID, riffle::CardIn, riffle::KnockOut, riffle::PlayerID, riffle::TypeList;

struct Game;
using MainPhase = riffle::Phase<Game, "main">;

struct Summon {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Summon, player, card);
};

struct Damage {
    CardID card;
    int amount = 0;
    RIFFLE_FIELDS(Damage, card, amount);
    RIFFLE_DECLARES(why_invalid, possible);

    // [hook]
    std::string why_invalid() const { return amount < -99 || amount > 999 ? "no blow is that hard" : ""; }
    // [/hook]
    bool possible(const auto& game) const { return amount > 0 && game.place(card).in_play; }
    void happen(auto& game) const { game.marks(card).damage += amount; }
};

struct Cast;

RIFFLE_EVENT_MANAGER(EventManager, (MainPhase),
                     (on_summon, Summon, SummonStackable, (Cast), SummonResolution, ()),
                     (on_damage, Damage, DamageStackable, (), DamageResolution, ()),
                     (on_knock_out, KnockOut, KnockOutStackable, (), KnockOutResolution, ()));

// A save does not depend on the storage, so the fuzzer can use the one without bounds checks.
#ifdef RELIC_GROWS
using Storage = riffle::Growing<3>;
#else
using Storage = riffle::Fixed<riffle::Capacity{.cards = 64, .players = 3, .memory = 12, .listeners = 12}>;
#endif
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
struct Board : riffle::InPlay<riffle::Row<5>> {};
struct Vault : riffle::Shared<riffle::Slots<2>> {};

RIFFLE_ENUM(Kind, creature, spell, gear);
RIFFLE_ENUM(Mood, calm, angry, tired);
RIFFLE_ENUM(Rule, tidy_up);

struct Health : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Health health;

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Responses, Stats, loop_limit, decision_limit, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Board, Vault, riffle::DiscardPile<Storage>>;
    using Moves = TypeList<struct Play, struct Equip, struct Brood, struct Reshuffle, struct EndTurn>;
    using StackMoves = TypeList<Cast>;
    using Responses = riffle::PassPriority;
    using Stats = TypeList<Health>;
    static constexpr std::uint32_t loop_limit = 2'000;
    static constexpr std::uint32_t decision_limit = 2'000;

    struct Printed {
        Kind kind = Kind::creature;
    };
    struct Marks {
        int damage = 0;
        riffle::Flags<Mood> moods{};
        RIFFLE_FIELDS(Marks, damage, moods);
        RIFFLE_DECLARES(damage, why_invalid);

        std::string why_invalid() const {
            return damage < 0 || damage > 9'999 ? "no wound is that deep" : "";
        }
    };
};

// A turn is any number of moves. Whoever cannot draw loses.
struct Game : riffle::Table<Game, Setup> {
    static constexpr std::string_view riffle_name = "relic";

    riffle::PerPlayer<int, 3> grudges{};
    riffle::DefinitionID last_cast{};
    riffle::Secret<int> omen{};
    riffle::Derived<int> grudges_loaded{};
    RIFFLE_FIELDS(Game, grudges, last_cast, omen, grudges_loaded);
    RIFFLE_DECLARES(riffle_name, start, hit_points, check_state, why_invalid, on_loaded);

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 5);
        }
        begin_turn(PlayerID{0});
    }

    int hit_points(CardID id) const { return stat(health, id); }

    bool check_state() {
        for (const PlayerID player : players.remaining())
            for (const CardID id : zone<Board>(player))
                if (is_knocked_out(id)) knock_out(id);
        return false;
    }

    std::string why_invalid() const {
        for (const int count : grudges.seats)
            if (count < 0 || count > 9'999) return "grudges run from 0 to 9999";
        return {};
    }

    void on_loaded() {
        for (const int count : grudges.seats) grudges_loaded.value += count;
    }
};

template <Kind Wanted>
struct IsA {
    static constexpr auto text = "that is another kind of card";
    static bool filter(const Game& game, CardID card) { return game.printed(card).kind == Wanted; }
};

struct Play {
    CardID card;
    RIFFLE_FIELDS(Play, card);

    using Filter = All<CardIn<Hand>, IsA<Kind::creature>, riffle::HasRoom<Board>>;
    static auto with_valid_input(MainPhase main, PlayerID player, CardID card) {
        main->move<Board>(card).value();
        return riffle::TriggeredEvent{std::move(main), Summon{player, card}};
    }
};

struct Equip {
    CardID card, host;
    RIFFLE_FIELDS(Equip, card, host);

    using Filter = All<CardIn<Hand>, IsA<Kind::gear>, riffle::Second<CardIn<Board>>>;
    static void with_valid_input(Game& game, PlayerID /*player*/, CardID card, CardID host) {
        game.attach(card, host).value();
        game.marks(host).moods |= Mood::angry;
    }
};

// Reveals nothing, but for a player's 500th grudge, which shows the omen.
struct Brood {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) {
        if (++game.grudges[player] == 500) game.omen.reveal(player);
    }
};

struct Reshuffle {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) { game.shuffle(player); }
};

struct EndTurn {
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) {
        game.run(Rule::tidy_up, player);
        game.next_turn();
        if (game.draw(game.players.active(), 2) == 0) game.eliminate(game.players.active());
    }
};

struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = TypeList<Cast>;
    using Cost = All<CardIn<Hand>, IsA<Kind::spell>, riffle::Usable<>>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) {
        game.last_cast = game.card(card).definition;
        game.discard(card);
    }
    using Filter = All<>;
};

using Pool = riffle::CardManager<EventManager>;
using Match = riffle::Match<Game>;
using History = riffle::History<Game>;
using Move = riffle::Move<Game>;

// How a later version of the game differs from the first.
struct Edition {
    bool reordered = false;  // Cards are registered backwards, after two new ones.
    int bolt_damage = 2;
    bool bolt_draws = false;
    bool bolt_breaks = false;  // It reaches the failure hook, halfway through.
    bool has_bolt = true;
};

inline constexpr std::array<std::string_view, 13> deck_list{"Wren",  "Echo", "Echo",   "Wall", "Berserker",
                                                            "Bolt",  "Bolt", "Growth", "Dice", "Glimpse",
                                                            "Swarm", "Helm", "Purge"};

inline void add_card(Pool& pool, std::string_view key, riffle::DefinitionID token, const Edition& edition) {
    using namespace riffle::effects;
    constexpr auto creatures = cards<CardIn<Board>>(each_player);
    auto card = pool.builder(std::string{key}).stat(health, 3);
    const auto spell = [&]() -> auto& { return card.printed({Kind::spell}); };
    if (key == "Wren") card.on_summon(itself, choose<CardIn<Hand>>(), discard(chosen), draw(1));
    if (key == "Echo") card.on_summon(always, propose<Damage>(that_card, 1));
    if (key == "Wall")
        card.ability(before<Damage>(always, change<Damage>([](Damage& damage) { --damage.amount; })));
    if (key == "Berserker")
        card.ability(before<Damage>(
            always, may(you, "Hit harder?", change<Damage>([](Damage& damage) { ++damage.amount; }))));
    if (key == "Helm") card.printed({Kind::gear}).ability(modifies(its_host, health, +2));
    if (key == "Growth") spell().ability(target(creatures), modify(targeted, health, +3, until_end_of_turn));
    if (key == "Dice") spell().ability(repeat(2, if_(heads, may(you, "Draw?", draw(1)))));
    if (key == "Glimpse") spell().ability(look_at(top_of<Deck>(1)));
    if (key == "Swarm") spell().ability(create_tokens<Board>(token, 2));
    if (key == "Purge")
        spell().ability(choose(creatures).up_to(2), knock_out(chosen), move_to<Vault>(top_of<Deck>(1)));
    if (key == "Bolt") {
        riffle::Effect<Game> effect{target(creatures), propose<Damage>(targeted, edition.bolt_damage)};
        if (edition.bolt_draws) effect.then(draw(1));
        if (edition.bolt_breaks) effect.then([](riffle::Context<Game>&) { riffle::fail("the bolt broke"); });
        spell().ability(effect);
    }
}

inline Pool make_pool(const Edition& edition = {}) {
    using namespace riffle::effects;
    std::vector<std::string_view> keys{"Wren", "Echo",    "Wall",  "Berserker", "Bolt", "Growth",
                                       "Dice", "Glimpse", "Swarm", "Helm",      "Purge"};
    Pool pool;
    if (edition.reordered) {
        pool.builder("New Card").ability(draw(1)).ability(draw(2));
        pool.builder("Newer Card");
        std::reverse(keys.begin(), keys.end());
    }
    const riffle::DefinitionID token = pool.builder("Gnat").stat(health, 1);
    for (const std::string_view key : keys)
        if (key != "Bolt" || edition.has_bolt) add_card(pool, key, token, edition);
    pool.procedure(Rule::tidy_up,
                   if_(count(cards<CardIn<Hand>>()) >= 6, choose<CardIn<Hand>>(), discard(chosen)));
    return pool;
}

inline const Pool& pool() {
    static const Pool first_edition = make_pool();
    return first_edition;
}

inline Game opening(const Pool& cards = pool(), std::size_t players = 2) {
    Game game = cards.new_game(players);
    for (const PlayerID player : game.players.all())
        for (const std::string_view key : deck_list) game.create<Deck>(game.catalog().find(key), player);
    return game;
}

// A legal move at random, with a second try for one that leads nowhere.
inline Move any_move(const Match& match, riffle::Random& dice) {
    const auto moves = match.legal_moves();
    Move move = moves[dice.below(moves.size())];
    if (move.action.is<Brood>() || move.action.is<Reshuffle>() || move.action.is<riffle::Cancel>())
        move = moves[dice.below(moves.size())];
    return move;
}

inline History played(const Game& table, std::uint64_t seed, std::size_t most_moves = SIZE_MAX) {
    History history{table, seed};
    riffle::Random dice{seed};
    while (!history.match().over() && history.size() < most_moves)
        history.apply(any_move(history.match(), dice)).value();
    return history;
}

}  // namespace relic

RIFFLE_ENGINE(relic::Game);
RIFFLE_JSON_ENGINE(relic::Game);
