#include "support/catch.hpp"

#include <riffle/json.hpp>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <random>

#ifndef _WIN32
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace file_test {

using Catch::Matchers::ContainsSubstring;
using namespace std::string_view_literals;
namespace fs = std::filesystem;
namespace json = riffle::json;

struct Folder {
    fs::path path = fs::temp_directory_path() / fmt::format("riffle-{}", std::random_device{}());
    Folder() { fs::create_directory(path); }
    ~Folder() { fs::remove_all(path); }
    std::ptrdiff_t entries() const { return std::distance(fs::directory_iterator{path}, {}); }
};

std::string refusal_of(std::string_view text, const json::Limits& limits = {}) {
    return json::parse(text, limits).error().message();
}

TEST_CASE("text that is not JSON is refused with its place and cause") {
    CHECK(refusal_of(" \n") == "the text is empty");
    CHECK_THAT(refusal_of("{\n  \"a\": [1,"), ContainsSubstring("line 2") && ContainsSubstring("cut short"));
    CHECK_THAT(refusal_of("{\n  \"a\": ?}"), ContainsSubstring("line 2, column 8: this is not JSON"));
    CHECK_THAT(refusal_of("{} {}"), ContainsSubstring("not JSON"));
    CHECK_THAT(refusal_of("[1e999]"), ContainsSubstring("overflow"));
    CHECK_THAT(refusal_of("[\"\xC3\x28\"]"), ContainsSubstring("UTF-8"));
    CHECK_THAT(refusal_of("\xFF\xFE{\0}\0"sv), ContainsSubstring("UTF-16"));
    CHECK_THAT(refusal_of("{}\0\0"sv), ContainsSubstring("zero byte"));
    CHECK(refusal_of(R"({"a": 1, "a": 2})") == "the field 'a' is given twice");
    CHECK(json::parse("\xEF\xBB\xBF[1]\r\n").value() == json::Value::array({1}));
}

TEST_CASE("text is held to its limits") {
    CHECK_THAT(refusal_of(std::string(100'000, '[')), ContainsSubstring("deeper than the limit of 64"));
    CHECK(json::parse(std::string(64, '[') + std::string(64, ']')).has_value());
    CHECK_THAT(refusal_of("[1,2,3]", {.values = 3}), ContainsSubstring("limit of 3 values"));
    CHECK_THAT(refusal_of("[1,2,3]", {.bytes = 6}), ContainsSubstring("limit of 6 bytes"));
    CHECK(json::parse("[1,2,3]", {.bytes = 7, .values = 4}).has_value());
}

TEST_CASE("a file is replaced whole, and nothing is left beside it") {
    const Folder folder;
    const fs::path file = folder.path / "game.json";
    const json::Value second = json::parse(R"({"a": {"b": [{"c": "\n"}, 2], "d": {}}, "e": []})").value();
    json::write_file(file, "first").value();
    json::write_file(file, second).value();
    CHECK(json::read_file(file).value() == second);
    CHECK(folder.entries() == 1);
    CHECK_THAT(json::read_file(file, {.bytes = 9}).error().message(),
               ContainsSubstring("game.json: the text is larger"));

    // Somebody else's file.
    std::ofstream{folder.path / "game.json.0.tmp"} << "7";
    json::write_file(file, 3).value();
    CHECK(json::read_file(folder.path / "game.json.0.tmp").value() == 7);
}

TEST_CASE("a file that cannot be read or written is named") {
    const Folder folder;
    CHECK_THAT(json::read_file(folder.path / "gone.json").error().message(),
               ContainsSubstring("gone.json: cannot be read"));
    CHECK_THAT(json::read_file(folder.path).error().cause, ContainsSubstring("cannot be read"));
    CHECK_THAT(json::write_file(folder.path / "no" / "game.json", 1).error().message(),
               ContainsSubstring("game.json: cannot be written"));
    CHECK_THAT(json::write_file(folder.path, 1).error().cause, ContainsSubstring("not an ordinary file"));
    CHECK(folder.entries() == 0);
}

TEST_CASE("a read-only file is refused, and stays as it was") {
    const Folder folder;
    const fs::path file = folder.path / "game.json";
    json::write_file(file, 1).value();
    fs::permissions(file, fs::perms::owner_read);
    CHECK(json::write_file(file, 2).error().cause == "cannot be written: it is read-only");
    CHECK(json::read_file(file).value() == 1);
    fs::permissions(file, fs::perms::owner_all);
}

TEST_CASE("the draft of a writer that was killed is removed") {
    const Folder folder;
    std::ofstream{folder.path / ".riffle-draft-0.tmp"} << "{";
    fs::last_write_time(folder.path / ".riffle-draft-0.tmp",
                        fs::file_time_type::clock::now() - std::chrono::hours{1});
    json::write_file(folder.path / "game.json", 1).value();
    CHECK(folder.entries() == 1);
}

#ifndef _WIN32
TEST_CASE("the draft of a writer that is at work is left alone") {
    const Folder folder;
    const fs::path draft = folder.path / ".riffle-draft-0.tmp";
    std::ofstream{draft} << "7";
    const int held = open(draft.c_str(), O_RDONLY);
    REQUIRE(flock(held, LOCK_EX) == 0);
    json::write_file(folder.path / "game.json", 1).value();
    close(held);
    CHECK(json::read_file(draft).value() == 7);
    CHECK(json::read_file(folder.path / "game.json").value() == 1);
}

TEST_CASE("a file with the longest possible name is written") {
    const Folder folder;
    const fs::path file = folder.path / std::string(255, 'x');
    json::write_file(file, 1).value();
    CHECK(json::read_file(file).value() == 1);
}

TEST_CASE("a link that leads nowhere yet stays a link, and one that leads to itself is refused") {
    const Folder folder;
    fs::create_symlink("game.json", folder.path / "latest.json");
    json::write_file(folder.path / "latest.json", 1).value();
    CHECK(fs::is_symlink(folder.path / "latest.json"));
    CHECK(json::read_file(folder.path / "game.json").value() == 1);

    fs::create_symlink("circle.json", folder.path / "circle.json");
    CHECK_THAT(json::write_file(folder.path / "circle.json", 1).error().cause,
               ContainsSubstring("cannot be written"));
}

TEST_CASE("a write that fails halfway leaves the previous file as it was") {
    const Folder folder;
    const fs::path file = folder.path / "game.json";
    json::write_file(file, "previous").value();

    rlimit usual{};
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    const rlimit nearly_full{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &nearly_full);
    const auto written = json::write_file(file, std::string(10'000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK_THAT(written.error().cause, ContainsSubstring("cannot be written"));
    CHECK(json::read_file(file).value() == "previous");
    CHECK(folder.entries() == 1);
}

TEST_CASE("writing keeps a link, and the permissions of a private file") {
    const Folder folder;
    const fs::path file = folder.path / "game.json";
    const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
    json::write_file(file, 1).value();
    fs::permissions(file, own);
    fs::create_symlink(file, folder.path / "latest.json");
    json::write_file(folder.path / "latest.json", 2).value();
    CHECK(json::read_file(file).value() == 2);
    CHECK(fs::status(file).permissions() == own);
}
#endif

}  // namespace file_test
