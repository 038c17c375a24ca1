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
    using Setup = GameSetup;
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
    using Place = riffle::Place<Zones, typename Setup::Attachment>;
    using Card = riffle::Card<Zones, typename Setup::Attachment, Marks>;
    using Replacing = detail::Replacing<Game>;

    /// Every type of action that can be on the stack.
    using Stackables = detail::Union<StackMoves, typename Events::ExtraStackables>;
    /// An event or a stackable action.
    using Payload = OneOf<detail::Concat<typename Events::List, Stackables>,
                          (std::max)(Setup::action_size, detail::largest_size<typename Events::List>)>;
    using Item = StackItem<Payload, Storage>;
    /// One of the event manager's extra resolution types.
    using CustomResolution = OneOf<typename Events::ExtraResolutions, Setup::action_size>;

    using LibraryNotices = TypeList<Moved<Place>, Shuffled<Place>, Revealed, Flipped, TurnBegan,
                                    PhaseBegan<Phases>, Eliminated, Stacked, Resolving, Fizzled, Cancelled>;
    /// What a `Watch` is told of: an event, an extra resolution, or something that the library did.
    using Notice =
        OneOf<detail::Union<typename Events::List, typename Events::ExtraResolutions, LibraryNotices>,
              (std::max)(sizeof(Payload), detail::largest_size<LibraryNotices>)>;

    Derived<const Catalog<Game>*> catalog_link{};
    Outcome outcome{};
    Which<Phases> phase{0};
    PlayerManager players{};
    Timestamp clock{0};
    CardID first_free{};  ///< The first card that has left the game; its `next` is the second.
    Random random{};
    Stack<Payload, Storage> stack{};
    LastingList<Granted, CardRef, Storage> lasting{};
    Derived<detail::ListenerIndex<Events::channels, Storage>> listeners{};
    ZoneManager<Zones, Storage::capacity.players> zones{};
    Vector<Storage, Card, Storage::capacity.cards> cards{};
    RIFFLE_FIELDS(Table, catalog_link, outcome, phase, players, clock, first_free, random, stack, lasting,
                  listeners, zones, cards);

    const Catalog<Game>& catalog() const {
        expects(catalog_link.value != nullptr,
                "this game has no catalog. Make it with CardManager::new_game.");
        return *catalog_link.value;
    }
    const Ability<Game>& ability(AbilityID id) const { return catalog()[id]; }

    /// A card, which may have left the game.
    const Card& card(CardID id) const {
        expects(id.index() < cards.size(), "there is no card {}", id);
        return cards.data()[id.index()];
    }
    const Definition<Game>& definition(CardID id) const {
        const DefinitionID which = card(id).definition;
        return catalog_link.value->or_unknown(which);  // A game that has a card has a catalog.
    }
    const Printed& printed(CardID id) const { return definition(id).printed; }
    const std::string& name_of(CardID id) const { return definition(id).name; }
    const Place& place(CardID id) const { return card(id).place; }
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
