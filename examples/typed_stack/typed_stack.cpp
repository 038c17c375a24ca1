// Siege, a short game driven wholly by hand through the typed handles, with no Match.
//
// Each turn a player hires a unit, whose arrival the opponent may ambush, and strikes, which they may parry.

#include <riffle/riffle.hpp>

#include <variant>

using riffle::All, riffle::CardID, riffle::CardIn, riffle::PlayerID, riffle::TypeList;
using riffle::Priority, riffle::PriorityStack;

struct Game;
using Camp = riffle::Phase<Game, "camp">;
using Battle = riffle::Phase<Game, "battle">;

using Storage = riffle::Fixed<riffle::Capacity{.cards = 16}>;
using Hand = riffle::Hand<Storage>;
struct Field : riffle::InPlay<riffle::Pile<Storage>> {};

// [types]
struct Hired {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Hired, player, card);
};

// A stackable type of the game's own: it may go on a stack that a `Hired` began.
struct Ambush {
    CardID card;
    RIFFLE_FIELDS(Ambush, card);
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<riffle::Not<riffle::YourTurn>, CardIn<Hand>>;
    static void pay(auto& game, PlayerID /*player*/, CardID card) { game.discard(card); }
    using Filter = All<>;
};

// A resolution type of the game's own: what an item comes to.
struct Breach {
    PlayerID player;
    int stones = 0;
    RIFFLE_FIELDS(Breach, player, stones);
};

RIFFLE_EVENT_MANAGER(Events, (Camp, Battle),
                     (on_hired, Hired, HiredStackable, (Ambush), HiredResolution, (Breach)));
// [/types]

// [qualifier]
RIFFLE_ENUM(Weapon, sword, fire);
struct Might : riffle::StatOf<riffle::StatInt<>, Weapon> {};
inline constexpr Might might;
// [/qualifier]

struct Setup : riffle::SetupFor<Events, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Responses, Resolver, Stats, Printed);

    using Zones = TypeList<Hand, Field, riffle::DiscardPile<Storage>>;
    using Moves = TypeList<struct Hire, struct March, struct Rest>;
    using StackMoves = TypeList<struct Strike, struct Parry>;
    using Responses = riffle::PassPriority;
    using Resolver = struct Marshal;
    using Stats = TypeList<Might>;

    struct Printed {
        int wage = 0;
        Weapon weapon = Weapon::sword;
    };
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> wall{8};
    riffle::PerPlayer<int> gold{5};
    RIFFLE_FIELDS(Game, wall, gold);
    RIFFLE_DECLARES(check_state);

    bool check_state() {
        return eliminate_if([&](PlayerID player) { return wall[player] <= 0; });
    }
};

struct CanPay {
    static constexpr auto text = "you have too little gold";
    static bool filter(const Game& game, PlayerID player, CardID card) {
        return game.printed(card).wage <= game.gold[player];
    }
};

// [plain-move]
struct Hire {
    CardID card;
    RIFFLE_FIELDS(Hire, card);
    RIFFLE_DECLARES(Cost, pay);

    using Cost = CanPay;
    static void pay(Game& game, PlayerID player, CardID card) {
        game.gold[player] -= game.printed(card).wage;
    }

    using Filter = CardIn<Hand>;
    static auto with_valid_input(Camp camp, PlayerID player, CardID card) {
        camp->move<Field>(card);
        return riffle::TriggeredEvent{std::move(camp), Hired{player, card}};
    }
};
// [/plain-move]

struct March {
    using Filter = All<>;
    static Battle with_valid_input(Camp camp) { return riffle::enter<Battle>(std::move(camp)); }
};

struct Rest {
    using Filter = All<>;
    static Camp with_valid_input(Battle battle) {
        battle->next_turn();
        return riffle::enter<Camp>(std::move(battle));
    }
};

struct Strike {
    CardID card;
    RIFFLE_FIELDS(Strike, card);
    RIFFLE_DECLARES(Stackable);

    using Stackable = TypeList<Parry>;
    using Filter = All<riffle::During<Battle>, CardIn<Field>>;
};

struct Parry {
    CardID card;
    RIFFLE_FIELDS(Parry, card);
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<riffle::Not<riffle::YourTurn>, CardIn<Hand>>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) { game.discard(card); }
    using Filter = All<>;
};

// [resolver]
struct Marshal {
    RIFFLE_DECLARES(resolve_inciting, resolve_stacked, conclude);

    static Breach resolve_inciting(Battle& battle, PlayerID player, const Strike& strike) {
        const Weapon weapon = battle->printed(strike.card).weapon;
        return {battle->players.after(player), battle->stat(might, strike.card, weapon)};
    }

