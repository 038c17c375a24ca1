#pragma once

// The C functions of lanes, with their replies as strings.

#include "support/catch.hpp"

#include <riffle/c.h>
#include <riffle/json.hpp>

#include <string>

namespace c_test {

using Catch::Matchers::ContainsSubstring;
using riffle::json::Value;

struct Answer {
    riffle_status status;
    std::string text;
};

template <class Function, class... Arguments>
Answer call(Function function, Arguments... arguments) {
    char* reply = nullptr;
    const riffle_status status = function(arguments..., &reply);
    Answer answer{status, reply != nullptr ? reply : ""};
    riffle_free(reply);
    return answer;
}

template <class Function, class... Arguments>
std::string done(Function function, Arguments... arguments) {
    const Answer answer = call(function, arguments...);
    INFO(answer.text);
    REQUIRE(answer.status == RIFFLE_OK);
    return answer.text;
}

template <class Function, class... Arguments>
Value json_of(Function function, Arguments... arguments) {
    return Value::parse(done(function, arguments...));
}

template <class Function, class... Arguments>
std::string refusal(Function function, Arguments... arguments) {
    const Answer answer = call(function, arguments...);
    CHECK(answer.status == RIFFLE_REFUSED);
    return answer.text;
}

// Closes a handle, unless the test has.
struct Handle {
    riffle_handle value = 0;

    template <class Function, class... Arguments>
    explicit Handle(Function function, Arguments... arguments) {
        done(function, arguments..., &value);
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { riffle_close(value, nullptr); }

    operator riffle_handle() const { return value; }
};

struct Table {
    Handle rules;
    Handle match;

    explicit Table(const char* options = R"({"seed": 1})", const char* source = nullptr)
        : rules{riffle_open, source}, match{riffle_start, rules.value, options} {}

    std::string saved() const { return done(riffle_save, match.value, nullptr); }
};

inline std::int32_t to_move(riffle_match match) {
    std::int32_t player = 0;
    done(riffle_to_move, match, &player);
    return player;
}

// Makes the first legal move, this many times or to the end.
inline void play(riffle_match match, int moves = 10'000) {
    for (; moves > 0 && to_move(match) != RIFFLE_NOBODY; --moves)
        done(riffle_apply, match, to_move(match), 0);
}

}  // namespace c_test
