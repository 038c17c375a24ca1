#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/core/type_list.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <utility>

namespace riffle {

/// A vector of at most `N` values held in place: trivially copyable if they are, and always bounds-checked.
template <class T, std::size_t N>
class FixedVector {
public:
    using value_type = T;
    using iterator = T*;
    using const_iterator = const T*;

    constexpr FixedVector() = default;
    constexpr FixedVector(std::initializer_list<T> values) {
        for (const T& value : values) push_back(value);
    }

    static constexpr std::size_t max_size() { return N; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }

    constexpr T* data() { return values_.data(); }
    constexpr const T* data() const { return values_.data(); }
    constexpr T* begin() { return data(); }
    constexpr const T* begin() const { return data(); }
    constexpr T* end() { return data() + size_; }
    constexpr const T* end() const { return data() + size_; }

    constexpr T& operator[](std::size_t index) { return values_[checked(index)]; }
    constexpr const T& operator[](std::size_t index) const { return values_[checked(index)]; }
    constexpr T& front() { return (*this)[0]; }
    constexpr const T& front() const { return (*this)[0]; }
    constexpr T& back() { return (*this)[size() - 1]; }
    constexpr const T& back() const { return (*this)[size() - 1]; }

    constexpr void push_back(const T& value) { grow() = value; }
    constexpr T& emplace_back() { return grow() = T{}; }
    constexpr void pop_back() { size_ = static_cast<Size>(checked(size() - 1)); }
    constexpr void clear() { size_ = 0; }

    constexpr void resize(std::size_t count) {
        while (size_ < count) emplace_back();
        size_ = static_cast<Size>(count);
    }

    constexpr T* insert(const T* position, T value) {
        const auto index = static_cast<std::size_t>(position - data());
        expects(index <= size_, "cannot insert at {} in a list of {}", index, size());
        grow();
        for (std::size_t i = size() - 1; i > index; --i) values_[i] = std::move(values_[i - 1]);
        values_[index] = std::move(value);
        return data() + index;
    }

    constexpr T* erase(const T* position) { return erase(position, position + 1); }
    constexpr T* erase(const T* first, const T* last) {
        expects(data() <= first && first <= last && last <= end(), "cannot erase outside a list");
        T* const gap = data() + (first - data());
        T* const rest = data() + (last - data());
        if (rest != end()) std::move(rest, end(), gap);
        size_ = static_cast<Size>(size_ - (last - first));
        return gap;
    }

    friend constexpr bool operator==(const FixedVector& a, const FixedVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    // Not a single byte: a store through one may alias anything, which costs reloads in every loop.
    using Size = std::conditional_t<(N <= UINT16_MAX), std::uint16_t, std::uint32_t>;

    constexpr std::size_t checked(std::size_t index) const {
        expects(index < size_, "index {} is outside a list of {}", index, size());
        return index;
    }

    constexpr T& grow() {
        if (size_ >= N) [[unlikely]]
            fail("a fixed list of {} is full at {}. Raise its Capacity, or use Growing storage.",
                 type_name<T>(), N);
        return values_[size_++];
    }

    Size size_ = 0;
    std::array<T, N> values_{};
};

}  // namespace riffle
