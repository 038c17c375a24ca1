#pragma once

#include <riffle/core/detail/function_ref.hpp>
#include <riffle/core/failure.hpp>

#include <string>

namespace support {

/// The failure hook's message, or nothing if the function returns.
inline std::string failure_of(riffle::detail::FunctionRef<void()> function) {
    try {
        function();
    } catch (const riffle::Failure& failure) {
        return failure.what();
    }
    return {};
}

}  // namespace support
