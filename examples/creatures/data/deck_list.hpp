#pragma once

#include "creatures/data/card_pool.hpp"
#include "creatures/data/problem.hpp"
#include "creatures/data/type.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// One card line of a list, before its card is looked up.
struct ListedCard {
    int line = 0;
    int count = 0;            ///< 0 if it could not be read, which is a problem already reported.
    std::string reference{};  ///< A name, a set and number, an id, or a name with one of those.
};

/// What a deck list says, whichever way it was written.
struct DeckList {
    std::string name{};
    std::vector<ListedCard> cards{};
    std::vector<Type> energy{};
    std::vector<int> title_lines{};  ///< Skipped, and so worth a mention if the deck comes out short.
    bool counted = true;             ///< False if a line's count is unknown, and with it the deck's size.
};

/// Reads a list in any text dialect. The pool only tells a card from a title, and a name's X from a count's.
[[nodiscard]] std::optional<DeckList> parse_text_list(std::string_view source, const std::string& file,
                                                      const CardPool& pool, Problems& problems);

/// Reads the deck with this name or id from theme-deck JSON; a file of one deck needs none.
[[nodiscard]] std::optional<DeckList> parse_json_list(std::string source, const std::string& file,
                                                      std::string_view name, Problems& problems);

}  // namespace creatures
