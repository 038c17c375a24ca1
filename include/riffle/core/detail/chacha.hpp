#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace riffle::detail {

using ChaChaKey = std::array<std::uint32_t, 8>;

// The block function of ChaCha20 (RFC 8439, section 2.3). `position` is its counter, then its nonce.
constexpr std::array<std::uint32_t, 16> chacha20(const ChaChaKey& key,
                                                 const std::array<std::uint32_t, 4>& position) {
    std::array<std::uint32_t, 16> start{0x61707865, 0x3320646E, 0x79622D32, 0x6B206574};
    for (std::size_t i = 0; i < key.size(); ++i) start[4 + i] = key[i];
    for (std::size_t i = 0; i < position.size(); ++i) start[12 + i] = position[i];

    std::array<std::uint32_t, 16> block = start;
    const auto quarter_round = [&](std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
        block[d] = std::rotl(block[d] ^ (block[a] += block[b]), 16);
        block[b] = std::rotl(block[b] ^ (block[c] += block[d]), 12);
        block[d] = std::rotl(block[d] ^ (block[a] += block[b]), 8);
        block[b] = std::rotl(block[b] ^ (block[c] += block[d]), 7);
    };
    for (int round = 0; round < 20; round += 2) {
        for (std::size_t i = 0; i < 4; ++i) quarter_round(i, 4 + i, 8 + i, 12 + i);
        for (std::size_t i = 0; i < 4; ++i)
            quarter_round(i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
    }
    for (std::size_t i = 0; i < block.size(); ++i) block[i] += start[i];
    return block;
}

// The first 64 bits of the block with this number.
constexpr std::uint64_t chacha20_word(const ChaChaKey& key, std::uint64_t number) {
    const auto block = detail::chacha20(
        key, {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> 32U), 0, 0});
    return block[0] | std::uint64_t{block[1]} << 32U;
}

}  // namespace riffle::detail
