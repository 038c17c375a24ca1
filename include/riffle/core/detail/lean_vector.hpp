#pragma once

#include <riffle/core/detail/attributes.hpp>

#include <cstddef>
#include <cstring>
#include <new>
#include <type_traits>
#include <utility>

namespace riffle::detail {

// The little of `std::vector` that a catalog needs. A catalog has lists of some twenty types, and a
// `std::vector` of each would be forty functions to compile in every game.
template <class T>
class LeanVector {
public:
    using value_type = T;

    LeanVector() = default;
    RIFFLE_DETAIL_COLD LeanVector(const LeanVector& other) : LeanVector{} {
        for (const T& value : other) push_back(value);
    }
    LeanVector(LeanVector&& other) noexcept { swap(other); }
    LeanVector& operator=(LeanVector other) noexcept {
        swap(other);
        return *this;
    }
    RIFFLE_DETAIL_NOINLINE ~LeanVector() {
        if constexpr (!std::is_trivially_destructible_v<T>) clear();
        ::operator delete(data_, std::align_val_t{alignof(T)});
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    T* data() { return data_; }
    const T* data() const { return data_; }
    T* begin() { return data_; }
    const T* begin() const { return data_; }
    T* end() { return data_ + size_; }
    const T* end() const { return data_ + size_; }

    T& operator[](std::size_t index) { return data_[index]; }
    const T& operator[](std::size_t index) const { return data_[index]; }
    T& front() { return data_[0]; }
    const T& front() const { return data_[0]; }
    T& back() { return data_[size_ - 1]; }
    const T& back() const { return data_[size_ - 1]; }

    RIFFLE_DETAIL_COLD void push_back(T value) {
        if (size_ == capacity_) grow();
        ::new (data_ + size_) T(static_cast<T&&>(value));
        ++size_;
    }

    void pop_back() { data_[--size_].~T(); }

    void clear() {
        while (size_ > 0) pop_back();
    }

private:
    void grow() {
        const std::size_t capacity = 2 * size_ + 1;
        T* const larger = static_cast<T*>(::operator new(capacity * sizeof(T), std::align_val_t{alignof(T)}));
        if constexpr (std::is_trivially_copyable_v<T>) {
            if (size_ > 0) std::memcpy(static_cast<void*>(larger), data_, size_ * sizeof(T));
        } else {
            relocate(larger);
        }
        ::operator delete(data_, std::align_val_t{alignof(T)});
        data_ = larger;
        capacity_ = capacity;
    }

    // A move that threw would leave the list in two halves.
    void relocate(T* to) noexcept {
        for (std::size_t i = 0; i < size_; ++i) {
            ::new (to + i) T(static_cast<T&&>(data_[i]));
            data_[i].~T();
        }
    }

    // Not with `std::swap` of the pointers, which is a template too.
    void swap(LeanVector& other) noexcept {
        T* const mine = data_;
        data_ = other.data_;
        other.data_ = mine;
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    T* data_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace riffle::detail
