// What a decision of Duel costs with ten times the tokens, lasting effects or standing effects on the table.
// For instructions: valgrind --tool=callgrind --toggle-collect='*play_turn*' crowded_table
// --benchmark_filter=tokens/100/

#include "duel/effects.hpp"
#include "duel/library.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>

namespace duel::crowded_table {

using namespace effects;

constexpr PlayerID first{0};

struct Cards : Library {
    DefinitionID boost = instant("boost", "G", target_creature, this_turn(targeted, gets(1, 1)));
    DefinitionID blessing = enchantment("blessing", "").ability(modify(itself, gets(1, 1), for_good));
    DefinitionID anthem = enchantment("anthem", "").ability(modifies(your_other_creatures, gets(1, 1)));
};

// Casts the spell at a creature, and passes or declines until the turn is over. Gives the decisions.
[[gnu::noinline]] int play_turn(Match& match, CardID spell) {
    const int turn = match.game().players.turn();
    riffle::MoveList<Game> moves;
    int decisions = 0;
    for (; match.game().players.turn() == turn; ++decisions) {
        match.list_moves(match.to_move(), moves);
        const auto* chosen = moves.data();
        for (const auto& move : moves) {
            const auto cast = move.action.get_if<Cast>();
            if (move.action.is<riffle::Pass>() || move.action.is<riffle::Done>()) chosen = &move;
            if (cast && cast->card == spell) {
                chosen = &move;
                break;
            }
        }
        match.apply(*chosen).value();
    }
    return decisions;
}

using Crowd = void (*)(const Cards&, Game&);

void decisions(benchmark::State& state, Crowd add_one) {
    const Cards set;
    Game game = set.new_game(2);
    for (const PlayerID player : game.players.all())
        for (int i = 0; i < 4; ++i) {
            game.create<Battlefield>(set.find("Hedge Boar"), player);
            game.create<Battlefield>(set.find("Old Orchard"), player);
            game.create<Deck>(set.find("Old Orchard"), player);
        }
    for (auto left = state.range(0); left > 0; --left) add_one(set, game);
    const CardID spell = game.create<Hand>(set.boost, first);
    game.begin_turn(first);
    const Match position = Match::resume(game);

    int made = 0;
    for ([[maybe_unused]] const auto round : state) {
        state.PauseTiming();
        Match match = position;
        state.ResumeTiming();
        made += play_turn(match, spell);
        if (!match.game().place(spell).is<Graveyard>()) state.SkipWithError("the spell did not resolve");
    }
    state.SetItemsProcessed(made);
    state.counters["decisions"] = {static_cast<double>(made), benchmark::Counter::kAvgIterations};
}

void add_token(const Cards& set, Game& game) {
    game.create_token<Battlefield>(set.find("Seedling"), first);
}

// The first sixteen cards are Boars and Orchards in turn.
CardID any_boar(Game& game) {
    return game.zone<Battlefield>()[2 * game.random.below(8)];
}

void add_lasting(const Cards& set, Game& game) {
    game.run(set.catalog()[set.blessing].abilities.back(), first, any_boar(game));
}

void add_aura(const Cards& set, Game& game) {
    const CardID aura = game.create<Battlefield>(set.find("Ivy Mantle"), first);
    game.attach(aura, any_boar(game)).value();
}

void add_anthem(const Cards& set, Game& game) {
    game.create<Battlefield>(set.anthem, first);
}

// Each one changes all the others.
void add_lord(const Cards& set, Game& game) {
    game.create<Battlefield>(set.find("Bramble Elder"), first);
}

#define CROWD(name, add_one)                                                                                 \
    BENCHMARK_CAPTURE(decisions, name, add_one)->Arg(10)->Arg(100)->Arg(1000)->Iterations(1)
CROWD(tokens, add_token);
CROWD(lasting, add_lasting);
CROWD(auras, add_aura);
CROWD(anthems, add_anthem);
CROWD(lords, add_lord);

}  // namespace duel::crowded_table
