#pragma once

// Where the filters of several actions begin alike, those run once for them all: the ones on the player, and
// the first ones on a card, such as "in your hand, and affordable".

#include <riffle/core/storage.hpp>
#include <riffle/stats/detail/small_vector.hpp>
#include <riffle/validation/action.hpp>
#include <riffle/validation/candidates.hpp>

#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace riffle::detail {

// The filters from here on that read the first input and no other.
template <class Walker>
auto run_on_first_input() {
    if constexpr (requires { requires Walker::reads == 1 && Walker::first_input == 0; })
        return Concat<TypeList<typename Walker::Current>,
                      decltype(detail::run_on_first_input<typename Walker::Next>())>{};
    else return TypeList<>{};
}

// The filters on the player that come before all others.
template <class Walker>
auto run_on_player() {
    if constexpr (requires { requires Walker::reads == 0; })
        return Concat<TypeList<typename Walker::Current>,
                      decltype(detail::run_on_player<typename Walker::Next>())>{};
    else return TypeList<>{};
}

// The run on the first input, if it follows nothing but filters on the player, and begins with one that lists
// cards.
template <class Walker, class Action, class Game>
auto opening_from() {
    if constexpr (requires { requires Walker::reads == 0; })
        return detail::opening_from<typename Walker::Next, Action, Game>();
    else if constexpr (InputsOf<Action>::template index_of<CardID> == 0 && InputsOf<Action>::size > 0) {
        if constexpr (lists_exactly<Walker, 0, Action, Game>()) return detail::run_on_first_input<Walker>();
        else return TypeList<>{};
    } else return TypeList<>{};
}

template <class Action, class Game>
auto opening_of() {
    using Walker = WalkOver<Game, CostAndFilterOf<Action>, InputsOf<Action>>;
    if constexpr (Walker::fits) return detail::opening_from<Walker, Action, Game>();
    else return TypeList<>{};
}

template <class A, class B>
struct CommonStart {
    using Type = TypeList<>;
};
template <class First, class... As, class... Bs>
struct CommonStart<TypeList<First, As...>, TypeList<First, Bs...>> {
    using Type = Concat<TypeList<First>, typename CommonStart<TypeList<As...>, TypeList<Bs...>>::Type>;
};

// The shortest start of two filters or more that an action has in common with another, so that all agree on
// it.
template <class Action, class Game, class Best = TypeList<>>
auto shared_start(TypeList<> /*actions*/) {
    return Best{};
}

template <class Action, class Game, class Best = TypeList<>, class Other, class... Others>
auto shared_start(TypeList<Other, Others...> /*actions*/) {
    using Common =
        typename CommonStart<decltype(opening_of<Action, Game>()), decltype(opening_of<Other, Game>())>::Type;
    constexpr bool better =
        !std::same_as<Action, Other> && Common::size >= 2 && (Best::size == 0 || Common::size < Best::size);
    return detail::shared_start<Action, Game, std::conditional_t<better, Common, Best>>(
        TypeList<Others...>{});
}

template <template <class> class Cell, class Keys>
struct CellForEach;
template <template <class> class Cell, class... Keys>
struct CellForEach<Cell, TypeList<Keys...>> : Cell<Keys>... {};

template <class Filter>
struct Asked {
    bool known = false;
    bool passes = false;
};

// It lives while the moves of one player in one position are listed.
template <class Game, class Actions>
class Shortlists;

template <class Game, class... Actions>
class Shortlists<Game, TypeList<Actions...>> {
    template <class Action>
    using WalkerOf = WalkOver<Game, CostAndFilterOf<Action>, InputsOf<Action>>;

    template <class Action>
    using StartOf = decltype(detail::shared_start<Action, Game>(TypeList<Actions...>{}));
    using Starts =
        Union<std::conditional_t<StartOf<Actions>::size == 0, TypeList<>, TypeList<StartOf<Actions>>>...>;

    template <class Start>
    struct Shortlist {
        std::conditional_t<Game::Storage::grows, SmallVector<CardID, 32>, CardList<typename Game::Storage>>
            cards;
    };

public:
    // They are apart from the rest, which a compiler can then keep in registers.
    using Lists = CellForEach<Shortlist, Starts>;

    explicit Shortlists(Lists& lists) : lists_{lists} {}

    template <class Action, class Visitor>
    void for_each_passing(const Game& game, PlayerID player, Visitor& visitor) {
        using Sources = Concat<TypeList<Conjunct<0, Action>>, Conjuncts<CostAndFilterOf<Action>>>;
        static_assert(candidates_fit<Action, Game>(Sources{}));
        Action action{};
        walk<WalkerOf<Action>, Sources>(game, player, action, visitor);
    }

private:
    template <class Walker, class Sources, class Action, class Visitor>
    void walk(const Game& game, PlayerID player, Action& action, Visitor& visitor) {
        if constexpr (requires { requires Walker::reads == 0; }) {
            Asked<typename Walker::Current>& asked = asked_;
            if (!std::exchange(asked.known, true)) asked.passes = Walker::step_passes(game, player, action);
            if (asked.passes) walk<typename Walker::Next, Sources>(game, player, action, visitor);
        } else if constexpr (StartOf<Action>::size == 0) {
            detail::enumerate<Walker, 0, Sources>(game, player, action, visitor);
        } else {
            walk_shortlist<Walker, Sources>(game, player, action, visitor);
        }
    }

    template <class Walker, class Sources, class Action, class Visitor>
    void walk_shortlist(const Game& game, PlayerID player, Action& action, Visitor& visitor) {
        using Start = StartOf<Action>;
        auto& cards = static_cast<Shortlist<Start>&>(lists_).cards;
        const auto bind = [&](CardID card) {
            detail::take_as_known<ExactSource<Walker>>(game, card);
            input_at<0>(action) = card;
        };
        if (!std::exchange(static_cast<Asked<Start>&>(asked_).known, true))
            detail::refill(cards, [&](auto& passing) {
                const auto consider = [&](CardID card) {
                    bind(card);
                    if (pass<typename Walker::Next, Start::size - 1>(game, player, action))
                        passing.emplace_back() = card;
                };
                detail::for_each_candidate<0>(TypeList<Conjunct<0, ExactSource<Walker>>>{}, game, player,
                                              action, consider);
            });
        for (const CardID card : cards) {
            bind(card);
            detail::enumerate<decltype(after<Walker, Start::size>()), 1, Sources>(game, player, action,
                                                                                  visitor);
        }
    }

    template <class Walker, std::size_t Steps>
    static bool pass([[maybe_unused]] const Game& game, [[maybe_unused]] PlayerID player,
                     [[maybe_unused]] const auto& action) {
        if constexpr (Steps == 0) return true;
        else
            return Walker::step_passes(game, player, action) &&
                   pass<typename Walker::Next, Steps - 1>(game, player, action);
    }

    template <class Walker, std::size_t Steps>
    static auto after() {
        if constexpr (Steps == 0) return Walker{};
        else return after<typename Walker::Next, Steps - 1>();
    }

    Lists& lists_;
    CellForEach<Asked, Union<Starts, decltype(detail::run_on_player<WalkerOf<Actions>>())...>> asked_;
};

}  // namespace riffle::detail
