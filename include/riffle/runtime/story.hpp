#pragma once

// The words of a game: what its players and cards are called, and the lines that tell what happened.

#include <riffle/core/ids.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace riffle {

/// Something that a player does, in words that serve both to offer it and to tell of it.
struct Phrase {
    std::string verb;     ///< The verb in its plain form, such as `play`.
    std::string rest{};   ///< What follows the verb.
    std::string note{};   ///< What helps to choose it, such as its cost. It is not told.
    bool untold = false;  ///< Leaves the move out of the story, since what follows from it says enough.
    bool last = false;    ///< It is offered after the other moves, as ending the turn is.

    /// The words for a menu of moves: `Attach Spark to Otter`.
    [[nodiscard]] std::string offered() const;
    /// The words for the story: `Alice attaches Spark to Otter`.
    [[nodiscard]] std::string told(std::string_view who) const;
};

}  // namespace riffle

namespace riffle::detail::runtime {

// What a card is called by someone who does not know it.
inline constexpr std::string_view unknown_card = "a card";

// Short, distinct names for the players of these decks.
[[nodiscard]] std::vector<std::string> player_names(std::span<const std::string> deck_names,
                                                    std::size_t players);

// A player's name in the colour of their seat.
[[nodiscard]] std::string in_colour(std::span<const std::string> players, PlayerID player);

// What the ids of one view or one report stand for.
struct Names {
    struct Card {
        std::string name;
        PlayerID holder;
        DefinitionID definition;  ///< None if it is unknown.
    };

    std::span<const std::string> players{};
    std::vector<Card> cards{};
    PlayerID subject{};  ///< Whose cards need no owner's name.
    bool riffle_sees_all = false;

    [[nodiscard]] std::string player(PlayerID id) const { return in_colour(players, id); }
    /// A card's name alone.
    [[nodiscard]] std::string bare(CardID id) const;
    /// A card's name, after its holder's unless that is the subject.
    [[nodiscard]] std::string card(CardID id) const;
    [[nodiscard]] PlayerID holder(CardID id) const;
};

// One sentence of a story. Neighbours that differ only in their `item` are told as one, with a list.
struct Line {
    enum class Kind { heading, action, effect, step };
    Kind kind = Kind::effect;
    std::string text{};
    std::string item{};
    std::string tail{};
    std::vector<std::string> stack{};  // What is on it afterwards, bottom first, if that is shown.
};

using Story = std::vector<Line>;

// A story with its lists joined, so that each line's `text` is a heading or a whole sentence.
[[nodiscard]] Story sentences_of(const Story& story);

// A story, laid out for the screen.
[[nodiscard]] std::string laid_out(const Story& story);

}  // namespace riffle::detail::runtime
