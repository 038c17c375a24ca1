#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/events/watch.hpp>

namespace riffle::detail {

// The members of a game that tell whoever watches it.
template <class Game>
class Notifying {
public:
    /// Whether a `Watch` may be listening on this thread: ask before building a costly notice.
    bool watched() const { return innermost_watch<Game> != nullptr; }

    /// Tells whoever watches the game, and nobody else.
    template <class Notice>
    void notify(const Notice& notice) const {
        if (watched()) [[unlikely]]
            tell(notice);
    }

    /// For the resolve loop: tells whoever watches that an effect begins or stops running.
    void riffle_between_effects() const {
        if (const Watch<Game>* watch = innermost_watch<Game>) [[unlikely]]
            watch->tell_between(game());
    }

private:
    const Game& game() const { return static_cast<const Game&>(*this); }

    template <class Notice>
    RIFFLE_DETAIL_COLD void tell(Notice notice) const {
        innermost_watch<Game>->tell(game(), notice);
    }
};

}  // namespace riffle::detail
