#pragma once

#include <utility>

namespace riffle::detail {

// Puts a value back as it was, unless `changing` has been set to null.
template <class T>
struct Rollback {
    T* changing;
    T& before;

    ~Rollback() {
        if (changing != nullptr) *changing = std::move(before);
    }
};

}  // namespace riffle::detail
