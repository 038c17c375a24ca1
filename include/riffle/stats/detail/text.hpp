#pragma once

#include <riffle/core/detail/formatting.hpp>
#include <riffle/core/fields.hpp>
#include <riffle/core/print.hpp>
#include <riffle/core/type_list.hpp>

#include <fmt/format.h>

#include <string>
#include <type_traits>

namespace riffle::detail {

template <class T>
concept Printable = Formattable<T> || HasFields<T> || Sequence<T> || std::is_enum_v<T>;

/// A value as text, or its type's name: explaining must not demand that everything be printable.
template <class T>
std::string text_of(const T& value) {
    if constexpr (Printable<T>) return riffle::to_string(value);
    else return std::string{type_name<T>()};
}

template <class World, class T>
concept NamedBy = requires(const World& world, const T& value) { world.name_of(value); };

template <class World>
struct WorldNames {
    const World& world;

    template <class T>
        requires NamedBy<World, T>
    void operator()(std::string& out, const T& value) const {
        out += detail::formatted("{}", world.name_of(value));
    }
};

/// Like `text_of`, but entities go by `world.name_of(entity)` where the world has that.
template <class World, class T>
std::string name_in(const World& world, const T& value) {
    if constexpr (NamedBy<World, T> || Printable<T>) {
        std::string name;
        detail::print_to(name, value, WorldNames<World>{world});
        return name;
    } else {
        return std::string{type_name<T>()};
    }
}

}  // namespace riffle::detail
