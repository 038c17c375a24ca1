#pragma once

#include <concepts>
#include <memory>
#include <type_traits>

namespace riffle::detail {

template <class Signature>
class FunctionRef;

// Refers to a callable without owning it or allocating. A default-made one is false, and must not be called.
template <class R, class... Args>
class FunctionRef<R(Args...)> {
public:
    constexpr FunctionRef() = default;

    template <class F>
        requires(!std::same_as<F, FunctionRef> && std::invocable<const F&, Args...>)
    constexpr FunctionRef(const F& callable)
        : callable_{std::addressof(callable)}, call_{[](const void* erased, Args... args) -> R {
              return (*static_cast<const F*>(erased))(args...);
          }} {}

    constexpr explicit operator bool() const { return call_ != nullptr; }
    constexpr R operator()(Args... args) const { return call_(callable_, args...); }

private:
    const void* callable_ = nullptr;
    R (*call_)(const void*, Args...) = nullptr;
};

}  // namespace riffle::detail
