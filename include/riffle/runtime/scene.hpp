#pragma once

// What a game's display is given to tell of one event.

#include <riffle/match/report.hpp>
#include <riffle/runtime/sight.hpp>

#include <string>

namespace riffle {

/// What a display's `tells` functions write to, as they narrate one report.
template <class Game>
struct Scene {
    const Report<Game>& report;  ///< The move, and all that followed from it.
    const Sight<Game>& after;    ///< The same viewer's sight at the next decision.
    Wording<Game> words{};       ///< The names of the report's cards and players.
    Origin cause{};              ///< The effect that caused the event being told.
    bool riffle_move_told = false;
    bool riffle_named_moved = false;  // The card that the move names has gone where that sends it.
    detail::runtime::Story riffle_story{};

    /// Adds a sentence, less its full stop.
    void say(const std::string& sentence);

    /// Adds a sentence, in place of the last one if that begins with `lead` too.
    void update(const std::string& lead, const std::string& rest);

    /// Adds a sentence in which `item` may grow into a list.
    void list(const std::string& lead, const std::string& item, const std::string& tail = {});

    /// As `list`, for something that a player does, which is not indented.
    void list_deed(const std::string& lead, const std::string& item, const std::string& tail = {});

    /// A card of the report in the ids of `after`, or none if it has moved on.
    [[nodiscard]] CardID afterwards(CardID id) const;

    /// Tells of a card's move in words that fit any game.
    void tell_plainly(const Moved<typename Game::Place>& moved);
};

}  // namespace riffle
