#pragma once

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/failure.hpp>

#include <optional>
#include <string>

namespace riffle::detail {

// Runs rules on input from outside, and returns the failure hook's message if they reach it.
inline std::optional<std::string> failure_of(FunctionRef<void()> run) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        run();
    } catch (const Failure& failure) {
        return failure.what();
    }
#else
    run();
#endif
    return std::nullopt;
}

}  // namespace riffle::detail
