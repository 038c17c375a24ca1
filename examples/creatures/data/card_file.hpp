#pragma once

#include "creatures/data/card_facts.hpp"
#include "creatures/data/problem.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// A card and where it was defined.
struct CardRecord {
    CardFacts card{};
    std::string file{};
    int line = 0;
};

/// The short name by which deck lists know a set.
struct SetCode {
    std::string code{};
    std::string set{};
};

/// The sound cards of a pokemontcg.io card file; the others become problems.
[[nodiscard]] std::vector<CardRecord> parse_card_file(std::string_view bytes, const std::string& file,
                                                      Problems& problems);

/// The codes in a pokemontcg.io `sets.json`; a set without one goes by its id.
[[nodiscard]] std::vector<SetCode> parse_set_file(std::string_view bytes, const std::string& file,
                                                  Problems& problems);

}  // namespace creatures
