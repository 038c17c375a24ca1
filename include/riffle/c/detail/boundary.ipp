#pragma once

// Turns what a call gives, or throws, into a status and a reply.

#include <riffle/c.h>
#include <riffle/core/detail/function_ref.hpp>
#include <riffle/decks/problem.hpp>
#include <riffle/json/text.hpp>
#include <riffle/text/layout.hpp>

#include <fmt/format.h>

#include <cstdlib>
#include <cstring>
#include <new>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace riffle::detail::c {

struct BadHandle : std::runtime_error {
    using std::runtime_error::runtime_error;
};

using Reply = std::optional<std::string>;

inline char* copy_for_caller(std::string_view text) {
    auto* copy = static_cast<char*>(std::malloc(text.size() + 1));
    if (copy == nullptr) throw std::bad_alloc{};
    std::memcpy(copy, text.data(), text.size());
    copy[text.size()] = '\0';
    return copy;
}

inline riffle_status report(riffle_status status, const char* message, char** reply) noexcept {
    try {
        std::string plain = render(message, false);
        while (plain.ends_with('\n')) plain.pop_back();
        if (reply != nullptr) *reply = copy_for_caller(plain);
    } catch (const std::bad_alloc&) {
        return RIFFLE_FAILED;
    }
    return status;
}

inline riffle_status answer(char** reply, FunctionRef<Reply()> call) noexcept {
    if (reply != nullptr) *reply = nullptr;
    try {
        const Reply text = call();
        if (text && reply != nullptr) *reply = copy_for_caller(*text);
        return RIFFLE_OK;
    } catch (const BadInput& error) {
        return report(RIFFLE_REFUSED, error.what(), reply);
    } catch (const BadHandle& error) {
        return report(RIFFLE_BAD_HANDLE, error.what(), reply);
    } catch (const std::bad_alloc&) {
        return report(RIFFLE_FAILED, "there is not enough memory", reply);
    } catch (const std::exception& error) {
        return report(RIFFLE_FAILED, error.what(), reply);
    } catch (...) {
        return report(RIFFLE_FAILED, "the game's rules threw something that is not a std::exception", reply);
    }
}

// The same for a call that has no reply.
inline riffle_status perform(char** reply, FunctionRef<void()> call) noexcept {
    return answer(reply, [&]() -> Reply {
        call();
        return std::nullopt;
    });
}

template <class T>
T* required(T* argument, std::string_view name) {
    if (argument == nullptr) throw BadInput{fmt::format("`{}` is NULL", name)};
    return argument;
}

}  // namespace riffle::detail::c
