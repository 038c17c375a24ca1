#pragma once

#include <cstddef>
#include <utility>

namespace riffle::detail {

// Filters and actions leave out the trailing arguments that they do not need. `Prefix` calls `Function`
// with `Taken` and as few of the further arguments as it will accept.
inline constexpr int no_fit = -1;

template <class Function, class... Args>
concept Accepts = requires(Args&&... args) { Function::call(std::forward<Args>(args)...); };

template <class Function, class... Taken>
struct Prefix {
    template <class... Rest>
    static constexpr int count() {
        if constexpr (Accepts<Function, Taken...>) return 0;
        else if constexpr (sizeof...(Rest) == 0) return no_fit;
        else return count_with<Rest...>();
    }

    template <class Next, class... Rest>
    static constexpr int count_with() {
        const int more = Prefix<Function, Taken..., const Next&>::template count<Rest...>();
        return more == no_fit ? no_fit : more + 1;
    }

    template <class... Rest>
    static constexpr decltype(auto) call(Taken&&... taken, [[maybe_unused]] const Rest&... rest) {
        if constexpr (Accepts<Function, Taken...>) return Function::call(std::forward<Taken>(taken)...);
        else return call_with(std::forward<Taken>(taken)..., rest...);
    }

    template <class Next, class... Rest>
    static constexpr decltype(auto) call_with(Taken&&... taken, const Next& next, const Rest&... rest) {
        return Prefix<Function, Taken..., const Next&>::call(std::forward<Taken>(taken)..., next, rest...);
    }
};

}  // namespace riffle::detail
