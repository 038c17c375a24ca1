#pragma once

// What players do, how spells resolve, and how one step follows another.

#include "duel/game.hpp"

#include <riffle/riffle.hpp>

#include <optional>
#include <variant>

namespace duel {

using riffle::All, riffle::CardIn, riffle::Verdict;

/// A filter: the card is in play.
struct Permanent : riffle::CardInPlay {
    RIFFLE_DECLARES(exact_candidates, candidates);

    static constexpr bool exact_candidates = true;
    static auto candidates(const Game& game, PlayerID /*player*/) {
        return [&game](auto&& visitor) { riffle::for_each_in_play(game, visitor); };
    }
};

/// A filter: the card has an ability to activate.
struct HasAbility {
    static constexpr auto text = "that card has no ability to use";
    static bool filter(const Game& game, CardID card) {
        bool found = false;
        game.for_each_activated(card, static_cast<std::uint8_t>(Use::activate), [&](auto) { found = true; });
        return found;
    }
};

/// A filter: the card is a land.
struct IsLand {
    RIFFLE_DECLARES(negated_text);

    static constexpr auto text = "that card is not a land";
    static constexpr auto negated_text = "a land is played, not cast";
    static bool filter(const Game& game, CardID card) {
        return game.printed(card).types.contains(Type::land);
    }
};

/// A filter: the player may do slow things now.
struct AtLeisure {
    static constexpr auto text = "that must wait for your own main phase and an empty stack";
    static bool filter(const Game& game, PlayerID player) {
        return game.players.active() == player && game.stack().items.empty() &&
               (game.phase().is<FirstMain>() || game.phase().is<SecondMain>());
    }
};

/// A filter: the card can be cast at any time.
struct IsQuick {
    static constexpr auto text = "that card cannot be cast at any time";
    static bool filter(const Game& game, CardID card) {
        const Printed& printed = game.printed(card);
        return printed.types.contains(Type::instant) || printed.keywords.contains(Keyword::flash);
    }
};

/// A filter: no land has been played this turn.
struct FirstLand {
    static constexpr auto text = "you have played a land this turn";
    static bool filter(const Game& game) { return !game.land_played; }
};

/// The player has too little mana.
struct TooExpensive {
    int cost, available;
    RIFFLE_FIELDS(TooExpensive, cost, available);
    static constexpr auto text = "it costs {cost} mana and you have {available}";
};

/// The player has enough mana, but of other colours.
struct WrongColours {
    static constexpr auto text = "you lack the colour of mana that it needs";
};

/// A filter: the player could pay for the spell, at its lowest price.
struct Affordable {
    static Verdict<> filter(const Game& game, PlayerID player, CardID card);
};

/// The card has no cycling cost.
struct NoCycling {
    static constexpr auto text = "that card cannot be cycled";
};

/// A filter: the card has a cycling cost that the player can pay.
struct CanCycle {
    static Verdict<> filter(const Game& game, PlayerID player, CardID card);
};

/// Puts a land into play. It does not use the stack.
struct PlayLand {
    CardID card;
    RIFFLE_FIELDS(PlayLand, card);

    using Filter = All<AtLeisure, FirstLand, CardIn<Hand>, IsLand>;
    static void with_valid_input(Game& game, PlayerID player, CardID card) {
        game.land_played = true;
        game.propose(Enters{card, player});
    }
};

using Responses = TypeList<Cast, Activate, Cycle>;

// [cast]
/// Casts a spell from the hand. Its modes, targets and costs are then asked for one by one.
struct Cast : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost);

    using Stackable = Responses;
    using Cost = All<CardIn<Hand>, riffle::Not<IsLand>, riffle::Any<AtLeisure, IsQuick>, Affordable,
                     riffle::Usable<Use::cast>>;
    using Filter = All<>;
};
// [/cast]

/// Uses an ability of a permanent.
struct Activate : riffle::Activation {
    RIFFLE_DECLARES(Stackable, Cost);

    using Stackable = Responses;
    using Cost = All<Permanent, HasAbility, riffle::Yours, riffle::Usable<Use::activate>>;
    using Filter = All<>;
};

/// Pays a card's cycling cost and discards it, to draw a card.
struct Cycle {
    CardID card;
    RIFFLE_FIELDS(Cycle, card);
    RIFFLE_DECLARES(Stackable, Cost, pay);

    using Stackable = Responses;
    using Cost = All<CardIn<Hand>, CanCycle>;
    static void pay(Game& game, PlayerID player, CardID card) {
        game.pay(player, game.printed(card).cycling.value_or(Mana{}));
        game.discard(card);
    }
    using Filter = All<>;
    static void with_valid_input(Game& game, PlayerID player) { game.draw(player); }
};

// [resolver]
/// Rewards a spell for its place in the stack, just before its own effect.
struct Tempo {
    RIFFLE_DECLARES(resolve_inciting, resolve_stacked, conclude);

    static std::optional<Opened> resolve_inciting(Game& game, PlayerID player, const Cast& cast) {
        if (game.has(cast.card, Keyword::opener)) return Opened{player};
        return std::nullopt;
    }
    static std::optional<Riposted> resolve_stacked(Game& game, PlayerID player, const Cast& cast) {
        if (game.has(cast.card, Keyword::riposte)) return Riposted{player};
        return std::nullopt;
    }

    static void conclude(Game& game, Opened opened) { game.propose(Gains{opened.player, 2}); }
    static void conclude(Game& game, Riposted riposted) { game.draw(riposted.player); }
};
static_assert(riffle::IncitingResolver<Tempo, FirstMain, Cast> &&
              riffle::StackResolver<Tempo, FirstMain, Cast>);
// [/resolver]

/// A filter: everyone has passed, or this step gives nobody priority.
struct StepIsOver {
    static constexpr auto text = "not everyone has passed";
    static bool filter(const Game& game);
};

/// Ends a step and begins the next. Each overload's type says what can follow.
struct NextStep {
    using Filter = StepIsOver;
    static FirstMain with_valid_input(Upkeep upkeep);
    static AttackStep with_valid_input(FirstMain main);
    static std::variant<BlockStep, SecondMain> with_valid_input(AttackStep attack);
    static DamageStep with_valid_input(BlockStep block);
    static std::variant<DamageStep, SecondMain> with_valid_input(DamageStep damage);
    static EndStep with_valid_input(SecondMain main);
    static Cleanup with_valid_input(EndStep end);
    static std::variant<Cleanup, Upkeep> with_valid_input(Cleanup cleanup);
};

using Match = riffle::Match<Game>;
using Move = riffle::Move<Game>;

}  // namespace duel

// [engine]
RIFFLE_ENGINE(duel::Game);
// [/engine]
