#pragma once

#include <riffle/core/random.hpp>

#include <cstdint>
#include <random>

namespace riffle::detail {

// A generator whose key comes from the system.
inline Random secret_generator() {
    std::random_device system;
    ChaChaKey key{};
    for (std::uint32_t& word : key) word = system();
    key[0] |= 1U;
    return Random::riffle_resume(0, key);
}

}  // namespace riffle::detail
