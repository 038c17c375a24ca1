#pragma once

#include <riffle/events/detail/listeners.hpp>
#include <riffle/events/event.hpp>
#include <riffle/validation/state.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace riffle::detail {

template <class Game, class Events = typename Game::Events::List>
inline constexpr bool can_propose = false;
template <class Game, class... Events>
inline constexpr bool can_propose<Game, TypeList<Events...>> = (Replaceable<Events, Game> || ...);

// What the resolve loop needs of a proposed event, whatever its type.
template <class Game>
struct EventTraits {
    using Payload = typename Game::Payload;

    struct About {
        CardID card;
        PlayerID player;
        bool possible = false;
    };

    About (*about)(const Game&, const Payload&) = nullptr;
    void (*happen)(Game&, const Payload&) = nullptr;
    bool looks_back = false;

    static const EventTraits& of(const Payload& event) {
        static constexpr auto table = []<class... Events>(TypeList<Events...>) {
            return std::array<EventTraits, sizeof...(Events)>{make<Events>()...};
        }(typename Game::Events::List{});
        const std::size_t index = event.which().index();
        expects(index < table.size() && table[index].happen != nullptr,
                "only an event with happen() can be proposed");
        return table[index];
    }

    static About describe(const Game& game, const Payload& event) {
        return event.empty() ? About{} : of(event).about(game, event);
    }

private:
    template <class Event>
    static About about_one(const Game& game, const Payload& payload) {
        const auto event = payload.template get<Event>();
        return {card_of(event), player_of(event), detail::is_possible(game, event)};
    }

    template <class Event>
    static void happen_one(Game& game, const Payload& payload) {
        const auto event = payload.template get<Event>();
        game.notify(event);
        event.happen(game);
    }

    template <class Event>
    static constexpr EventTraits make() {
        if constexpr (Replaceable<Event, Game>)
            return {&about_one<Event>, &happen_one<Event>, detail::looks_back<Event>};
        else return {};
    }
};

// `that_card` goes on to name the card as the event left it. Last known information needs the object it was.
template <class Game>
void follow_subject(const Game& game, auto& memory) {
    for (Remembered& entry : memory.entries) {
        if (entry.slot != subject_slot) continue;
        [[maybe_unused]] const Remembered was =
            std::exchange(entry, to_remember(game, subject_slot, entry.option));
        if constexpr (requires { game.as_last_known(CardRef{}); })
            memory.add(former_subject_slot, was.option, was.generation);
        return;
    }
}

// What `happen_together` comes to for the last proposed event alone, if no ability could hear or replace it.
template <class Game>
void happen_unheard(Game& game) {
    auto& stack = state_of(game).stack;
    const auto event = stack.proposed.back();
    stack.proposed.pop_back();
    const auto& traits = EventTraits<Game>::of(event);
    const auto about = traits.about(game, event);
    if (!about.possible) return;
    if (traits.looks_back && game.contains(about.card)) game.on_looking_back(about.card);
    traits.happen(game, event);
}

// Makes the claimed events from `first` on happen together.
template <class Game>
void happen_together(Game& game, std::size_t first) {
    using Traits = EventTraits<Game>;
    auto& stack = state_of(game).stack;
    const std::size_t last = stack.claimed;
    const std::size_t batch = stack.waiting.size();
    const auto listen = [&](std::size_t i, CardID subject) {
        if (Listeners<Game>::may_be_any(game, 2 * stack.proposed[i].which().index(), subject))
            detail::trigger(game, stack.proposed[i], subject, batch);
    };
    for (std::size_t i = first; i < last; ++i) {
        const auto about = Traits::describe(game, stack.proposed[i]);
        if (!about.possible) {
            stack.proposed[i] = {};
        } else if (Traits::of(stack.proposed[i]).looks_back) {
            listen(i, about.card);
            if (game.contains(about.card)) game.on_looking_back(about.card);
        }
    }
    const std::size_t looked_back = stack.waiting.size();
    for (std::size_t i = first; i < last; ++i) {
        const auto event = stack.proposed[i];  // A copy: happening may propose more.
        if (i == first ? !event.empty() : Traits::describe(game, event).possible)
            Traits::of(event).happen(game, event);
        else stack.proposed[i] = {};
    }
    for (std::size_t i = batch; i < looked_back; ++i) detail::follow_subject(game, stack.waiting[i].memory);
    for (std::size_t i = first; i < last; ++i)
        if (!stack.proposed[i].empty() && !Traits::of(stack.proposed[i]).looks_back)
            listen(i, Traits::describe(game, stack.proposed[i]).card);
    stack.proposed.erase(stack.proposed.begin() + static_cast<std::ptrdiff_t>(first),
                         stack.proposed.begin() + static_cast<std::ptrdiff_t>(last));
    stack.claimed = static_cast<std::uint32_t>(first);
}

}  // namespace riffle::detail
