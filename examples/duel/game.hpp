#pragma once

// A game of Duel in progress. Include library.hpp to play one.

#include "duel/events.hpp"
#include "duel/mana.hpp"

#include <riffle/effects.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace duel {

using riffle::Flags, riffle::Timestamp, riffle::TypeList;

inline constexpr std::size_t most_players = 4;
inline constexpr int starting_life = 20;
inline constexpr int hand_limit = 7;

/// No life total, size, damage or count goes beyond this, in either direction.
inline constexpr int largest_number = 1'000'000'000;

/// A sum or a product, held within `largest_number`.
constexpr int bounded(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -largest_number, largest_number));
}

using Storage = riffle::Growing<most_players>;
using Deck = riffle::Deck<Storage>;
using Hand = riffle::Hand<Storage>;
using Graveyard = riffle::DiscardPile<Storage>;
struct Exile : riffle::Pile<Storage> {};
/// Everyone's permanents, but for attached auras and equipment: see `game.attachments` and `game.controller`.
struct Battlefield : riffle::Shared<riffle::InPlay<riffle::Pile<Storage>>> {};
/// The cards of the spells on the stack.
struct Spells : riffle::Shared<riffle::Pile<Storage>> {};

RIFFLE_ENUM(Type, land, creature, artifact, enchantment, aura, equipment, instant, sorcery);
RIFFLE_ENUM(Keyword, flying, reach, haste, vigilance, trample, first_strike, deathtouch, lifelink, defender,
            hexproof, flash, opener, riposte);

// [traits]
RIFFLE_ENUM(Layer, control, type, ability, base_size, size, swap);

/// What a card is now, after all continuous effects.
struct Traits {
    Flags<Type> types{};
    Flags<Keyword> keywords{};
    int power = 0;
    int toughness = 0;
    PlayerID controller{};
    Timestamp abilities_lost{};
    RIFFLE_FIELDS(Traits, types, keywords, power, toughness, controller, abilities_lost);
    RIFFLE_DECLARES(controller, abilities_lost);
};

struct Power : riffle::TraitStat<&Traits::power, Layer::size> {};
struct Toughness : riffle::TraitStat<&Traits::toughness, Layer::size> {};
struct Types : riffle::TraitStat<&Traits::types, Layer::type> {};
struct Keywords : riffle::TraitStat<&Traits::keywords, Layer::ability> {};
// [/traits]

namespace stat {
inline constexpr Power power;
inline constexpr Toughness toughness;
inline constexpr Types types;
inline constexpr Keywords keywords;
}  // namespace stat

/// What all copies of a card share.
struct Printed {
    Flags<Type> types{};
    Mana cost{};
    int power = 0;
    int toughness = 0;
    Flags<Keyword> keywords{};
    Colour makes = Colour::plain;   ///< The mana that a land gives.
    int ward = 0;                   ///< What opponents must pay, or lose a spell that they aim at it.
    std::optional<Mana> cycling{};  ///< What it costs to trade the card in hand for another.
    bool (*fits)(const Game&, PlayerID you,
                 CardID host) = nullptr;  ///< What an aura may be on; by default a creature.
    bool token = false;                   ///< It is made in play, and is in no deck.
    RIFFLE_FIELDS(Printed, types, cost, power, toughness, keywords, makes, ward, cycling, fits, token);
};

/// What a permanent has been through.
struct Marks {
    int damage = 0;
    int counters = 0;  ///< +1/+1 counters; -1/-1 counters if negative.
    bool tapped = false;
    bool poisoned = false;  ///< It has taken damage from a source with deathtouch.
    bool unready = false;   ///< Its controller has not had it since their last turn began.
    PlayerID held_by{};     ///< Its controller at the last state check.
    PlayerID attacking{};
    bool blocked = false;
    bool has_struck = false;  ///< It has dealt its damage in this combat.
    CardRef blocking{};
    Timestamp lined_up{};  ///< An attacker damages its blockers in this order.
    Timestamp attached{};
    RIFFLE_FIELDS(Marks, damage, counters, tapped, poisoned, unready, held_by, attacking, blocked, has_struck,
                  blocking, lined_up, attached);

    void leave_combat() {
        attacking = {};
        blocking = {};
        lined_up = {};
        blocked = has_struck = false;
    }
};

/// The kinds of ability that a player uses.
RIFFLE_ENUM(Use, activate, cast);

