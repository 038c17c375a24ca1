#pragma once

#include <riffle/cards/card_manager.hpp>
#include <riffle/decks/problem.hpp>
#include <riffle/effects/word.hpp>
#include <riffle/sheets/card_file.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace riffle {

template <class Game>
class Words;

/// How a game's cards come from card files. It is what a `Playable` takes as its `cards`.
template <class Game>
struct Sheets {
    /// One ability in a row.
    struct Written {
        Effect<Game> steps;  ///< The whole ability, with its rules text.
        AbilityKind kind;    ///< `activated`, unless a word such as `when` makes it another kind.
    };

    /// What a row says.
    struct Row {
        /// The row's printed data, which the card has been given already, as have its stats.
        typename Game::Printed printed{};
        std::vector<Written> abilities{};  ///< The row's abilities, in order.
    };

    using Manager = CardManager<typename Game::Events>;  ///< What holds the cards.

    /// Adds the game's own words.
    std::function<void(Words<Game>&)> words{};
    /// Gives a card its abilities, which by default are added as they stand. It may `fail`.
    std::function<void(CardBuilder<Game>&, const Row&)> build{};
    /// Adds the cards, pools and procedures that are written in C++, before any file is read.
    std::function<void(Manager&)> prepare{};
    /// Turns a file of another format into a sheet, and leaves any other as it is. It may throw `BadInput`.
    std::function<void(CardFile&)> convert{};

    /// The `CARDS` of `riffle_add_game`, and then these. Throws `BadInput`, which names every mistake.
    [[nodiscard]] Manager load(std::vector<CardFile> files = {}) const;
    /// The columns and the words, for someone who writes card files.
    [[nodiscard]] std::string reference() const;

    // The cells of this file, or else of the built-in ones.
    [[nodiscard]] std::vector<detail::sheets::Grid> riffle_grids(std::optional<CardFile> file) const;
    using RiffleSheets = void;
};

}  // namespace riffle
