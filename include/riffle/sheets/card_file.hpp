#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace riffle {

/// A sheet of cards, as it was saved.
struct CardFile {
    std::string name;   ///< What messages call it.
    std::string bytes;  ///< All that is in it.
};

namespace detail::sheets {

// A card file as cells, for an editor. A row ends with its last filled cell.
struct Grid {
    std::string name;
    std::size_t header = 0;  // Its place among the rows.
    std::vector<std::vector<std::string>> rows{};
};

}  // namespace detail::sheets

/// Reads files, and the `.csv` and `.tsv` files in folders. Throws `BadInput`.
[[nodiscard]] std::vector<CardFile> read_card_files(std::span<const std::string> paths);

}  // namespace riffle
