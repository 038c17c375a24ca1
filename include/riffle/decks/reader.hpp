#pragma once

#include <riffle/decks/problem.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riffle::decks {

/// What a deck list says, whichever way it was written. Its cards have not been looked up.
struct List {
    /// One card line.
    struct Card {
        int line = 0;  ///< The line's number; 0 in a JSON deck.

        /// How many copies; 0 if that could not be read, which is a problem already reported.
        int count = 0;
        std::string
            reference{};  ///< A name or an id and, in a game with printings, perhaps a set and number.
    };
    /// A line such as `Hero: Mara`, whose label is one of the reader's `settings`.
    struct Setting {
        int line = 0;         ///< Where it is.
        std::string label{};  ///< As the reader spells it.
        std::string value{};  ///< What follows the colon.
    };

    std::string file{};               ///< Where it is from.
    std::string name{};               ///< A JSON deck's name, or else the file's, less folder and extension.
    std::vector<Card> cards{};        ///< The card lines in the order written, without the sideboard.
    std::vector<Setting> settings{};  ///< The setting lines, in the order written.
    bool counted = true;              ///< False if a line's count is unknown, and with it the deck's size.
    std::vector<Card> sideboard{};    ///< The sideboard's card lines, if the reader has `reads_sideboard`.
};

/// Reads deck lists for one game, as text in any dialect, as a sheet or as JSON. It checks a deck's size, and
/// asks about cards only to tell them from titles and headings.
struct Reader {
    int least = 1;  ///< How many cards a deck needs.
    int most = 1;   ///< How many it may have.
    /// Whether the text is a card's name.
    std::function<bool(std::string_view)> is_name{};
    /// Whether it is any reference to a card. Without this, the game has no printings: a set and number
    /// after a name are dropped.
    std::function<bool(std::string_view)> is_printing{};
    std::vector<std::string> headings{};  ///< The game's own headings, in any spelling.
    std::vector<std::string> settings{};  ///< The labels of its own settings.

    /// Whether to read a sideboard; otherwise its lines are passed over.
    bool reads_sideboard = false;

    /// Reads the deck that `FILE` or `FILE:NAME` stands for, or that a host has given as text. There may be a
    /// list and problems too.
    [[nodiscard]] std::optional<List> load(const std::string& argument, std::vector<Problem>& problems) const;

    /// The same for a list in memory, which messages call `file`. `name` picks one deck out of JSON.
    [[nodiscard]] std::optional<List> read(std::string_view bytes, const std::string& file,
                                           std::vector<Problem>& problems, std::string_view name = {}) const;
};

}  // namespace riffle::decks

namespace riffle::detail::lists {

// An argument that carries its list, for a host with no files. No file's name holds a zero byte.
inline std::string carrying(const std::string& name, const std::string& list) {
    return name + '\0' + list;
}

inline bool is_carried(std::string_view argument) {
    return argument.find('\0') != std::string_view::npos;
}

}  // namespace riffle::detail::lists
