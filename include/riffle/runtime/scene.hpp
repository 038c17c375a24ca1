#pragma once

// What a game's display is given to tell of one event.

#include <riffle/match/report.hpp>
#include <riffle/runtime/sight.hpp>

#include <string>

namespace riffle {

/// One report being told.
template <class Game>
struct Scene {
    const Report<Game>& report;  ///< The move, and all that followed from it.
    const Sight<Game>& after;    ///< The same viewer's sight at the next decision.
    Wording<Game> words{};       ///< For the report's ids.
    Origin cause{};              ///< Of the event in hand.
    bool riffle_move_told = false;
    detail::runtime::Story riffle_story{};

    /// Adds a sentence, less its full stop.
    void say(const std::string& sentence);

    /// Adds a sentence, in place of the last one if that begins with `lead` too.
    void update(const std::string& lead, const std::string& rest);

    /// Adds a sentence in which `item` may grow into a list.
    void list(const std::string& lead, const std::string& item, const std::string& tail = {});

    /// The same for something that a player does, which is not indented.
    void list_deed(const std::string& lead, const std::string& item, const std::string& tail = {});

    /// A card of the report in the ids of `after`, or none if it has moved on.
    [[nodiscard]] CardID afterwards(CardID id) const;

    /// Tells of a card's move in words that fit any game.
    void tell_plainly(const Moved<typename Game::Place>& moved);
};

}  // namespace riffle
