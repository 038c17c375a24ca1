#pragma once

#include "support/catch.hpp"

#include <cstdlib>
#include <filesystem>

namespace support {

/// The folder of public card data. A case that calls this is tagged [data], and ends here if it is missing.
inline std::filesystem::path card_data() {
    const char* const chosen = std::getenv("RIFFLE_CARD_DATA");
    std::filesystem::path folder = chosen != nullptr && *chosen != '\0' ? chosen : "../shared/creatures/data";
    if (!std::filesystem::is_directory(folder)) {
        // Catch2 2 cannot skip, so CTest looks for the first words of this message instead.
        FAIL("no card data: set RIFFLE_CARD_DATA to its folder (tried " << folder.string() << ")");
    }
    return folder;
}

}  // namespace support
