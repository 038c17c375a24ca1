#pragma once

#include <riffle/core/detail/attributes.hpp>
#include <riffle/core/detail/chacha.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace riffle {

namespace detail {

inline constexpr std::uint64_t golden_gamma = 0x9E3779B97F4A7C15U;

constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

}  // namespace detail

/// The seed of the `index`th of many independent sequences that one seed stands for.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
    return detail::scramble(detail::scramble(seed + detail::golden_gamma) ^ (index * detail::golden_gamma));
}

/// A generator that gives the same numbers on every platform. With a seed it is SplitMix64, which is fast and
/// can be predicted. That of a match with no seed is ChaCha20, with a secret key.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : state_{seed} {}

    /// The next 64 bits.
    RIFFLE_DETAIL_HOT constexpr std::uint64_t next() {
        if (key_[0] != 0) [[unlikely]]
            return next_keyed();
        return detail::scramble(state_ += detail::golden_gamma);
    }

    /// A number from 0 to `bound - 1`, each equally likely.
    RIFFLE_DETAIL_HOT constexpr std::size_t below(std::size_t bound) {
        expects(bound - 1 < UINT32_MAX, "cannot pick one of {} at random", bound);
        const auto range = static_cast<std::uint32_t>(bound);
        std::uint64_t product = (next() >> 32U) * range;
        if (static_cast<std::uint32_t>(product) < range) [[unlikely]]
            product = made_fair(product, range);
        return static_cast<std::size_t>(product >> 32U);
    }

    /// Flips a coin: true for heads.
    constexpr bool flip() {
        if (script_ == 0) [[likely]]
            return (next() >> 63U) != 0;
        expects(script_ > 1, "a coin was flipped that the script does not have");
        const bool heads = (script_ & 1U) != 0;
        script_ >>= 1U;
        return heads;
    }

    /// Puts the values in a random order, each order equally likely.
    template <class Range>
    RIFFLE_DETAIL_NOINLINE constexpr void shuffle(Range&& values) {
        const auto first = std::begin(values);
        for (auto left = std::end(values) - first; left > 1; --left)
            std::swap(first[left - 1],
                      first[static_cast<std::ptrdiff_t>(below(static_cast<std::size_t>(left)))]);
    }

    /// For tests: from now on coins land only as scripted, and any other flip calls the failure hook.
    constexpr void script_flips(std::initializer_list<bool> heads = {}) {
        if (script_ == 0) script_ = 1;
        for (const bool side : heads) {
            const std::size_t queued = scripted_flips();
            expects(queued < 63, "at most 63 coin flips can be scripted ahead");
            script_ += std::uint64_t{side ? 2U : 1U} << queued;
        }
    }

    /// How many scripted flips are still to come.
    constexpr std::size_t scripted_flips() const {
        std::size_t count = 0;
        while ((script_ >> count) > 1) ++count;
        return count;
    }

    // A key whose first word is 0 is no key.
    static constexpr Random riffle_resume(std::uint64_t state, const detail::ChaChaKey& key) {
        Random random{state};
        random.key_ = key;
        return random;
    }

private:
    // Lemire's method: redraw the few values that would favour some results.
    RIFFLE_DETAIL_COLD constexpr std::uint64_t made_fair(std::uint64_t product, std::uint32_t range) {
        const std::uint32_t unfair = (0U - range) % range;
        while (static_cast<std::uint32_t>(product) < unfair) product = (next() >> 32U) * range;
        return product;
    }

    RIFFLE_DETAIL_COLD constexpr std::uint64_t next_keyed() { return detail::chacha20_word(key_, state_++); }

    std::uint64_t state_ = 0;   // With a key, how many numbers have been drawn.
    std::uint64_t script_ = 0;  // Scripted flips, next one lowest, below a marker bit.
    detail::ChaChaKey key_{};

public:
    RIFFLE_FIELDS(Random, state_, script_, key_);
};

}  // namespace riffle
