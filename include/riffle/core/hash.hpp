#pragma once

#include <riffle/core/fields.hpp>
#include <riffle/core/ids.hpp>
#include <riffle/core/random.hpp>
#include <riffle/core/type_list.hpp>

#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <variant>

namespace riffle {

namespace detail {

template <class T>
inline constexpr bool is_id = false;
template <class Tag, class Number>
inline constexpr bool is_id<ID<Tag, Number>> = true;

template <class T>
inline constexpr bool lists_all_itself = !ExtendsListedBase<T> && requires {
    requires sizeof(typename T::RiffleListed) == sizeof(T);
    &T::riffle_check_fields;
};

template <class Ignored>
struct Hasher {
    std::uint64_t state = 0;

    constexpr void mix(std::uint64_t word) { state = scramble((state + golden_gamma) ^ word); }

    template <class T>
    constexpr void add_fields(const T& value) {
        if constexpr (lists_all_itself<T>)
            T::riffle_apply(value, *this);  // The same, in a third of the functions.
        else for_each_field(value, [this](std::string_view, const auto& field) { this->add(field); });
    }

    constexpr void operator()(const auto&... parts) { (add(parts), ...); }

    template <class T>
    constexpr void add([[maybe_unused]] const T& value) {
        if constexpr (Ignored::template contains<T> || is_instance<T, Derived>) {
            return;
        } else if constexpr (std::is_same_v<T, char>) {
            mix(static_cast<unsigned char>(value));  // Its sign differs between platforms.
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            mix(static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            mix(std::bit_cast<std::uint64_t>(static_cast<double>(value) + 0.0));  // -0 equals 0.
        } else if constexpr (is_id<T>) {
            mix(value.index());
        } else if constexpr (HasFields<T>) {
            add_fields(value);
        } else if constexpr (Sequence<T>) {
            mix(value.size());
            for (const auto& part : value) add(part);
        } else if constexpr (is_instance<T, std::optional>) {
            mix(value.has_value() ? 1 : 0);
            if (value) add(*value);
        } else if constexpr (is_instance<T, std::variant>) {
            mix(value.index());
            std::visit(*this, value);
        } else if constexpr (requires { value.which(); }) {
            add(value.which());
            value.visit(*this);
        } else {
            static_assert(
                Tagged<T>,
                "riffle: this type does not list its fields. Add RIFFLE_FIELDS(Type, a, b) inside it.");
            mix(value.index());
        }
    }
};

}  // namespace detail

/// A hash of a value's fields, leaving out those of the `Ignored` types. The same on every platform.
template <class... Ignored, class T>
constexpr std::uint64_t hash(const T& value) {
    detail::Hasher<TypeList<Ignored...>> hasher;
    hasher.add(value);
    return hasher.state;
}

}  // namespace riffle
