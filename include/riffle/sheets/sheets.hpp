#pragma once

#include <riffle/cards/card_manager.hpp>
#include <riffle/decks/problem.hpp>
#include <riffle/effects/word.hpp>
#include <riffle/sheets/card_file.hpp>

#include <functional>
#include <span>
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
        Effect<Game> steps;  ///< All of it, with its rules text.
        AbilityKind kind;    ///< `activated`, unless a word such as `when` makes it another kind.
    };

    /// What a row says.
    struct Row {
        typename Game::Printed printed{};  ///< The card has it already, and its stats.
        std::vector<Written> abilities{};  ///< In order.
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

    Manager riffle_load(std::span<const std::string> paths) const { return load(read_card_files(paths)); }
};

}  // namespace riffle
