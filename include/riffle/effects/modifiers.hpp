#pragma once

// The two words that change what a card is: `modifies` while a card stays, and `modify` for a time.

#include <riffle/cards/card_stats.hpp>
#include <riffle/effects/lasting.hpp>
#include <riffle/effects/traits.hpp>

namespace riffle {

namespace detail {

template <class Game, class Query, class About, class Influence>
struct Consulted {
    About about;
    Influence influence;

    static void apply(const Situation<Game>& situation, const void* data, void* query) {
        const auto& self = *static_cast<const Consulted*>(data);
        if constexpr (!Selects<About>) {
            if (!self.about(situation)) return;
        } else if constexpr (requires { requires OfPlayers<typename Query::Asked>; }) {
            if (!detail::selects(self.about, situation, static_cast<Query*>(query)->subject())) return;
        } else if constexpr (!Indexed<About>) {
            if (!detail::selects(self.about, situation, situation.card(effects::that_card))) return;
        }
        self.influence(situation, *static_cast<Query*>(query));
    }
};

// Closes the node of a continuous ability that changes a `Query`.
template <class Query, class Game, class About, class Influence>
void close_influence(TreeBuilder<Game>& out, const About& about, const Influence& influence) {
    using Kept = Consulted<Game, Query, About, Influence>;
    out.word().query = &query_tag<Query>;
    out.close();
    out.attach(&Kept::apply, Kept{about, influence});
}

template <Stat S, class Value>
struct StatInfluence {
    Value change;
    typename S::Qualifier qualifier;

