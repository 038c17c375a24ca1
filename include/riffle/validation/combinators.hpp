#pragma once

#include <riffle/core/declares.hpp>
#include <riffle/core/type_list.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace riffle {

/// Passes if every filter does. They run in order, and a later one may ask for the proof of an earlier one.
template <class... Filters>
struct All {};

/// Passes if at least one filter does; otherwise gives the first one's reason.
template <class... Filters>
struct Any {};

namespace detail {

template <class Filter>
inline constexpr auto negated_name = [] {
    std::array<char, 3 + type_name<Filter>().size()> letters{'N', 'o', 't'};
    std::size_t next = 3;
    for (const char letter : type_name<Filter>()) letters[next++] = letter;
    return letters;
}();

}  // namespace detail

/// Passes if `Filter` does not. Its reason is itself, with a code such as `NotYourTurn`, and worded by
/// `Filter::negated_text` if there is one.
template <class Filter>
struct Not {
    static constexpr std::string_view riffle_name{detail::negated_name<Filter>.data(),
                                                  detail::negated_name<Filter>.size()};

    static constexpr std::string_view text = [] {
        if constexpr (detail::declares<Filter>("negated_text")) return Filter::negated_text;
        else return "that is not allowed here";
    }();
};

/// Applies filters to the action's inputs from the one at `Index` on, instead of from the first.
template <std::size_t Index, class... Filters>
struct On {};

/// Applies filters to the action's second input.
template <class... Filters>
using Second = On<1, Filters...>;

/// Gives the value that `Source` finds to `Filters` as their input, and then to the action.
template <class Source, class... Filters>
struct Feed {};

namespace detail {

// One filter of a conjunction, and the first input that it reads.
template <std::size_t Index, class Filter>
struct Conjunct {};

template <std::size_t Index, class Filter>
struct Flatten {
    using Type = TypeList<Conjunct<Index, Filter>>;
};
template <std::size_t Index, class... Filters>
struct Flatten<Index, All<Filters...>> {
    using Type = Concat<typename Flatten<Index, Filters>::Type...>;
};
template <std::size_t Index, std::size_t Offset, class... Filters>
struct Flatten<Index, On<Offset, Filters...>> : Flatten<Index + Offset, All<Filters...>> {};

template <class Filter>
using Conjuncts = typename Flatten<0, Filter>::Type;

template <class Subset, class Set>
inline constexpr bool is_subset = false;
template <class... Ts, class Set>
inline constexpr bool is_subset<TypeList<Ts...>, Set> = (Set::template contains<Ts> && ...);

}  // namespace detail

}  // namespace riffle
