#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/stack/memory.hpp>

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace riffle::testing {

/// The first seat; `bob`, `carol` and `dave` are the next three.
inline constexpr PlayerID alice{0}, bob{1}, carol{2}, dave{3};

/// Names to compare with what a scenario shows: `s.stack() == Names{"Ember", "Ward"}`.
using Names = std::vector<std::string>;

/// How a scenario's script names something: by its id or value, or by the key or name of a card or an
/// ability. An item on the stack also answers to its card and to its ability.
struct Pick {
    Option value{};             ///< An id, a number or a truth value.
    DefinitionID definition{};  ///< A card definition, if it is that.
    std::string name{};         ///< A key or a name, if it is that.

    Pick() = default;
    Pick(DefinitionID id) : definition{id} {}

    template <std::convertible_to<std::string_view> Text>
    Pick(const Text& text) : name{std::string_view{text}} {}

    template <class T>
        requires(Option::Alternatives::contains<T> || std::is_integral_v<T> || std::is_enum_v<T>)
    Pick(T exact) {
        if constexpr (Option::Alternatives::contains<T>) value = exact;
        else value = static_cast<int>(exact);
    }
};

}  // namespace riffle::testing
