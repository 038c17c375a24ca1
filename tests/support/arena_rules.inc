// Arena's rules, for two or three players. Included once for each storage policy, inside a namespace.
//
// A turn is dawn (everyone has 4 mana again; draw, or lose 5 life), the main phase and combat. Creatures are
// summoned, equipped and evolved at once. Spells, abilities and attacks use the stack. A creature whose
// damage reaches its health is knocked out, and a player at 0 life loses.

using riffle::All, riffle::CardID, riffle::CardIn, riffle::KnockOut, riffle::PlayerID, riffle::TypeList;

struct Game;
using MainPhase = riffle::Phase<Game, "main">;
using CombatPhase = riffle::Phase<Game, "combat">;
using DawnPhase = riffle::Phase<Game, "dawn">;

// [events]
struct Summon {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Summon, player, card);
};

struct Damage {
    CardID card;
    int amount = 0;
    RIFFLE_FIELDS(Damage, card, amount);
    RIFFLE_DECLARES(possible);

    bool possible(const auto& game) const { return amount > 0 && game.place(card).in_play; }
    void happen(auto& game) const { game.marks(card).damage += amount; }
};
// [/events]

struct Hurt {
    PlayerID player;
    int amount = 0;
    RIFFLE_FIELDS(Hurt, player, amount);

    void happen(auto& game) const { game.life[player] -= amount; }
};

struct Dawn {
    PlayerID player;
    RIFFLE_FIELDS(Dawn, player);
};

struct Cast;
struct Jeer;

struct Jeered {
    PlayerID player;
    RIFFLE_FIELDS(Jeered, player);
};

// [manager]
RIFFLE_EVENT_MANAGER(EventManager, (MainPhase, CombatPhase, DawnPhase),
                     (on_summon, Summon, SummonStackable, (Cast, Jeer), SummonResolution, (Jeered)),
                     (on_damage, Damage, DamageStackable, (), DamageResolution, ()), (on_hurt, Hurt),
                     (on_knock_out, KnockOut, KnockOutStackable, (Cast), KnockOutResolution, ()),
                     (on_dawn, Dawn));
// [/manager]

// [zones]
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using Discard = riffle::DiscardPile<Storage>;
struct Board : riffle::InPlay<riffle::Row<4>> {};
struct Shrine : riffle::Shared<riffle::InPlay<riffle::Slots<2>>> {};
// [/zones]

RIFFLE_ENUM(Kind, creature, stage, energy, tool, spell);
RIFFLE_ENUM(Link, energy, tool);
RIFFLE_ENUM(Use, power, spell);
RIFFLE_ENUM(Rule, hand_limit);

// [qualifier]
RIFFLE_ENUM(Range, melee, ranged);
struct Power : riffle::StatOf<riffle::StatInt<>, Range> {};
// [/qualifier]
struct Health : riffle::StatOf<riffle::StatInt<>> {};
inline constexpr Power power;
inline constexpr Health health;

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Automatic, Responses, Attachment, Stats, Printed, Marks);

    using Zones = TypeList<Deck, Hand, Board, Discard, Shrine>;
    using Moves = TypeList<struct PlayCreature, struct Equip, struct Evolve, struct Study, struct BeginCombat,
                           struct EndTurn>;
    using StackMoves = TypeList<Cast, struct Activate, struct Attack, Jeer>;
    using Automatic = TypeList<struct Wake>;
    using Responses = riffle::PassPriority;
    using Attachment = Link;
    using Stats = TypeList<Power, Health>;

    struct Printed {
        Kind kind = Kind::creature;
        int cost = 0;
        riffle::DefinitionID evolves_from{};
        RIFFLE_FIELDS(Printed, kind, cost, evolves_from);
    };
    struct Marks {
        int damage = 0;
        int conditions = 0;
        int attacked_on_turn = 0;
        RIFFLE_FIELDS(Marks, damage, conditions, attacked_on_turn);
        RIFFLE_DECLARES(damage, conditions);
    };
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int, 3> life{20};
    riffle::PerPlayer<int, 3> mana{4};
    int studied_on_turn = 0;
    RIFFLE_FIELDS(Game, life, mana, studied_on_turn);
    RIFFLE_DECLARES(start, hit_points, attachment_limit, check_state);

    void start() {
        for (const PlayerID player : players.all()) {
            shuffle(player);
            draw(player, 5);
        }
        begin_turn(PlayerID{0});
    }

    int hit_points(CardID id) const { return stat(health, id); }

    static std::optional<int> attachment_limit(CardID /*host*/, Link link) {
        return link == Link::tool ? std::optional{1} : std::nullopt;
    }

    bool check_state() {
        riffle::PlayerSet losers;
        for (const PlayerID player : players.remaining()) {
            if (life[player] <= 0) losers |= player;
            for (const CardID id : zone<Board>(player))
                if (is_knocked_out(id)) knock_out(id);
        }
        eliminate(losers);
        return !losers.empty();
    }
};

struct TooExpensive {
    int cost = 0, mana = 0;
    RIFFLE_FIELDS(TooExpensive, cost, mana);
    static constexpr auto text = "it costs {cost} mana and you have {mana}";
};

struct CanPay {
    static riffle::Verdict<TooExpensive> filter(const Game& game, PlayerID player, CardID card) {
        if (game.printed(card).cost <= game.mana[player]) return {};
        return TooExpensive{game.printed(card).cost, game.mana[player]};
    }
};

