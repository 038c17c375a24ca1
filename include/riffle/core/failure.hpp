#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/formatting.hpp>

#include <fmt/format.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>

namespace riffle {

namespace detail {
inline constexpr std::string_view failure_lead = "riffle: ";
}

/// Thrown for a broken precondition or a full fixed capacity, in release builds too.
class Failure : public std::logic_error {
public:
    using std::logic_error::logic_error;

    /// What went wrong: `what()` without the `riffle: ` that begins it.
    [[nodiscard]] std::string_view reason() const {
        const std::string_view message = what();
        return message.substr(message.starts_with(detail::failure_lead) ? detail::failure_lead.size() : 0);
    }
};

namespace detail {

// Hears of a failure first. If it returns, `Failure` is thrown, or the program aborts without exceptions.
using FailureHandler = void (*)(std::string_view message);

inline std::atomic<FailureHandler> failure_handler{nullptr};

[[noreturn]] RIFFLE_DETAIL_COLD inline void report_failure(const std::string& text) {
    const std::string message = std::string{failure_lead} + text;
    if (const FailureHandler handler = failure_handler.load()) handler(message);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Failure{message};
#else
    std::fputs((message + '\n').c_str(), stderr);
    std::abort();
#endif
}

}  // namespace detail

/// Sets the function that `fail` calls, for every thread, and returns the previous one.
inline detail::FailureHandler set_failure_handler(detail::FailureHandler handler) noexcept {
    return detail::failure_handler.exchange(handler);
}

/// The failure hook: reports a bug in the calling code, and never returns.
template <class... Args>
[[noreturn]] RIFFLE_DETAIL_COLD void fail(const char* text, Args... args) {
    detail::report_failure(detail::formatted(text, args...));
}

/// Calls the failure hook unless a precondition holds.
template <class... Args>
RIFFLE_DETAIL_HOT constexpr void expects(bool condition, const char* text, const Args&... args) {
    if (!condition) [[unlikely]]
        fail(text, args...);
}

}  // namespace riffle
