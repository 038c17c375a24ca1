#pragma once

#include "creatures/data/card_facts.hpp"
#include "creatures/data/problem.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace creatures {

/// The size past which a file of cards or sets is refused.
inline constexpr std::size_t card_file_bytes = std::size_t{16} << 20U;

/// A card and where it was defined.
struct CardRecord {
    CardFacts card{};
    std::string file{};
};

/// The short name by which deck lists know a set.
struct SetCode {
    std::string code{};
    std::string set{};
};

/// The cards of a pokemontcg.io card file. One with no id, name or supertype is a problem; any other odd one
/// has a `flaw`.
[[nodiscard]] std::vector<CardRecord> parse_card_file(std::string_view bytes, const std::string& file,
                                                      Problems& problems);

/// The codes in a pokemontcg.io `sets.json`; a set without one goes by its id.
[[nodiscard]] std::vector<SetCode> parse_set_file(std::string_view bytes, const std::string& file,
                                                  Problems& problems);

}  // namespace creatures
