// The rules of Fair, a game for one to four whose only other rules are its cards. Included inside a namespace
// that names its `Responses`, its `Order` and whether it `remembers`.
//
// A player may cast cards from their hand and use those on their board. A player at 0 life is out. The game
// ends after its `last_turn`, when the most gold wins.

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::PlayerSet, riffle::TypeList;

struct Game;
using Turn = riffle::Phase<Game, "turn">;
struct Cast;

struct Hurt {
    PlayerID player;
    int amount = 0;
    RIFFLE_FIELDS(Hurt, player, amount);

    void happen(auto& game) const { game.life[player] -= amount; }
};

struct Bell {
    PlayerID player;
    int tone = 0;
    RIFFLE_FIELDS(Bell, player, tone);
};

struct Dusk {
    PlayerID player;
    RIFFLE_FIELDS(Dusk, player);
};

struct Spent {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Spent, player, card);
};

RIFFLE_EVENT_MANAGER(Events, (Turn), (on_hurt, Hurt),
                     (on_bell, Bell, BellStackable, (Cast), BellResolution, ()), (on_dusk, Dusk),
                     (on_spent, Spent), (on_state, riffle::StateHolds));

using Storage = riffle::Growing<4>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using Discard = riffle::DiscardPile<Storage>;
struct Board : riffle::InPlay<riffle::Pile<Storage>> {};
struct Pack : riffle::Pile<Storage, riffle::Seen::by_owner> {};
struct Prizes : riffle::Pile<Storage, riffle::Seen::by_nobody> {};
// [shared]
struct Supply : riffle::Shared<riffle::Pile<Storage>> {};
struct Stock : riffle::Shared<riffle::Pile<Storage, riffle::Seen::by_nobody>> {};
struct Foes : riffle::Shared<riffle::InPlay<riffle::Pile<Storage>>> {};
// [/shared]

// [stats]
struct Power : riffle::StatOf<riffle::StatInt<>> {};
struct Price : riffle::StatOf<riffle::StatInt<>> {};
struct HandSize : riffle::PlayerStat<7> {};
// [/stats]
inline constexpr Power power;
inline constexpr Price price;
inline constexpr HandSize hand_size;

RIFFLE_ENUM(Sides, rivals, pairs, together);

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Responses, Order, Stats, StatStreams, Printed, Copy, Evolution,
                    teams_share_sight, tracks_knowledge);

    using Zones = TypeList<Deck, Hand, Board, Discard, Pack, Prizes, Supply, Stock, Foes>;
    using Moves = TypeList<struct EndTurn>;
    using StackMoves = TypeList<Cast>;
    using Responses = ResponseRule;
    using Order = OrderRule;
    using Stats = TypeList<Power, Price>;
    struct Printed {
        bool gem = false;
        int worth = 0;
    };
    // [copy]
    struct Copy {
        int bonus = 0;
        RIFFLE_FIELDS(Copy, bonus);
    };
    using StatStreams = TypeList<riffle::CopyBonus<Power, &Copy::bonus>>;
    // [/copy]
    // [pile]
    struct Evolution {
        static constexpr riffle::Keeps evolving{.entered_turn = true, .pile = true}, devolving{};
    };
    // [/pile]
    static constexpr bool teams_share_sight = true;
    static constexpr bool tracks_knowledge = remembers;
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int, 4> life{10};
    riffle::PerPlayer<int, 4> gold{0};
    std::vector<int> notes{};  // What effects have noted, in order.
    Sides sides = Sides::rivals;
    bool scored = false;
    bool closed_lists = false;
    int last_turn = 3;
    RIFFLE_FIELDS(Game, life, gold, notes, sides, scored, closed_lists, last_turn);
    RIFFLE_DECLARES(check_state, team_of, reward, deck_guess);

    bool check_state() {
        return eliminate_if([&](PlayerID player) { return life[player] <= 0; });
    }

    // [teams]
    PlayerSet team_of(PlayerID player) const {
        if (sides == Sides::together) return players.all();
        return sides == Sides::pairs ? PlayerSet{player} | PlayerID{player.index() ^ 2U} : player;
    }
    // [/teams]

    // [reward]
    double reward(PlayerID player) const {
        if (scored) return gold[player] / 10.0;
        return outcome().winners.contains(player) ? 1 : outcome().winner ? 0 : 0.5;
    }
    // [/reward]

    // [guess]
    riffle::DeckGuess deck_guess(PlayerID /*whose*/) const {
        if (!closed_lists) return {};
        return {.pool = catalog()[catalog().find_pool("gems").value()]};
    }
    // [/guess]
};

struct EndTurn {
    using Filter = All<>;
    static void with_valid_input(Turn& turn, PlayerID player) {
        Game& game = turn.state();
        if (game.players.turn() < game.last_turn) {
            game.raise(Dusk{player});
            return game.next_turn();
        }
        // [winners]
        int most = 1;
        for (const PlayerID each : game.players.remaining()) most = std::max(most, game.gold[each]);
        PlayerSet richest;
        for (const PlayerID each : game.players.remaining())
            if (game.gold[each] == most) richest |= game.team_of(each);
        game.declare_winners(richest);
        // [/winners]
    }
};

// A card in the hand is discarded for it. One on the board stays.
struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = TypeList<Cast>;
    using Cost = All<CardIn<Hand, Board>, riffle::Usable<>>;
    static void pay(Game& game, PlayerID player, CardID card) {
        if (!game.place(card).in_play) game.discard(card);
        game.raise(Spent{player, card});
    }
    using Filter = All<>;
};

using Context = riffle::Context<Game>;
using Cards = riffle::CardManager<Events>;

// Plain cards: three gems, a Brick and a Straw.
struct Box : Cards {
    // [pool]
    riffle::CardPool gems = pool("gems", [](const auto& card) { return card.printed.gem; });
    // [/pool]

    Box() {
        for (const char* key : {"Ruby", "Jade", "Opal"}) builder(key).printed({.gem = true});
        builder("Brick").stat(power, 1).stat(price, 3);
        builder("Straw");
    }
};

inline constexpr auto hand = riffle::effects::cards<CardIn<Hand>>();
inline constexpr auto boards = riffle::effects::cards<CardIn<Board>>(riffle::effects::each_player);

// A step that adds a number to the game's notes.
constexpr auto note(auto number) {
    const auto step = [](Context& context, const auto& noted) {
        context.game.notes.push_back(context.number(noted));
    };
    return riffle::word("note(number)", step, number);
}

constexpr auto earn(auto who, auto amount) {
    const auto step = [](Context& context, const auto& players, const auto& gold) {
        for (const PlayerID player : context.players(players))
            context.game.gold[player] += context.number(gold);
    };
    return riffle::word("earn(players, number)", step, who, amount);
}
