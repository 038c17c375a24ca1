#pragma once

#include <riffle/core/detail/attributes.hpp>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

namespace riffle::detail {

/// A vector whose first `N` values live in place, in room that is not touched until it is used.
template <class T, std::size_t N>
class SmallVector {
public:
    using value_type = T;

    // Not defaulted, since `SmallVector{}` would then zero the room.
    SmallVector() noexcept {}  // NOLINT(modernize-use-equals-default)
    SmallVector(const SmallVector& other) : SmallVector() { append(other); }
    SmallVector(SmallVector&& other) noexcept { take(other); }
    SmallVector& operator=(const SmallVector& other) {
        if (this == &other) return *this;
        clear();
        append(other);
        return *this;
    }
    SmallVector& operator=(SmallVector&& other) noexcept {
        if (this == &other) return *this;
        release();
        take(other);
        return *this;
    }
    ~SmallVector() { release(); }

    std::size_t size() const noexcept { return size_; }
    bool empty() const noexcept { return size_ == 0; }
    T* begin() noexcept { return data_; }
    T* end() noexcept { return data_ + size_; }
    const T* begin() const noexcept { return data_; }
    const T* end() const noexcept { return data_ + size_; }
    T& operator[](std::size_t index) noexcept { return data_[index]; }
    const T& operator[](std::size_t index) const noexcept { return data_[index]; }
    T& back() noexcept { return data_[size_ - 1]; }

    void push_back(T value) {
        if (size_ == capacity_) [[unlikely]]
            grow();
        ::new (static_cast<void*>(data_ + size_)) T(std::move(value));
        ++size_;
    }
    T& emplace_back() {
        push_back(T{});
        return back();
    }
    void pop_back() noexcept { std::destroy_at(data_ + --size_); }
    void clear() noexcept {
        std::destroy(begin(), end());
        size_ = 0;
    }
    void assign(std::size_t count, const T& value) {
        clear();
        while (capacity_ < count) grow();
        std::uninitialized_fill_n(data_, count, value);
        size_ = count;
    }

    /// Adds a value to a sorted vector, and keeps it sorted.
    void insert_sorted(T value) {
        push_back(std::move(value));
        for (T* last = end() - 1; last != data_ && *last < last[-1]; --last) std::swap(*last, last[-1]);
    }

    /// Adds all of another sorted vector, which may be this one.
    void merge_sorted(SmallVector other) {
        for (T& value : other) insert_sorted(std::move(value));
    }

private:
    T* room() noexcept { return reinterpret_cast<T*>(room_); }  // NOLINT(*-reinterpret-cast)

    void append(const SmallVector& other) {
        for (const T& value : other) push_back(value);
    }

    void take(SmallVector& other) noexcept {
        if (other.capacity_ == N) {
            data_ = room();
            std::uninitialized_move(other.begin(), other.end(), data_);
            std::destroy(other.begin(), other.end());
        } else {
            data_ = std::exchange(other.data_, other.room());
        }
        size_ = std::exchange(other.size_, 0);
        capacity_ = std::exchange(other.capacity_, N);
    }

    void release() noexcept {
        std::destroy(begin(), end());
        if (capacity_ != N) [[unlikely]]
            std::allocator<T>{}.deallocate(data_, capacity_);
    }

    RIFFLE_DETAIL_COLD void grow() {
        T* const larger = std::allocator<T>{}.allocate(capacity_ * 2);
        std::uninitialized_move(begin(), end(), larger);
        release();
        data_ = larger;
        capacity_ *= 2;
    }

    alignas(T) std::byte room_[N * sizeof(T)];  // NOLINT(*-c-arrays, bugprone-sizeof-expression)
    T* data_ = room();
    std::size_t size_ = 0;
    std::size_t capacity_ = N;
};

}  // namespace riffle::detail
