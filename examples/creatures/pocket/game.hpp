#pragma once

// The moves of Pocket. Equivalent moves are listed apart, since how often one is listed shapes random play.

#include "creatures/pocket/rules.hpp"

#include <riffle/riffle.hpp>

#include <cstdint>
#include <utility>
#include <variant>

namespace creatures::pocket {

using Bench = Game::Bench;
using riffle::All, riffle::CardIn, riffle::Second;

struct DrawIsDue {
    RIFFLE_DECLARES(negated_text);

    static constexpr auto text = "there is no card to draw now";
    static constexpr auto negated_text = "you must draw first";
    static bool filter(const Game& game) { return game.turn.must_draw; }
};

struct FreeToAct {
    static constexpr auto text = "you must first draw, or end the turn after your attack";
    static bool filter(const Game& game) { return !game.turn.must_draw && !game.turn.attacked; }
};

struct HasActive {
    RIFFLE_DECLARES(negated_text);

    static constexpr auto text = "you must choose an Active creature first";
    static constexpr auto negated_text = "you have an Active creature already";
    static bool filter(const Game& game, PlayerID player) { return !game.zone<Active>(player).empty(); }
};

struct IsBasic {
    static constexpr auto text = "that is not a Basic creature";
    static bool filter(const Game& game, CardID card) { return game.printed(card).stage == Stage::basic; }
};

struct PlaceActive {
    CardID card;
    RIFFLE_FIELDS(PlaceActive, card);

    using Filter = All<riffle::Not<HasActive>, CardIn<Hand>, IsBasic>;
    static void with_valid_input(SetUpPhase& setup, PlayerID /*player*/, CardID card) {
        setup->move<Active>(card).value();
    }
};

struct Ready {
    using Filter = HasActive;
    static std::variant<SetUpPhase, MainPhase> with_valid_input(SetUpPhase setup, PlayerID player) {
        const PlayerID other = setup->players.after(player);
        if (setup->zone<Active>(other).empty()) {
            setup->set_active(other);
            return setup;
        }
        setup->begin_turn(other);
        setup->turn = {.must_draw = true};
        return riffle::enter<MainPhase>(std::move(setup));
    }
};

struct Draw {
    using Filter = DrawIsDue;
    static void with_valid_input(MainPhase& main, PlayerID player) {
        main->turn.must_draw = false;
        main->draw(player);
    }
};

struct EndTurn {
    using Filter = riffle::Not<DrawIsDue>;
    static void with_valid_input(MainPhase& main) {
        Game& game = main.state();
        for (const PlayerID player : both_players)
            if (const CardID card = active_creature(game, player); game.marks(card).conditions)
                game.deal(card, card, 10, Harm::direct);
        game.next_turn();
        game.turn = {.must_draw = true, .has_energy = true};
        if (game.players.turn() > last_turn) game.needs_check = true;
    }
};

struct SlotIsFree {
    RIFFLE_DECLARES(candidates);

    static constexpr auto text = "that Bench slot is not free";
    static auto candidates(const Game& /*game*/, PlayerID /*player*/) {
        return riffle::numbers<std::uint8_t>(0, Bench::capacity);
    }
    static bool filter(const Game& game, PlayerID player, std::uint8_t slot) {
        return slot < Bench::capacity && !game.zone<Bench>(player)[slot];
    }
};

struct PlayBasic {
    CardID card;
    std::uint8_t slot;
    RIFFLE_FIELDS(PlayBasic, card, slot);

    using Filter =
        All<FreeToAct, HasActive, riffle::HasRoom<Bench>, CardIn<Hand>, IsBasic, Second<SlotIsFree>>;
    static void with_valid_input(Game& game, PlayerID /*player*/, CardID card, std::uint8_t slot) {
        game.move<Bench>(card, {.position = slot}).value();
    }
};

struct PastFirstTurns {
    static constexpr auto text = "nothing evolves on a player's first turn";
    static bool filter(const Game& game) { return game.players.turn() >= 3; }
};

struct IsEvolution {
    static constexpr auto text = "that card is not an evolution";
    static bool filter(const Game& game, CardID card) { return game.printed(card).evolves_from != 0; }
};

struct EvolvesFrom {
    static constexpr auto text = "it does not evolve from that creature";
    static bool filter(const Game& game, CardID card, CardID onto) {
        return game.printed(card).evolves_from == game.printed(onto).name;
    }
};

struct Evolve {
    CardID card, onto;
    RIFFLE_FIELDS(Evolve, card, onto);

