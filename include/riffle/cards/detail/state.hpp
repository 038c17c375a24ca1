#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/cards/detail/tracing.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/random.hpp>
#include <riffle/events/detail/listener_index.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>
#include <cstdint>
#include <type_traits>

namespace riffle::detail {

// All that the engine keeps of a game in progress. `Table` hides it, and `state_of` reaches it.
template <class Game, class Setup>
struct State {
    using Storage = typename Setup::Storage;
    using Events = typename Setup::Events;
    using Stackables = Union<typename Setup::StackMoves, typename Events::ExtraStackables>;
    using Payload = OneOf<Concat<typename Events::List, Stackables>,
                          (std::max)(Setup::action_size, largest_size<typename Events::List>)>;
    using Card = riffle::Card<typename Setup::Zones, typename Setup::Attachment, typename Setup::Marks,
                              typename Setup::Copy>;

    const Catalog<Game>* catalog = nullptr;
    Outcome outcome{};
    Which<typename Events::Phases> phase{0};
    PlayerManager players{};
    Timestamp clock{0};   // The latest timestamp.
    CardID first_free{};  // The first card that has left the game; its `next` is the second.
    // These three lie in what would be padding.
    bool lists_mixed = false;  // A hidden card has changed its owner, so owners no longer tell cards apart.
    PlayerID resolving_for{};  // Whose triggers a bag is giving out; anybody, while a whole chain resolves.
    std::uint32_t secret_picks = 0;  // Decisions that no other player has been told of.
    Random random{};
    Stack<Payload, Storage> stack{};
    bool glimpsed = false;  // Somebody may know a card of another's hand. It is no part of the value.
    LastingList<Granted, CardRef, Storage> lasting{};
    ListenerIndex<Events::channels, Storage> listeners{};
    ZoneManager<typename Setup::Zones, Storage::capacity.players> zones{};
    Vector<Storage, Card, Storage::capacity.cards> cards{};
    // Each card's, one load away. Like the index of listeners, it follows from the cards.
    Vector<Storage, const Definition<Game>*, Storage::capacity.cards> definitions{};
    [[no_unique_address]] std::conditional_t<Setup::tracks_knowledge, Traces<Storage>, std::false_type>
        traces{};
};

// The one way to say which card a card is.
template <class Game>
void define(Game& game, CardID id, DefinitionID definition) {
    auto& state = state_of(game);
    state.cards[id.index()].definition = definition;
    state.definitions[id.index()] = &state.catalog->or_unknown(definition);
}

// For a game whose cards have been written wholesale.
template <class Game>
void look_up_definitions(Game& game) {
    auto& state = state_of(game);
    state.definitions.clear();
    for (const auto& card : state.cards)
        state.definitions.push_back(&state.catalog->or_unknown(card.definition));
    state.glimpsed = true;
}

}  // namespace riffle::detail
