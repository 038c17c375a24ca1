#pragma once

#include <span>
#include <string>
#include <vector>

namespace riffle {

/// A sheet of cards, as it was saved.
struct CardFile {
    std::string name;   ///< What messages call it.
    std::string bytes;  ///< All that is in it.
};

/// Reads files, and the `.csv` and `.tsv` files in folders. Throws `BadInput`.
[[nodiscard]] std::vector<CardFile> read_card_files(std::span<const std::string> paths);

}  // namespace riffle
