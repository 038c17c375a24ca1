#include "c/calls.hpp"

#include <array>
#include <filesystem>
#include <thread>
#include <vector>

#ifdef __GLIBC__
#include <dlfcn.h>
#include <malloc.h>
#endif

namespace c_test::handles {

TEST_CASE("a handle that is closed, made up or of another kind is an error") {
    const Table table;
    const Handle closed{riffle_start, table.rules.value, nullptr};
    done(riffle_close, closed.value);
    for (const riffle_handle bad : {riffle_handle{0}, riffle_handle{1}, closed.value, table.rules.value}) {
        CHECK(call(riffle_apply, bad, 0, 0).status == RIFFLE_BAD_HANDLE);
        CHECK(call(riffle_shape_of, bad, nullptr).status == RIFFLE_BAD_HANDLE);
        CHECK(call(riffle_envs_reset, bad, nullptr, nullptr).status == RIFFLE_BAD_HANDLE);
    }
    CHECK(call(riffle_describe, table.match.value).text == "this handle is not that of rules");
    CHECK(call(riffle_close, closed.value).status == RIFFLE_BAD_HANDLE);
    play(table.match, 1);
}

TEST_CASE("a match outlives the handle of its rules") {
    const Table table;
    done(riffle_close, table.rules.value);
    play(table.match);
    CHECK(json_of(riffle_standing, table.match.value)["over"] == true);
}

TEST_CASE("threads that share a match take turns") {
    const Table table;
    const auto play_on = [match = table.match.value] {
        for (std::int32_t player = 0; riffle_to_move(match, &player, nullptr) == RIFFLE_OK && player >= 0;)
            riffle_apply(match, player, 0, nullptr);
    };
    std::thread other{play_on};
    play_on();
    other.join();
    const Table alone;
    play(alone.match);
    CHECK(table.saved() == alone.saved());
}

TEST_CASE("environments refuse arrays of the wrong size, and a step before a reset") {
    const Table table;
    const Handle envs{riffle_envs_open, table.rules.value, R"({"count": 1, "seed": 1})"};
    riffle_shape shape{};
    done(riffle_shape_of, envs.value, &shape);
    std::vector<float> observation(static_cast<std::size_t>(shape.features));
    std::vector<std::uint8_t> mask(static_cast<std::size_t>(shape.actions));
    std::array<float, 2> rewards{};
    std::array<std::uint8_t, 2> ended{};
    std::int32_t player = -1;
    std::int32_t action = 0;
    riffle_step step{shape, observation.data(), mask.data(), &player, rewards.data(), &ended[0], &ended[1]};

    CHECK_THAT(refusal(riffle_envs_step, envs.value, &action, &step), ContainsSubstring("Call reset first"));
    --step.shape.features;
    CHECK_THAT(refusal(riffle_envs_reset, envs.value, nullptr, &step),
               ContainsSubstring("the arrays are for"));
    ++step.shape.features;
    done(riffle_envs_reset, envs.value, nullptr, &step);
    while (ended[0] == 0) {
        done(riffle_envs_sample, envs.value, &action, 1);
        done(riffle_envs_step, envs.value, &action, &step);
    }
    CHECK(rewards[0] * rewards[1] == -1);
}

#ifdef __GLIBC__

// Under a sanitizer glibc holds nothing, and the sanitizer looks for leaks itself.
void check_no_leak(int matches) {
    const Table table;
    const auto make_and_drop = [&](int count) {
        int failed = 0;
        for (riffle_match match = 0; count > 0; --count) {
            failed += riffle_start(table.rules, R"({"seed": 1})", &match, nullptr);
            failed += riffle_apply(match, 0, 0, nullptr);
            failed += call(riffle_apply, match, 0, -1).status == RIFFLE_OK ? 1 : 0;
            failed += riffle_close(match, nullptr);
        }
        return failed;
    };
    make_and_drop(10);
    const std::size_t before = mallinfo2().uordblks;
    const int failed = make_and_drop(matches);
    const std::size_t after = mallinfo2().uordblks;
    CHECK(failed == 0);
    // The smallest block has 32 bytes, and glibc counts the few that it keeps at hand as in use.
    CHECK(after < before + static_cast<std::size_t>(std::min(32 * matches, 1 << 16)));
}

TEST_CASE("matches that are made and dropped leak nothing") {
    check_no_leak(200);
}

TEST_CASE("nor do a million", "[.full]") {
    check_no_leak(1'000'000);
}

TEST_CASE("two games play in one process, and neither takes the other's handles") {
    Dl_info lanes{};
    REQUIRE(dladdr(dlsym(RTLD_NEXT, "riffle_open"), &lanes) != 0);
    const auto path = std::filesystem::path{lanes.dli_fname}.replace_filename("libquickstart.so");
    void* other = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    REQUIRE(other != nullptr);
    const auto its = [&]<class Function>(Function* /*like*/, const char* name) {
        return reinterpret_cast<Function*>(dlsym(other, name));
    };

    const Table table;
    riffle_rules rules = 0;
    done(its(riffle_open, "riffle_open"), nullptr, &rules);
    CHECK(json_of(its(riffle_describe, "riffle_describe"), rules)["name"] == "skirmish");
    CHECK(json_of(riffle_describe, table.rules.value)["name"] == "lanes");
    CHECK(json_of(its(riffle_simulate, "riffle_simulate"), rules, R"({"games": 2})", nullptr,
                  nullptr)["games"] == 2);
    CHECK(call(riffle_describe, rules).status == RIFFLE_BAD_HANDLE);
    CHECK(call(its(riffle_apply, "riffle_apply"), table.match.value, 0, 0).status == RIFFLE_BAD_HANDLE);

    const std::string save = table.saved();
    riffle_match match = 0;
    CHECK_THAT(refusal(its(riffle_load, "riffle_load"), rules, save.c_str(), save.size(), &match),
               ContainsSubstring("this is a game of lanes, not of skirmish"));
    done(its(riffle_close, "riffle_close"), rules);
}

#endif

}  // namespace c_test::handles
