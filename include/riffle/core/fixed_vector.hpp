#pragma once

#include <riffle/core/failure.hpp>
#include <riffle/core/type_list.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace riffle {

namespace detail {

// A struct whose fields all have initialisers of their own may say so.
template <class T>
inline constexpr bool leaves_cells = requires { typename T::RiffleInitialisesItself; };

// The field that gives a list of `T` its size.
template <class T>
constexpr const char* capacity_for() {
    if constexpr (requires { T::riffle_capacity; }) return T::riffle_capacity;
    else return "its Capacity";
}

inline std::size_t bytes_between(const void* first, const void* last) {
    return static_cast<std::size_t>(static_cast<const std::byte*>(last) -
                                    static_cast<const std::byte*>(first));
}

template <class T, std::size_t N>
struct Cells {
    std::array<T, N> values{};

    constexpr T* data() { return values.data(); }
    constexpr const T* data() const { return values.data(); }
    constexpr T& put(std::size_t index, auto&& value) {
        return values[index] = std::forward<decltype(value)>(value);
    }
    constexpr T& make(std::size_t index) { return values[index] = T{}; }
};

// Plain data is left uninitialised until it is used, so an empty list costs one store whatever its capacity.
template <class T, std::size_t N>
    requires(std::is_trivially_copyable_v<T> && N > 0)
struct Cells<T, N> {
    union {
        T values[N];  // NOLINT(*-avoid-c-arrays): its elements begin their lives one by one.
    };

    constexpr Cells() {
        if (std::is_constant_evaluated())
            for (std::size_t i = 0; i < N; ++i) values[i] = T{};
    }

    constexpr T* data() { return values; }
    constexpr const T* data() const { return values; }
    constexpr T& put(std::size_t index, const T& value) { return *std::construct_at(values + index, value); }
    constexpr T& make(std::size_t index) {
        if (std::is_constant_evaluated()) return put(index, T{});
        // Without the braces, a struct's own lists keep their cells uninitialised too.
        if constexpr (leaves_cells<T>) return *::new (static_cast<void*>(values + index)) T;
        else return *::new (static_cast<void*>(values + index)) T{};
    }
};

}  // namespace detail

/// A vector of at most `N` values held in place: trivially copyable if they are, and always bounds-checked.
template <class T, std::size_t N>
class FixedVector {
public:
    using value_type = T;
    using iterator = T*;
    using const_iterator = const T*;

    constexpr FixedVector() {}  // NOLINT(*-use-equals-default): `= default` would zero the cells.
    constexpr FixedVector(std::initializer_list<T> values) {
        for (const T& value : values) push_back(value);
    }

    static constexpr std::size_t max_size() { return N; }
    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }

    constexpr T* data() { return cells_.data(); }
    constexpr const T* data() const { return cells_.data(); }
    constexpr T* begin() { return data(); }
    constexpr const T* begin() const { return data(); }
    constexpr T* end() { return data() + size_; }
    constexpr const T* end() const { return data() + size_; }

    constexpr T& operator[](std::size_t index) { return data()[checked(index)]; }
    constexpr const T& operator[](std::size_t index) const { return data()[checked(index)]; }
    constexpr T& front() { return (*this)[0]; }
    constexpr const T& front() const { return (*this)[0]; }
    constexpr T& back() { return (*this)[size() - 1]; }
    constexpr const T& back() const { return (*this)[size() - 1]; }

    constexpr void push_back(const T& value) { cells_.put(grow(), value); }
    constexpr T& emplace_back() { return cells_.make(grow()); }
    constexpr void pop_back() { size_ = static_cast<Size>(checked(size() - 1)); }
    constexpr void clear() { size_ = 0; }

    constexpr void resize(std::size_t count) {
        while (size_ < count) emplace_back();
        size_ = static_cast<Size>(count);
    }

    constexpr T* insert(const T* position, T value) {
        const auto index = static_cast<std::size_t>(position - data());
        expects(index <= size_, "cannot insert at {} in a list of {}", index, size());
        for (std::size_t i = grow(); i > index; --i) cells_.put(i, std::move(data()[i - 1]));
        cells_.put(index, std::move(value));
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

    // Fills the list afresh, with its end in a register until `finish`.
    class RiffleFilling {
    public:
        explicit RiffleFilling(FixedVector& list) : list_{list}, next_{list.data()} {}

        T& emplace_back() {
            if (next_ == list_.data() + N) [[unlikely]]
                overflow();
            return *std::construct_at(next_++);
        }
        void finish() { list_.size_ = static_cast<Size>(next_ - list_.data()); }

    private:
        FixedVector& list_;
        T* next_;
    };

    // Adds a value of which only the first bytes mean anything.
    T& riffle_push_start_of(const T& value, std::size_t bytes)
        requires std::is_trivially_copyable_v<T>
    {
        T* const cell = data() + grow();
        std::memcpy(static_cast<void*>(cell), &value, bytes);
        return *cell;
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

    [[noreturn]] RIFFLE_DETAIL_COLD static void overflow() {
        fail("a fixed list of {} is full at {}. Raise {}, or use Growing storage.", detail::type_name<T>(), N,
             detail::capacity_for<T>());
    }

    constexpr std::size_t grow() {
        if (size_ >= N) [[unlikely]]
            overflow();
        return size_++;
    }

    Size size_ = 0;
    detail::Cells<T, N> cells_;
};

namespace detail {

// Has `fill` give an empty list its values by `emplace_back`, in the quickest way that the list has.
template <class List>
void refill(List& list, auto&& fill) {
    if constexpr (requires { typename List::RiffleFilling; }) {
        typename List::RiffleFilling filling{list};
        fill(filling);
        filling.finish();
    } else {
        fill(list);
    }
}

}  // namespace detail

}  // namespace riffle
