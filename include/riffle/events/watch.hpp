#pragma once

#include <riffle/core/detail/function_ref.hpp>

#include <utility>

namespace riffle {

template <class Game>
class Watch;

namespace detail {

template <class Game>
class Notifying;
// Beside the game, not in it, so that a copy of a game is never watched by accident.
template <class Game>
inline thread_local const Watch<Game>* innermost_watch = nullptr;
}  // namespace detail

/// While it lives, tells an observer of every event and notice of one game, on this thread, hiding nothing.
/// A game that nobody watches pays one comparison for each.
template <class Game>
class Watch {
public:
    /// What hears each notice.
    using Observer = detail::FunctionRef<void(const Game&, const typename Game::Notice&)>;

    /// Begins to watch a game; the observer must outlive the watch.
    template <class Callable>
    Watch(const Game& game, Callable& observer)
        : game_{&game}, observer_{observer}, outer_{std::exchange(detail::innermost_watch<Game>, this)} {}
    /// Also calls `between(game)` whenever an effect begins or stops running, so that changes can be told
    /// apart by their cause.
    template <class Callable, class Between>
    Watch(const Game& game, Callable& observer, Between& between) : Watch{game, observer} {
        between_ = between;
    }
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;
    ~Watch() { detail::innermost_watch<Game> = outer_; }

private:
    friend detail::Notifying<Game>;

    // Passes a notice to this watch and those outside it, if it is their game's.
    void tell(const Game& game, const typename Game::Notice& notice) const {
        for (const Watch* watch = this; watch != nullptr; watch = watch->outer_)
            if (watch->game_ == &game) watch->observer_(game, notice);
    }

    // As `tell`, for the moment between two effects.
    void tell_between(const Game& game) const {
        for (const Watch* watch = this; watch != nullptr; watch = watch->outer_)
            if (watch->game_ == &game && watch->between_) watch->between_(game);
    }

    const Game* game_;
    Observer observer_;
    detail::FunctionRef<void(const Game&)> between_;
    const Watch* outer_;
};

}  // namespace riffle
