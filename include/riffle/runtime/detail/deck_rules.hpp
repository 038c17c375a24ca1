#pragma once

#include <riffle/core/ids.hpp>

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace riffle::detail::runtime {

// A `Playable`'s rules for decks, without the game's type.
struct DeckRules {
    struct Rule {
        std::string text;
        std::function<bool(std::span<const DefinitionID>)> holds;
    };

    int least = 1;
    int most = 1;
    std::optional<int> most_in_sideboard{};
    std::vector<std::string> banned{};
    std::function<bool(DefinitionID)> may_lead{};  // Null if decks have no leader.
    std::function<bool(DefinitionID leader, DefinitionID card)> leader_allows{};
    std::vector<Rule> others{};
};

}  // namespace riffle::detail::runtime
