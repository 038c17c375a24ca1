// One validated action with its trigger and resolution, beside the same written by hand; and what cards that
// do not listen add to raising an event. Playing a creature costs mana and triggers a herald, which gains
// life.

#include <riffle/riffle.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace one_action {

using riffle::CardID, riffle::PlayerID, riffle::TypeList;

struct Summon {
    PlayerID player;
    CardID card;
    RIFFLE_FIELDS(Summon, player, card);
};
struct Dusk {};

struct Game;
using MainPhase = riffle::Phase<Game, "main">;
RIFFLE_EVENT_MANAGER(EventManager, (MainPhase), (on_summon, Summon), (on_dusk, Dusk));

using Storage = riffle::Fixed<riffle::Capacity{.cards = 1024, .listeners = 1024}>;
using Hand = riffle::Hand<Storage>;
struct Board : riffle::InPlay<riffle::Pile<Storage>> {};

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, Printed, decision_limit);

    using Zones = TypeList<Hand, Board>;
    using Moves = TypeList<struct Play>;
    struct Printed {
        int cost = 0;
    };
    static constexpr std::uint32_t decision_limit = UINT32_MAX;
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<int> life{20};
    riffle::PerPlayer<int> mana{1000};
    RIFFLE_FIELDS(Game, life, mana);
    RIFFLE_DECLARES(check_state);

    bool check_state() {
        for (const PlayerID player : {PlayerID{0}, PlayerID{1}})
            if (life[player] <= 0) eliminate(player);
        return false;
    }
};

struct CanPay {
    static constexpr auto text = "you cannot pay for it";
    static bool filter(const Game& game, PlayerID player, CardID card) {
        return game.printed(card).cost <= game.mana[player];
    }
};

struct Play {
    CardID card;
    RIFFLE_FIELDS(Play, card);

    using Filter = riffle::All<riffle::CardIn<Hand>, CanPay>;
    static auto with_valid_input(MainPhase main, PlayerID player, CardID card) {
        main->mana[player] -= main->printed(card).cost;
        main->move<Board>(card);
        return riffle::TriggeredEvent{std::move(main), Summon{player, card}};
    }
};

constexpr PlayerID first{0};
constexpr int hand_size = 4;

struct Cards {
    riffle::CardManager<EventManager> manager;
    riffle::DefinitionID bear = manager.builder("Bear").printed({1});
    riffle::DefinitionID herald = manager.builder("Herald").on_summon(
        [](const riffle::Situation<Game>& s, const Summon& event) { return event.player == s.you(); },
        [](riffle::Context<Game>& c) { ++c.game.life[c.you()]; });
    riffle::DefinitionID owl = manager.builder("Owl").on_dusk(
        riffle::effects::always, [](riffle::Context<Game>& c) { --c.game.life[c.you()]; });

    Game table(int owls) const {
        Game game = manager.new_game();
        for (int i = 0; i < hand_size; ++i) game.create<Hand>(bear, first);
        game.create<Board>(herald, first);
        for (int i = 0; i < owls; ++i) game.create<Board>(owl, first);
        return game;
    }
};

// The same rules in an engine made for them alone: one event, no hidden information, no phases, no saves.
struct ByHand {
    enum class Zone : std::uint8_t { hand, board };
    struct Card {
        std::uint32_t generation = 0;
        int cost = 1;
        std::uint8_t owner = 0;
        Zone zone = Zone::hand;
    };
    struct Trigger {
        std::uint16_t source, subject;
        std::uint8_t controller;
        bool (*hears)(const Trigger&, std::uint8_t player);
        void (*resolve)(ByHand&, const Trigger&);
    };
    template <class T>
    struct List {
        std::size_t size = 0;
        std::array<T, 16> values{};
    };

    std::array<Card, 16> cards{};
    std::array<List<std::uint16_t>, 2> hand{}, board{};
    List<Trigger> listeners, stack;
    std::array<int, 2> life{20, 20}, mana{1000, 1000};
    std::uint32_t clock = 0;
    std::uint8_t active = 0;
    bool over = false;

    void check_state() { over = life[0] <= 0 || life[1] <= 0; }

    bool play(std::uint8_t player, std::uint16_t id) {
        if (over || player != active || stack.size != 0 || id >= cards.size()) return false;
        Card& card = cards[id];
        if (card.zone != Zone::hand || card.owner != player || card.cost > mana[player]) return false;
        mana[player] -= card.cost;
        auto& held = hand[player];
        static_cast<void>(std::remove(held.values.data(), held.values.data() + held.size--, id));
        board[player].values[board[player].size++] = id;
        card.zone = Zone::board;
        card.generation = ++clock;
        for (std::size_t i = 0; i < listeners.size; ++i) {
            if (!listeners.values[i].hears(listeners.values[i], player)) continue;
            stack.values[stack.size] = listeners.values[i];
            stack.values[stack.size++].subject = id;
        }
        for (check_state(); stack.size > 0 && !over; check_state()) {
            const Trigger top = stack.values[--stack.size];
            top.resolve(*this, top);
        }
        return true;
    }
};

// The measured calls stand apart, so that callgrind can count them alone with
// --toggle-collect='one_action::measured*'. Compare those counts: pausing the clock outweighs the work.
[[gnu::noinline]] bool measured(riffle::Match<Game>& match, CardID card) {
    return match.apply({first, Play{card}}).has_value();
}
[[gnu::noinline]] bool measured(ByHand& game, std::uint16_t card) {
    return game.play(0, card);
}
[[gnu::noinline]] void measured(Game& game) {
    game.raise(Summon{first, CardID{0}});
}

void riffle_action(benchmark::State& state) {
    const Cards cards;
    const riffle::Match start{cards.table(0), 1};
    while (state.KeepRunningBatch(hand_size)) {
        state.PauseTiming();
        riffle::Match match = start;
        state.ResumeTiming();
        for (int card = 0; card < hand_size; ++card) benchmark::DoNotOptimize(measured(match, CardID{card}));
        if (match.game().life[first] != 20 + hand_size) state.SkipWithError("the herald did not trigger");
    }
}
BENCHMARK(riffle_action);

void hand_written_action(benchmark::State& state) {
    ByHand start;
    for (std::uint16_t card = 0; card < hand_size; ++card) start.hand[0].values[start.hand[0].size++] = card;
    start.listeners.values[start.listeners.size++] = {
        hand_size, 0, 0,
        [](const ByHand::Trigger& trigger, std::uint8_t player) { return player == trigger.controller; },
        [](ByHand& game, const ByHand::Trigger& trigger) { ++game.life[trigger.controller]; }};
    while (state.KeepRunningBatch(hand_size)) {
        state.PauseTiming();
        ByHand game = start;
        benchmark::DoNotOptimize(game);
        state.ResumeTiming();
        for (std::uint16_t card = 0; card < hand_size; ++card) benchmark::DoNotOptimize(measured(game, card));
        if (game.life[0] != 20 + hand_size) state.SkipWithError("the herald did not trigger");
    }
}
BENCHMARK(hand_written_action);

// The other cards listen too, but to another event.
void raise_among_others(benchmark::State& state) {
    const Cards cards;
    Game game = cards.table(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto _ : state) {
        measured(game);
        if (game.stack().waiting.size() != 1) state.SkipWithError("the herald did not trigger");
        riffle::detail::state_of(game).stack.waiting.clear();
    }
}
BENCHMARK(raise_among_others)->Arg(0)->Arg(1000);

}  // namespace one_action
