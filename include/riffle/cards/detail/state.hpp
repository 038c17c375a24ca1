#pragma once

#include <riffle/cards/card.hpp>
#include <riffle/cards/catalog.hpp>
#include <riffle/cards/players.hpp>
#include <riffle/cards/zone_manager.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/random.hpp>
#include <riffle/events/detail/listener_index.hpp>
#include <riffle/events/granted.hpp>
#include <riffle/stack/stack_state.hpp>
#include <riffle/validation/state.hpp>

#include <algorithm>

namespace riffle::detail {

// All that the engine keeps of a game in progress. `Table` hides it, and `state_of` reaches it.
template <class Game, class Setup>
struct State {
    using Storage = typename Setup::Storage;
    using Events = typename Setup::Events;
    using Stackables = Union<typename Setup::StackMoves, typename Events::ExtraStackables>;
    using Payload = OneOf<Concat<typename Events::List, Stackables>,
                          (std::max)(Setup::action_size, largest_size<typename Events::List>)>;
    using Card = riffle::Card<typename Setup::Zones, typename Setup::Attachment, typename Setup::Marks>;

    const Catalog<Game>* catalog = nullptr;
    Outcome outcome{};
    Which<typename Events::Phases> phase{0};
    PlayerManager players{};
    Timestamp clock{0};   // The latest timestamp.
    CardID first_free{};  // The first card that has left the game; its `next` is the second.
    Random random{};
    Stack<Payload, Storage> stack{};
    LastingList<Granted, CardRef, Storage> lasting{};
    ListenerIndex<Events::channels, Storage> listeners{};
    ZoneManager<typename Setup::Zones, Storage::capacity.players> zones{};
    Vector<Storage, Card, Storage::capacity.cards> cards{};
};

}  // namespace riffle::detail
