#pragma once

// Riffle's file names are UTF-8. On Windows, `std::filesystem` would take a plain string to be in a code
// page.

#include <filesystem>
#include <string>
#include <string_view>

namespace riffle::detail {

inline std::filesystem::path path_named(std::string_view name) {
    return std::u8string(name.begin(), name.end());
}

inline std::string name_of_path(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

}  // namespace riffle::detail
