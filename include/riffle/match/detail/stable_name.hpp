#pragma once

#include <riffle/core/ids.hpp>
#include <riffle/core/type_list.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace riffle::detail {

// A type's name in files and checksums. Compilers spell built-in types differently, and all ids are `ID`.
template <class T>
constexpr std::string_view stable_name() {
    if constexpr (std::is_same_v<T, CardID>) {
        return "card";
    } else if constexpr (std::is_same_v<T, PlayerID>) {
        return "player";
    } else if constexpr (std::is_same_v<T, ItemID>) {
        return "item";
    } else if constexpr (std::is_same_v<T, AbilityID>) {
        return "ability";
    } else if constexpr (std::is_same_v<T, DefinitionID>) {
        return "definition";
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        return "timestamp";
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view>) {
        return "string";
    } else if constexpr (std::is_same_v<T, bool>) {
        return "bool";
    } else if constexpr (std::is_same_v<T, char>) {
        return "char";
    } else if constexpr (std::is_integral_v<T>) {
        constexpr std::array<std::string_view, 8> names{"uint8", "uint16", "uint", "uint64",
                                                        "int8",  "int16",  "int",  "int64"};
        return names[static_cast<std::size_t>(std::countr_zero(sizeof(T))) + (std::is_signed_v<T> ? 4 : 0)];
    } else {
        return type_name<T>();
    }
}

template <class List>
inline constexpr std::array<std::string_view, 0> stable_names{};
template <class... Ts>
inline constexpr std::array<std::string_view, sizeof...(Ts)> stable_names<TypeList<Ts...>>{
    stable_name<Ts>()...};

// FNV-1a.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t state = 0xCBF29CE484222325U;
    for (const char letter : text) state = (state ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    return state;
}

}  // namespace riffle::detail
