#pragma once

#include <riffle/core/detail/preprocessor.hpp>
#include <riffle/core/enum.hpp>

#include <concepts>
#include <string_view>
#include <type_traits>

// C++20 cannot list a type's members, so a misspelt optional one would go unnoticed. Each struct therefore
// names those that it has, and that list is held against the names that Riffle knows and against the struct
// itself.

/// Names, inside a struct, the optional members that it gives to Riffle: `RIFFLE_DECLARES(Cost, pay);`.
/// An unknown name, a named member that is missing, and a known member that is not named do not compile.
#define RIFFLE_DECLARES(...)                                                                                 \
    [[maybe_unused]] static constexpr std::string_view riffle_declares() {                                   \
        return #__VA_ARGS__;                                                                                 \
    }                                                                                                        \
    static_assert(true)

// The same for a base in the library, so that a struct derived from it names only what it adds.
#define RIFFLE_DETAIL_PROVIDES(...)                                                                          \
    static constexpr std::string_view riffle_provides() {                                                    \
        return #__VA_ARGS__;                                                                                 \
    }                                                                                                        \
    static_assert(true)

namespace riffle::detail {

constexpr bool has_word(std::string_view list, std::string_view wanted) {
    bool found = false;
    for_each_word(list, [&](std::size_t, std::string_view word) { found = found || word == wanted; });
    return found;
}

template <class T>
constexpr std::string_view declared_names() {
    if constexpr (requires { T::riffle_declares(); }) return T::riffle_declares();
    else return {};
}

// Whether `T` names this member in its RIFFLE_DECLARES.
template <class T>
constexpr bool declares(std::string_view name) {
    if constexpr (requires { T::riffle_provides(); })
        if (has_word(T::riffle_provides(), name)) return true;
    return has_word(declared_names<T>(), name);
}

constexpr bool all_known(std::string_view names, std::string_view known) {
    bool all = true;
    for_each_word(names, [&](std::size_t, std::string_view word) { all = all && has_word(known, word); });
    return all;
}

// A name is ambiguous in this exactly if `T` has a member of that name, of whatever kind.
template <class T, class Names>
struct Clash : T, Names {};

// Takes a member that is one of the library's defaults, rather than the author's own.
template <class Member, class Owner>
    requires std::same_as<typename Owner::RiffleDefaults, Owner>
void library_default(Member Owner::*);

}  // namespace riffle::detail

// clang-format off
#define RIFFLE_DETAIL_NAME_CELL(name) char name;
#define RIFFLE_DETAIL_CHECK_NAME(who, name)                                                                  \
    {                                                                                                        \
        constexpr bool present = !requires { &::riffle::detail::Clash<T, Names>::name; } &&                  \
                                 !requires { ::riffle::detail::library_default(&T::name); };                 \
        constexpr bool named = ::riffle::detail::declares<T>(#name);                                         \
        static_assert(present || !named || !known, "riffle: " who " names `" #name "` in RIFFLE_DECLARES, "  \
                      "but has no such member. Spell the member `" #name "`, or take it off the list.");     \
        static_assert(named || !present || !known, "riffle: " who " has `" #name "`, but does not name it. " \
                      "Add " #name " to a RIFFLE_DECLARES(...) inside the struct.");                         \
    }

// Defines `Contract::holds<T>()`, which checks the names of T's optional members, though not their signatures.
// `also` has the names that T may declare for another of its parts. Use `declares<T>("name")` to ask for one.
#define RIFFLE_DETAIL_CONTRACT(Contract, who, also, ...)                                                     \
    struct Contract {                                                                                        \
        struct Names { RIFFLE_DETAIL_EACH(RIFFLE_DETAIL_NAME_CELL, RIFFLE_DETAIL_NOTHING, __VA_ARGS__) };    \
        template <class T>                                                                                   \
        static constexpr bool holds() {                                                                      \
            static_assert(!std::is_final_v<T>, "riffle: " who " cannot be `final`. Remove that word.");      \
            constexpr std::string_view names = ::riffle::detail::declared_names<T>();                        \
            constexpr bool known = ::riffle::detail::all_known(names, #__VA_ARGS__ " " also);                \
            static_assert(known, "riffle: " who " has an unknown name in RIFFLE_DECLARES. Write one of: "    \
                          #__VA_ARGS__ ".");                                                                 \
            RIFFLE_DETAIL_EACH_WITH(RIFFLE_DETAIL_CHECK_NAME, who, RIFFLE_DETAIL_NOTHING, __VA_ARGS__)       \
            return true;                                                                                     \
        }                                                                                                    \
    }

// Fails with `advice` if T declares the member and `...` does not hold.
#define RIFFLE_DETAIL_SIGNATURE(name, advice, ...)                                                           \
    static_assert(!::riffle::detail::declares<T>(#name) || (__VA_ARGS__),                                    \
                  "riffle: `" #name "` has the wrong form. Write `" advice "`.")

// What any struct that is saved may declare, whatever its other part.
#define RIFFLE_DETAIL_STORED_NAMES "riffle_name why_invalid on_loaded"
// clang-format on

namespace riffle::detail {

RIFFLE_DETAIL_CONTRACT(
    StoredContract, "this struct",
    "Filter with_valid_input Cost pay Stackable on_cancel any_time secret candidates happen "
    "possible looks_back role capacity accepts damage conditions controller abilities_lost",
    riffle_name, why_invalid, on_loaded);

template <class T>
constexpr bool stored_signatures_hold() {
    RIFFLE_DETAIL_SIGNATURE(
        riffle_name, "static constexpr std::string_view riffle_name = \"Name\";", requires {
            requires !std::string_view { T::riffle_name }
            .empty();
        });
    RIFFLE_DETAIL_SIGNATURE(
        why_invalid, "std::string why_invalid() const", requires(const T& value) {
            { value.why_invalid() } -> std::convertible_to<std::string_view>;
        });
    RIFFLE_DETAIL_SIGNATURE(
        on_loaded, "void on_loaded()", requires(T& value) {
            { value.on_loaded() } -> std::same_as<void>;
        });
    return true;
}

// The contract of any struct that is saved.
template <class T>
inline constexpr bool checked_stored = StoredContract::holds<T>() && stored_signatures_hold<T>();

// Whether a member is a `static constexpr bool`. Pass it as `T::name`, inside a `requires`.
template <bool Value, std::same_as<const bool> Type>
inline constexpr bool is_flag = true;

}  // namespace riffle::detail
