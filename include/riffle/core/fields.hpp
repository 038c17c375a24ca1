#pragma once

#include <riffle/core/detail/preprocessor.hpp>
#include <riffle/core/enum.hpp>
#include <riffle/core/type_list.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>
#include <variant>

#define RIFFLE_DETAIL_FIELD_VISIT(field)                                                                     \
    riffle_visitor(::riffle::detail::public_name(#field), &RiffleSelf::field)
#define RIFFLE_DETAIL_FIELD_READ(field) riffle_self.field
#define RIFFLE_DETAIL_FIELD_BIND(field) riffle_bound_##field
#define RIFFLE_DETAIL_FIELD_SKIP(field)                                                                      \
    {}

// clang-format off
/// Lists a struct's fields once, in order and inside the struct, for comparing, hashing, printing and saving.
/// A forgotten field does not compile. A struct with no fields needs no list.
#define RIFFLE_FIELDS(Type, ...)                                                                             \
    using RiffleListed = Type;                                                                               \
    template <class RiffleSelf = Type, class RiffleVisitor>                                                  \
    static constexpr void riffle_fields(RiffleVisitor&& riffle_visitor) {                                    \
        (RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_FIELD_VISIT, RIFFLE_DETAIL_COMMA, __VA_ARGS__));                   \
    }                                                                                                        \
    template <class RiffleSelf, class RiffleFunction>                                                        \
    static constexpr decltype(auto) riffle_apply(RiffleSelf& riffle_self, RiffleFunction&& riffle_call) {    \
        return riffle_call(RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_FIELD_READ, RIFFLE_DETAIL_COMMA, __VA_ARGS__));  \
    }                                                                                                        \
    template <class RiffleSelf>                                                                              \
    static constexpr void riffle_count_fields([[maybe_unused]] const RiffleSelf& riffle_self) {              \
        if constexpr (::riffle::detail::ExtendsListedBase<RiffleSelf>) {                                     \
            /* A structured binding cannot take apart a struct whose base has fields too. */                 \
            static_assert(!requires { RiffleSelf{{}, RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_FIELD_SKIP,            \
                                                     RIFFLE_DETAIL_COMMA, __VA_ARGS__), {}}; },              \
                          "riffle: a field is missing from RIFFLE_FIELDS. List every field of the struct."); \
        } else if constexpr (requires {                                                                      \
            requires std::is_aggregate_v<RiffleSelf>;                                                        \
            RiffleSelf{RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_FIELD_SKIP, RIFFLE_DETAIL_COMMA, __VA_ARGS__), {}};  \
            requires !::riffle::detail::HasBase<RiffleSelf>; }) {                                            \
            /* The binding below would fail too, in words that do not say what to do. */                     \
            static_assert(::riffle::detail::always_false<RiffleSelf>,                                        \
                          "riffle: a field is missing from RIFFLE_FIELDS. List every field of the struct."); \
        } else {                                                                                             \
            [[maybe_unused]] const auto& [RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_FIELD_BIND, RIFFLE_DETAIL_COMMA,  \
                                                             __VA_ARGS__)] = riffle_self;                    \
        }                                                                                                    \
    }                                                                                                        \
    [[maybe_unused]] constexpr void riffle_check_fields() const { riffle_count_fields(*this); }              \
    template <std::same_as<Type> RiffleOther>                                                                \
    constexpr bool operator==(const RiffleOther& riffle_other) const {                                       \
        return ::riffle::detail::equal(*this, riffle_other);                                                         \
    }                                                                                                        \
    static_assert(true)
// clang-format on