/// The rules' own effects, which ask questions.
RIFFLE_ENUM(Procedure, declare_attackers, declare_blockers, clean_up);

struct Setup : riffle::SetupFor<EventManager, Storage> {
    RIFFLE_DECLARES(Moves, StackMoves, Automatic, Responses, Resolver, Printed, Marks, Layers, AbilityFacts,
                    decision_limit);

    using Zones = TypeList<Deck, Hand, Graveyard, Exile, Battlefield, Spells>;
    using Moves = TypeList<riffle::Pass, struct PlayLand>;
    using StackMoves = TypeList<Cast, Activate, Cycle>;
    using Automatic = TypeList<struct NextStep>;
    using Responses = riffle::PassPriority;
    using Resolver = struct Tempo;
    using Printed = duel::Printed;
    using Marks = duel::Marks;
    using Layers = riffle::Layered<Traits, Layer, Power, Toughness, Types, Keywords>;

    struct AbilityFacts {
        Mana mana{};          ///< What its cost takes, besides the card's own.
        bool taps = false;    ///< Its cost taps its card, which then cannot give mana for it too.
        bool effect = false;  ///< It is granted to a card but is not the card's to lose, as with a shield.
    };

    static constexpr std::uint32_t decision_limit = 100'000;
};

/// What each player has besides cards.
struct Player {
    int life = starting_life;
    Mana pool{};  ///< Emptied as each step ends.
    bool drew_from_nothing = false;
    RIFFLE_FIELDS(Player, life, pool, drew_from_nothing);
};

struct Game : riffle::Table<Game, Setup> {
    riffle::PerPlayer<Player, most_players> seats{};
    bool land_played = false;
    bool cleanup_disturbed = false;  ///< Players get priority in this cleanup, and another follows it.
    riffle::LastKnown<Traits, Storage> departed{};
    riffle::Derived<std::vector<CardID>> lands{};  ///< In play. Tokens may outnumber them by far.
    RIFFLE_FIELDS(Game, seats, land_played, cleanup_disturbed, departed, lands);
    RIFFLE_DECLARES(evaluate, playout_depth, start, check_state, on_empty_deck, has_ability, adjust_traits,
                    adjusted_layers, effects_since, on_moved, on_transformed, on_loaded, on_looking_back,
                    on_orphaned, on_eliminated, why_invalid);

    int life(PlayerID player) const { return seats[player].life; }

    /// A card's types, keywords, size and controller.
    Traits traits(CardID id) const;
    bool is(CardID id, Type type) const;
    bool has(CardID id, Keyword keyword) const;
    /// An object's traits: as it last was in play, if it is gone.
    Traits as_last_known(CardRef object) const;

    /// Whether a permanent can be tapped for a cost or to attack.
    bool can_tap(CardID id) const;
    /// A player's pool, and what their untapped lands other than `spared` would add.
    Mana available_mana(PlayerID player, CardID spared = {}) const;
    /// Pays from the pool first, then by tapping lands. The player must have enough.
    void pay(PlayerID player, Mana cost, CardID spared = {});

    /// For search bots: a player's chance of winning, from their lead in life, cards and creatures.
    double evaluate(PlayerID player) const;
    static constexpr std::uint32_t playout_depth = 10;

    // What Riffle asks of a game.
    void start();
    bool check_state();
    void on_empty_deck(PlayerID player, int missed);
    bool has_ability(CardID id, riffle::AbilityID which, Timestamp granted) const;
    void adjust_traits(CardID id, Layer layer, Traits& built) const;
    static constexpr Flags<Layer> adjusted_layers = Layer::size;
    Timestamp effects_since(CardID id) const;
    void on_moved(CardID id, const Place& from);
    void on_transformed(CardID id) { note_land(id); }
    void on_loaded();
    void on_looking_back(CardID id);
    void on_orphaned(CardID id);
    void on_eliminated(PlayerID player);
    std::string why_invalid() const;

private:
    void note_land(CardID id);
};

using Situation = riffle::Situation<Game>;
using Context = riffle::Context<Game>;
using Effect = riffle::Effect<Game>;

/// A query that discounts answer: what a spell costs. Before it has targets, `spell` is null and the answer
/// is the least that it might.
struct Price {
    Mana cost;
    PlayerID payer;
    const Situation* spell = nullptr;
};

}  // namespace duel
