#pragma once

#include <riffle/events/detail/listeners.hpp>
#include <riffle/events/detail/replacing.hpp>
#include <riffle/events/event.hpp>
#include <riffle/events/state_trigger.hpp>
#include <riffle/validation/state.hpp>

#include <cstddef>

namespace riffle::detail {

// The members of a game that raise and propose events.
template <class Game>
class Raising {
public:
    /// Says that an event has happened. Its listeners are matched now, and their triggers wait.
    template <class Event>
    void raise(const Event& event) {
        const std::size_t channel = Game::Events::template channel_of<Event>(AbilityKind::triggered);
        if constexpr (Game::Events::List::template contains<Event>) {
            const CardID subject = card_of(event);
            if (game().watched()) [[unlikely]]
                detail::tell_event(game(), event);
            if (Listeners<Game>::may_be_any(game(), channel, subject))
                detail::trigger(game(), event, subject, game().stack().waiting.size());
        }
    }

    /// Asks for an event to happen when the current step, action or state check is over, together with the
    /// others that it proposes. Replacement effects get their chance first.
    template <class Event>
    void propose(const Event& event) {
        static_cast<void>(Game::Events::template channel_of<Event>(AbilityKind::replacement));
        static_assert(
            Replaceable<Event, Game> || !Game::Events::List::template contains<Event>,
            "riffle: this event cannot be proposed. Give it `void happen(Game&) const`, or raise it.");
        if constexpr (!Game::Storage::grows)
            expects(game().stack().proposed.size() < Game::Storage::capacity.events,
                    "too many events at once. Raise Capacity::events, or use Growing storage.");
        if constexpr (Game::Events::List::template contains<Event>)
            state_of(game()).stack.proposed.push_back(event);
    }

    /// For the resolve loop: leaves waiting the triggers whose state holds.
    void riffle_check_states() {
        if constexpr (Game::Events::List::template contains<StateHolds>) {
            constexpr std::size_t channel =
                Game::Events::template channel_of<StateHolds>(AbilityKind::triggered);
            if (Listeners<Game>::may_be_any(game(), channel, {})) detail::trigger_states(game(), channel);
        }
    }

private:
    Game& game() { return static_cast<Game&>(*this); }
    const Game& game() const { return static_cast<const Game&>(*this); }
};

}  // namespace riffle::detail