namespace riffle {

namespace detail {

// A struct that lists its fields, or has none.
template <class T>
concept HasFields = std::is_class_v<T> && (std::is_empty_v<T> || requires { typename T::RiffleListed; });

}  // namespace detail

/// A field that is no part of its struct's value, such as an index: never compared, hashed or saved.
template <class T>
struct Derived {
    T value{};  ///< The data, which the enclosing struct's `on_loaded` rebuilds after a load.
};

namespace detail {

// A base that authors extend with fields of their own names itself `RiffleBase`.
template <class T>
concept ExtendsListedBase = requires { typename T::RiffleBase; } && !std::same_as<T, typename T::RiffleBase>;

template <class T>
struct AnyBaseOf {
    template <class Base>
        requires(std::is_base_of_v<Base, T> && !std::same_as<Base, T>)
    operator Base() const;
};

// Whether an aggregate's first element is a base rather than a field.
template <class T>
concept HasBase = requires { T{AnyBaseOf<T>{}}; };

template <class T>
concept Sequence = requires(const T& values) {
    typename T::value_type;
    values.begin() != values.end();
    values.size();
};

// `OneOf` and `Which`.
template <class T>
concept Tagged = requires { typename T::Alternatives; };

template <class Listed>
inline constexpr bool has_derived_field = [] {
    bool found = false;
    Listed::riffle_fields([&]<class Field, class Owner>(std::string_view, Field Owner::*) {
        found = found || is_instance<Field, Derived>;
    });
    return found;
}();

template <class T, class Visitor>
constexpr void for_each_member(Visitor&& visitor) {
    if constexpr (!std::is_empty_v<T>) {
        using Listed = typename T::RiffleListed;
        static_assert(
            sizeof(Listed) == sizeof(T),
            "riffle: this struct adds fields to its base. List them with RIFFLE_FIELDS(Type, a, b).");
        if constexpr (ExtendsListedBase<Listed>) for_each_member<typename Listed::RiffleBase>(visitor);
        if constexpr (requires { &Listed::riffle_check_fields; })
            static_cast<void>(&Listed::riffle_check_fields);
        // The filter would be one more function to compile for each field and each visitor.
        if constexpr (!has_derived_field<Listed>) Listed::riffle_fields(visitor);
        else
            Listed::riffle_fields([&]<class Field, class Owner>(std::string_view name, Field Owner::*member) {
                if constexpr (!is_instance<Field, Derived>) visitor(name, member);
            });
    }
}

// Calls `function` with all the fields that the struct itself lists.
template <class T, class Function>
constexpr decltype(auto) apply_fields([[maybe_unused]] T& object, Function&& function) {
    if constexpr (std::is_empty_v<T>) return function();
    else return T::riffle_apply(object, function);
}

}  // namespace detail

/// Calls `visitor(name, field)` for each listed field of `object`, those of its base first.
template <class T, class Visitor>
    requires detail::HasFields<std::remove_const_t<T>>
constexpr void for_each_field(T& object, Visitor&& visitor) {
    detail::for_each_member<std::remove_const_t<T>>(
        [&](std::string_view name, auto member) { visitor(name, object.*member); });
}

namespace detail {

// Compares two values field by field.
template <class T>
constexpr bool equal([[maybe_unused]] const T& a, [[maybe_unused]] const T& b) {
    if constexpr (HasFields<T>) {
        bool same = true;
        detail::for_each_member<T>([&](std::string_view, auto member) {
            same = same && riffle::detail::equal(a.*member, b.*member);
        });
        return same;
    } else if constexpr (detail::Sequence<T> && requires { a[0]; }) {
        if (a.size() != b.size()) return false;
        for (std::size_t i = 0; i < a.size(); ++i)
            if (!riffle::detail::equal<typename T::value_type>(a[i], b[i])) return false;
        return true;
    } else if constexpr (detail::is_instance<T, std::optional>) {
        return a.has_value() && b.has_value() ? riffle::detail::equal(*a, *b)
                                              : a.has_value() == b.has_value();
    } else {
        static_assert(std::equality_comparable<T>,
                      "riffle: this type does not list its fields. Add RIFFLE_FIELDS(Type, a, b) inside it.");
        return a == b;
    }
}

}  // namespace detail

}  // namespace riffle
