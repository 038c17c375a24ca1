#pragma once

// Values, and arithmetic on them. Whole numbers stop at the limits of an `int`, and never wrap.

#include <riffle/effects/selector.hpp>

#include <cstdint>
#include <functional>

namespace riffle {

namespace detail {

template <class Operation>
struct Arithmetic {
    auto operator()(const auto& situation, const auto& first, const auto& second) const {
        const auto a = situation.value(first);
        const auto b = situation.value(second);
        if constexpr (std::is_floating_point_v<decltype(a)> || std::is_floating_point_v<decltype(b)>)
            return Operation{}(static_cast<double>(a), static_cast<double>(b));
        else return saturated(Operation{}(std::int64_t{saturated(a)}, std::int64_t{saturated(b)}));
    }
};

struct Divided {
    template <class T>
    T operator()(T a, T b) const {
        if (b == 0) return 0;
        if constexpr (std::is_integral_v<T>) return a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
        else return a / b;
    }
};

struct Lesser {
    template <class T>
    T operator()(T a, T b) const {
        return b < a ? b : a;
    }
};

// A selector of numbers that a question need not go through.
template <class Function, class Least, class Most>
struct NumberRange : Selector<Function> {
    Least riffle_least;
    Most riffle_most;
};

template <class A, class B>
concept EitherIsWord = Word<A> || Word<B>;

namespace operators {

template <class A, EitherIsWord<A> B>
constexpr auto operator+(A a, B b) {
    return riffle::word("+(number, number): number", Arithmetic<std::plus<>>{}, a, b);
}

template <class A, EitherIsWord<A> B>
constexpr auto operator-(A a, B b) {
    return riffle::word("-(number, number): number", Arithmetic<std::minus<>>{}, a, b);
}

template <Word A>
constexpr auto operator-(A a) {
    return 0 - a;
}

template <class A, EitherIsWord<A> B>
constexpr auto operator*(A a, B b) {
    return riffle::word("*(number, number): number", Arithmetic<std::multiplies<>>{}, a, b);
}

// Rounds down, and gives zero for a division by zero.
template <class A, EitherIsWord<A> B>
constexpr auto operator/(A a, B b) {
    return riffle::word("/(number, number): number", Arithmetic<Divided>{}, a, b);
}

}  // namespace operators

}  // namespace detail

namespace effects {

/// A value: how many things a selector selects.
constexpr auto count(Selects auto things) {
    return word(
        "count(things): number",
        [](const auto& situation, const auto& all) -> int { return situation.count(all); }, things);
}

/// A value: the lesser of two values.
constexpr auto capped(auto value, auto most) {
    return word("capped(number, number): number", detail::Arithmetic<detail::Lesser>{}, value, most);
}

/// The numbers from `least` to `most`, which are values.
constexpr auto number_from(auto least, auto most) {
    const auto find = [](const auto& situation, auto& visitor, const auto& first, const auto& last) -> void {
        const long long end = situation.number(last);
        for (long long number = situation.number(first); number <= end; ++number)
            visitor(static_cast<int>(number));
    };
    const auto all = word("number_from(number, number): numbers", find, least, most);
    return detail::NumberRange<std::remove_const_t<decltype(all)>, decltype(least), decltype(most)>{
        Selector{all}, least, most};
}

}  // namespace effects

}  // namespace riffle
