#pragma once

#include <riffle/core/detail/attributes.hpp>

#include <fmt/format.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

namespace riffle {

/// Thrown for a broken precondition or a full fixed capacity, in release builds too.
class Failure : public std::logic_error {
public:
    using std::logic_error::logic_error;
};

namespace detail {

// Hears of a failure first. If it returns, `Failure` is thrown, or the program aborts without exceptions.
using FailureHandler = void (*)(std::string_view message);

inline std::atomic<FailureHandler> failure_handler{nullptr};

[[noreturn]] RIFFLE_DETAIL_COLD inline void report_failure(fmt::string_view text, fmt::format_args args) {
    const std::string message = "riffle: " + fmt::vformat(text, args);
    if (const FailureHandler handler = failure_handler.load()) handler(message);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Failure{message};
#else
    std::fputs((message + '\n').c_str(), stderr);
    std::abort();
#endif
}

}  // namespace detail

/// Installs the handler for every thread, and returns the previous one.
inline detail::FailureHandler set_failure_handler(detail::FailureHandler handler) noexcept {
    return detail::failure_handler.exchange(handler);
}

/// The failure hook: reports a bug in the calling code, and never returns.
template <class... Args>
[[noreturn]] RIFFLE_DETAIL_COLD void fail(const char* text, Args... args) {
    detail::report_failure(text, fmt::make_format_args(args...));
}

/// Calls the failure hook unless a precondition holds.
template <class... Args>
constexpr void expects(bool condition, const char* text, const Args&... args) {
    if (!condition) [[unlikely]]
        fail(text, args...);
}

}  // namespace riffle