template <Kind Wanted>
struct IsA {
    static constexpr auto text = "that is another kind of card";
    static bool filter(const Game& game, CardID card) { return game.printed(card).kind == Wanted; }
};

struct PlayCreature {
    CardID card;
    RIFFLE_FIELDS(PlayCreature, card);

    using Filter = All<CardIn<Hand>, IsA<Kind::creature>, riffle::HasRoom<Board>, CanPay>;
    static auto with_valid_input(MainPhase main, PlayerID player, riffle::ValidCardID<CanPay> card) {
        main->mana[player] -= main->printed(card).cost;
        main->move<Board>(card, {player}).value();
        return riffle::TriggeredEvent{std::move(main), Summon{player, card}};
    }
};

struct Equip {
    CardID card, host;
    RIFFLE_FIELDS(Equip, card, host);

    static Link link_of(const Game& game, CardID card) {
        return game.printed(card).kind == Kind::tool ? Link::tool : Link::energy;
    }
    struct Fits {
        static riffle::Verdict<> filter(const Game& game, CardID card, CardID host) {
            return game.can_attach(card, host, link_of(game, card));
        }
    };
    using Filter = All<CardIn<Hand>, riffle::Any<IsA<Kind::energy>, IsA<Kind::tool>>,
                       riffle::Second<CardIn<Board>>, Fits>;
    static void with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card, CardID host) {
        main->attach(card, host, link_of(main.state(), card)).value();
    }
};

struct Evolve {
    CardID card, onto;
    RIFFLE_FIELDS(Evolve, card, onto);

    struct Follows {
        static constexpr auto text = "it does not evolve from that";
        static bool filter(const Game& game, CardID card, CardID onto) {
            return game.printed(card).evolves_from == game.card(onto).definition;
        }
    };
    using Filter = All<CardIn<Hand>, riffle::Second<CardIn<Board>, riffle::NotNewThisTurn>, Follows>;
    static void with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card, CardID onto) {
        main->evolve(card, onto);
    }
};

struct HasNotStudied {
    static constexpr auto text = "you have studied this turn";
    static bool filter(const Game& game) { return game.studied_on_turn != game.players.turn(); }
};

struct Study {
    using Filter = HasNotStudied;
    static void with_valid_input(MainPhase& main, PlayerID player) {
        main->studied_on_turn = main->players.turn();
        main->draw(player);
    }
};

struct BeginCombat {
    using Filter = All<>;
    static CombatPhase with_valid_input(MainPhase main) {
        return riffle::enter<CombatPhase>(std::move(main));
    }
};

struct EndTurn {
    using Filter = All<>;
    static DawnPhase with_valid_input(CombatPhase combat, PlayerID player) {
        combat->run(Rule::hand_limit, player);
        return riffle::enter<DawnPhase>(std::move(combat));
    }
};

struct Wake {
    using Filter = All<>;
    static MainPhase with_valid_input(DawnPhase dawn) {
        dawn->next_turn();
        const PlayerID player = dawn->players.active();
        dawn->mana = 4;
        if (dawn->draw(player) == 0) dawn->propose(Hurt{player, 5});
        dawn->raise(Dawn{player});
        return riffle::enter<MainPhase>(std::move(dawn));
    }
};

// [activation]
struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = TypeList<Cast, Activate>;
    using Cost = All<CardIn<Hand>, CanPay, riffle::Usable<Use::spell>>;
    static void pay(Game& game, PlayerID player, CardID card) {
        game.mana[player] -= game.printed(card).cost;
        game.discard(card);
    }
    using Filter = All<>;
};
// [/activation]

struct Activate : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost);

    using Stackable = TypeList<Cast>;
    using Cost = All<CardIn<Board>, riffle::Usable<Use::power>>;
    using Filter = All<>;
};

// [attack]
struct Attack {
    CardID card;
    RIFFLE_FIELDS(Attack, card);
    RIFFLE_DECLARES(Stackable, Cost, pay);

    struct IsFresh {
        static constexpr auto text = "it has attacked this turn";
        static bool filter(const Game& game, CardID card) {
            return game.marks(card).attacked_on_turn != game.players.turn();
        }
    };

    using Stackable = TypeList<Cast>;
    using Cost = All<CardIn<Board>, IsFresh>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) {
        game.marks(card).attacked_on_turn = game.players.turn();
    }

    using Filter = CardIn<Board>;
    static void with_valid_input(CombatPhase& combat, PlayerID player, CardID card) {
        combat->propose(Hurt{combat->players.after(player), combat->stat(power, card)});
    }
};
// [/attack]

// Only a stack that a summoning began allows it. It costs 1 mana, and the active player loses 1 life.
struct Jeer {
    RIFFLE_DECLARES(Cost, pay);

    struct CanJeer {
        static constexpr auto text = "you have no mana";
        static bool filter(const Game& game, PlayerID player) { return game.mana[player] > 0; }
    };
    using Cost = All<riffle::Not<riffle::StackIsEmpty>, CanJeer>;
    static void pay(Game& game, PlayerID player) { --game.mana[player]; }

    using Filter = All<>;
    static Jeered with_valid_input(Game& game, PlayerID player) {
        --game.life[game.players.active()];
        return {player};
    }
};
