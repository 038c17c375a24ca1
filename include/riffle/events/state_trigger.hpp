#pragma once

#include <riffle/events/detail/listeners.hpp>
#include <riffle/stack/detail/announcing.hpp>

#include <algorithm>
#include <cstddef>

namespace riffle {

/// An event for triggers on a state. List it as `(on_state, riffle::StateHolds)`, and `on_state(condition,
/// steps...)` triggers whenever the condition holds, after any step, unless it is already under way.
struct StateHolds {};

namespace detail {

template <class Game>
bool is_under_way(const Game& game, const Listening& listener) {
    const auto has_it = [&](const auto& items) {
        return std::any_of(items.begin(), items.end(), [&](const auto& item) {
            return item.ability == listener.ability && item.source == listener.source &&
                   (listener.lasting == nullptr || item.controller == listener.controller);
        });
    };
    return has_it(game.stack().waiting) || has_it(game.stack().items) || has_it(game.stack().running);
}

template <class Game>
RIFFLE_DETAIL_NOINLINE void trigger_states(Game& game, std::size_t channel) {
    auto& waiting = state_of(game).stack.waiting;
    const std::size_t first = waiting.size();
    const typename Game::Payload event = StateHolds{};
    Listeners<Game>::for_each(game, channel, {}, [&](const Listening& listener) {
        if (detail::is_under_way(game, listener)) return;
        // One with no target would be dropped, and trigger again for ever.
        auto item = Listeners<Game>::item_for(game, listener, {});
        item.what = event;
        if (Listeners<Game>::hears(game, item) && Lookahead<Game>{game, item}.completes())
            detail::offer(game, listener, event, {}, waiting.size());
    });
    for (std::size_t i = first; i < waiting.size(); ++i) Listeners<Game>::spend(game, waiting[i]);
}

}  // namespace detail

}  // namespace riffle