    using Filter = All<FreeToAct, PastFirstTurns, CardIn<Hand>, IsEvolution, Second<CardIn<Active, Bench>>,
                       EvolvesFrom, Second<riffle::NotNewThisTurn>>;
    static void with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card, CardID onto) {
        main->evolve(card, onto);
    }
};

struct HasEnergy {
    static constexpr auto text = "you have no energy left to attach this turn";
    static bool filter(const Game& game) { return game.turn.has_energy; }
};

struct AttachEnergy {
    CardID card;
    RIFFLE_FIELDS(AttachEnergy, card);

    using Filter = All<FreeToAct, HasEnergy, CardIn<Active, Bench>>;
    static void with_valid_input(MainPhase& main, PlayerID /*player*/, CardID card) {
        main->turn.has_energy = false;
        ++main->marks(card).energy;
    }
};

struct CanRetreat {
    static constexpr auto text =
        "your Active creature is trapped or short of energy, or you have retreated this turn";
    static bool filter(const Game& game, PlayerID player) {
        const CardID active = active_creature(game, player);
        return !game.turn.retreated && game.marks(active).energy >= game.retreat_cost(active) &&
               !game.stat(stat::trapped, active);
    }
};

struct Retreat {
    CardID card;
    RIFFLE_FIELDS(Retreat, card);

    using Filter = All<FreeToAct, CanRetreat, CardIn<Bench>>;
    static void with_valid_input(MainPhase& main, PlayerID player, CardID card) {
        const CardID active = active_creature(main.state(), player);
        auto& energy = main->marks(active).energy;
        energy = static_cast<std::uint8_t>(energy - main->retreat_cost(active));
        main->turn.retreated = true;
        main->switch_in(card);
    }
};

struct IsTrainer {
    static constexpr auto text = "that is not a Trainer";
    static bool filter(const Game& game, CardID card) { return game.printed(card).stage == Stage::none; }
};

struct NoSecondSupporter {
    static constexpr auto text = "you have played a Supporter this turn";
    static bool filter(const Game& game, CardID card) {
        return !game.turn.played_supporter || !game.printed(card).supporter;
    }
};

struct PlayTrainer : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<riffle::During<MainPhase>, FreeToAct, CardIn<Hand>, IsTrainer, NoSecondSupporter,
                     riffle::Usable<Use::trainer>>;
    static void pay(Game& game, PlayerID /*player*/, CardID card) {
        game.turn.played_supporter = game.turn.played_supporter || game.printed(card).supporter;
        game.discard(card);
    }
    using Filter = All<>;
};

struct UsePower : riffle::Activation {
    RIFFLE_DECLARES(Cost);

    using Cost = All<riffle::During<MainPhase>, FreeToAct, CardIn<Active>, riffle::Usable<Use::power>>;
    using Filter = All<>;
};

struct TooLittleEnergy {
    int cost, energy;
    RIFFLE_FIELDS(TooLittleEnergy, cost, energy);
    static constexpr auto text = "it needs {cost} energy and has {energy}";
};

struct HoldsEnoughEnergy {
    static riffle::Verdict<TooLittleEnergy> filter(const Game& game, CardID card, AbilityID attack) {
        const int cost = game.ability(attack).facts.cost;
        if (game.marks(card).energy >= cost) return {};
        return TooLittleEnergy{cost, game.marks(card).energy};
    }
};

struct Attack : riffle::Activation {
    RIFFLE_DECLARES(Cost, pay);

    using Cost = All<riffle::During<MainPhase>, FreeToAct, CardIn<Active>, riffle::Usable<Use::attack>,
                     HoldsEnoughEnergy>;
    static void pay(Game& game) { game.turn.attacked = true; }
    using Filter = All<>;
};

}  // namespace creatures::pocket

RIFFLE_ENGINE(creatures::pocket::Game);
