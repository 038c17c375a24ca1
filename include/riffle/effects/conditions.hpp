#pragma once

#include <riffle/effects/numbers.hpp>
#include <riffle/validation/filter.hpp>

#include <functional>

namespace riffle {

namespace detail {

template <class Operation>
struct Comparison {
    bool operator()(const auto& situation, const auto& first, const auto& second) const {
        const auto a = situation.value(first);
        const auto b = situation.value(second);
        if constexpr (std::is_integral_v<decltype(a)> && std::is_integral_v<decltype(b)>)
            return Operation{}(saturated(a), saturated(b));
        else return Operation{}(a, b);
    }
};

// A selector is no condition. It compiles as one that never holds, so that the checker can say so by card.
template <class Seen, class T>
constexpr bool holds_in([[maybe_unused]] Seen& situation, [[maybe_unused]] const T& condition) {
    if constexpr (Selects<T>) return false;
    else return static_cast<bool>(condition(situation));
}

struct Both {
    bool operator()(auto& situation, const auto& a, const auto& b) const {
        return detail::holds_in(situation, a) && detail::holds_in(situation, b);
    }
};

struct Either {
    bool operator()(auto& situation, const auto& a, const auto& b) const {
        return detail::holds_in(situation, a) || detail::holds_in(situation, b);
    }
};

struct Negated {
    bool operator()(auto& situation, const auto& a) const { return !detail::holds_in(situation, a); }
};

struct NoInputs {};

namespace operators {

// clang-format off
#define RIFFLE_DETAIL_COMPARISON(symbol, Operation, kind)                                                    \
    template <class A, EitherIsWord<A> B>                                                                    \
    constexpr auto operator symbol(A a, B b) {                                                               \
        return riffle::word(#symbol "(" kind ", " kind "): condition", Comparison<Operation>{}, a, b);       \
    }
RIFFLE_DETAIL_COMPARISON(==, std::equal_to<>, "value")
RIFFLE_DETAIL_COMPARISON(!=, std::not_equal_to<>, "value")
RIFFLE_DETAIL_COMPARISON(<, std::less<>, "number")
RIFFLE_DETAIL_COMPARISON(<=, std::less_equal<>, "number")
RIFFLE_DETAIL_COMPARISON(>, std::greater<>, "number")
RIFFLE_DETAIL_COMPARISON(>=, std::greater_equal<>, "number")
// clang-format on

template <class A, EitherIsWord<A> B>
    requires(!Structural<A>)
constexpr auto operator&&(A a, B b) {
    return riffle::word("and(condition, condition): condition", Both{}, a, b);
}

template <class A, EitherIsWord<A> B>
constexpr auto operator||(A a, B b) {
    return riffle::word("or(condition, condition): condition", Either{}, a, b);
}

template <Word A>
constexpr auto operator!(A a) {
    return riffle::word("not(condition): condition", Negated{}, a);
}

}  // namespace operators

}  // namespace detail

namespace effects {

/// A condition that always holds.
inline constexpr auto always = word("always: condition", [](const auto& /*situation*/) { return true; });

/// A condition that holds if a selector selects anything.
constexpr auto any(Selects auto things) {
    const auto holds = [](const auto& situation, const auto& all) -> bool {
        bool found = false;
        const auto note = [&](auto) { found = true; };
        all.each(situation, detail::Seeking<decltype(note)>{found, note});
        return found;
    };
    return word("any(things): condition", holds, things);
}

/// A condition that holds if the ability's controller passes these filters.
template <class... Filters>
inline constexpr auto you_pass = word<Filters...>("you_pass: condition", [](const auto& situation) -> bool {
    return riffle::passes<All<Filters...>>(situation.game, situation.you(), detail::NoInputs{});
});

/// A condition for `if_` and `repeat_while` that flips a coin.
inline constexpr auto heads = word("heads: condition", []<class Game>(Context<Game>& context) -> bool {
    return context.game.flip(context.you());
});

/// A condition that flips a coin, and holds on tails.
inline constexpr auto tails =
    word("tails: condition", []<class Game>(Context<Game>& context) -> bool { return !heads(context); });

}  // namespace effects

}  // namespace riffle