    static void resolve_stacked(PriorityStack<Battle, Strike>& stack, PlayerID /*player*/,
                                const Parry& /*parry*/) {
        stack.state().counter(stack.state().stack().items.front().id);
    }

    static HiredResolution<Camp> resolve_stacked(Camp camp, PlayerID player, const Ambush& /*ambush*/) {
        return Breach{camp->players.after(player), 1};
    }

    static void conclude(Game& game, Breach breach) { game.wall[breach.player] -= breach.stones; }
};
// [/resolver]

namespace {

constexpr PlayerID alice{0}, bob{1};

// [finish]
// Everyone passes until the stack is gone. No card here asks a question or begins a further stack.
template <class Phase, class Inciting>
Phase finish(PriorityStack<Phase, Inciting> stack) {
    for (;;) {
        auto progress = stack.resolve();
        if (auto* complete = std::get_if<riffle::Complete<Phase>>(&progress))
            return std::get<Priority<Phase>>(std::move(complete->then)).take();
        stack.act(std::get<riffle::Halt<Game>>(progress).player, riffle::Pass{}).value();
    }
}
// [/finish]

// The player who is not active answers with the top card of their hand.
template <class Response, class Stack>
void respond(Stack& stack) {
    const Game& game = stack.state();
    const PlayerID rival = game.players.after(game.players.active());
    const Response response{game.zone<Hand>(rival).top()};
    fmt::print("  {}: {}\n", rival, riffle::describe(game, response));
    stack.act(game.players.active(), riffle::Pass{}).value();
    stack.stack(rival, response).value();
}

// [hire]
Camp hire(Camp camp, PlayerID player, CardID card, bool ambushed) {
    const std::string& name = camp->name_of(card);
    auto proved = riffle::validate(std::move(camp), player, Hire{card});
    if (!proved) {
        fmt::print("{} cannot hire {}: {}\n", player, name, proved.error().reason);
        return std::move(proved.error().state);
    }
    fmt::print("{} hires {}\n", player, name);
    auto settled = std::move(*proved).execute().stack();
    auto* stack = std::get_if<PriorityStack<Camp, riffle::EventAction<Hired>>>(&settled);
    if (stack == nullptr) return std::get<Priority<Camp>>(std::move(settled)).take();
    if (ambushed) respond<Ambush>(*stack);
    return finish(std::move(*stack));
}
// [/hire]

Battle strike(Battle battle, PlayerID player, CardID card, bool parried) {
    fmt::print("{} strikes with {}\n", player, battle->name_of(card));
    // [chain]
    auto proved = riffle::validate(std::move(battle), player, Strike{card}).value();
    PriorityStack<Battle, Strike> stack = riffle::stack(std::move(proved));
    // [/chain]
    if (parried) respond<Parry>(stack);
    return finish(std::move(stack));
}

struct Orders {
    CardID recruit, striker;
    bool ambushed = false, parried = false;
};

Camp take_turn(Camp camp, const Orders& orders) {
    const PlayerID player = camp->players.active();
    camp = hire(std::move(camp), player, orders.recruit, orders.ambushed);
    Battle battle = riffle::validate(std::move(camp), player, March{}).value().execute();
    battle = strike(std::move(battle), player, orders.striker, orders.parried);
    fmt::print("The walls stand at {} and {}.\n", battle->wall[alice], battle->wall[bob]);
    if (battle->over()) return riffle::enter<Camp>(std::move(battle));
    return riffle::validate(std::move(battle), player, Rest{}).value().execute();
}

}  // namespace

int main() {
    using namespace riffle::effects;
    riffle::CardManager<Events> pool;
    pool.builder("Pikeman")
        .printed({.wage = 2})
        .stat(might, 2)
        .on_hired(itself, modify(itself, might, +1, until_end_of_turn));
    pool.builder("Torchbearer").printed({.wage = 2, .weapon = Weapon::fire}).stat(might, 3);
    pool.builder("Oil Cart")
        .printed({.wage = 3})
        .ability(modifies(about<riffle::Yours>, might, +2, Weapon::fire));

    Game game = pool.new_game(2);
    const auto deal = [&](const char* key, PlayerID player) {
        return game.create<Hand>(game.catalog().at(key), player);
    };
    const CardID torch = deal("Torchbearer", alice);
    const CardID cart = deal("Oil Cart", alice);
    const CardID pike = deal("Pikeman", bob);
    deal("Pikeman", alice);
    deal("Pikeman", alice);
    game.begin_turn(alice);

    Camp camp = take_turn(Camp{game}, {.recruit = torch, .striker = torch});
    camp = take_turn(std::move(camp), {.recruit = pike, .striker = pike, .ambushed = true, .parried = true});
    take_turn(std::move(camp), {.recruit = cart, .striker = torch});
    fmt::print("{} wins on turn {}.\n", game.outcome().winner, game.players.turn());
}
