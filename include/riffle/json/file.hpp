#pragma once

#include <riffle/json/text.hpp>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace riffle {

namespace detail {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

inline std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

// Writing is exclusive: it fails if the file exists.
inline OpenFile open_file(const std::filesystem::path& path, bool writing) {
#ifdef _WIN32
    return OpenFile{::_wfopen(path.c_str(), writing ? L"wbx" : L"rb")};
#else
    return OpenFile{std::fopen(path.c_str(), writing ? "wbx" : "rb")};
#endif
}

inline std::error_code write_to_disk(OpenFile file, std::string_view text) {
    errno = 0;
    if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() || std::fflush(file.get()) != 0)
        return last_error();
#ifdef _WIN32
    if (::_commit(::_fileno(file.get())) != 0) return last_error();
#else
    if (::fsync(::fileno(file.get())) != 0 && errno != EINVAL) return last_error();
#endif
    return std::fclose(file.release()) == 0 ? std::error_code{} : last_error();
}

// The text is on the disk under another name before it takes the target's.
inline std::error_code replace_file(const std::filesystem::path& target, std::string_view text) {
    namespace fs = std::filesystem;
    fs::path draft;
    OpenFile file;
    for (int attempt = 0; !file; ++attempt) {
        draft = fs::path{target}.concat(fmt::format(".{}.tmp", attempt));
        file = open_file(draft, true);
        if (!file && (errno != EEXIST || attempt == 999)) return last_error();
    }
    std::error_code ignored;
    if (const fs::file_status old = fs::status(target, ignored); fs::exists(old))
        fs::permissions(draft, old.permissions(), ignored);
    std::error_code problem = write_to_disk(std::move(file), text);
    if (!problem) fs::rename(draft, target, problem);
    if (problem) fs::remove(draft, ignored);
    return problem;
}

inline json::Error file_error(const std::filesystem::path& path, std::string cause) {
    const auto name = path.u8string();
    return {std::string(name.begin(), name.end()), std::move(cause)};
}

}  // namespace detail

namespace json {

/// Reads a file of JSON, within limits.
inline Result<Value, Error> read_file(const std::filesystem::path& path, const Limits& limits = {}) {
    const detail::OpenFile file = detail::open_file(path, false);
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
    namespace fs = std::filesystem;
    std::error_code problem;
    const fs::file_status old = fs::status(path, problem);
    if (path.empty() || (fs::exists(old) && !fs::is_regular_file(old)))
        return detail::file_error(path, "cannot be written: it is not an ordinary file");
    problem.clear();
    // A link stays a link, and the file that it leads to is replaced.
    const fs::path target = fs::exists(old) ? fs::canonical(path, problem) : path;
    if (!problem) problem = detail::replace_file(target, pretty(value));
    if (problem) return detail::file_error(path, "cannot be written: " + problem.message());
    return {};
}

}  // namespace json

}  // namespace riffle
