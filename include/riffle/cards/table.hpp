#pragma once

#include <riffle/cards/attaching.hpp>
#include <riffle/cards/card.hpp>
#include <riffle/cards/card_moving.hpp>
#include <riffle/cards/card_stats.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/cards/evolving.hpp>
#include <riffle/cards/hooks.hpp>
#include <riffle/cards/notices.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/cards/setup.hpp>
#include <riffle/cards/turn_keeping.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/random.hpp>
#include <riffle/events/detail/listener_index.hpp>
#include <riffle/events/event_keeping.hpp>
#include <riffle/stack/stack_keeping.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>

namespace riffle {

/// The base of a game in progress: one flat value with the players, cards, zones, stack and generator.
/// `struct Game : riffle::Table<Game, Setup> { ...your fields, listed with RIFFLE_FIELDS... };`
template <class Game, class GameSetup>
struct Table : CardMoving<Game>,
               Attaching<Game, typename GameSetup::Attachment>,
               Evolving<Game>,
               TurnKeeping<Game>,
               StackKeeping<Game>,
               EventKeeping<Game>,
               StatKeeping<Game>,
               Hooks<Game, typename GameSetup::Attachment> {
    using RiffleBase = Table;
    using Setup = GameSetup;  ///< The setup, and the types that it names.
    using Storage = typename Setup::Storage;
    using Events = typename Setup::Events;
    using Phases = typename Events::Phases;
    using Zones = typename Setup::Zones;
    using Moves = typename Setup::Moves;
    using StackMoves = typename Setup::StackMoves;
    using Automatic = typename Setup::Automatic;
    using Resolver = typename Setup::Resolver;
    using Printed = typename Setup::Printed;
    using Marks = typename Setup::Marks;
    using AbilityFacts = typename Setup::AbilityFacts;
    using Place = riffle::Place<Zones, typename Setup::Attachment>;       ///< Where a card can be.
    using Card = riffle::Card<Zones, typename Setup::Attachment, Marks>;  ///< One card of this game.
    using RiffleReplacing = detail::Replacing<Game>;

    /// Every type of action that can be on the stack.
    using Stackables = detail::Union<StackMoves, typename Events::ExtraStackables>;
    /// An event or a stackable action.
    using Payload = OneOf<detail::Concat<typename Events::List, Stackables>,
                          (std::max)(Setup::action_size, detail::largest_size<typename Events::List>)>;
    using Item = StackItem<Payload, Storage>;  ///< An action or a trigger in flight.
    /// One of the event manager's extra resolution types.
    using CustomResolution = OneOf<typename Events::ExtraResolutions, Setup::action_size>;

    /// What the library tells a `Watch` of.
    using LibraryNotices = TypeList<Moved<Place>, Shuffled<Place>, Revealed, Flipped, TurnBegan,
                                    PhaseBegan<Phases>, Eliminated, Stacked, Resolving, Fizzled, Cancelled>;
    /// What a `Watch` is told of: an event, an extra resolution, or something that the library did.
    using Notice =
        OneOf<detail::Union<typename Events::List, typename Events::ExtraResolutions, LibraryNotices>,
              (std::max)(sizeof(Payload), detail::largest_size<LibraryNotices>)>;

    Derived<const Catalog<Game>*> riffle_catalog{};
    Outcome outcome{};                ///< How the game has ended, if it has.
    Which<Phases> phase{0};           ///< Change it with `enter`.
    PlayerManager players{};          ///< The seats and the turn.
    Timestamp clock{0};               ///< The latest timestamp.
    CardID first_free{};              ///< The first card that has left the game; its `next` is the second.
    Random random{};                  ///< The source of all chance.
    Stack<Payload, Storage> stack{};  ///< All that is in flight.
    LastingList<Granted, CardRef, Storage> lasting{};  ///< Delayed, granted and timed effects.
    Derived<detail::ListenerIndex<Events::channels, Storage>> riffle_listeners{};
    ZoneManager<Zones, Storage::capacity.players> zones{};  ///< Read one with `zone`.

    /// By id, with those that have left the game.
    Vector<Storage, Card, Storage::capacity.cards> cards{};
    RIFFLE_FIELDS(Table, riffle_catalog, outcome, phase, players, clock, first_free, random, stack, lasting,
                  riffle_listeners, zones, cards);

    /// The card definitions and abilities.
    const Catalog<Game>& catalog() const {
        expects(riffle_catalog.value != nullptr,
                "this game has no catalog. Make it with CardManager::new_game.");
        return *riffle_catalog.value;
    }
    /// An ability of the catalog.
    const Ability<Game>& ability(AbilityID id) const { return catalog()[id]; }

    /// A card, which may have left the game.
    const Card& card(CardID id) const {
        expects(id.index() < cards.size(), "there is no card {}", id);
        return cards.data()[id.index()];
    }
    /// What all copies of a card share.
    const Definition<Game>& definition(CardID id) const {
        const DefinitionID which = card(id).definition;
        return riffle_catalog.value->or_unknown(which);  // A game that has a card has a catalog.
    }
    /// The game's own data on a card's definition.
    const Printed& printed(CardID id) const { return definition(id).printed; }
    /// A card's name.
    const std::string& name_of(CardID id) const { return definition(id).name; }
    /// Where a card is.
    const Place& place(CardID id) const { return card(id).place; }
    /// The game's own data on a card.
    const Marks& marks(CardID id) const { return card(id).marks; }
    Marks& marks(CardID id) { return const_cast<Marks&>(card(id).marks); }

    /// Where a card is, if it is in the game.
    std::optional<Place> find(CardID id) const {
        return contains(id) ? std::optional{place(id)} : std::nullopt;
    }

    /// A player's zone. A shared zone needs no player.
    template <class Z>
    const Z& zone(PlayerID player = {}) const {
        return zones.template get<Z>(player);
    }

    /// A reference to a card as it is now.
    CardRef ref(CardID id) const { return {id, card(id).generation}; }

    /// Whether something is still in the game.
    bool contains(CardID id) const { return id.index() < cards.size() && place(id).where != Where::nowhere; }
    bool contains(CardRef ref) const {
        return contains(ref.card) && card(ref.card).generation == ref.generation;
    }
    bool contains(PlayerID player) const { return players.remaining().contains(player); }
    bool contains(AbilityID id) const { return id.index() < catalog().ability_count(); }
    bool contains(ItemID id) const { return stack.find(id) != nullptr; }

    /// Every card, player or stack item in the game, as candidates for a field.
    template <class Id>
        requires(std::same_as<Id, CardID> || std::same_as<Id, PlayerID> || std::same_as<Id, ItemID>)
    auto every() const {
        return [this](auto&& visitor) {
            if constexpr (std::same_as<Id, PlayerID>) {
                for (const PlayerID player : players.remaining()) visitor(player);
            } else if constexpr (std::same_as<Id, ItemID>) {
                for (const Item& item : stack.items) visitor(item.id);
            } else {
                for (std::size_t i = 0; i < cards.size(); ++i)
                    if (contains(CardID{i})) visitor(CardID{i});
            }
        };
    }

    /// A timestamp later than all before it.
    Timestamp tick() { return Timestamp{++clock.value}; }
};

}  // namespace riffle