    void operator()(const auto& situation, auto& out) const {
        if (!out.matches(qualifier)) return;
        const auto operation = situation.value(change);
        if constexpr (std::is_arithmetic_v<decltype(operation)>) out.add(qualifier, operation);
        else out.apply(qualifier, operation);
    }
};

template <class About, class Change>
constexpr auto layered(Op op, About about, Change change) {
    static_assert(
        Indexed<About> || LayerScope<About>,
        "riffle: say which cards a change in a layer is on: `itself`, `its_host` or `cards_whose(layers, "
        "predicate)`. Other selectors would ask for the traits that are being built.");
    return Structure{detail::spelling("modifies(cards|scope, change)", op, detail::as_constant(about),
                                      detail::as_constant(change))};
}

template <TraitBacked S>
void change_trait(auto& traits, const auto& change) {
    typename S::Value value{};
    value.apply(BaseOperation<S>{traits.*S::riffle_field});
    if constexpr (std::is_arithmetic_v<std::remove_cvref_t<decltype(change)>>) value.apply(op::add(change));
    else if constexpr (requires { change.apply_to(value); }) change.apply_to(value);
    else value.apply(change);
    traits.*S::riffle_field = value.evaluate();
}

// A number or an operation, as opposed to something that works one out.
template <class T>
concept FixedChange = std::is_arithmetic_v<T> || is_operation<T> || requires {
    typename T::Operand;
    requires !Word<T>;
};

template <TraitBacked S, class Value>
constexpr auto change_in_layer(Value change) {
    static_assert(!Word<Value>,
                  "riffle: this stat goes through layers, so its change must not ask the game. Give a "
                  "number, an operation, or a function of the riffle::LayerContext.");
    if constexpr (FixedChange<Value>)
        return effects::in_layer(S::riffle_layer,
                                 [=](auto& traits) { detail::change_trait<S>(traits, change); });
    else
        return effects::in_layer(S::riffle_layer, [=](const auto& context, auto& traits) {
            detail::change_trait<S>(traits, change(context));
        });
}

template <Stat S>
constexpr auto modifier(auto about, auto change, typename S::Qualifier qualifier) {
    return Structure{[=]<class Game>(TreeBuilder<Game>& out) {
        out.open(OfPlayers<S> ? "modifies(players|condition, constant, value, constant)"
                              : "modifies(cards|condition, constant, value, constant)",
                 Op::modifies);
        out.describe(about);
        out.describe(S{});
        out.describe(change);
        if (!(qualifier == typename S::Qualifier{})) out.describe(qualifier);
        detail::close_influence<StatQuery<Game, S>>(out, about,
                                                    StatInfluence<S, decltype(change)>{change, qualifier});
    }};
}

template <Stat S, class Value>
constexpr auto timed_modifier(auto which, Value change, auto duration, typename S::Qualifier qualifier) {
    using effects::grant, effects::itself;
    [[maybe_unused]] constexpr auto holder = [] {
        if constexpr (OfPlayers<S>) return effects::you;
        else return effects::itself;
    }();
    if constexpr (TraitBacked<S> && FixedChange<Value>) {
        return grant(which, duration, layered(Op::alters_traits, itself, change_in_layer<S>(change)));
    } else if constexpr (TraitBacked<S>) {
        const auto by_amount = change_in_layer<S>([](const auto& context) { return context.amount(); });
        return grant(which, duration, layered(Op::alters_traits, itself, by_amount)).with_amount(change);
    } else if constexpr (FixedChange<Value> && !std::is_integral_v<Value>) {
        return grant(which, duration, modifier<S>(holder, change, qualifier));
    } else {
        return grant(which, duration, modifier<S>(holder, effects::tally, qualifier)).with_amount(change);
    }
}

}  // namespace detail

namespace effects {

/// Makes the ability continuous: it changes a stat of the cards that it is `about`, which is a selector or a
/// condition. `change` is a number to add or an operation such as `op::mul(2)`, or a value that gives either.
template <Stat S>
constexpr auto modifies(auto about, S stat, auto change, typename S::Qualifier qualifier = {}) {
    if constexpr (detail::TraitBacked<S>)
        return word("modifies(cards|scope, constant, value)",
                    detail::layered(detail::Op::modifies_traits, about, detail::change_in_layer<S>(change)),
                    about, stat, change);
    else return detail::modifier<S>(about, change, qualifier);
}

/// The same with a change of traits, on `itself`, `its_host` or `cards_whose(...)`.
template <detail::ChangeOfTraits Change>
constexpr auto modifies(auto about, Change change) {
    return detail::layered(detail::Op::modifies_traits, about, change);
}

/// The same for a question of your own: `influence(situation, query)` runs whenever the game is consulted
/// with a `Query` about such a card.
template <class Query, class About, class Influence>
    requires(!detail::ChangeOfTraits<Influence>)
constexpr auto modifies(About about, Influence influence) {
    return detail::Structure{[=](auto& out) {
        out.open("modifies(cards|condition, function)", detail::Op::modifies);
        out.template type<Query>();
        out.describe(about);
        out.describe(influence);
        detail::close_influence<Query>(out, about, influence);
    }};
}

/// Changes a stat of the cards selected now, for a while. `change` is a number or an operation, or a whole
/// number that is worked out now.
template <Stat S, class Value>
constexpr auto modify(auto which, S stat, Value change, auto duration) {
    return word(detail::OfPlayers<S> ? "modify(players, constant, value, duration|open_duration)"
                                     : "modify(cards, constant, value, duration|open_duration)",
                detail::timed_modifier<S>(which, change, duration, {}), which, stat, change, duration);
}

template <Stat S, class Value>
constexpr auto modify(auto which, S stat, Value change, auto duration, typename S::Qualifier qualifier) {
    return word(detail::OfPlayers<S> ? "modify(players, constant, value, duration|open_duration, constant)"
                                     : "modify(cards, constant, value, duration|open_duration, constant)",
                detail::timed_modifier<S>(which, change, duration, qualifier), which, stat, change, duration,
                qualifier);
}

/// The same with a change of traits. Losing abilities does not end it.
template <detail::ChangeOfTraits Change>
constexpr auto modify(auto which, Change change, auto duration) {
    return word("modify(cards, change, duration|open_duration)",
                grant(which, duration, detail::layered(detail::Op::alters_traits, itself, change)), which,
                change, duration);
}

/// A value: a stat of the first selected card or player; that of no modifiers if there is none.
template <Stat S, class... Query>
    requires(sizeof...(Query) <= 1)
constexpr auto stat_of(auto which, S stat, Query... query) {
    const auto read = [](const auto& situation, const auto& subject, S asked,
                         Query... wanted) -> detail::Evaluated<S> {
        const auto one =
            situation.template first<std::conditional_t<detail::OfPlayers<S>, PlayerID, CardID>>(subject);
        return one ? situation.game.stat(asked, one, wanted...) : typename S::Value{}.evaluate();
    };
    constexpr bool number = std::is_arithmetic_v<detail::Evaluated<S>>;
    constexpr const char* of_card =
        number ? "stat_of(card, constant...): number" : "stat_of(card, constant...): constant";
    constexpr const char* of_player =
        number ? "stat_of(player, constant...): number" : "stat_of(player, constant...): constant";
    return word(detail::OfPlayers<S> ? of_player : of_card, read, which, stat, query...);
}

}  // namespace effects

}  // namespace riffle
