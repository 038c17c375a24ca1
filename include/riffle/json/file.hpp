#pragma once

#include <riffle/json/detail/draft.hpp>
#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/json/text.hpp>

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace riffle {

namespace detail {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

inline OpenFile open_to_read(const std::filesystem::path& path) {
#ifdef _WIN32
    return OpenFile{::_wfopen(path.c_str(), L"rb")};
#else
    return OpenFile{std::fopen(path.c_str(), "rb")};
#endif
}

// Where a chain of links ends, even if nothing is there yet.
inline std::filesystem::path past_links(std::filesystem::path path, std::error_code& problem) {
    std::error_code ignored;
    for (int links = 0; !problem && std::filesystem::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / std::filesystem::read_symlink(path, problem);
        if (links == 40) problem = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

inline json::Error file_error(const std::filesystem::path& path, std::string cause) {
    return {name_of_path(path), std::move(cause)};
}

inline json::Error write_error(const std::filesystem::path& path, const std::string& cause) {
    return file_error(path, "cannot be written: " + cause);
}

// The file that writing to `path` replaces. A link stays a link, and the file that it leads to is replaced.
inline Result<std::filesystem::path, json::Error> file_to_replace(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    std::error_code problem;
    const fs::file_status old = fs::status(path, problem);
    if (path.empty() || (fs::exists(old) && !fs::is_regular_file(old)))
        return write_error(path, "it is not an ordinary file");
    if (fs::exists(old) && is_read_only(path, old.permissions())) return write_error(path, "it is read-only");
    problem.clear();
    fs::path target = past_links(path, problem);
    if (problem) return write_error(path, problem.message());
    return target;
}

}  // namespace detail

namespace json {

/// Reads a file of JSON, within limits.
inline Result<Value, Error> read_file(const std::filesystem::path& path, const Limits& limits = {}) {
    const detail::OpenFile file = detail::open_to_read(path);
    if (!file) return detail::file_error(path, "cannot be read: " + detail::last_error().message());
    std::string text;
    std::array<char, 8192> block{};
    while (text.size() <= limits.bytes) {
        const std::size_t got = std::fread(block.data(), 1, block.size(), file.get());
        text.append(block.data(), got);
        if (got < block.size()) break;
    }
    if (std::ferror(file.get()) != 0)
        return detail::file_error(path, "cannot be read: " + detail::last_error().message());
    Result<Value, Error> parsed = parse(text, limits);
    if (!parsed) return detail::file_error(path, parsed.error().message());
    return parsed;
}

/// Writes a file whole or not at all: after a failure or a crash, the previous one is as it was.
inline Result<void, Error> write_file(const std::filesystem::path& path, const Value& value) {
    const Result<std::filesystem::path, Error> target = detail::file_to_replace(path);
    if (!target) return target.error();
    if (const std::error_code problem = detail::Draft{*target}.replace_target(pretty(value)))
        return detail::write_error(path, problem.message());
    return {};
}

}  // namespace json

}  // namespace riffle
