#pragma once

#include <riffle/effects/detail/marked.hpp>
#include <riffle/effects/word.hpp>

#include <concepts>

namespace riffle {

/// Picks out cards, players, stack items or numbers, anew each time that it is used. It is made from a
/// function of a situation and a visitor, which it calls once for each thing selected.
template <class Function>
struct Selector : detail::operators::Operand {
    using RiffleSelector = void;

    Function each;  ///< Called as `each(situation, visitor)`.

    constexpr explicit Selector(Function function) : each{function} {}

    /// Keeps what passes `predicate`, which takes the situation or the game, then a `CardID`, a `PlayerID`
    /// or the like. Things of other types all stay.
    template <class Predicate>
    constexpr auto where(Predicate predicate) const;

    /// Leaves out what another selector selects.
    template <Selects Other>
    constexpr auto except(Other other) const;

    RIFFLE_DETAIL_ALWAYS_INLINE void riffle_spell(auto& out) const { out.describe(each); }
};

namespace detail {

template <class Predicate, class Situation, class Thing>
concept Judges = std::invocable<const Predicate&, const Situation&, Thing&> ||
                 std::invocable<const Predicate&, const typename Situation::Game&, Thing&>;

template <class Predicate, class Situation, class... Things>
constexpr bool judges_any(TypeList<Things...> /*things*/) {
    return (Judges<Predicate, Situation, Things> || ...);
}

// A visitor that only asks whether there is anything. It minds no repeats, and needs nothing once it has
// `found`.
template <class Inner>
struct Seeking {
    using RiffleSeeking = void;

    const bool& found;
    Inner inner;

    RIFFLE_DETAIL_ALWAYS_INLINE void operator()(auto thing) const {
        if (!found) inner(thing);
    }
};

template <class Visitor>
concept Seeks = requires { typename Visitor::RiffleSeeking; };

struct Narrow {
    template <class Situation, class Visitor, class All, class Predicate>
    void operator()(const Situation& situation, Visitor& visitor, const All& all,
                    const Predicate& predicate) const {
        const auto test = [&](auto found) {
            if constexpr (requires { predicate(situation, found); }) {
                if (predicate(situation, found)) visitor(found);
            } else if constexpr (requires { predicate(situation.game, found); }) {
                if (predicate(situation.game, found)) visitor(found);
            } else {
                static_assert(
                    detail::judges_any<Predicate, Situation>(Option::Alternatives{}),
                    "riffle: `where` takes a function of the situation or the game, then a CardID, a "
                    "PlayerID or the like, such as is<Filters...>.");
                visitor(found);
            }
        };
        if constexpr (Seeks<Visitor>) all.each(situation, Seeking<decltype(test)>{visitor.found, test});
        else all.each(situation, test);
    }
};

struct Except {
    template <class Situation, class All, class Other>
    void operator()(const Situation& situation, auto& visitor, const All& all, const Other& other) const {
        [[maybe_unused]] MarkedIn<Situation> left_out;
        if constexpr (!Indexed<Other>)
            other.each(situation, [&]<class T>([[maybe_unused]] T found) {
                if constexpr (Markable<T>) left_out.add(found);
            });
        all.each(situation, [&]<class T>(T found) {
            if constexpr (Markable<T> && !Indexed<Other>) {
                if (!left_out.contains(found)) visitor(found);
            } else if (!detail::selects(other, situation, found)) {
                visitor(found);
            }
        });
    }
};

struct Unite {
    template <Seeks Visitor>
    void operator()(const auto& situation, Visitor& visitor, const auto& first, const auto& second) const {
        first.each(situation, visitor);
        if (!visitor.found) second.each(situation, visitor);
    }

    template <class Situation, class Visitor>
        requires(!Seeks<Visitor>)
    void operator()(const Situation& situation, Visitor& visitor, const auto& first,
                    const auto& second) const {
        MarkedIn<Situation> given;
        first.each(situation, [&]<class T>(T found) {
            if constexpr (Markable<T>) given.add(found);
            visitor(found);
        });
        second.each(situation, [&]<class T>(T found) {
            if constexpr (Markable<T>) {
                if (!given.contains(found)) visitor(found);
            } else if (!detail::selects(first, situation, found)) {
                visitor(found);
            }
        });
    }
};

// Selects what one selector does, then what else another does.
namespace operators {
template <Selects A, Selects B>
constexpr auto operator|(A first, B second) {
    return Selector{riffle::word("|(things, things): same", Unite{}, first, second)};
}
}  // namespace operators

}  // namespace detail

template <class Function>
template <class Predicate>
constexpr auto Selector<Function>::where(Predicate predicate) const {
    return riffle::Selector{
        riffle::word(".where(things, predicate): same", detail::Narrow{}, *this, predicate)};
}

template <class Function>
template <Selects Other>
constexpr auto Selector<Function>::except(Other other) const {
    return riffle::Selector{riffle::word(".except(things, things): same", detail::Except{}, *this, other)};
}

}  // namespace riffle
