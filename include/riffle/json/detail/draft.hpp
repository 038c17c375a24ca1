#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace riffle::detail {

inline std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

// A file beside a target, which takes the target's name once all of it is on the disk. Its writer holds it
// locked, so one that is not locked was left by a writer that was killed, and is removed.
class Draft {
public:
    explicit Draft(std::filesystem::path target) : target_{std::move(target)} {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { close(); }

    std::error_code replace_target(std::string_view text) {
        namespace fs = std::filesystem;
        if (const std::error_code problem = create()) return problem;
        std::error_code ignored;
        if (const fs::file_status old = fs::status(target_, ignored); fs::exists(old))
            fs::permissions(path_, old.permissions(), ignored);
        std::error_code problem = write(text);
        if (!problem) fs::rename(path_, target_, problem);
        if (problem) fs::remove(path_, ignored);
        else sync_folder();
        return problem;
    }

private:
    // The name does not grow with the target's, which may be as long as a name can be.
    std::error_code create() {
        for (int attempt = 0; attempt < 1000; ++attempt) {
            path_ = target_.parent_path() / fmt::format(".riffle-draft-{}.tmp", attempt);
            remove_if_left();
            if (open_new()) return {};
            if (errno != EEXIST) break;
        }
        return last_error();
    }

#ifdef _WIN32
    // Windows removes no file that is open. It renames none either, so a live draft is closed for a moment.
    void remove_if_left() const {
        std::error_code problem;
        const auto written = std::filesystem::last_write_time(path_, problem);
        if (!problem && decltype(written)::clock::now() - written > std::chrono::minutes{1})
            std::filesystem::remove(path_, problem);
    }

    bool open_new() {
        file_ = ::_wopen(path_.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
        return file_ >= 0;
    }

    std::error_code write(std::string_view text) {
        std::error_code problem;
        while (!problem && !text.empty()) {
            const auto size = static_cast<unsigned>((std::min)(text.size(), std::size_t{1} << 30U));
            if (const int written = ::_write(file_, text.data(), size); written <= 0) problem = last_error();
            else text.remove_prefix(static_cast<std::size_t>(written));
        }
        if (!problem && ::_commit(file_) != 0) problem = last_error();
        close();
        return problem;
    }

    void close() {
        if (file_ >= 0) ::_close(std::exchange(file_, -1));
    }

    void sync_folder() const {}
#else
    // Between opening a draft and locking it, another writer may have removed or renamed it.
    bool is_at_path(int file) const {
        struct stat opened {};
        struct stat named {};
        return ::fstat(file, &opened) == 0 && ::lstat(path_.c_str(), &named) == 0 &&
               opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
    }

    void remove_if_left() const {
        const int left = ::open(path_.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (left < 0) return;
        if (::flock(left, LOCK_EX | LOCK_NB) == 0 && is_at_path(left)) ::unlink(path_.c_str());
        ::close(left);
    }

    // Where the file system has no locks, nobody else gets one either.
    bool open_new() {
        file_ = ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file_ < 0) return false;
        if ((::flock(file_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && is_at_path(file_))
            return true;
        close();
        errno = EEXIST;
        return false;
    }

    std::error_code write(std::string_view text) const {
        while (!text.empty()) {
            const ssize_t written = ::write(file_, text.data(), text.size());
            if (written < 0 && errno != EINTR) return last_error();
            if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
        }
        return sync(file_) ? std::error_code{} : last_error();
    }

    static bool sync(int file) {
#ifdef F_FULLFSYNC
        if (::fcntl(file, F_FULLFSYNC) == 0) return true;  // On macOS, fsync stops at the drive's cache.
#endif
        return ::fsync(file) == 0 || errno == EINVAL;
    }

    void close() {
        if (file_ >= 0) ::close(std::exchange(file_, -1));
    }

    // The target has been replaced by now, so there is no failure to report.
    void sync_folder() const {
        const int folder = ::open((target_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
        if (folder < 0) return;
        sync(folder);
        ::close(folder);
    }
#endif

    std::filesystem::path target_;
    std::filesystem::path path_;
    int file_ = -1;
};

inline bool is_read_only(const std::filesystem::path& path, std::filesystem::perms permissions) {
    using std::filesystem::perms;
    if ((permissions & (perms::owner_write | perms::group_write | perms::others_write)) == perms::none)
        return true;
#ifdef _WIN32
    return ::_waccess(path.c_str(), 2) != 0;
#else
    return ::access(path.c_str(), W_OK) != 0;
#endif
}

}  // namespace riffle::detail
