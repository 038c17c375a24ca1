#pragma once

#include <riffle/decks/problem.hpp>
#include <riffle/json/detail/utf8_path.hpp>
#include <riffle/json/file.hpp>

#include <filesystem>
#include <span>
#include <string>

namespace riffle::detail::terminal {

namespace {

// A file that long work will be written to, whole or not at all. It is tried at once. It throws `BadInput`.
class OutputFile {
public:
    explicit OutputFile(std::string name) : name_{std::move(name)} {
        namespace fs = std::filesystem;
        const auto target = file_to_replace(path_named(name_));
        if (!target) throw BadInput{target.error().message()};
        target_ = *target;
        // A file that is there stays as it is until there is something to replace it with.
        std::error_code ignored;
        const fs::path trial =
            fs::exists(target_, ignored) ? target_.parent_path() / ".riffle-trial.tmp" : target_;
        if (const std::error_code problem = Draft{trial}.replace_target("")) refuse_for(problem.message());
        fs::remove(trial, ignored);
    }

    // Whether writing it would replace this file, or would put a file into this folder.
    bool is(std::string_view other) const { return same(target_, path_named(other)); }
    bool is_in(std::string_view folder) const {
        return same(target_.parent_path() / ".", path_named(folder) / ".");
    }

    void write(std::string_view text) const {
        if (const std::error_code problem = Draft{target_}.replace_target(text))
            refuse_for(problem.message());
    }

    [[noreturn]] void refuse_for(std::string_view cause) const {
        throw BadInput{fmt::format("{}: cannot be written: {}", name_, cause)};
    }

private:
    static bool same(const std::filesystem::path& a, const std::filesystem::path& b) {
        namespace fs = std::filesystem;
        std::error_code ignored;
        const auto whole = [&](const fs::path& path) {
            return fs::weakly_canonical(fs::absolute(past_links(path, ignored), ignored), ignored);
        };
        return fs::equivalent(a, b, ignored) || (!whole(a).empty() && whole(a) == whole(b));
    }

    std::string name_;
    std::filesystem::path target_;
};

}  // namespace

}  // namespace riffle::detail::terminal
