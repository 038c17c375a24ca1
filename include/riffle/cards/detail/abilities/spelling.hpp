#pragma once

// The text of the types and constants that words are given.

#include <riffle/cards/zone.hpp>
#include <riffle/core/flags.hpp>
#include <riffle/core/lasting.hpp>
#include <riffle/core/print.hpp>
#include <riffle/core/type_list.hpp>
#include <riffle/stats/operation.hpp>

#include <algorithm>
#include <string>
#include <string_view>

namespace riffle::detail {

// "HitPoints" becomes "hit_points".
RIFFLE_DETAIL_COLD inline std::string snake_case(std::string_view name) {
    std::string text;
    for (const char letter : name) {
        const bool capital = letter >= 'A' && letter <= 'Z';
        if (capital && !text.empty()) text += '_';
        text += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

RIFFLE_DETAIL_COLD inline std::string as_one_word(std::string_view name) {
    std::string text{name};
    std::replace(text.begin(), text.end(), ' ', '_');
    return text;
}

template <class T>
inline constexpr bool is_flags = false;
template <class E>
inline constexpr bool is_flags<Flags<E>> = true;

// "flying haste" becomes "flying | haste".
RIFFLE_DETAIL_COLD inline std::string flags_text(std::string_view names) {
    std::string text;
    for (const char letter : names)
        text += letter == ' ' ? std::string_view{" | "} : std::string_view{&letter, 1};
    return text;
}

template <class T>
inline constexpr bool is_operation = false;
template <Verb What, class T>
inline constexpr bool is_operation<Operation<What, T>> = true;
template <class V>
inline constexpr bool is_operation<StatOperation<V>> = true;

// "mul 2" becomes "mul(2)".
RIFFLE_DETAIL_COLD inline std::string operation_text(std::string_view text) {
    const std::size_t space = (std::min)(text.find(' '), text.size() - 1);
    return std::string{text.substr(0, space)} + '(' + flags_text(text.substr(space + 1)) + ')';
}

template <class Field, class Owner>
std::string field_name([[maybe_unused]] Field Owner::*field) {
    std::string_view found = "field";
    if constexpr (HasFields<Owner>)
        for_each_member<Owner>([&]<class Member>(std::string_view name, [[maybe_unused]] Member member) {
            if constexpr (std::same_as<Member, Field Owner::*>)
                if (member == field) found = name;
        });
    return std::string{found};
}

template <auto Value>
std::string constant_argument() {
    if constexpr (!std::is_member_pointer_v<decltype(Value)>) {
        return riffle::to_string(Value);
    } else {
        // Its struct need not list its fields, so only the compiler knows its name.
#if defined(__GNUC__) || defined(__clang__)
        std::string_view text = __PRETTY_FUNCTION__;
#else
        std::string_view text = __FUNCSIG__;
#endif
        text.remove_prefix(text.find('&'));
        text = text.substr(0, text.find_first_of(";]>"));
        return std::string{text.substr(text.rfind(':') + 1)};
    }
}

// A type with its arguments, as in "Not(CardIn(Hand))".
template <class T>
struct TypeText {
    static std::string of() { return std::string{type_name<T>()}; }
};

template <template <class...> class Template, class First, class... Rest>
    requires(!Zone<Template<First, Rest...>>)
struct TypeText<Template<First, Rest...>> {
    static std::string of() {
        std::string text{bare_name<Template<First, Rest...>>};
        text.append("(").append(TypeText<First>::of());
        (text.append(", ").append(TypeText<Rest>::of()), ...);
        return text += ')';
    }
};

template <template <auto...> class Template, auto First, auto... Rest>
    requires(!Zone<Template<First, Rest...>>)
struct TypeText<Template<First, Rest...>> {
    static std::string of() {
        std::string text{bare_name<Template<First, Rest...>>};
        text.append("(").append(constant_argument<First>());
        (text.append(", ").append(constant_argument<Rest>()), ...);
        return text += ')';
    }
};

constexpr std::string_view duration_name(Duration duration) {
    if (duration.expiry == Expiry::end_of_turn) return "until_end_of_turn";
    if (duration.expiry == Expiry::source_leaves) return "while_source_stays";
    return duration.expiry == Expiry::never ? "for_good" : enum_name(duration.expiry);
}

}  // namespace riffle::detail
