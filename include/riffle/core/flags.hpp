#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/failure.hpp>
#include <riffle/core/fields.hpp>

#include <fmt/format.h>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <type_traits>

namespace riffle {

/// A set of enumerators of one `RIFFLE_ENUM`, in as few bytes as will hold them.
template <detail::NamedEnum E>
class Flags {
    static constexpr std::size_t count = enum_count<E>;
    using Word = std::conditional_t<
        (count <= 8), std::uint8_t,
        std::conditional_t<(count <= 16), std::uint16_t,
                           std::conditional_t<(count <= 32), std::uint32_t, std::uint64_t>>>;
    static constexpr std::size_t word_bits = sizeof(Word) * 8;
    static constexpr std::size_t word_count = (count + word_bits - 1) / word_bits;

public:
    using Enum = E;  ///< The enum whose values the set holds.

    constexpr Flags() = default;
    template <std::same_as<E>... Rest>
    constexpr Flags(E first, Rest... rest) {
        (insert(first), ..., insert(rest));
    }

    /// The set of every enumerator.
    static constexpr Flags all() {
        Flags flags;
        for (Word& word : flags.words_) word = static_cast<Word>(-1);
        flags.words_.back() = static_cast<Word>(flags.words_.back() >> (word_count * word_bits - count));
        return flags;
    }

    constexpr bool empty() const {
        return all_words(*this, [](Word a, Word) { return a == 0; });
    }
    constexpr std::size_t size() const {
        std::size_t total = 0;
        for (const Word word : words_) total += static_cast<std::size_t>(std::popcount(word));
        return total;
    }

    /// Whether every one of `flags` is here.
    constexpr bool contains(Flags flags) const {
        return all_words(flags, [](Word a, Word b) { return (b & ~a) == 0; });
    }
    /// Whether at least one of `flags` is here.
    constexpr bool overlaps(Flags flags) const {
        return !all_words(flags, [](Word a, Word b) { return (a & b) == 0; });
    }

    constexpr Flags& operator|=(Flags b) {
        return combine(b, [](Word x, Word y) { return x | y; });
    }
    constexpr Flags& operator&=(Flags b) {
        return combine(b, [](Word x, Word y) { return x & y; });
    }
    constexpr Flags& operator^=(Flags b) {
        return combine(b, [](Word x, Word y) { return x ^ y; });
    }
    constexpr Flags& operator-=(Flags b) {
        return combine(b, [](Word x, Word y) { return x & ~y; });
    }
    friend constexpr Flags operator|(Flags a, Flags b) { return a |= b; }
    friend constexpr Flags operator&(Flags a, Flags b) { return a &= b; }
    friend constexpr Flags operator^(Flags a, Flags b) { return a ^= b; }
    friend constexpr Flags operator-(Flags a, Flags b) { return a -= b; }
    constexpr Flags operator~() const { return all() - *this; }
    /// Whether `flag` is the only one here.
    constexpr bool operator==(E flag) const { return *this == Flags{flag}; }

    class Iterator;
    /// Visits the enumerators in the order of their declaration.
    constexpr Iterator begin() const { return Iterator{*this}; }
    constexpr Iterator end() const { return Iterator{}; }

private:
    constexpr void insert(E flag) {
        const auto index = static_cast<std::size_t>(flag);
        expects(index < count, "{} is not an enumerator of {}", index, detail::type_name<E>());
        words_[index / word_bits] |= static_cast<Word>(Word{1} << (index % word_bits));
    }

    template <class Test>
    constexpr bool all_words(const Flags& other, Test test) const {
        for (std::size_t i = 0; i < word_count; ++i)
            if (!test(words_[i], other.words_[i])) return false;
        return true;
    }

    template <class Combine>
    constexpr Flags& combine(const Flags& other, Combine combined) {
        for (std::size_t i = 0; i < word_count; ++i)
            words_[i] = static_cast<Word>(combined(words_[i], other.words_[i]));
        return *this;
    }

    std::array<Word, word_count> words_{};

public:
    RIFFLE_FIELDS(Flags, words_);
};

template <class E, class... Rest>
Flags(E, Rest...) -> Flags<E>;
template <class E>
Flags(Flags<E>) -> Flags<E>;

/// A forward iterator over the enumerators in a set.
template <detail::NamedEnum E>
class Flags<E>::Iterator {
public:
    using value_type = E;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = E;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;

    constexpr Iterator() = default;
    constexpr explicit Iterator(Flags rest) : rest_{rest} {}

    constexpr E operator*() const {
        const std::size_t word = first_word();
        return static_cast<E>(word * word_bits +
                              static_cast<std::size_t>(std::countr_zero(rest_.words_[word])));
    }
    constexpr Iterator& operator++() {
        Word& word = rest_.words_[first_word()];
        word = static_cast<Word>(word & (word - 1));
        return *this;
    }
    constexpr Iterator operator++(int) {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    friend constexpr bool operator==(const Iterator& a, const Iterator& b) { return a.rest_ == b.rest_; }

private:
    constexpr std::size_t first_word() const {
        std::size_t word = 0;
        while (word + 1 < word_count && rest_.words_[word] == 0) ++word;
        return word;
    }

    Flags rest_;
};

}  // namespace riffle

// Keeps <fmt/ranges.h>, where it is included, from offering a second formatter.
FMT_BEGIN_NAMESPACE
template <class T, class Char>
struct is_range;
FMT_END_NAMESPACE
template <riffle::detail::NamedEnum E, class Char>
struct fmt::is_range<riffle::Flags<E>, Char> : std::false_type {};

/// Prints the names with spaces between, or "none".
template <riffle::detail::NamedEnum E>
struct fmt::formatter<riffle::Flags<E>> : riffle::detail::TextFormatter<riffle::Flags<E>> {
    static std::string text(riffle::Flags<E> flags) {
        std::string names;
        for (const E flag : flags) names.append(names.empty() ? "" : " ").append(riffle::enum_name(flag));
        return names.empty() ? "none" : names;
    }
};
