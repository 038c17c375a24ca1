#pragma once

#include <riffle/decks/problem.hpp>
#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/text/spelling.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

namespace riffle::decks {

std::string format_problems(const std::vector<Problem>& problems) {
    std::string lines;
    for (const Problem& problem : problems)
        lines += fmt::format("{}{}: {}\n", problem.file,
                             problem.line > 0 ? fmt::format(":{}", problem.line) : "", problem.message);
    return lines;
}

bool is_file(const std::string& path) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(detail::path_named(path), ignored);
    return exists(status) && !is_directory(status);
}

std::vector<std::string> files_at(const std::string& path, const std::vector<std::string>& extensions,
                                  std::vector<Problem>& problems) {
    const std::filesystem::path folder = detail::path_named(path);
    std::error_code error;
    if (!std::filesystem::is_directory(folder, error)) return {path};
    std::vector<std::string> files;
    for (std::filesystem::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = detail::name_of_path(entry->path().filename());
        const std::string extension = text::fold(detail::name_of_path(entry->path().extension()));
        if (std::count(extensions.begin(), extensions.end(), extension) > 0 && !name.starts_with('.') &&
            !name.starts_with('~'))
            files.push_back(detail::name_of_path(entry->path()));
    }
    if (error)
        problems.push_back({path, 0, Cause::unreadable, "the folder cannot be read: " + error.message()});
    else if (files.empty())
        problems.push_back({path, 0, Cause::unreadable,
                            fmt::format("this folder has no .{} file", fmt::join(extensions, " or ."))});
    std::sort(files.begin(), files.end());
    return files;
}

std::optional<std::string> read_file(const std::string& path, std::size_t limit,
                                     std::vector<Problem>& problems) {
    const auto refuse = [&](const char* why) {
        problems.push_back({path, 0, Cause::unreadable, why});
        return std::nullopt;
    };
    const std::filesystem::path file = detail::path_named(path);
    std::error_code error;
    if (std::filesystem::is_directory(file, error)) return refuse("this is a folder, not a file");
    std::ifstream in(file, std::ios::binary);
    if (!in) {
        const bool missing = !std::filesystem::exists(file, error) && !error;
        return refuse(missing ? "there is no such file" : "the file cannot be opened");
    }

    // A pipe has no size to ask for.
    std::string bytes;
    std::array<char, 16384> block{};
    while (in && bytes.size() <= limit) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
    }
    if (in.bad()) return refuse("the file cannot be read");
    return bytes;
}

std::optional<std::string> decode(std::string_view bytes, std::size_t limit, const std::string& file,
                                  std::vector<Problem>& problems) {
    if (bytes.size() > limit) {
        problems.push_back(
            {file, 0, Cause::too_large, fmt::format("the file is past the limit of {} MiB", limit >> 20U)});
        return std::nullopt;
    }
    // UTF-16 with no byte-order mark can be valid UTF-8, but it has zero bytes.
    auto source = bytes.find('\0') == std::string_view::npos ? detail::decoded_utf8(bytes) : std::nullopt;
    if (!source)
        problems.push_back({file, 0, Cause::unreadable,
                            "this is not UTF-8 text; save it with the encoding UTF-8, or from a spreadsheet "
                            "as \"CSV UTF-8\""});
    return source;
}

}  // namespace riffle::decks
