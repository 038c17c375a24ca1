// Skirmish, a whole game: summon creatures, attack with them, and answer attacks with wards.

#include <riffle/riffle.hpp>
#include <riffle/terminal.hpp>

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;

// [phases]
struct Game;
using MainPhase = riffle::Phase<Game, "main">;
using CombatPhase = riffle::Phase<Game, "combat">;

struct Summon {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Summon, player, card);
};

RIFFLE_EVENT_MANAGER(EventManager, (MainPhase, CombatPhase), (on_summon, Summon));
// [/phases]

// [setup]
using Storage = riffle::Growing<2>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
struct Board : riffle::InPlay<riffle::Row<4>> {};

struct Power : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Power power;

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Responses, Stats, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Board, riffle::DiscardPile<Storage>>;
    using Moves = TypeList<struct PlayCreature, struct BeginCombat, struct EndTurn>;
    using StackMoves = TypeList<struct Attack, struct Ward>;
    using Responses = riffle::PassPriority;
    using Stats = TypeList<Power>;

    struct Printed {
        int cost;
        bool ward = false;
        RIFFLE_FIELDS(Printed, cost, ward);
    };
    struct Marks {
        int attacked_on_turn = 0;
        RIFFLE_FIELDS(Marks, attacked_on_turn);
    };
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> life{20};
    riffle::PerPlayer<int> mana{3};
    RIFFLE_FIELDS(Game, life, mana);
    RIFFLE_DECLARES(start, check_state);

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 4);
        }
        begin_turn(PlayerID{0});
    }

    bool check_state() {
        return eliminate_if([&](PlayerID player) { return life[player] <= 0 || zone<Deck>(player).empty(); });
    }
};
// [/setup]

// A filter proves an input, explains a refusal, and picks out the legal moves.
// [filter]
struct TooExpensive {
    int cost, mana;
    RIFFLE_FIELDS(TooExpensive, cost, mana);
    static constexpr auto text = "it costs {cost} mana and you have {mana}";
};

struct CanPay {
    static riffle::Verdict<TooExpensive> filter(const Game& game, PlayerID player, CardID card) {
        if (game.printed(card).cost <= game.mana[player]) return {};
        return TooExpensive{game.printed(card).cost, game.mana[player]};
    }
};

using IsWard = riffle::PrintedIs<&Setup::Printed::ward>;
// [/filter]

// [action]
struct PlayCreature {
    CardID card;
    RIFFLE_FIELDS(PlayCreature, card);

    using Filter = All<riffle::HasRoom<Board>, CardIn<Hand>, riffle::Not<IsWard>, CanPay>;
    static auto with_valid_input(MainPhase main, PlayerID player, riffle::ValidCardID<CanPay> card) {
        main->mana[player] -= main->printed(card).cost;
        main->move<Board>(card).value();
        return riffle::TriggeredEvent{std::move(main), Summon{player, card}};
    }
};
// [/action]

struct BeginCombat {
    using Filter = All<>;
    static CombatPhase with_valid_input(MainPhase main) {
        return riffle::enter<CombatPhase>(std::move(main));
    }
};

struct EndTurn {
    using Filter = All<>;
    static MainPhase with_valid_input(CombatPhase combat) {
        combat->next_turn();
        combat->mana[combat->players.active()] = 3;
        combat->draw(combat->players.active());
        return riffle::enter<MainPhase>(std::move(combat));
    }
};

// Stack moves pay their Cost at once. Their Filter runs again as they resolve, or they fizzle.
// [stack]
struct Attack {
    CardID card;
    RIFFLE_FIELDS(Attack, card);
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = TypeList<Ward>;
    using Cost = All<CardIn<Board>, riffle::NotYetThisTurn<&Setup::Marks::attacked_on_turn>>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) {
        game.marks(card).attacked_on_turn = game.players.turn();
    }

    using Filter = CardIn<Board>;
    static void with_valid_input(CombatPhase& combat, PlayerID player, CardID card) {
        combat->life[combat->players.after(player)] -= combat->stat(power, card);
    }
};

struct Ward {
    CardID card, attacker;
    RIFFLE_FIELDS(Ward, card, attacker);
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<riffle::Not<riffle::YourTurn>, CardIn<Hand>, IsWard>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) { game.discard(card); }

    using Filter = riffle::Second<riffle::OpponentsCardIn<Board>>;
    static void with_valid_input(Game& game, PlayerID /*player*/, CardID /*card*/, CardID attacker) {
        game.move<Hand>(attacker);
    }
};
// [/stack]

// [cards]
riffle::CardManager<EventManager> make_cards() {
    using namespace riffle::effects;
    riffle::CardManager<EventManager> pool;
    pool.builder("Marsh Ogre").printed({.cost = 3}).stat(power, 4);
    pool.builder("Warding Bell").printed({.cost = 0, .ward = true});
    pool.builder("Drummer")
        .printed({.cost = 2})
        .stat(power, 1)
        .ability(says("Your other creatures have +1 power."),
                 modifies(about_another<CardIn<Board>>, power, +1));
    pool.builder("Carrion Wren")
        .printed({.cost = 1})
        .stat(power, 1)
        .on_summon(about_another<riffle::Yours>,
                   says("When you summon another, discard a card and draw one."), choose<CardIn<Hand>>(),
                   discard(chosen), draw(1));
    return pool;
}
// [/cards]

// [playable]
riffle::Program riffle::program() {
    return Playable<Game>{.name = "skirmish",
                          .summary = "Summon creatures, attack with them, and answer attacks with wards.",
                          .cards = make_cards,
                          .decks = {{"marsh", "5 Marsh Ogre\n5 Warding Bell\n5 Drummer\n5 Carrion Wren"},
                                    {"swarm", "2 Marsh Ogre\n4 Warding Bell\n7 Drummer\n7 Carrion Wren"}}};
}
// [/playable]

// A game needs no main. With no command, this one shows how to drive a match from C++.
int main(int argc, char** argv) {
    if (argc > 1) return riffle::run_command_line(riffle::program(), argc, argv);

    // [match]
    const auto pool = make_cards();
    Game opening = pool.new_game(2);
    for (const PlayerID player : opening.players.all())
        for (const char* key : {"Marsh Ogre", "Warding Bell", "Drummer", "Carrion Wren"})
            for (int copy = 0; copy < 5; ++copy) opening.create<Deck>(pool.catalog().at(key), player);

    riffle::Match match{opening, 7};
    riffle::Random dice{1};
    while (!match.over()) {
        const auto moves = match.legal_moves();
        const auto move = moves[dice.below(moves.size())];
        fmt::print("{}: {}\n", move.player, riffle::describe(match.game(), move.action));
        match.apply(move).value();
    }
    fmt::print("{} wins on turn {}.\n", match.outcome().winner, match.game().players.turn());

    const riffle::Totals totals = riffle::simulate(opening, {.games = 200, .seed = 1});
    fmt::print("In {} random games the first player won {}.\n", totals.games, totals.wins[0]);
    // [/match]
}
