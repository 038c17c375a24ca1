#pragma once

#include <riffle/core/detail/function_ref.hpp>

#include <cstdint>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace riffle::detail {

// Runs `work` on this thread and others. The first exception calls `stop`, and is thrown here when all have
// ended.
template <class Thread = std::thread>
void run_on_threads(std::uint64_t count, FunctionRef<void()> work,
                    [[maybe_unused]] FunctionRef<void()> stop) {
    std::exception_ptr first_error;
    [[maybe_unused]] std::mutex error_mutex;
    const auto guarded = [&] {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            work();
        } catch (...) {
            stop();
            const std::lock_guard lock{error_mutex};
            if (!first_error) first_error = std::current_exception();
        }
#else
        work();
#endif
    };
    std::vector<Thread> others;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        for (std::uint64_t i = 1; i < count; ++i) others.emplace_back(guarded);
    } catch (const std::system_error&) {
        // The system has no more threads to give, and those that started share the work.
    }
#else
    for (std::uint64_t i = 1; i < count; ++i) others.emplace_back(guarded);
#endif
    guarded();
    for (Thread& thread : others) thread.join();
    if (first_error) std::rethrow_exception(first_error);
}

}  // namespace riffle::detail
