#pragma once

// The scenario kit in the words of the 1999 rules.

#include "creatures/classic/effects.hpp"
#include "creatures/classic/library.hpp"

#include "support/card_data.hpp"
#include "support/catch.hpp"

#include <riffle/testing/scenario.hpp>

#include <string>
#include <string_view>

namespace classic_bout {

using namespace creatures;
using namespace creatures::classic;
using riffle::testing::alice, riffle::testing::bob, riffle::testing::Names, riffle::testing::Pick;

inline const Library& built_in() {
    static const Library library;
    return library;
}

/// The Base Set and the built-in cards, for cases tagged [data].
inline const Library& base_set() {
    static const Library library = [] {
        CardPool pool;
        REQUIRE(
            format_problems(pool.load_cards((support::card_data() / "cards/base1.json").string())).empty());
        return Library{std::move(pool)};
    }();
    return library;
}

/// A creature with 120 HP, and no weakness, resistance or power.
inline constexpr auto dummy = "Kiln Wolverine";

/// Alice's main phase on turn 3. Each player has six prizes and a deck of ten energy cards.
struct Bout : riffle::testing::Scenario<Game, Bout> {
    explicit Bout(const Library& library = base_set()) : Scenario{library.empty_table()} {
        phase<MainPhase>().turn(3, alice);
        for (const PlayerID player : {alice, bob})
            put<Prizes>(player, std::vector<Pick>(6, "Kindling"))
                .deck(player, std::vector<Pick>(10, "Kindling"));
    }

    /// Puts a creature in play, as the Active one if there is none yet. Energy is written G, R (fire), W, L,
    /// P, F, or D for a double colorless card.
    CardID field(PlayerID player, const Pick& name, std::string_view energy = "", int damage = 0) {
        const CardID id = game().active(player) ? add<Bench>(player, name) : add<Active>(player, name);
        game().marks(id).damage = static_cast<std::int16_t>(damage);
        charge(id, energy);
        return id;
    }

    Bout& charge(CardID id, std::string_view energy) {
        const bool real = static_cast<bool>(game().catalog().find("base1-96"));
        for (const char letter : energy) {
            const std::size_t index = std::string_view{real ? "DFRGLPW" : "DRW"}.find(letter);
            add_attached(id,
                         real ? fmt::format("base1-{}", 96 + index) : fmt::format("riffle-{}", 16 + index));
        }
        return *this;
    }

    Bout& afflict(CardID id, Status status, std::uint8_t poison = 0) {
        game().marks(id).conditions = {status, poison};
        return *this;
    }

    Bout& leave_prizes(PlayerID player, std::size_t left) {
        while (prizes(player) > left) game().move<DrawPile>(game().zone<Prizes>(player).top());
        return *this;
    }

    PlayerID mover() const { return game().players.active(); }

    Bout& attack(const Pick& name) { return play<Attack>(mover(), game().active(mover()), name); }
    Bout& power(CardID id) { return play<UsePower>(mover(), id); }
    Bout& retreat(CardID newcomer) { return play(mover(), Retreat{newcomer}); }
    Bout& end_turn() { return play(mover(), EndTurn{}); }

    /// Plays a Trainer, which it first puts in the hand.
    Bout& trainer(const Pick& name) { return play<PlayTrainer>(mover(), add<Hand>(mover(), name)); }

    riffle::Refusal no_attack(const Pick& name) {
        return refused<Attack>(mover(), game().active(mover()), name);
    }
    riffle::Refusal no_power(CardID id) { return refused<UsePower>(mover(), id); }
    riffle::Refusal no_retreat(CardID newcomer) { return refused(mover(), Retreat{newcomer}); }
    riffle::Refusal no_trainer(const Pick& name) {
        const CardID id = add<Hand>(mover(), name);
        const riffle::Refusal reason = refused<PlayTrainer>(mover(), id);
        game().remove_from_game(id);
        return reason;
    }

    int damage(CardID id) const { return game().marks(id).damage; }
    Status status(CardID id) const { return game().marks(id).conditions.status; }
    int poison(CardID id) const { return game().marks(id).conditions.poison; }
    int energy(CardID id) const { return game().energy_on(id).total; }
    std::size_t prizes(PlayerID player) const { return size<Prizes>(player); }
    bool discarded(CardID id) const { return in<DiscardPile>(id); }

    template <class Z>
    bool in(CardID id) const {
        return game().place(id).is<Z>();
    }

    template <class Z>
    std::size_t size(PlayerID player) const {
        return game().zone<Z>(player).size();
    }

    /// All the damage that a card has taken in this scenario, even if it has left play since.
    int taken(CardID id) const {
        int total = 0;
        for (const Damage& event : happened<Damage>()) total += event.card == id ? event.amount : 0;
        return total;
    }
};

}  // namespace classic_bout
