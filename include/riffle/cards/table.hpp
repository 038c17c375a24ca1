#pragma once

#include <riffle/cards/attaching.hpp>
#include <riffle/cards/card.hpp>
#include <riffle/cards/card_moving.hpp>
#include <riffle/cards/card_stats.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/cards/detail/state.hpp>
#include <riffle/cards/evolving.hpp>
#include <riffle/cards/hooks.hpp>
#include <riffle/cards/notices.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/cards/setup.hpp>
#include <riffle/cards/turn_keeping.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/random.hpp>
#include <riffle/events/activating.hpp>
#include <riffle/events/consulting.hpp>
#include <riffle/events/detail/listener_index.hpp>
#include <riffle/events/lasting_effects.hpp>
#include <riffle/events/notifying.hpp>
#include <riffle/events/raising.hpp>
#include <riffle/stack/stack_keeping.hpp>
#include <riffle/stack/targeting.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace riffle {

/// The base of a game in progress: one flat value with the players, cards, zones, stack and generator.
/// `struct Game : riffle::Table<Game, Setup> { ...your fields, listed with RIFFLE_FIELDS... };`
template <class Game, class GameSetup>
struct Table : detail::CardMoving<Game>,
               detail::Attaching<Game, typename detail::FullSetup<GameSetup>::Attachment>,
               detail::Evolving<Game>,
               detail::TurnKeeping<Game>,
               detail::StackKeeping<Game>,
               detail::Targeting<Game>,
               detail::Raising<Game>,
               detail::Notifying<Game>,
               detail::Consulting<Game>,
               detail::LastingEffects<Game>,
               detail::Activating<Game>,
               detail::StatKeeping<Game>,
               detail::Hooks<Game, detail::FullSetup<GameSetup>>,
               private detail::State<Game, detail::FullSetup<GameSetup>> {
    using RiffleState = detail::State<Game, detail::FullSetup<GameSetup>>;
    using RiffleBase = Table;
    using Setup =
        detail::FullSetup<GameSetup>;  ///< The setup with its defaults, and the types that it names.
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
    using Copy = typename Setup::Copy;
    using AbilityFacts = typename Setup::AbilityFacts;
    // Only a shared zone can hold a card that is nobody's.
    static constexpr bool riffle_has_ownerless = detail::has_shared_zone<Zones>;
    using Place = riffle::Place<Zones, typename Setup::Attachment>;  ///< Where a card can be.
    using Card = typename RiffleState::Card;                         ///< One card of this game.
    using RiffleReplacing = detail::Replacing<Game>;

    /// Every type of action that can be on the stack.
    using Stackables = typename RiffleState::Stackables;
    /// An event or a stackable action.
    using Payload = typename RiffleState::Payload;
    using Item = detail::StackItem<Payload, Storage>;  ///< An action or a trigger, as the stack holds it.
    /// One of the event manager's extra resolution types.
    using CustomResolution = OneOf<typename Events::ExtraResolutions, Setup::action_size>;

    /// What the library tells a `Watch` of.
    using LibraryNotices = TypeList<Moved<Place>, Shuffled<Place>, Revealed, Flipped, TurnBegan,
                                    PhaseBegan<Phases>, Eliminated, Stacked, Resolving, Fizzled, Cancelled,
                                    Transformed, Concealed, OwnerChanged, Picked, Retargeted>;
    /// What a `Watch` is told of: an event, an extra resolution, or something that the library did.
    using Notice =
        OneOf<detail::Union<typename Events::List, typename Events::ExtraResolutions, LibraryNotices>,
              (std::max)(sizeof(Payload), detail::largest_size<LibraryNotices>)>;

    using RiffleState::players;  ///< The seats and the turn.
    using RiffleState::random;   ///< The source of all chance.

    /// How the game has ended, if it has.
    const Outcome& outcome() const { return RiffleState::outcome; }

    /// The phase. Change it with `enter`.
    const Which<Phases>& phase() const { return RiffleState::phase; }

    /// The `Stack`: its items, the waiting triggers and the running effects.
    const auto& stack() const { return RiffleState::stack; }

    /// The delayed, granted and timed effects, oldest first.
    const auto& lasting() const { return RiffleState::lasting; }

    /// The cards by id, with those that have left the game.
    const auto& cards() const { return RiffleState::cards; }

    /// The card definitions and abilities.
    RIFFLE_DETAIL_HOT const Catalog<Game>& catalog() const {
        expects(RiffleState::catalog != nullptr,
                "this game has no catalog. Make it with CardManager::new_game.");
        return *RiffleState::catalog;
    }
    /// An ability of the catalog.
    RIFFLE_DETAIL_HOT const Ability<Game>& ability(AbilityID id) const { return catalog()[id]; }

    // An ability whose id the engine has supplied itself.
    RIFFLE_DETAIL_HOT const Ability<Game>& riffle_ability(AbilityID id) const {
        return RiffleState::catalog->riffle_known(id);
    }

    RIFFLE_DETAIL_HOT bool riffle_has(AbilityID id) const {
        return RiffleState::catalog != nullptr && id.index() < RiffleState::catalog->ability_count();
    }

    // Every check of a card's id has this one form, so that a compiler sees when it has been made already.
    RIFFLE_DETAIL_HOT bool riffle_has_had(CardID id) const {
        if constexpr (Storage::grows)
            return id.index() < RiffleState::definitions.size();  // The quicker to count.
        else return id.value < static_cast<std::uint16_t>(cards().size());
    }

    /// A card, which may have left the game.
    RIFFLE_DETAIL_HOT const Card& card(CardID id) const {
        expects(riffle_has_had(id), "there is no card {}", id);
        return cards().data()[id.index()];
    }
    /// What all copies of a card share.
    RIFFLE_DETAIL_HOT const Definition<Game>& definition(CardID id) const {
        expects(riffle_has_had(id), "there is no card {}", id);
        return *RiffleState::definitions.data()[id.index()];
    }
    /// The game's own data on a card's definition.
    RIFFLE_DETAIL_HOT const Printed& printed(CardID id) const { return definition(id).printed; }
    /// A card's name.
    const std::string& name_of(CardID id) const { return definition(id).name; }
    /// Where a card is.
    RIFFLE_DETAIL_HOT const Place& place(CardID id) const { return card(id).place; }
    /// The game's own data on a card.
    RIFFLE_DETAIL_HOT const Marks& marks(CardID id) const { return card(id).marks; }
    RIFFLE_DETAIL_HOT Marks& marks(CardID id) { return const_cast<Marks&>(card(id).marks); }

    /// The game's own data that stays with a card through every move.
    const Copy& copy_of(CardID id) const { return card(id).copy; }
    Copy& copy_of(CardID id) { return const_cast<Copy&>(card(id).copy); }

    /// Where a card is, if it is in the game.
    std::optional<Place> find(CardID id) const {
        return contains(id) ? std::optional{place(id)} : std::nullopt;
    }

    /// A player's zone. A shared zone needs no player.
    template <class Z>
    RIFFLE_DETAIL_HOT const Z& zone(PlayerID player = {}) const {
        return RiffleState::zones.template get<Z>(player);
    }

    /// The cards that a player owns, wherever in the game they are.
    CardList<Storage> owned_by(PlayerID player) const {
        CardList<Storage> owned;
        every<CardID>()([&](CardID id) {
            if (card(id).owner == player) owned.push_back(id);
        });
        return owned;
    }

    /// A reference to a card as it is now.
    RIFFLE_DETAIL_HOT CardRef ref(CardID id) const { return {id, card(id).generation}; }

    /// Whether something is still in the game.
    RIFFLE_DETAIL_HOT bool contains(CardID id) const {
        return riffle_has_had(id) && place(id).where != Where::nowhere;
    }
    bool contains(CardRef ref) const {
        return contains(ref.card) && card(ref.card).generation == ref.generation;
    }
    bool contains(PlayerID player) const { return players.remaining().contains(player); }
    bool contains(AbilityID id) const { return id.index() < catalog().ability_count(); }
    bool contains(ItemID id) const { return stack().find(id) != nullptr; }

    /// Every card, player or stack item in the game, as candidates for a field.
    template <class Id>
        requires(std::same_as<Id, CardID> || std::same_as<Id, PlayerID> || std::same_as<Id, ItemID>)
    auto every() const {
        return [this](auto&& visitor) {
            if constexpr (std::same_as<Id, PlayerID>) {
                for (const PlayerID player : players.remaining()) visitor(player);
            } else if constexpr (std::same_as<Id, ItemID>) {
                for (const Item& item : stack().items) visitor(item.id);
            } else {
                for (std::size_t i = 0; i < cards().size(); ++i)
                    if (contains(CardID{i})) visitor(CardID{i});
            }
        };
    }

    /// A timestamp later than all before it.
    Timestamp tick() { return Timestamp{++RiffleState::clock.value}; }

    using RiffleListed = Table;

    // The catalog, and what follows from the cards, are no part of a game's value.
    static constexpr void riffle_fields(auto&& visitor) {
        visitor("outcome", own(&RiffleState::outcome));
        visitor("phase", own(&RiffleState::phase));
        visitor("players", own(&RiffleState::players));
        visitor("clock", own(&RiffleState::clock));
        visitor("first_free", own(&RiffleState::first_free));
        visitor("lists_mixed", own(&RiffleState::lists_mixed));
        visitor("resolving_for", own(&RiffleState::resolving_for));
        visitor("secret_picks", own(&RiffleState::secret_picks));
        if constexpr (Setup::tracks_knowledge) visitor("traces", own(&RiffleState::traces));
        visitor("random", own(&RiffleState::random));
        visitor("stack", own(&RiffleState::stack));
        visitor("lasting", own(&RiffleState::lasting));
        visitor("zones", own(&RiffleState::zones));
        visitor("cards", own(&RiffleState::cards));
    }

    template <std::same_as<Table> Other>
    bool operator==(const Other& other) const {
        return riffle::detail::equal(*this, other);
    }

private:
    friend detail::Inside;

    template <class Field>
    static constexpr Field Table::*own(Field RiffleState::*member) {
        return member;
    }
};

}  // namespace riffle
